use crate::Grid;
use crate::logic::{Difficulty, Rating};

/// A puzzle that a [`Generator`](super::Generator) has made.
///
/// ```
/// let made = ninefold::generate::Generator::new(7).generate(0)?;
/// assert_eq!(ninefold::solve(made.puzzle()).solution(), Some(made.solution()));
/// # Ok::<(), ninefold::generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub(super) index: u64,
    pub(super) puzzle: Grid,
    pub(super) solution: Grid,
    pub(super) rating: Option<Rating>,
    pub(super) difficulty: Option<Difficulty>,
}

impl Generated {
    /// Its number in the series, from 0.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The clues.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// How many clues it has.
    pub fn clue_count(&self) -> usize {
        self.puzzle.values().iter().filter(|&&value| value != 0).count()
    }

    /// Its one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Its difficulty, if that or a rating was asked for.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty.or(self.rating.map(Rating::difficulty))
    }

    /// Its rating, if it is classic and a rating or a difficulty was asked for.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }
}
