use std::fmt;
use std::sync::Arc;

use super::{Picture, Technique};
use crate::Candidate;
use crate::position::{Change, Position};

/// What a finder saw, as plain data. Words and pictures are made from it only when asked for.
pub(super) trait Pattern: fmt::Debug + Send + Sync + 'static {
    fn technique(&self) -> Technique;

    /// Says in whole sentences what is seen, and why `step` follows from it.
    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// Draws the pattern, without what follows from it.
    fn draw(&self, picture: &mut Picture);
}

/// One logical move: what it places or eliminates, and why. It displays as its explanation.
#[derive(Clone, Debug)]
pub struct Step {
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
    pattern: Arc<dyn Pattern>,
}

impl Step {
    pub(super) fn place(pattern: impl Pattern, placement: Candidate) -> Self {
        Self { placement: Some(placement), eliminations: Vec::new(), pattern: Arc::new(pattern) }
    }

    /// `None` if there is nothing to eliminate, since a step must make progress.
    pub(super) fn eliminate(
        pattern: impl Pattern,
        eliminations: impl IntoIterator<Item = Candidate>,
    ) -> Option<Self> {
        let mut eliminations = Vec::from_iter(eliminations);
        eliminations.sort_unstable();
        eliminations.dedup();
        (!eliminations.is_empty()).then(|| Self {
            placement: None,
            eliminations,
            pattern: Arc::new(pattern),
        })
    }

    /// The kind of move.
    pub fn technique(&self) -> Technique {
        self.pattern.technique()
    }

    /// The digits that it writes.
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that it strikes out, in reading order. Those that fall only because a digit
    /// is written are not listed.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// What to highlight on a grid, to show the step.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        self.pattern.draw(&mut picture);
        picture
    }

    pub(crate) fn apply(&self, position: &mut Position, note: &mut impl FnMut(Change)) {
        for &candidate in &self.eliminations {
            position.eliminate(candidate, note);
        }
        for &candidate in self.placements() {
            position.place(candidate, note);
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pattern.explain(self, f)
    }
}
