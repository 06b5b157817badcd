//! The way to the engine for variants, which is in the crate `ninefold-simd`.

use std::sync::Arc;

use ninefold_simd::variant::{Constraint, Problem, Progress, Search};

use super::backend;
use crate::Grid;
use crate::puzzle::rules::Rules;
use crate::puzzle::set::Digits;
use crate::support::clock::{Clock, TimedOut};

/// Well under a millisecond.
const STEPS_PER_CLOCK_READ: u64 = 256;

pub(crate) struct Solutions {
    search: Search,
    rules: Arc<Rules>,
    pub(super) clock: Clock,
    /// The step at which the clock was last read.
    checked_at: u64,
}

impl Solutions {
    pub(crate) fn new(puzzle: &Grid, clock: Clock) -> Self {
        let search = Search::new(backend::chosen(), &problem(puzzle));
        Self { search, rules: puzzle.rule_set().clone(), clock, checked_at: 0 }
    }

    pub(crate) fn advance(&mut self) -> Result<bool, TimedOut> {
        loop {
            if self.search.steps() >= self.checked_at + STEPS_PER_CLOCK_READ {
                self.checked_at = self.search.steps();
                if self.clock.has_run_out() {
                    return Err(TimedOut);
                }
            }
            match self.search.advance(STEPS_PER_CLOCK_READ) {
                Progress::Paused => {}
                progress => return Ok(progress == Progress::Found),
            }
        }
    }

    /// The solution that [`advance`](Self::advance) has just found.
    pub(crate) fn current(&self) -> Grid {
        Grid::of_rules(&self.rules, self.search.solution())
    }
}

/// The number of solutions up to `limit`, or `None` if that needs more `steps`.
pub(crate) fn count_within(puzzle: &Grid, limit: usize, steps: u64) -> Option<usize> {
    solutions_within(puzzle, limit, steps).map(|found| found.len())
}

/// The solutions up to `limit`, or `None` if that needs more `steps`.
pub(crate) fn solutions_within(puzzle: &Grid, limit: usize, steps: u64) -> Option<Vec<Grid>> {
    let (mut search, mut found) = (Search::new(backend::chosen(), &problem(puzzle)), Vec::new());
    while found.len() < limit {
        match search.advance(steps.saturating_sub(search.steps())) {
            Progress::Found => found.push(Grid::of_rules(puzzle.rule_set(), search.solution())),
            Progress::Ended => break,
            Progress::Paused => return None,
        }
    }
    Some(found)
}

fn problem(puzzle: &Grid) -> Problem {
    let (shape, rules) = (puzzle.shape(), puzzle.rule_set());
    let candidates = shape.cells().map(|cell| {
        let open = || Digits::lowest(shape.side()) - puzzle.forbidden(cell);
        puzzle.get(cell).map_or_else(open, Digits::only).bits() as u16
    });
    let units = rules.units().into_iter().map(|(_, cells)| {
        Constraint::Distinct(cells.into_iter().map(|cell| shape.index_of(cell) as u8).collect())
    });
    let others = rules.constraints().iter().map(|(_, constraint)| constraint.clone());
    Problem {
        side: shape.side(),
        candidates: candidates.collect(),
        constraints: units.chain(others).collect(),
    }
}
