//! Steps whose rating depends on their pattern.

use crate::Candidate;
use crate::logic::{Step, Technique};

/// As much of a step as the rating needs.
#[derive(Debug)]
pub(in crate::logic) struct Rated {
    pub(in crate::logic) tenths: u8,
    pub(in crate::logic) technique: Option<Technique>,
    pub(in crate::logic) placement: Option<Candidate>,
    pub(in crate::logic) eliminations: Vec<Candidate>,
}

impl Rated {
    /// No step on the scale writes more than one digit.
    pub(in crate::logic) fn new(step: &Step, tenths: u8) -> Self {
        let (placement, eliminations) =
            (step.placements().first().copied(), step.eliminations().to_vec());
        Self { tenths, technique: Some(step.technique()), placement, eliminations }
    }
}

/// What a chain's length adds to its rating, in tenths: one for each of 4, 6, 8, 12, 16, 24, …
/// that its number of nodes, less two, exceeds.
pub(in crate::logic) fn length_bonus(complexity: usize) -> u8 {
    let thresholds = (0..40).map(|i| (4 + 2 * (i % 2)) << (i / 2));
    thresholds.take_while(|threshold| complexity > threshold + 2).count() as u8
}
