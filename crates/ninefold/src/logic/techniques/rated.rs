//! Steps whose rating depends on their pattern.

use crate::logic::Step;

/// A step, and its rating in tenths.
pub(in crate::logic) type Rated = (Step, u8);

/// What a chain's length adds to its rating, in tenths: one for each of 4, 6, 8, 12, 16, 24, …
/// that its number of nodes, less two, exceeds.
pub(in crate::logic) fn length_bonus(complexity: usize) -> u8 {
    let thresholds = (0..40).map(|i| (4 + 2 * (i % 2)) << (i / 2));
    thresholds.take_while(|threshold| complexity > threshold + 2).count() as u8
}
