//! Why a puzzle is not proper, and how to mend it.
//!
//! A puzzle that was copied from print and does not have one solution nearly always has one *slip*:
//! a clue was dropped, changed, moved to a neighbouring cell, or added; or a total was changed. [`diagnose()`] tries undoing
//! every such slip, and each that leaves exactly one solution is a [`Fix`].
//!
//! ```
//! let diagnosis = ninefold::diagnose(&"2234341221434321".parse()?);
//! assert_eq!(diagnosis.fixes()[0].to_string(), "change the 2 in r1c1 to 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ambiguity;
mod candidates;
mod clues;
mod contradiction;
mod diagnosis;
mod fix;
mod ranking;
mod slips;
#[cfg(test)]
mod tests;
mod trials;
mod variant_core;

use std::time::Duration;

pub use candidates::TrueCandidates;
pub use diagnosis::Diagnosis;
pub use fix::{Fix, FixKind};

use crate::{Conflict, Count, Grid, Status};
use ambiguity::Ambiguity;
use clues::Clue;
use ranking::Ranking;
use trials::Trials;

/// Finds what is wrong with `puzzle`, if anything is. [`Checker`] has the options.
///
/// ```
/// let puzzle = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58".parse()?;
/// let diagnosis = ninefold::diagnose(&puzzle);
/// assert_eq!(diagnosis.count().get(), 26);
/// assert!(diagnosis.fixes().iter().any(|fix| fix.to_string() == "add 5 in r6c3"));
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
pub fn diagnose(puzzle: &Grid) -> Diagnosis {
    Checker::new().diagnose(puzzle)
}

/// Options for a diagnosis. It holds no state, so threads can share one.
///
/// ```
/// use ninefold::diagnose::Checker;
/// use ninefold::{Grid, Shape};
///
/// let diagnosis = Checker::new().limit(100).diagnose(&Grid::empty(Shape::CLASSIC));
/// assert_eq!((diagnosis.count().get(), diagnosis.undecided().len()), (100, 81));
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    limit: u64,
    timeout: Option<Duration>,
    finds_candidates: bool,
}

impl Default for Checker {
    fn default() -> Self {
        Self { limit: Self::DEFAULT_LIMIT, timeout: None, finds_candidates: false }
    }
}

impl Checker {
    /// How far solutions are counted, unless [`limit`](Self::limit) says otherwise.
    pub const DEFAULT_LIMIT: u64 = 10_000;

    /// A checker that takes as long as it needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts solutions up to this many, and at least to 2. Nothing but counts depends on it.
    ///
    /// ```
    /// # use ninefold::diagnose::Checker;
    /// let diagnosis = Checker::new().limit(5).diagnose(&"1...............".parse()?);
    /// assert_eq!(diagnosis.count().get(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn limit(mut self, limit: u64) -> Self {
        self.limit = limit.max(2);
        self
    }

    /// Stops after this long, with a diagnosis that is not [complete](Diagnosis::is_complete).
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use ninefold::{Grid, diagnose::Checker};
    /// let checker = Checker::new().timeout(Duration::ZERO);
    /// assert!(!checker.diagnose(&Grid::empty("2x3".parse()?)).is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Finds each cell's [`TrueCandidates`] too.
    #[must_use]
    pub fn candidates(mut self, are_wanted: bool) -> Self {
        self.finds_candidates = are_wanted;
        self
    }

    /// Finds what is wrong with `puzzle`, if anything is.
    ///
    /// ```
    /// # use ninefold::diagnose::Checker;
    /// let diagnosis = Checker::new().diagnose(&".2.4.4.221434321".parse()?);
    /// assert_eq!((diagnosis.count().get(), diagnosis.undecided().len()), (2, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagnose(&self, puzzle: &Grid) -> Diagnosis {
        let trials = &Trials::start(self.timeout);
        let outcome = trials.solver().solve(puzzle);
        let mut diagnosis = Diagnosis::new(puzzle, &outcome);
        let puzzle = &puzzle.without_remarks();
        match (outcome.status(), outcome.solution()) {
            (Status::Unique, _) => explain_one(puzzle, trials, &mut diagnosis),
            (Status::Multiple, Some(solution)) => {
                self.explain_several(puzzle, solution, trials, &mut diagnosis);
            }
            (Status::NoSolution | Status::Invalid, _) => {
                explain_none(puzzle, trials, &mut diagnosis);
            }
            _ => {}
        }
        let is_known = self.finds_candidates && outcome.status() != Status::Unknown;
        diagnosis.candidates =
            is_known.then(|| TrueCandidates::find(puzzle, diagnosis.count.exact, trials));
        diagnosis.is_complete = !(trials.were_cut_short() || diagnosis.count.timed_out);
        // A fix that was not reached might be likelier.
        diagnosis.likeliest = diagnosis.likeliest.filter(|_| !trials.were_cut_short());
        diagnosis
    }

    fn explain_several(&self, puzzle: &Grid, solution: &Grid, trials: &Trials, it: &mut Diagnosis) {
        let mut ambiguity = Ambiguity::new(puzzle, trials);
        it.undecided = ambiguity.undecided(solution);
        let fixes = slips::fixes_for_several(puzzle, &mut ambiguity, &it.undecided, trials);
        let ranking = Ranking::new(puzzle, fixes, trials);
        (it.fixes, it.likeliest) = (ranking.fixes(), ranking.likeliest());
        // The count is last, because a high limit could take all the time.
        let count = trials.solver().count(ambiguity.narrowed(), self.limit);
        it.count = Count { found: count.found.max(it.count.found), ..count };
    }
}

fn explain_one(puzzle: &Grid, trials: &Trials, it: &mut Diagnosis) {
    it.redundant = trials.redundant(puzzle);
    let rules = (0..puzzle.rules().len()).filter(|&index| clues::can_go(puzzle.rules(), index));
    let spare = trials.proper(rules, |&index| clues::without_rule(puzzle, index));
    it.redundant_rules = spare.into_iter().map(|index| puzzle.rules()[index].clone()).collect();
}

fn explain_none(puzzle: &Grid, trials: &Trials, it: &mut Diagnosis) {
    it.conflicts = Conflict::all_in(puzzle);
    let suspects = contradiction::suspects(puzzle, &it.conflicts, trials);
    it.breaches = puzzle.breaches();
    let mut rules = contradiction::suspect_rules(puzzle, trials);
    let ranking =
        Ranking::new(puzzle, slips::fixes_for_none(puzzle, &suspects, &rules, trials), trials);
    ranking.sort_rules(&mut rules);
    it.suspect_rules = rules.into_iter().map(|index| puzzle.rules()[index].clone()).collect();
    (it.fixes, it.likeliest) = (ranking.fixes(), ranking.likeliest());
    it.suspects = ranking.suspects(puzzle, suspects, trials);
    if puzzle.forbids_any() && trials.solution(&puzzle.givens()).is_some() {
        it.suspect_marks = contradiction::suspect_marks(puzzle, trials);
    } else if puzzle.is_variant() {
        for clue in variant_core::core(puzzle, trials) {
            match clue {
                Clue::Given(cell) => it.core.push(cell),
                Clue::Rule(index) => it.core_rules.push(puzzle.rules()[index].clone()),
            }
        }
    } else if it.fixes.is_empty() {
        it.core = contradiction::core(puzzle, &it.conflicts, trials);
    }
}
