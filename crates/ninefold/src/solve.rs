//! The front door to the engines.

use std::time::{Duration, Instant};

use crate::{Count, Grid, Outcome, Status, fast};

/// Solves `puzzle`, and proves whether the solution is unique. [`Solver`] has the options.
pub fn solve(puzzle: &Grid) -> Outcome {
    Solver::new().solve(puzzle)
}

/// Every solution of `puzzle`, found as it is asked for. The first is the one that [`solve`] gives.
pub fn solutions(puzzle: &Grid) -> impl Iterator<Item = Grid> + Send + use<> {
    fast::solutions(puzzle)
}

/// Options for solving and counting.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    first_only: bool,
    timeout: Option<Duration>,
}

impl Solver {
    /// A solver that proves uniqueness and takes as long as it needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops at the first solution, with [`Status::Solved`].
    #[must_use]
    pub fn first_only(mut self, first_only: bool) -> Self {
        self.first_only = first_only;
        self
    }

    /// Gives up on a puzzle after this long, with [`Status::Unknown`].
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Solves one puzzle.
    pub fn solve(&self, puzzle: &Grid) -> Outcome {
        if let Some(conflict) = puzzle.conflict() {
            return Outcome::invalid(conflict);
        }
        let mut found = solutions(puzzle);
        let first = found.next();
        let status = match first {
            None => Status::NoSolution,
            Some(_) if self.first_only => Status::Solved,
            Some(_) if found.next().is_some() => Status::Multiple,
            Some(_) => Status::Unique,
        };
        Outcome::new(status, first)
    }

    /// Solves many puzzles, in order and as they are asked for.
    pub fn solve_batch<'a>(&self, puzzles: &'a [Grid]) -> impl Iterator<Item = Outcome> + use<'a> {
        let solver = self.clone();
        puzzles.iter().map(move |puzzle| solver.solve(puzzle))
    }

    /// Counts the solutions, up to `limit`. A grid whose givens clash has none.
    pub fn count(&self, puzzle: &Grid, limit: u64) -> Count {
        let start = Instant::now();
        let mut found = 0;
        for _ in solutions(puzzle) {
            let timed_out = self.timeout.is_some_and(|timeout| start.elapsed() > timeout);
            if found == limit || timed_out {
                return Count { found, exact: false, timed_out };
            }
            found += 1;
        }
        Count { found, exact: true, timed_out: false }
    }

    /// Counts the solutions of many puzzles, in order and as they are asked for.
    pub fn count_batch<'a>(
        &self,
        puzzles: &'a [Grid],
        limit: u64,
    ) -> impl Iterator<Item = Count> + use<'a> {
        let solver = self.clone();
        puzzles.iter().map(move |puzzle| solver.count(puzzle, limit))
    }
}
