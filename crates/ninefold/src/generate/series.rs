//! The puzzles of a request with at most one difficulty, by whichever way suits it.

use std::ops::Range;

use super::error::Cause;
use super::hill_climb::{self, Ending};
use super::{Generator, plan, setting, variants};
use crate::Shape;

/// Puzzles are made in groups, which keep the lanes full. A group fits in a core's cache, and has
/// about so many tries, so that slow puzzles do not wait for each other.
const LARGEST_GROUP: u64 = 128;
const TRIES_PER_GROUP: u64 = 1024;

pub(super) enum Series {
    Ordinary(plan::Plan),
    /// Variants, and other sizes by their difficulty.
    Graded(Box<variants::Plan>),
    Set(Box<setting::Plan>),
}

impl Series {
    pub(super) fn new(request: &Generator) -> Result<Self, Cause> {
        let is_other_size = request.shape != Shape::CLASSIC && !request.difficulties.is_empty();
        if let Some(start) = &request.start {
            let plan = setting::Plan::new(request, start)?;
            plan.validate().map(|()| Self::Set(Box::new(plan)))
        } else if is_other_size || !request.variants.is_empty() || !request.shape.has_boxes() {
            let plan = variants::Plan::new(request)?;
            plan.validate().map(|()| Self::Graded(Box::new(plan)))
        } else {
            plan::Plan::new(request).map(Self::Ordinary)
        }
    }

    pub(super) fn make(&self, index: u64) -> Ending {
        match self {
            Self::Ordinary(plan) => hill_climb::run(plan, [index].into_iter()).0.remove(0),
            Self::Graded(plan) => plan.make(index),
            Self::Set(plan) => plan.make(index),
        }
    }

    pub(super) fn batch(self, mut indices: Range<u64>) -> impl Iterator<Item = Ending> + Send {
        let mut group = 1;
        let groups = std::iter::from_fn(move || match &self {
            Self::Ordinary(plan) if !indices.is_empty() => {
                let (endings, tries) = hill_climb::run(plan, indices.by_ref().take(group as usize));
                let affordable = TRIES_PER_GROUP * group / tries.max(1);
                group = affordable.min(16 * group).clamp(1, LARGEST_GROUP);
                Some(endings)
            }
            _ => Some(vec![self.make(indices.next()?)]),
        });
        groups.flatten()
    }
}
