//! Puzzles that are the same but for their look.
//!
//! Two puzzles are *equivalent* if a [`Transformation`] turns one into the other: it relabels the digits,
//! permutes the bands, the stacks, and the rows and columns within them, and may transpose.
//!
//! ```
//! use ninefold::equivalence::{Key, KeySet, Transformation, minlex};
//!
//! let puzzle: ninefold::Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let shuffled = Transformation::random(puzzle.shape(), 7, 0, 0).apply(&puzzle).unwrap();
//! assert_eq!(minlex(&shuffled), minlex(&puzzle));
//!
//! let mut seen = KeySet::new();
//! assert!(seen.insert(Key::of(&puzzle)) && !seen.insert(Key::of(&shuffled)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod key;
mod minlex;
#[cfg(test)]
mod tests;
mod transformation;

pub use key::{Key, KeySet};
pub use transformation::Transformation;

use crate::Grid;

/// The equivalent puzzle whose plain line is least, with blanks lowest. Its digits may clash.
///
/// It is `None` unless the puzzle is classic, with no remarks and no pencil marks that it
/// [needs](Grid::needs_marks).
pub fn minlex(puzzle: &Grid) -> Option<Grid> {
    let is_plain = puzzle.is_classic() && !puzzle.has_remarks() && !puzzle.needs_marks();
    let cells = puzzle.values().try_into().ok().filter(|_| is_plain)?;
    Some(Grid::from_classic(minlex::of(cells)))
}
