//! Makes puzzles that have one solution, and the same ones from the same seed.
//!
//! Start at [`Generator`].
//!
//! ```
//! let made = ninefold::generate::Generator::new(7).generate(0)?;
//! assert_eq!(ninefold::solve(made.puzzle()).status(), ninefold::Status::Unique);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `fill` makes a solution, and `dig` takes clues out of it wherever `proof` shows that it stays
// unique. `hill_climb` repeats that until `verdict` says that the puzzle meets the `plan`. Seeds
// depend on all of this, constants included, and `tests/golden.rs` holds it fixed.

mod dig;
mod draft;
mod error;
mod fill;
mod generated;
mod hill_climb;
mod plan;
mod proof;
mod quick_check;
pub(crate) mod rng;
mod series;
mod setting;
#[cfg(test)]
mod tests;
mod variants;
mod verdict;

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

pub use self::error::{ErrorKind, GenerateError};
pub use self::generated::Generated;
use self::series::Series;
use self::setting::Start;
pub use self::variants::Variant;
use crate::logic::{Difficulty, Technique};
use crate::{Grid, Shape, Symmetry};

const LARGEST_SIDE: u8 = 25;

/// An endless, numbered series of puzzles. Each has exactly one solution, and depends only on the
/// seed, the options and its number.
///
/// With no options they are 9×9 and minimal: no clue can go.
///
/// ```
/// # use ninefold::{Symmetry, generate::Generator};
/// let generator = Generator::new(7).shape("2x3".parse()?).symmetry(Symmetry::Rotate180);
/// let book: Vec<_> = generator.generate_batch(0..12).collect::<Result<_, _>>()?;
/// assert_eq!(book[5], generator.generate(5)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    shape: Shape,
    variants: BTreeSet<Variant>,
    symmetry: Symmetry,
    clues: Option<(usize, usize)>,
    /// They take turns.
    difficulties: Vec<Difficulty>,
    start: Option<Start>,
    rating: Option<(f64, f64)>,
    technique: Option<Technique>,
    max_tries: u64,
}

impl Generator {
    /// What [`max_tries`](Self::max_tries) is unless it is set.
    pub const DEFAULT_MAX_TRIES: u64 = 250_000;

    /// The series that has this seed.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shape: Shape::CLASSIC,
            variants: BTreeSet::new(),
            symmetry: Symmetry::None,
            clues: None,
            difficulties: Vec::new(),
            start: None,
            rating: None,
            technique: None,
            max_tries: Self::DEFAULT_MAX_TRIES,
        }
    }

    /// From 4×4 to 25×25. Above 12×12 a clue stays if a fixed amount of search cannot show that it
    /// is redundant, so the puzzles need not be minimal.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// let made = Generator::new(7).shape("2x3".parse()?).generate(0)?;
    /// assert_eq!(made.puzzle().shape().side(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.shape = shape;
        self
    }

    /// Variants with all these rules, up to 16×16. They take a difficulty, but no rating, technique or
    /// number of clues. With none, they are at most hard. A seed repeats them only within a release.
    ///
    /// ```
    /// # use ninefold::generate::{Generator, Variant};
    /// let made = Generator::new(7).rules([Variant::Killer]).generate(0)?;
    /// assert!(made.puzzle().is_variant() && made.clue_count() == 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules(mut self, variants: impl IntoIterator<Item = Variant>) -> Self {
        self.variants.extend(variants);
        self
    }

    /// The pattern of the clues. Minimal then means that no [orbit](Symmetry::orbit) can go.
    ///
    /// ```
    /// # use ninefold::{Symmetry, generate::Generator};
    /// let made = Generator::new(7).symmetry(Symmetry::Mirror).generate(0)?;
    /// assert!(Symmetry::Mirror.holds_for(made.puzzle()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// So many clues, in place of a minimal puzzle.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// assert_eq!(Generator::new(7).clues(40..=40).generate(0)?.clue_count(), 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn clues(mut self, clues: RangeInclusive<usize>) -> Self {
        self.clues = Some(clues.into_inner());
        self
    }

    /// Only puzzles whose [grade](crate::logic::Teacher::grade) is this.
    ///
    /// ```
    /// # use ninefold::{generate::Generator, logic::Difficulty};
    /// let made = Generator::new(7).difficulty(Difficulty::Easy).generate(0)?;
    /// assert_eq!(made.rating().unwrap().difficulty(), Difficulty::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        self.difficulties([difficulty])
    }

    /// Puzzles of each of these in turn, and so in equal numbers. Those of one difficulty are the series
    /// that it would have alone.
    ///
    /// ```
    /// # use ninefold::{generate::Generator, logic::Difficulty::{Easy, Medium}};
    /// assert_eq!(Generator::new(7).difficulties([Easy, Medium]).generate(3)?.difficulty(), Some(Medium));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn difficulties(mut self, difficulties: impl IntoIterator<Item = Difficulty>) -> Self {
        let mut seen = BTreeSet::new();
        self.difficulties = difficulties.into_iter().filter(|&it| seen.insert(it)).collect();
        self
    }

    /// Puzzles whose clues stand just on the filled cells of `pattern`, such as one from
    /// [`read_pattern`](crate::format::read_pattern). They have its shape and its rules.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// let made = Generator::new(7).pattern(&"1.....1..1.....1".parse()?).generate(0)?;
    /// assert_eq!(made.puzzle().to_string().replace(char::is_numeric, "x"), "x.....x..x.....x");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pattern(self, pattern: &Grid) -> Self {
        self.starting_from(Start::Pattern(pattern.clone()))
    }

    /// Puzzles that have the clues and rules of `draft`, and few more clues. With a symmetry they have those
    /// that it needs too. The first of the series is searched longest for the fewest.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// let made = Generator::new(7).draft(&".2.4.4.221434321".parse()?).generate(0)?;
    /// assert_eq!(made.clue_count(), 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn draft(self, draft: &Grid) -> Self {
        self.starting_from(Start::Draft(draft.clone()))
    }

    fn starting_from(self, start: Start) -> Self {
        Self { shape: start.grid().shape(), start: Some(start), ..self }
    }

    /// `puzzle` without its redundant givens. They go in an order that the seed decides, by the orbits of
    /// any symmetry, and only as far as any difficulty or rating allows.
    ///
    /// # Errors
    /// If it lacks one solution, or no such puzzle is found within it.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// assert!(Generator::new(7).minimize(&"1234341221434321".parse()?)?.clue_count() <= 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(&self, puzzle: &Grid) -> Result<Generated, GenerateError> {
        self.clone().starting_from(Start::Puzzle(puzzle.clone())).generate(0)
    }

    /// Only puzzles with such a [rating](crate::logic::Teacher::rate). For 9×9 alone.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// let made = Generator::new(7).rating(1.5..=2.0).generate(0)?;
    /// assert!((1.5..=2.0).contains(&made.rating().unwrap().value()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rating(mut self, rating: RangeInclusive<f64>) -> Self {
        self.rating = Some(rating.into_inner());
        self
    }

    /// Only puzzles whose [explanation](crate::logic::Teacher::explain) uses this technique before
    /// any harder one. Unless a rating is asked for too, it is the hardest, but for the rarest.
    ///
    /// Easier techniques cover every turbot fish, so the explanation has that step as an empty
    /// rectangle. A [hint](crate::logic::Teacher::technique) there finds the turbot fish.
    ///
    /// Above 9×9 a clue stays if the techniques up to this one cannot do without it.
    ///
    /// ```
    /// # use ninefold::{Position, generate::Generator, logic::{Teacher, Technique}};
    /// let made = Generator::new(7).technique(Technique::Pointing).generate(0)?;
    /// let lesson = Teacher::new().explain(&Position::new(made.puzzle()));
    /// assert!(lesson.steps().iter().any(|step| step.technique() == Technique::Pointing));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn technique(mut self, technique: Technique) -> Self {
        self.technique = Some(technique);
        self
    }

    /// Gives up on a puzzle after so many tries. A try counts as several if it needs chains or
    /// the grid is large. The limit never changes which puzzle is found.
    ///
    /// ```
    /// # use ninefold::generate::{ErrorKind, Generator};
    /// let error = Generator::new(7).clues(17..=17).max_tries(1).generate(0).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::GaveUp);
    /// ```
    #[must_use]
    pub fn max_tries(mut self, tries: u64) -> Self {
        self.max_tries = tries;
        self
    }

    /// Looks at the request alone, which takes a moment at most.
    ///
    /// # Errors
    /// If it is known that no puzzle can meet it.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// assert!(Generator::new(7).clues(17..=17).validate().is_ok());
    /// assert!(Generator::new(7).clues(16..=16).validate().is_err());
    /// ```
    pub fn validate(&self) -> Result<(), GenerateError> {
        self.parts().try_for_each(|part| Series::new(&part).map(drop)).map_err(GenerateError)
    }

    /// A request for each of its difficulties.
    fn parts(&self) -> impl Iterator<Item = Self> {
        let each = self.difficulties.iter().map(|&it| self.clone().difficulty(it));
        each.chain(self.difficulties.is_empty().then(|| self.clone()))
    }

    /// That of one of the [`parts`](Self::parts).
    fn one_difficulty(&self) -> Option<Difficulty> {
        self.difficulties.first().copied()
    }

    /// The puzzle with this number.
    ///
    /// # Errors
    /// If the request is [refused](Self::validate), the tries run out, or the work is interrupted.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// let generator = Generator::new(7).shape("2x2".parse()?);
    /// assert_ne!(generator.generate(0)?.puzzle(), generator.generate(1)?.puzzle());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(&self, index: u64) -> Result<Generated, GenerateError> {
        let turns = self.difficulties.len().max(1) as u64;
        let part = self.parts().nth((index % turns) as usize).expect("there is one for each turn");
        numbered(Series::new(&part).and_then(|series| series.make(index / turns)), index)
    }

    /// What [`generate`](Self::generate) gives for each of these numbers, up to the first error, and
    /// several times as fast. They are made on this thread, a group at a time as they are asked for.
    ///
    /// ```
    /// # use ninefold::generate::Generator;
    /// let generator = Generator::new(7).shape("2x2".parse()?);
    /// assert_eq!(generator.generate_batch(10..20).last(), Some(generator.generate(19)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate_batch(
        &self,
        mut indices: Range<u64>,
    ) -> impl Iterator<Item = Result<Generated, GenerateError>> + Send + use<> {
        let turns = self.difficulties.len().max(1) as u64;
        let start_part = |(turn, part)| {
            let own = |index: u64| index.saturating_sub(turn).div_ceil(turns);
            Series::new(&part).map(|series| series.batch(own(indices.start)..own(indices.end)))
        };
        let mut parts = Vec::from_iter((0..).zip(self.parts()).map(start_part));
        std::iter::from_fn(move || {
            let index = indices.next()?;
            let ending = match &mut parts[(index % turns) as usize] {
                Ok(part) => part.next()?,
                Err(cause) => Err(cause.clone()),
            };
            if ending.is_err() {
                indices.start = indices.end;
            }
            Some(numbered(ending, index))
        })
    }
}

fn numbered(ending: hill_climb::Ending, index: u64) -> Result<Generated, GenerateError> {
    ending.map(|made| Generated { index, ..made }).map_err(|cause| GenerateError(cause.at(index)))
}
