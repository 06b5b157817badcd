//! Finished records. The last is held back, since what follows may belong to it: its solution, a
//! view of its progress, or a sign that it has other rules.

use std::collections::VecDeque;

use super::headings::{Heading, Headings};
use super::views::{Last, Move};
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{ParseError, keys};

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
        self.headings.are_plain() && !self.last_is_solution
    }

    pub(super) fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub(super) fn pop(&mut self) -> Option<Parsed> {
        self.ready.pop_front()
    }

    /// Nothing more belongs to the last record.
    pub(super) fn close(&mut self) {
        self.last_is_solution = false;
        self.ready.extend(self.last.take().into_iter().flat_map(Last::into_records));
    }

    /// The writer may be waiting; but not if it has just named other rules.
    pub(super) fn pause(&mut self) {
        if self.headings.unused_sign().is_none() {
            self.close();
        }
    }

    /// A sign with nothing after it is of the record before, which may have been answered already.
    pub(super) fn finish(&mut self) {
        if let Some(error) = self.headings.unused_sign().cloned() {
            self.last = Some(Last::new(Err(error), false));
            self.headings = Headings::default();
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
            self.last = Some(Last::new(Err(error), false));
        }
    }

    /// A map is of the grid above it or, if there is none, of the next.
    pub(super) fn push_map(&mut self, error: ParseError) {
        self.note(Heading::of_clues(error));
        self.headings.end_sign();
    }

    pub(super) fn push(&mut self, record: Parsed) {
        self.push_grid(record, false, false);
    }

    pub(super) fn push_grid(&mut self, record: Parsed, is_starred: bool, is_state: bool) {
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
        self.last = Some(Last::new(self.headings.note_record().map_or(record, Err), is_starred));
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
