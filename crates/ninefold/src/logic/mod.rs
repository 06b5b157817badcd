//! Logical moves: what a person deduces without guessing, each as a [`Step`] with its reason.

mod picture;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod words;

pub use picture::{Picture, Role};
pub use step::Step;
pub use technique::Technique;

use crate::position::Position;

/// Which logical moves to make. Each level has all those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Logic {
    /// None at all.
    None,
    /// A cell with one digit left, or a digit with one place left in a unit.
    Singles,
    /// Singles, pointing, claiming, and naked and hidden pairs, triples and quads.
    #[default]
    Basic,
    /// Every [`Technique`].
    All,
}

impl Logic {
    /// Every level, from the weakest.
    pub const LEVELS: &[Self] = &[Self::None, Self::Singles, Self::Basic, Self::All];

    /// The word that the command line uses.
    ///
    /// ```
    /// assert_eq!(ninefold::logic::Logic::default().name(), "basic");
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Singles => "singles",
            Self::Basic => "basic",
            Self::All => "all",
        }
    }

    /// The step that a person would find easiest, if this level has any.
    pub(crate) fn next_step(self, position: &Position) -> Option<Step> {
        let mut allowed = Technique::ALL.iter().filter(|technique| technique.level() <= self);
        allowed.find_map(|technique| technique.steps(position).next())
    }
}
