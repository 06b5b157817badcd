//! Whose pencil marks a grid has: the puzzle's own, as in a Sukaku, or a player's.

use super::general::solutions_within;
use crate::support::clock::Clock;
use crate::{Grid, Status};

/// A count and not a time, so that the answer is the same on every machine.
const MOST_GUESSES: u64 = 10_000;

impl Grid {
    /// Whether the digits that it [forbids](Self::forbid) are part of the puzzle. They are only a
    /// player's if the givens alone have one solution.
    ///
    /// Where a short search of a large grid cannot tell, they are kept as part of it.
    ///
    /// ```
    /// # use ninefold::{Candidate, Cell, Digit, Grid};
    /// let mut puzzle: Grid = "1...............".parse()?;
    /// puzzle.forbid(Candidate::new(Cell::new(3, 3), Digit::new(2).unwrap()));
    /// assert!(puzzle.needs_marks());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn needs_marks(&self) -> bool {
        self.forbids_any() && !has_one_solution(&self.givens())
    }
}

fn has_one_solution(givens: &Grid) -> bool {
    if givens.as_plain().is_some() {
        return crate::solve(givens).status() == Status::Unique;
    }
    if givens.is_variant() {
        return super::variant::count_within(givens, 2, MOST_GUESSES) == Some(1);
    }
    let found = solutions_within(givens, 2, MOST_GUESSES, Clock::start(None));
    found.is_ok_and(|found| found.is_some_and(|solutions| solutions.len() == 1))
}
