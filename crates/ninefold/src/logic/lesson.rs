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
    ///
    /// ```
    /// # use ninefold::{Status, logic::Teacher};
    /// assert_eq!(Teacher::new().hint(&".2.4.4.221434321".parse()?).status(), Status::Multiple);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(&self) -> Status {
        self.status
    }

    /// The player's mistakes. If there are any, there are no steps.
    ///
    /// ```
    /// # use ninefold::{Candidate, Cell, Digit, Position, logic::Teacher};
    /// let mut position: Position = ".234..1..1..43..".parse()?;
    /// position.enter(Candidate::new(Cell::new(0, 0), Digit::new(2).unwrap()))?;
    /// assert_eq!(Teacher::new().hint(&position).mistakes().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The steps, in order.
    ///
    /// ```
    /// # use ninefold::logic::Teacher;
    /// assert_eq!(Teacher::new().explain(&"..34341221434321".parse()?).steps().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
