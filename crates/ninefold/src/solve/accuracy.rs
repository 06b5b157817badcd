//! How near a wrong answer comes.

use super::bounded;
use crate::Grid;

const MOST_SOLUTIONS: usize = 1000;
const MOST_GUESSES: u64 = 100_000;

impl Grid {
    /// The share of this puzzle's blank cells that `answer` has right, from 0 to 1. Of several solutions,
    /// it is held against the nearest among the first 1,000.
    ///
    /// It is `None` if a search of bounded length finds no solution.
    ///
    /// ```
    /// # use ninefold::Grid;
    /// let puzzle: Grid = ".234..1..1..43..".parse()?;
    /// assert_eq!(puzzle.cell_accuracy(&"1234341221..43..".parse()?), Some(5.0 / 9.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cell_accuracy(&self, answer: &Self) -> Option<f64> {
        if self.verify(answer).is_ok() {
            return Some(1.0);
        }
        let blanks = self.shape().cells().filter(|&cell| self.get(cell).is_none());
        let fits = answer.values().len() == self.values().len();
        let right = |solution: &Self| {
            blanks.clone().filter(|&cell| fits && answer.get(cell) == solution.get(cell)).count()
        };
        let most =
            bounded::solutions(self, MOST_SOLUTIONS, MOST_GUESSES)?.iter().map(right).max()?;
        Some(most as f64 / blanks.count().max(1) as f64)
    }
}
