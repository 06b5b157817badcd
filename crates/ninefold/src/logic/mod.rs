//! Logical moves: what a person deduces without guessing, each as a [`Step`] with its reason.
//!
//! Start at [`Teacher`], which gives hints, explanations and ratings.
//!
//! ```
//! let lesson = ninefold::logic::Teacher::new().hint(&".234341221434321".parse()?);
//! assert_eq!(lesson.steps()[0].placements()[0].to_string(), "r1c1=1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod classic;
mod lesson;
mod mistake;
mod nudge;
mod path;
mod picture;
pub(crate) mod practice;
mod premises;
mod rating;
pub(crate) mod rating_order;
mod step;
mod teacher;
mod teaching_order;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
pub(crate) mod variants;
mod words;

pub use lesson::Lesson;
pub use mistake::{Mistake, MistakeKind};
pub use nudge::Nudge;
pub use picture::{Link, Picture, Role};
pub use rating::{Difficulty, Grade, Rating};
pub use step::Step;
pub use teacher::Teacher;
pub(crate) use teaching_order::TeachingOrder;
pub use technique::Technique;

/// Which logical moves to make. Each level has all those before it.
///
/// ```
/// # use ninefold::logic::Logic;
/// assert!(Logic::Singles < Logic::Basic && "all".parse() == Ok(Logic::All));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Logic {
    /// None at all.
    None,
    /// A cell with one digit left, or a digit with one place left in a unit.
    Singles,
    /// Singles, pointing, claiming, naked and hidden pairs, triples and quads, and what each rule of a
    /// variant gives.
    #[default]
    Basic,
    /// Every [`Technique`].
    All,
}

impl Logic {
    /// Every level, from the weakest.
    pub const LEVELS: &[Self] = &[Self::None, Self::Singles, Self::Basic, Self::All];

    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Singles => "singles",
            Self::Basic => "basic",
            Self::All => "all",
        }
    }
}

crate::support::names::written_as_name!(Logic::LEVELS, "level of logic");
