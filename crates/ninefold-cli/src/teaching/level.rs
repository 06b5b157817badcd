//! How much of a step a hint tells.

use ninefold::logic::{Nudge, Step};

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

impl Level {
    /// `None` at the level that tells the whole step.
    pub(crate) fn nudge(self, step: &Step) -> Option<Nudge> {
        match self {
            Self::Region => Some(Nudge::new(step)),
            Self::Technique => Some(Nudge::with_technique(step)),
            Self::Step => None,
        }
    }
}
