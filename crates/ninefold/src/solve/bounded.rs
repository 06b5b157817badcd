//! Searches that end after a count of steps and not a time, so that they give the same on every machine.

use super::{general, variant};
use crate::Grid;
use crate::support::clock::Clock;

/// Up to `limit` solutions, or `None` if that needs more `guesses` or is interrupted. A plain classic
/// puzzle has no such bound.
pub(crate) fn solutions(puzzle: &Grid, limit: usize, guesses: u64) -> Option<Vec<Grid>> {
    if puzzle.as_plain().is_some() {
        let mut solutions = crate::solutions(puzzle);
        let found = Vec::from_iter(solutions.by_ref().take(limit));
        (!solutions.timed_out()).then_some(found)
    } else if puzzle.is_variant() {
        variant::solutions_within(puzzle, limit, guesses)
    } else {
        general::solutions_within(puzzle, limit, guesses, Clock::start(None)).ok()?
    }
}

/// The number of those [`solutions`].
pub(crate) fn count(puzzle: &Grid, limit: usize, guesses: u64) -> Option<usize> {
    if puzzle.as_plain().is_none() {
        return solutions(puzzle, limit, guesses).map(|found| found.len());
    }
    let count = crate::Solver::new().count(puzzle, limit as u64 - 1);
    (!count.timed_out()).then(|| if count.is_exact() { count.get() as usize } else { limit })
}
