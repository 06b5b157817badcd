//! The part of a step that a low level of hint tells.

use std::fmt;

use ninefold::Unit;
use ninefold::logic::{Step, Technique};

use crate::render::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Level {
    /// Where to look
    #[value(name = "1")]
    Region,
    /// Where to look, and for which technique
    #[value(name = "2")]
    Technique,
    /// The whole step
    #[value(name = "3")]
    Step,
}

/// It holds no cell and no digit, so nothing made from it can give one away. It displays as a hint.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub(crate) region: Vec<Unit>,
    pub(crate) technique: Option<Technique>,
}

impl Clue {
    /// `None` at the level that tells the whole step.
    pub(crate) fn new(step: &Step, level: Level) -> Option<Self> {
        let technique = (level == Level::Technique).then(|| step.technique());
        (level != Level::Step).then(|| Self { region: step.region(), technique })
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Look at {}.", words::list(&self.region))?;
        let Some(technique) = self.technique else { return Ok(()) };
        write!(f, " The technique is {technique}: {}.", technique.summary())
    }
}
