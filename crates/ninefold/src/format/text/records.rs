//! Finished records. The last is held back, since what follows may belong to it: its solution, a
//! view of its progress, or a sign that it has other rules.

use std::collections::VecDeque;

use super::headings::{Heading, Headings};
use super::maps::{self, Cages};
use super::views::{Last, Move};
use crate::RuleKind;
use crate::format::notation::Draft;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Location, ParseError, keys};

/// Too loose for a key, but sure above a grid that solves the one before.
const SOLUTION_LABELS: &[&str] = &[
    "result",
    "after",
    "after solving",
    "lösung",
    "solución",
    "soluzione",
    "solução",
    "oplossing",
];

#[derive(Default)]
pub(super) struct Records {
    ready: VecDeque<Parsed>,
    last: Option<Last>,
    /// The last is under a solution's label, and came before any puzzle.
    last_is_solution: bool,
    /// The last is only a map, and the next grid may be its givens.
    last_is_map: bool,
    /// A map of cages whose totals may yet come.
    cages: Option<Cages>,
    pub(super) headings: Headings,
    /// Whether anything but full grids has come, so that a solution is of something.
    has_puzzles: bool,
    pub(super) keeps_solutions: bool,
}

impl Records {
    pub(super) fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.last.is_none()
    }

    /// Whether a puzzle that came now would neither change the last record nor be changed.
    pub(super) fn are_settled(&self) -> bool {
        self.headings.are_plain()
            && !(self.last_is_solution || self.last_is_map)
            && self.cages.is_none()
    }

    pub(super) fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub(super) fn pop(&mut self) -> Option<Parsed> {
        self.ready.pop_front()
    }

    /// Nothing more belongs to the last record.
    pub(super) fn close(&mut self) {
        (self.last_is_solution, self.last_is_map) = (false, false);
        self.ready.extend(self.last.take().into_iter().flat_map(Last::into_records));
    }

    /// The writer may be waiting; but not if it has just named other rules.
    pub(super) fn pause(&mut self) {
        if self.headings.unused_signs().is_empty() && self.cages.is_none() {
            self.close();
        }
    }

    /// A sign with nothing after it is of the record before, which may have been answered already.
    pub(super) fn finish(&mut self) {
        self.end_cages();
        for sign in std::mem::take(&mut self.headings).unused_signs() {
            self.change_last(|last| sign.applied_to(last.unwrap_or_else(|| Err(sign.clone()))));
        }
        self.close();
    }

    /// Puzzles have gone by without coming here.
    pub(super) fn note_puzzles(&mut self) {
        self.has_puzzles = true;
        self.headings.note_record();
    }

    pub(super) fn note(&mut self, heading: Heading) {
        if let Some(error) = self.headings.note(heading, self.last.is_some()) {
            self.change_last(|last| error.applied_to(last.unwrap_or_else(|| Err(error.clone()))));
        }
    }

    fn change_last(&mut self, change: impl FnOnce(Option<Parsed>) -> Parsed) {
        self.last = Some(Last::new(change(self.last.take().map(|last| last.puzzle)), false));
    }

    /// `sign` is that of a map, and `name` any title above it.
    pub(super) fn push_map(&mut self, sign: ParseError, name: Option<String>) {
        self.end_cages();
        let Some(map) = sign.variant() else { return };
        if !map.is_region_map() {
            self.cages = Some(Cages::new(sign.clone(), map.labels.clone(), name));
            return;
        }
        let (side, start) = (map.labels.len().isqrt(), sign.location());
        let blank = Draft::with_side(side).map_err(|fault| ParseError::in_rules(start, fault));
        let mut map = blank.and_then(|it| sign.applied_to(Ok(Puzzle::new(it.grid, start))));
        map.iter_mut()
            .for_each(|map| map.details.name = name.clone().filter(|_| !self.headings.in_clues));
        self.join(map, RuleKind::Jigsaw);
    }

    /// Returns whether the line belongs to a map of cages.
    pub(super) fn take_totals(&mut self, line: &[u8], start: Location) -> bool {
        let Some(cages) = &mut self.cages else { return false };
        let is_taken = cages.take(&String::from_utf8_lossy(line), start);
        if !is_taken || cages.is_complete() {
            self.end_cages();
        }
        is_taken
    }

    fn end_cages(&mut self) {
        match self.cages.take() {
            Some(cages) if cages.has_totals() => self.join(cages.finish(), RuleKind::Cage),
            Some(Cages { sign, .. }) => {
                let cause = "this map of killer cages has no totals below it, such as A=12 B=7";
                self.join(Err(ParseError::in_rules(sign.location(), cause)), RuleKind::Cage);
                self.headings.in_clues = true;
            }
            None => {}
        }
    }

    /// A map is of the grid above it or, if there is none, of the next. A killer needs neither, so it
    /// is not of a puzzle that has enough givens and stands above its title.
    fn join(&mut self, map: Parsed, kind: RuleKind) {
        let is_apart =
            kind == RuleKind::Cage && self.headings.has_title() && !self.headings.in_clues;
        let takes = |above: &Puzzle| {
            !(above.grid.has_rule(kind) || is_apart && above.grid.clues().count() >= 17)
        };
        if self
            .last
            .as_ref()
            .is_some_and(|last| last.puzzle.as_ref().map_or(!self.last_is_map, takes))
        {
            self.change_last(|last| maps::joined(last.expect("it was just seen"), map));
            self.headings.note_map();
        } else {
            self.headings.in_clues = false;
            self.push(map);
            self.last_is_map = true;
        }
    }

    pub(super) fn push(&mut self, record: Parsed) {
        self.push_grid(record, false, false);
    }

    pub(super) fn push_grid(&mut self, record: Parsed, is_starred: bool, is_state: bool) {
        self.end_cages();
        let is_givens = record.as_ref().is_ok_and(|it| {
            !it.is_full() && it.grid.rules().iter().all(|it| it.kind() == RuleKind::NoBoxes)
        });
        let lacks_cages =
            |last: &Last| last.puzzle.as_ref().is_ok_and(|it| !it.grid.has_rule(RuleKind::Cage));
        if self.last_is_map
            && is_givens
            && (!self.headings.has_title() || self.last.as_ref().is_some_and(lacks_cages))
        {
            self.change_last(|map| maps::joined(record, map.expect("it was just seen")));
            self.last_is_map = false;
            return self.headings.note_map();
        }
        let is_view = |last: &Last, view: &Puzzle| {
            is_state || view.details.name.is_none() && last.is_starred && is_starred
        };
        if let (Some(last), Ok(view)) = (&mut self.last, &record)
            && is_view(last, view)
            && (last.add_view(view) || is_state && last.puzzle.is_err())
        {
            return;
        }
        let is_full = record.as_ref().is_ok_and(Puzzle::is_full);
        let is_solution = is_full && !self.keeps_solutions && self.is_solution(&record);
        if self.headings.in_other_section
            || self.headings.in_clues && record.is_err()
            || is_solution && self.has_puzzles
        {
            return;
        }
        let solved_above = self.last.as_ref().filter(|_| self.last_is_solution && !is_full);
        if solved_above.is_some_and(|last| solves(&last.puzzle, &record)) {
            self.last = None;
        }
        self.close();
        self.has_puzzles |= !is_full;
        self.headings.in_solutions &= is_full;
        let signs = self.headings.note_record();
        let record = signs.iter().fold(record, |record, sign| sign.applied_to(record));
        self.last = Some(Last::new(record, is_starred));
        self.last_is_solution = is_solution;
    }

    /// Whether a full grid is labelled as a solution, above it or on its own line.
    fn is_solution(&self, record: &Parsed) -> bool {
        let name = record.as_ref().ok().and_then(|it| it.details.name.as_deref());
        let fits = self
            .last
            .as_ref()
            .is_none_or(|last| last.puzzle.is_err() || solves(record, &last.puzzle));
        let is_label = |name: &str| {
            keys::is_solution(name)
                || SOLUTION_LABELS.contains(&name.trim_end_matches(':').to_lowercase().as_str())
        };
        self.headings.in_solutions || fits && name.is_some_and(is_label)
    }

    /// Returns whether there is a grid to which the move belongs.
    pub(super) fn log(&mut self, logged: &Move) -> bool {
        self.last.as_mut().is_some_and(|last| last.log(logged))
    }
}

fn solves(solution: &Parsed, puzzle: &Parsed) -> bool {
    matches!((solution, puzzle), (Ok(solution), Ok(puzzle)) if solution.extends(puzzle))
}
