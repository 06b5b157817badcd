//! The 9×9 engine. Start at `kernel`, which has the rules and the bit layout.
//!
//! One puzzle is a `board`, and `search` runs on it. Many puzzles share `lanes`, which `sweep`
//! and then `batch` keep busy. Both ways `guess` alike, so they find the same solutions.

#![allow(clippy::needless_range_loop, reason = "row and column each index several arrays")]

mod batch;
mod board;
mod cells;
mod guess;
mod kernel;
mod lanes;
mod pruner;
mod search;
mod second_solution;
mod sweep;
#[cfg(test)]
mod tests;

use fearless_simd::Simd;

pub(crate) use self::search::{Found, Goal};
use crate::solve::backend::{Backend, on_backend};
use crate::support::clock::{Clock, TimedOut};
use crate::{Candidate, Grid};

/// The engine, on one back end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Engine(Backend);

impl Engine {
    #[inline]
    pub(crate) fn chosen() -> Self {
        Self(Backend::chosen())
    }

    pub(crate) fn search(self, puzzle: &Grid, goal: Goal) -> Found {
        let mut found = Found::NOTHING;
        on_backend!(self.0, |simd| {
            let board = cells::board_of(simd, cells::givens(puzzle)).store();
            search::search(simd, &board, &mut Vec::new(), goal, &mut found);
        });
        found
    }

    pub(crate) fn search_all(self, puzzles: &[Grid], goal: Goal) -> Vec<Found> {
        on_backend!(self.0, |simd| batch::search_all(simd, puzzles, goal))
    }

    /// For each puzzle, looks for one solution in which its candidate is false.
    pub(crate) fn search_second_solutions(self, questions: &[(&Grid, Candidate)]) -> Vec<Found> {
        on_backend!(self.0, |simd| second_solution::search_all(simd, questions))
    }

    pub(crate) fn solutions(self, puzzle: &Grid) -> Solutions {
        let root = on_backend!(self.0, |simd| cells::board_of(simd, cells::givens(puzzle)).store());
        Solutions { backend: self.0, forks: vec![root] }
    }
}

/// The solutions of a puzzle. After a `TimedOut` it must not be asked again.
pub(crate) struct Solutions {
    backend: Backend,
    forks: Vec<board::Stored>,
}

impl Solutions {
    pub(crate) fn next_within(&mut self, clock: Clock) -> Option<Result<Grid, TimedOut>> {
        let (fork, forks) = (self.forks.pop()?, &mut self.forks);
        // The search itself reads the clock only if the next solution is far off.
        if clock.has_run_out() {
            return Some(Err(TimedOut));
        }
        let (goal, mut found) = (Goal { solutions: 1, timeout: clock.time_left() }, Found::NOTHING);
        on_backend!(self.backend, |simd| search::search(simd, &fork, forks, goal, &mut found));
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
