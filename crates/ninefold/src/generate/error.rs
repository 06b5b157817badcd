use super::LARGEST_SIDE;
use crate::logic::{Difficulty, Technique};
use crate::{Status, Symmetry};

/// Why a [`Generator`](super::Generator) made no puzzle. It displays as a clause.
///
/// ```
/// use ninefold::generate::{ErrorKind, Generator};
///
/// let error = Generator::new(1).clues(16..=16).generate(0).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Refused);
/// assert_eq!(error.to_string(), "a 9×9 puzzle needs at least 17 clues to have one solution");
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct GenerateError(pub(super) Cause);

/// The kinds of [`GenerateError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request is known to be one that cannot be met.
    Refused,
    /// The [tries](super::Generator::max_tries) ran out. Another number may fare better.
    GaveUp,
    /// An [`Interrupt`](crate::Interrupt) was raised.
    Interrupted,
    /// A puzzle to [minimize](super::Generator::minimize) has this status, and not one solution.
    Improper(Status),
}

impl Cause {
    /// The same for the puzzle with this `index`.
    pub(super) fn at(self, index: u64) -> Self {
        if let Self::GaveUp { tries, .. } = self { Self::GaveUp { index, tries } } else { self }
    }
}

impl GenerateError {
    /// What kind it is.
    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::GaveUp { .. } => ErrorKind::GaveUp,
            Cause::Interrupted => ErrorKind::Interrupted,
            Cause::Improper(status) => ErrorKind::Improper(status),
            _ => ErrorKind::Refused,
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Cause {
    #[error("puzzles are made up to {LARGEST_SIDE}×{LARGEST_SIDE}, not {0}×{0}")]
    TooLarge(u8),
    #[error("the range of {0} runs backwards")]
    Backwards(&'static str),
    #[error("a {side}×{side} puzzle needs at least {fewest} clues to have one solution")]
    TooFewClues { side: u8, fewest: usize },
    #[error("a {side}×{side} puzzle has at most {most} clues")]
    TooManyClues { side: u8, most: usize },
    #[error("no pattern with the symmetry {0} has that many clues; widen the range")]
    Asymmetric(Symmetry),
    #[error("ratings are defined only for 9×9; for {0}×{0}, ask for a difficulty")]
    Unrated(u8),
    #[error("variants are made up to 16×16, not {0}×{0}")]
    LargeVariant(u8),
    #[error("a variant can be asked for by difficulty, but not by rating, technique or clues")]
    OnlyDifficulty,
    #[error("for {0}×{0}, ask for a difficulty alone, or for a technique or clues without one")]
    DifficultyAlone(u8),
    #[error("a {0}×{0} grid has no boxes, so it must be a jigsaw")]
    NeedsJigsaw(u8),
    #[error("with these rules, the hardest {side}×{side} puzzles that can be made are {hardest}")]
    TooHard { side: u8, hardest: Difficulty },
    #[error("no {0}×{0} grid meets all these rules")]
    NoGrid(u8),
    #[error("{0}")]
    Rule(String),
    #[error("no known puzzle has such a rating: the scale runs from 1.0 to 11.9, with gaps")]
    NoSuchRating,
    #[error("no puzzle with such a rating is {0}")]
    OutsideBand(Difficulty),
    #[error("a puzzle that is rated 1.0 has at least {0} clues; ask for that many")]
    OnlyFullHouses(usize),
    #[error(
        "{0} is a step of ratings, and explanations never use it; ask for a rating from 1.7 to 2.5"
    )]
    NotTaught(Technique),
    #[error("{0} is a technique of variants, which can be asked for only by difficulty")]
    OnlyVariants(Technique),
    #[error("{0} is looked for only in 9×9 puzzles")]
    OnlyClassic(Technique),
    #[error("singles solve every 4×4 puzzle, so none needs {0}")]
    OnlySingles(Technique),
    #[error("no grid with a side under {side} needs {technique}: an easier step does the same")]
    NoRoom { technique: Technique, side: u8 },
    #[error("a puzzle that needs {technique} is rated at least {lowest:.1}")]
    TooEasy { technique: Technique, lowest: f64 },
    #[error("a pattern, a draft or a puzzle to minimize cannot be given {0}")]
    NotWithOwnGrid(String),
    #[error("its file has rules that were not read, so one solution cannot be proved")]
    Remarks,
    #[error("the pattern lacks the symmetry {0}")]
    PatternLacks(Symmetry),
    #[error("{kind} {first} and {second} have no clue, so they could trade places in any solution")]
    EmptyLines { kind: &'static str, first: u8, second: u8 },
    #[error("the draft has no solution; `check` finds the clue at fault")]
    Unsolvable,
    #[error("only a puzzle with one solution can be minimized")]
    Improper(Status),
    #[error("it needs clues that break the symmetry {0}; as a draft, it would get their partners")]
    Lopsided(Symmetry),
    #[error(
        "the draft has one solution and is easier than that already; `minimize` can make it harder"
    )]
    AlreadyEasier,
    #[error("it is harder than that already")]
    AlreadyHarder,
    #[error("it is easier than that, and no clue can go")]
    NothingCanGo,
    #[error("gave up on puzzle {index} at the limit of {tries} {}", if *tries == 1 { "try" } else { "tries" })]
    GaveUp { index: u64, tries: u64 },
    #[error("interrupted")]
    Interrupted,
}
