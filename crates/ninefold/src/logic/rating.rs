use std::fmt;
use std::ops::RangeInclusive;

use super::Technique;

/// How hard a puzzle is on the scale of Sudoku Explainer 1.2.1: the rating of the hardest step on
/// its path. It displays with one decimal.
///
/// ```
/// use ninefold::logic::{Difficulty, Teacher};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let rating = Teacher::new().rate(&puzzle).unwrap();
/// assert_eq!((rating.to_string().as_str(), rating.difficulty()), ("1.2", Difficulty::Easy));
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rating {
    pub(crate) tenths: u8,
    pub(super) technique: Option<Technique>,
}

/// A band of [`Rating`]s.
///
/// ```
/// # use ninefold::logic::Difficulty;
/// assert!(Difficulty::Easy < Difficulty::Hard && "hard".parse() == Ok(Difficulty::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 1.5.
    Easy,
    /// Up to 2.8.
    Medium,
    /// Up to 5.4.
    Hard,
    /// Up to 7.4.
    Expert,
    /// From 7.5.
    Extreme,
}

impl Rating {
    /// The number, from 1.0 to about 12. A grid that is already full has 0.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The band that it falls in.
    pub fn difficulty(self) -> Difficulty {
        let mut bands = Difficulty::ALL.iter().copied();
        bands.find(|band| band.tenths().contains(&self.tenths)).unwrap_or(Difficulty::Extreme)
    }

    /// The technique of the hardest step. A grid that is already full has none.
    pub fn technique(self) -> Option<Technique> {
        self.technique
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

impl Difficulty {
    /// Every band, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub(crate) const fn tenths(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 0..=15,
            Self::Medium => 16..=28,
            Self::Hard => 29..=54,
            Self::Expert => 55..=74,
            Self::Extreme => 75..=u8::MAX,
        }
    }

    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

crate::support::names::written_as_name!(Difficulty::ALL, "difficulty");

/// How hard any puzzle is. A classic one has a [`Rating`] too, which decides the rest.
///
/// ```
/// use ninefold::logic::{Difficulty, Teacher};
///
/// let grade = Teacher::new().grade(&".234..1..1..43..".parse()?).unwrap();
/// assert_eq!((grade.difficulty(), grade.rating()), (Difficulty::Easy, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    pub(super) difficulty: Difficulty,
    pub(super) technique: Option<Technique>,
    pub(super) rating: Option<Rating>,
}

impl Grade {
    /// The band of its rating, or else that of its technique.
    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// The hardest that is needed. A full grid has none.
    pub fn technique(self) -> Option<Technique> {
        self.technique
    }

    /// Its place on Sudoku Explainer's scale, if the puzzle is classic.
    pub fn rating(self) -> Option<Rating> {
        self.rating
    }
}

impl From<Rating> for Grade {
    fn from(rating: Rating) -> Self {
        Self {
            difficulty: rating.difficulty(),
            technique: rating.technique(),
            rating: Some(rating),
        }
    }
}
