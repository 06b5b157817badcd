//! Plain depth-first search. Each unit keeps the set of digits that it lacks, so that finding the
//! digits that fit a cell takes a look-up for each of its units, and no scan.

use std::ops::BitAnd;

use super::EventKind;
use super::counter::{Counter, Next};
use crate::puzzle::position::Contradiction;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Grid, Status};

/// Reading the clock costs more than a guess, so it is read once in this many.
const GUESSES_PER_CLOCK_READ: u64 = 4096;

#[derive(Clone, Debug)]
pub(super) struct Backtrack {
    puzzle: Grid,
    /// The empty cells in reading order. The first `depth` hold a guess.
    blanks: Vec<Blank>,
    depth: usize,
    /// By unit. No grid has 256 units, so a `u8` needs no bounds check.
    missing: Box<[Digits; 256]>,
    /// The units of the blanks that are in more than three.
    more_units: Vec<u8>,
    /// For a variant, the digits so far.
    values: Vec<u8>,
    /// Whether the cell at `depth` has been reached again, after its guess was taken back.
    has_returned: bool,
}

#[derive(Clone, Copy, Debug)]
struct Blank {
    cell: Cell,
    /// Its first three, kept inline for speed.
    units: [u8; 3],
    /// Where the rest start and end in `more_units`.
    more: [u16; 2],
    forbidden: Digits,
    guess: Option<Digit>,
    /// The digits that fit and have not been tried.
    untried: Digits,
}

impl Blank {
    #[inline(always)]
    fn units<'a, const IS_VARIANT: bool>(
        &'a self,
        more_units: &'a [u8],
    ) -> impl Iterator<Item = usize> {
        let more =
            if IS_VARIANT { &more_units[self.more[0].into()..self.more[1].into()] } else { &[] };
        self.units.iter().chain(more).map(|&unit| unit.into())
    }
}

impl Backtrack {
    pub(super) fn new(puzzle: &Grid) -> Self {
        let geometry = puzzle.geometry();
        let mut missing = Box::new([Digits::lowest(puzzle.shape().side()); 256]);
        let mut blanks = Vec::with_capacity(geometry.cells().len());
        let mut more_units = Vec::new();
        for cell in geometry.cells() {
            let units = geometry.memberships(cell).iter().map(|member| member.unit_index as u8);
            if let Some(digit) = puzzle.get(cell) {
                units.for_each(|unit| missing[usize::from(unit)].remove(digit));
                continue;
            }
            let (mut first, start) = (units.clone().cycle(), more_units.len() as u16);
            more_units.extend(units.skip(3));
            blanks.push(Blank {
                cell,
                units: std::array::from_fn(|_| first.next().unwrap_or_default()),
                more: [start, more_units.len() as u16],
                forbidden: puzzle.forbidden(cell),
                guess: None,
                untried: Digits::EMPTY,
            });
        }
        let values = if puzzle.is_variant() { puzzle.values().into() } else { Vec::new() };
        Self {
            puzzle: puzzle.givens(),
            blanks,
            depth: 0,
            missing,
            more_units,
            values,
            has_returned: false,
        }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, counter: &mut Counter) -> Next {
        if self.values.is_empty() {
            self.step::<false>(counter)
        } else {
            self.step::<true>(counter)
        }
    }

    #[inline(always)]
    fn step<const IS_VARIANT: bool>(&mut self, counter: &mut Counter) -> Next {
        let Some(blank) = self.blanks.get_mut(self.depth) else { return counter.solved() };
        if !self.has_returned {
            let missing =
                blank.units::<IS_VARIANT>(&self.more_units).map(|unit| self.missing[unit]);
            blank.untried = missing.fold(Digits::lowest(64) - blank.forbidden, BitAnd::bitand);
            if IS_VARIANT {
                let rules = self.puzzle.rule_set();
                blank.untried =
                    blank.untried - rules.breaking(blank.cell, blank.untried, &mut self.values);
            }
        }
        if let Some(digit) = blank.untried.first() {
            if counter.stats.guesses().is_multiple_of(GUESSES_PER_CLOCK_READ) {
                counter.check_time()?;
            }
            blank.untried.remove(digit);
            blank.guess = Some(digit);
            if IS_VARIANT {
                self.values[self.puzzle.shape().index_of(blank.cell)] = digit.get();
            }
            blank
                .units::<IS_VARIANT>(&self.more_units)
                .for_each(|unit| self.missing[unit].remove(digit));
            (self.depth, self.has_returned) = (self.depth + 1, false);
            return counter.guess(Candidate::new(blank.cell, digit), 0);
        }
        if !self.has_returned {
            self.has_returned = true;
            return counter.dead_end(Contradiction::NoDigit(blank.cell));
        }
        self.depth = self.depth.checked_sub(1).ok_or(Status::NoSolution)?;
        let blank = &self.blanks[self.depth];
        let digit = blank.guess.ok_or(Status::NoSolution)?;
        blank
            .units::<IS_VARIANT>(&self.more_units)
            .for_each(|unit| self.missing[unit].insert(digit));
        if IS_VARIANT {
            self.values[self.puzzle.shape().index_of(blank.cell)] = 0;
        }
        counter.backtrack(Candidate::new(blank.cell, digit))
    }

    /// Skips to the end. In a loop of its own, the events before that are never built.
    pub(super) fn last(&mut self, counter: &mut Counter) -> Next {
        if self.values.is_empty() {
            while self.step::<false>(counter)?.kind() != EventKind::Solved {}
        } else {
            while self.step::<true>(counter)?.kind() != EventKind::Solved {}
        }
        counter.solved()
    }

    pub(super) fn grid(&self) -> Grid {
        let mut grid = self.puzzle.clone();
        self.blanks[..self.depth].iter().for_each(|blank| grid.set(blank.cell, blank.guess));
        grid
    }
}
