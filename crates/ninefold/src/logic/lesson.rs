use super::{Mistake, Step};
use crate::Status;

/// What a [`Teacher`](super::Teacher) has to say about a position.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub(super) status: Status,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) steps: Vec<Step>,
}

impl Lesson {
    /// The verdict on the puzzle's givens, or [`Status::Unknown`] if the time ran out. Only
    /// [`Status::Unique`] and [`Status::Unknown`] come with steps or mistakes.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The player's mistakes. If there are any, there are no steps.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
