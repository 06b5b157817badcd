use std::fmt;

use crate::{Conflict, Doubt, Grid};

/// The verdict on a puzzle. It displays as its [`name`](Self::name).
///
/// ```
/// # use ninefold::Status;
/// assert_eq!(ninefold::solve(&".234..1..1..43..".parse()?).status(), Status::Unique);
/// assert_eq!(ninefold::solve(&"1..1............".parse()?).status(), Status::Invalid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Exactly one solution, proved.
    Unique,
    /// A solution; others were not looked for.
    Solved,
    /// Two solutions or more.
    Multiple,
    /// No solution, though no givens clash.
    NoSolution,
    /// Givens clash, or break a rule of a variant.
    Invalid,
    /// A limit ran out before the verdict was reached, or it is in [`Doubt`].
    Unknown,
}

impl Status {
    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Solved => "solved",
            Self::Multiple => "multiple",
            Self::NoSolution => "none",
            Self::Invalid => "invalid",
            Self::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What came of solving a puzzle.
///
/// ```
/// use ninefold::{Grid, Shape, Status};
///
/// let outcome = ninefold::solve(&Grid::empty(Shape::CLASSIC));
/// assert_eq!(outcome.status(), Status::Multiple);
/// assert!(outcome.solution().is_some());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    status: Status,
    solution: Option<Grid>,
    conflict: Option<Conflict>,
    doubt: Option<Doubt>,
}

impl Outcome {
    #[inline]
    pub(crate) fn new(status: Status, solution: Option<Grid>) -> Self {
        Self { status, solution, conflict: None, doubt: None }
    }

    /// The outcome of a puzzle whose givens clash or break a rule.
    pub(crate) fn if_invalid(puzzle: &Grid) -> Option<Self> {
        let conflict = puzzle.conflict();
        let is_invalid = conflict.is_some() || puzzle.is_variant() && puzzle.breach().is_some();
        is_invalid.then(|| Self { conflict, ..Self::new(Status::Invalid, None) })
    }

    pub(crate) fn in_doubt(doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..Self::new(Status::Unknown, None) }
    }

    /// The verdict.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The solution, or one of several. With [`Status::Unknown`] there is one if the time ran out
    /// while a second was being looked for.
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// [`solution`](Self::solution), by value.
    #[inline]
    pub fn into_solution(self) -> Option<Grid> {
        self.solution
    }

    /// The givens that clash, with [`Status::Invalid`]. If there are none, [`Grid::breach`] tells why.
    pub fn conflict(&self) -> Option<Conflict> {
        self.conflict
    }

    /// Why the status is [`Status::Unknown`], if it is not for want of time.
    pub fn doubt(&self) -> Option<Doubt> {
        self.doubt
    }
}

/// How many solutions a puzzle has, or has at least.
///
/// ```
/// use ninefold::{Grid, Shape, Solver};
///
/// let count = Solver::new().count(&Grid::empty(Shape::CLASSIC), 1000);
/// assert_eq!((count.get(), count.is_exact()), (1000, false));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    pub(crate) found: u64,
    pub(crate) exact: bool,
    pub(crate) timed_out: bool,
    pub(crate) doubt: Option<Doubt>,
}

impl Count {
    /// The number of solutions found, which is never above the limit.
    pub const fn get(self) -> u64 {
        self.found
    }

    /// Whether it is proved that there are no more.
    pub const fn is_exact(self) -> bool {
        self.exact
    }

    /// Whether the timeout ended the count, so that it is not known if there are more.
    pub const fn timed_out(self) -> bool {
        self.timed_out
    }

    /// Why the count is only that by the rules that were read, and so is not exact.
    pub const fn doubt(self) -> Option<Doubt> {
        self.doubt
    }
}
