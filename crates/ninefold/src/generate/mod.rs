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
mod rng;
#[cfg(test)]
mod tests;
mod variants;
mod verdict;

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

pub use self::error::{ErrorKind, GenerateError};
pub use self::generated::Generated;
use self::plan::Plan;
pub use self::variants::Variant;
use crate::logic::{Difficulty, Technique};
use crate::{Shape, Symmetry};

const LARGEST_SIDE: u8 = 25;

/// Puzzles are made in groups, which keep the lanes full. A group fits in a core's cache, and has
/// about so many tries, so that slow puzzles do not wait for each other.
const LARGEST_GROUP: u64 = 128;
const TRIES_PER_GROUP: u64 = 1024;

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
    difficulty: Option<Difficulty>,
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
            difficulty: None,
            rating: None,
            technique: None,
            max_tries: Self::DEFAULT_MAX_TRIES,
        }
    }

    /// From 4×4 to 25×25. Above 12×12 a clue stays if a fixed amount of search cannot show that it
    /// is spare, so the puzzles need not be minimal.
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
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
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
        match self.is_graded_by_teaching() {
            true => variants::Plan::new(self).and_then(|plan| plan.validate()),
            false => Plan::new(self).map(drop),
        }
        .map_err(GenerateError)
    }

    fn is_graded_by_teaching(&self) -> bool {
        let is_other_size = self.shape != Shape::CLASSIC && self.difficulty.is_some();
        is_other_size || !self.variants.is_empty() || !self.shape.has_boxes()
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
        if self.is_graded_by_teaching() {
            self.validate()?;
            return variants::Plan::new(self)
                .and_then(|plan| plan.make(index))
                .map_err(GenerateError);
        }
        let plan = Plan::new(self).map_err(GenerateError)?;
        hill_climb::run(&plan, [index].into_iter()).0.remove(0).map_err(GenerateError)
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
        let (plan, mut group) = (Plan::new(self), 1);
        let checked = || variants::Plan::new(self).and_then(|plan| plan.validate().map(|()| plan));
        let taught = self.is_graded_by_teaching().then(checked);
        let groups = std::iter::from_fn(move || match &plan {
            _ if indices.is_empty() => None,
            _ if taught.is_some() => {
                let (plan, index) = taught.as_ref().zip(indices.next())?;
                Some(vec![plan.as_ref().map_err(Clone::clone).and_then(|plan| plan.make(index))])
            }
            Err(cause) => Some(vec![Err(cause.clone())]),
            Ok(plan) => {
                let (endings, tries) = hill_climb::run(plan, indices.by_ref().take(group as usize));
                let affordable = TRIES_PER_GROUP * group / tries.max(1);
                group = affordable.min(16 * group).clamp(1, LARGEST_GROUP);
                Some(endings)
            }
        });
        let (mut endings, mut has_failed) = (groups.flatten(), false);
        std::iter::from_fn(move || {
            let ending = if has_failed { None } else { endings.next() }?;
            has_failed = ending.is_err();
            Some(ending.map_err(GenerateError))
        })
    }
}
