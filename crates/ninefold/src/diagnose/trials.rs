//! Solves the many grids that differ a little from the puzzle, all against one clock.

use std::collections::HashMap;
use std::time::Duration;

use crate::solve::variant;
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Grid, Solver, Status};

/// Enough grids to fill the fast engine's lanes, and few enough to read the clock often.
const BATCH: usize = 128;

/// Solutions that break one clue. One that was found for a mended puzzle often serves the next.
pub(super) type OtherSolutions = HashMap<Candidate, Vec<Grid>>;

/// Once the time has run out, every question gets the answer that proves nothing.
pub(super) struct Trials {
    clock: Clock,
    were_cut_short: std::cell::Cell<bool>,
}

impl Trials {
    pub(super) fn start(timeout: Option<Duration>) -> Self {
        Self { clock: Clock::start(timeout), were_cut_short: false.into() }
    }

    pub(super) fn solver(&self) -> Solver {
        Solver::until(self.clock)
    }

    /// Whether some question went unanswered.
    pub(super) fn were_cut_short(&self) -> bool {
        self.were_cut_short.get()
    }

    /// To be asked only when there is more to try, since a yes cuts the trials short.
    fn must_stop(&self) -> bool {
        self.note_timeout(self.clock.has_run_out());
        self.were_cut_short()
    }

    /// Any solution.
    pub(super) fn solution(&self, grid: &Grid) -> Option<Grid> {
        let outcome = (!self.must_stop()).then(|| self.solver().first_only(true).solve(grid))?;
        self.note_timeout(outcome.status() == Status::Unknown);
        outcome.into_solution()
    }

    /// The solutions, up to two.
    pub(super) fn first_two(&self, grid: &Grid) -> Option<Vec<Grid>> {
        let mut solutions = (!self.must_stop()).then(|| self.solver().solutions(grid))?;
        let found = Vec::from_iter(solutions.by_ref().take(2));
        self.note_timeout(solutions.timed_out());
        (!solutions.timed_out()).then_some(found)
    }

    /// Shows `visit` each solution, and says whether those were all.
    pub(super) fn each_solution(&self, grid: &Grid, mut visit: impl FnMut(&Grid)) -> bool {
        let mut solutions = self.solver().solutions(grid);
        solutions.by_ref().for_each(|solution| visit(&solution));
        self.note_timeout(solutions.timed_out());
        !solutions.timed_out()
    }

    /// The number of solutions, up to `limit`.
    pub(super) fn count(&self, grid: &Grid, limit: u64) -> Option<u64> {
        let count = (!self.must_stop()).then(|| self.solver().count(grid, limit))?;
        self.note_timeout(count.timed_out());
        (!count.timed_out()).then_some(count.get())
    }

    /// Whether so many `steps` prove that a variant has no solution.
    pub(super) fn is_refuted(&self, grid: &Grid, steps: u64) -> bool {
        !self.must_stop() && variant::count_within(grid, 1, steps) == Some(0)
    }

    /// The items whose grid has a solution.
    pub(super) fn solvable<T>(
        &self,
        items: impl Iterator<Item = T>,
        grid_of: impl Fn(&T) -> Grid,
    ) -> Vec<T> {
        self.having(Status::Solved, items, grid_of)
    }

    /// The items whose grid has exactly one solution.
    pub(super) fn proper<T>(
        &self,
        items: impl Iterator<Item = T>,
        grid_of: impl Fn(&T) -> Grid,
    ) -> Vec<T> {
        self.having(Status::Unique, items, grid_of)
    }

    /// The givens that a proper puzzle could each do without.
    pub(super) fn redundant(&self, puzzle: &Grid) -> Vec<Cell> {
        let spare = match puzzle.as_plain() {
            Some(_) => self.proper(puzzle.clues(), |clue| without(puzzle, clue.cell)),
            None => self.having(Status::NoSolution, puzzle.clues(), |&it| against(puzzle, it)),
        };
        spare.into_iter().map(|clue| clue.cell).collect()
    }

    /// Whether a proper puzzle is shown to need every one of its givens.
    pub(super) fn is_minimal(&self, puzzle: &Grid, other_solutions: &mut OtherSolutions) -> bool {
        puzzle.clues().all(|clue| {
            if puzzle.as_plain().is_some() {
                return self.first_two(&without(puzzle, clue.cell)).is_some_and(|it| it.len() == 2);
            }
            let (contrary, known) =
                (against(puzzle, clue), other_solutions.entry(clue).or_default());
            known.iter().any(|other_solution| contrary.verify(other_solution).is_ok())
                || self
                    .solution(&contrary)
                    .map(|other_solution| known.push(other_solution))
                    .is_some()
        })
    }

    fn having<T>(
        &self,
        wanted: Status,
        items: impl Iterator<Item = T>,
        grid_of: impl Fn(&T) -> Grid,
    ) -> Vec<T> {
        let (mut waiting, mut kept) = (items.map(|it| (grid_of(&it), it)).peekable(), Vec::new());
        while let Some((next, _)) = waiting.peek().filter(|_| !self.must_stop()) {
            // A timeout is for each grid of a batch, and only the fast engine's are sure to be quick.
            let size = if next.as_plain().is_some() { BATCH } else { 1 };
            let (grids, items): (Vec<_>, Vec<_>) = waiting.by_ref().take(size).unzip();
            let solver = self.solver().first_only(wanted != Status::Unique);
            for (outcome, item) in solver.solve_batch(&grids).zip(items) {
                self.note_timeout(outcome.status() == Status::Unknown);
                kept.extend((outcome.status() == wanted).then_some(item));
            }
        }
        kept
    }

    fn note_timeout(&self, timed_out: bool) {
        self.were_cut_short.set(self.were_cut_short() || timed_out);
    }
}

/// The puzzle with `clue` ruled out instead of given. Its solutions are the new ones that the puzzle
/// would have without the clue, so the old one need not be found again.
fn against(puzzle: &Grid, clue: Candidate) -> Grid {
    let mut contrary = without(puzzle, clue.cell);
    contrary.forbid(clue);
    contrary
}

pub(super) fn without(puzzle: &Grid, cell: Cell) -> Grid {
    let mut fewer = puzzle.clone();
    fewer.set(cell, None);
    fewer
}
