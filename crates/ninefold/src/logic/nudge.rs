use std::fmt;

use super::{Step, Technique, words};
use crate::Unit;

/// A hint that tells only part of a [`Step`]. It holds no cell and no digit, so nothing made from
/// it can give one away. It displays as a sentence or two.
///
/// ```
/// use ninefold::logic::{Nudge, Teacher};
///
/// let position = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let lesson = Teacher::new().hint(&position);
/// assert_eq!(Nudge::new(&lesson.steps()[0]).to_string(), "Look at box 2.");
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nudge {
    region: Vec<Unit>,
    technique: Option<Technique>,
}

impl Nudge {
    /// Tells only where to look.
    ///
    /// ```
    /// # use ninefold::logic::{Nudge, Teacher};
    /// let lesson = Teacher::new().hint(&".234341221434321".parse()?);
    /// assert_eq!(Nudge::new(&lesson.steps()[0]).to_string(), "Look at box 1.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(step: &Step) -> Self {
        Self { region: step.region(), technique: None }
    }

    /// Tells where to look, and for which technique.
    ///
    /// ```
    /// # use ninefold::logic::{Nudge, Teacher};
    /// let lesson = Teacher::new().hint(&".234341221434321".parse()?);
    /// let nudge = Nudge::with_technique(&lesson.steps()[0]);
    /// assert!(nudge.to_string().starts_with("Look at box 1. The technique is full-house"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_technique(step: &Step) -> Self {
        Self { technique: Some(step.technique()), ..Self::new(step) }
    }

    /// Where to look: from one to four units.
    pub fn region(&self) -> &[Unit] {
        &self.region
    }

    /// The technique, if it is told.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }
}

impl fmt::Display for Nudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Look at {}.", words::and(&self.region))?;
        let Some(technique) = self.technique else { return Ok(()) };
        write!(f, " The technique is {technique}: {}.", technique.summary())
    }
}
