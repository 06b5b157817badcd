//! Plain depth-first search. Each unit keeps the set of digits that it lacks, so that finding the
//! digits that fit a cell takes three look-ups and no scan.

use super::EventKind;
use super::counter::{Counter, Next};
use crate::puzzle::geometry::Geometry;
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
    /// Whether the cell at `depth` has been reached again, after its guess was taken back.
    has_returned: bool,
}

#[derive(Clone, Copy, Debug)]
struct Blank {
    cell: Cell,
    units: [u8; 3],
    forbidden: Digits,
    guess: Option<Digit>,
    /// The digits that fit and have not been tried.
    untried: Digits,
}

impl Backtrack {
    pub(super) fn new(puzzle: &Grid) -> Self {
        let geometry = Geometry::of(puzzle.shape());
        let mut missing = Box::new([Digits::lowest(puzzle.shape().side()); 256]);
        let mut blanks = Vec::with_capacity(geometry.cells().len());
        for cell in geometry.cells() {
            let units = geometry.memberships(cell).map(|member| member.unit_index as u8);
            match puzzle.get(cell) {
                Some(digit) => {
                    units.iter().for_each(|&unit| missing[usize::from(unit)].remove(digit))
                }
                None => blanks.push(Blank {
                    cell,
                    units,
                    forbidden: puzzle.forbidden(cell),
                    guess: None,
                    untried: Digits::EMPTY,
                }),
            }
        }
        Self { puzzle: puzzle.givens(), blanks, depth: 0, missing, has_returned: false }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, counter: &mut Counter) -> Next {
        let Some(blank) = self.blanks.get_mut(self.depth) else { return counter.solved() };
        let [a, b, c] = blank.units.map(usize::from);
        if !self.has_returned {
            blank.untried = (self.missing[a] & self.missing[b] & self.missing[c]) - blank.forbidden;
        }
        if let Some(digit) = blank.untried.first() {
            if counter.stats.guesses().is_multiple_of(GUESSES_PER_CLOCK_READ) {
                counter.check_time()?;
            }
            blank.untried.remove(digit);
            blank.guess = Some(digit);
            [a, b, c].iter().for_each(|&unit| self.missing[unit].remove(digit));
            (self.depth, self.has_returned) = (self.depth + 1, false);
            return counter.guess(Candidate::new(blank.cell, digit), 0);
        }
        if !self.has_returned {
            self.has_returned = true;
            return counter.dead_end(Contradiction::NoDigit(blank.cell));
        }
        self.depth = self.depth.checked_sub(1).ok_or(Status::NoSolution)?;
        let Blank { cell, units, guess, .. } = self.blanks[self.depth];
        let digit = guess.ok_or(Status::NoSolution)?;
        units.iter().for_each(|&unit| self.missing[usize::from(unit)].insert(digit));
        counter.backtrack(Candidate { cell, digit })
    }

    /// Skips to the end. In a loop of its own, the events before that are never built.
    pub(super) fn last(&mut self, counter: &mut Counter) -> Next {
        while self.next(counter)?.kind() != EventKind::Solved {}
        counter.solved()
    }

    pub(super) fn grid(&self) -> Grid {
        let mut grid = self.puzzle.clone();
        self.blanks[..self.depth].iter().for_each(|blank| grid.set(blank.cell, blank.guess));
        grid
    }
}
