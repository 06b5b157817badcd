//! Whose pencil marks a grid has: the puzzle's own, as in a Sukaku, or a player's.

use super::bounded;
use crate::Grid;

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
        self.forbids_any() && bounded::count(&self.givens(), 2, MOST_GUESSES) != Some(1)
    }
}
