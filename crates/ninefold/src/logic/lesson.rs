use super::{Mistake, Step};
use crate::Status;

/// What a [`Teacher`](super::Teacher) has to say about a position.
///
/// ```
/// # use ninefold::{Status, logic::Teacher};
/// let lesson = Teacher::new().hint(&".234..1..1..43..".parse()?);
/// assert_eq!((lesson.status(), lesson.mistakes().len(), lesson.steps().len()), (Status::Unique, 0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lesson {
    pub(super) status: Status,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) steps: Vec<Step>,
}

impl Lesson {
    /// The verdict on the puzzle's givens, or [`Status::Unknown`] if the time ran out. Only
    /// [`Status::Unique`] and [`Status::Unknown`] come with steps. Without one solution,
    /// the only mistakes are entries that clash.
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
