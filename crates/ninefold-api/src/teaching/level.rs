//! How much of a step a hint tells.

use ninefold::logic::{Nudge, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Level {
    /// Where to look
    #[cfg_attr(feature = "clap", value(name = "1"))]
    Region,
    /// Where to look, and for which technique
    #[cfg_attr(feature = "clap", value(name = "2"))]
    Technique,
    /// The whole steps, up to the next digit
    #[cfg_attr(feature = "clap", value(name = "3"))]
    Step,
}

impl Level {
    /// From 1 to 3.
    pub fn numbered(number: u8) -> Option<Self> {
        [Self::Region, Self::Technique, Self::Step]
            .get(usize::from(number.checked_sub(1)?))
            .copied()
    }

    /// `None` at the level that tells the whole step.
    pub fn nudge(self, step: &Step) -> Option<Nudge> {
        match self {
            Self::Region => Some(Nudge::new(step)),
            Self::Technique => Some(Nudge::with_technique(step)),
            Self::Step => None,
        }
    }
}
