//! The way to the 9×9 engine, which is in the crate `ninefold-simd`.

mod pruner;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ninefold_simd::Backend;
use ninefold_simd::classic::{self, ClassicCells, Listing, Question};
pub(crate) use ninefold_simd::classic::{Found, Goal};

use self::pruner::Pruner;
use super::backend;
use crate::support::clock::{Clock, TimedOut};
use crate::{Candidate, Grid, Shape};

#[inline]
pub(super) fn goal(solutions: u64, timeout: Option<Duration>) -> Goal {
    Goal { solutions, timeout, start_watchdog: |timeout| Box::new(Pruner::new(timeout)) }
}

/// The engine, on one back end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Engine(Backend);

impl Engine {
    #[inline]
    pub(crate) fn chosen() -> Self {
        Self(backend::chosen())
    }

    #[inline]
    pub(crate) fn search(self, puzzle: &Grid, goal: Goal) -> Found {
        classic::search(self.0, givens(puzzle), goal)
    }

    pub(crate) fn search_all(self, puzzles: &[Grid], goal: Goal) -> Vec<Found> {
        classic::search_all(self.0, &Vec::from_iter(puzzles.iter().map(givens)), goal)
    }

    /// For each puzzle, looks for one solution in which its candidate is false.
    pub(crate) fn search_second_solutions(self, questions: &[(&Grid, Candidate)]) -> Vec<Found> {
        let questions = questions.iter().map(|&(puzzle, Candidate { cell, digit })| Question {
            givens: givens(puzzle),
            cell: Shape::CLASSIC.index_of(cell),
            digit: digit.get(),
        });
        classic::search_second_solutions(self.0, &Vec::from_iter(questions), goal(1, None))
    }

    pub(crate) fn solutions(self, puzzle: &Grid) -> Solutions {
        Solutions(Listing::new(self.0, givens(puzzle)))
    }
}

/// A puzzle that is for another engine gets a stand-in that fails at once, so that a mixed batch
/// need not be taken apart.
#[inline]
fn givens(puzzle: &Grid) -> &ClassicCells {
    puzzle.as_plain().unwrap_or(&[1; 81])
}

/// The solutions of a puzzle. After a `TimedOut` it must not be asked again.
pub(crate) struct Solutions(Listing);

impl Solutions {
    pub(crate) fn next_within(&mut self, clock: Clock) -> Option<Result<Grid, TimedOut>> {
        // The search itself reads the clock only if the next solution is far off.
        if !self.0.is_over() && clock.has_run_out() {
            return Some(Err(TimedOut));
        }
        let found = self.0.resume(goal(1, clock.time_left()));
        if found.timed_out {
            return Some(Err(TimedOut));
        }
        (found.count > 0).then(|| Ok(Grid::from_classic(found.first)))
    }
}

#[cfg(test)]
impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.next_within(Clock::start(None))?.ok()
    }
}
