//! A puzzle, with all that is printed about it.

use std::time::Duration;

use ninefold::format::Alphabet;
use ninefold::logic::{Rating, Teacher};
use ninefold::{Grid, Solver, Status};

pub struct Puzzle {
    pub(super) name: String,
    pub(super) alphabet: Alphabet,
    pub(super) grid: Grid,
    status: Status,
    /// Only one that is proved to be the only one.
    pub(super) solution: Option<Grid>,
    rating: Option<Rating>,
}

impl Puzzle {
    pub const TIMEOUT: Duration = Duration::from_secs(10);

    /// Solves and rates `grid`, for at most `timeout` each.
    pub fn new(grid: &Grid, name: &str, alphabet: Alphabet, timeout: Duration) -> Self {
        let printed = if grid.needs_marks() { grid.clone() } else { grid.givens() };
        let outcome = Solver::new().timeout(timeout).solve(&printed);
        let status = outcome.status();
        let solution = outcome.solution().filter(|_| status == Status::Unique).cloned();
        let rate = |_| Teacher::new().timeout(timeout).rate(&printed).ok();
        let rating = solution.as_ref().and_then(rate);
        let alphabet = alphabet.for_shape(grid.shape());
        Self { name: name.into(), alphabet, grid: printed, status, solution, rating }
    }

    /// It is also unknown if the time ran out on the rating.
    pub fn status(&self) -> Status {
        let lacks_rating = self.grid.is_classic() && self.rating.is_none();
        if self.status == Status::Unique && lacks_rating { Status::Unknown } else { self.status }
    }

    /// A sentence about what is missing from the print, if anything is.
    pub fn caveat(&self) -> Option<String> {
        let label = format!("It is labelled “{}”", self.verdict());
        match (self.status(), &self.solution) {
            (Status::Unique, _) => None,
            (Status::Unknown, Some(_)) => Some(format!("The time ran out. {label}.")),
            (Status::Unknown, None) => {
                Some(format!("The time ran out. {label}, and left unsolved."))
            }
            _ => Some(format!("{label}, and left unsolved.")),
        }
    }

    /// The grade, or why there is none. A size that has no scale is only named.
    pub(super) fn verdict(&self) -> String {
        match (self.status, self.rating) {
            (_, Some(rating)) => {
                let (initial, rest) = rating.difficulty().name().split_at(1);
                format!("{}{rest} · {rating}", initial.to_uppercase())
            }
            (Status::Unique, _) if self.grid.is_classic() => "Not rated".into(),
            (Status::Unique, _) => format!("{0}×{0}", self.grid.shape().side()),
            (Status::Multiple, _) => "Multiple solutions".into(),
            (Status::NoSolution, _) => "No solution".into(),
            (Status::Invalid, _) => "Invalid: clues clash".into(),
            _ => "Not checked".into(),
        }
    }
}
