//! The engine for every grid that `fast` does not take: other sizes, and forbidden digits.
//!
//! Every solution comes out of one depth-first `search` of a `board`. When that goes too long
//! without one, `fallback` settles the branch that it is in, by `matching`, `local_search`, `lookahead`
//! and `sat`. The search then drops the branch, or goes straight down to the solution and on
//! from there.

mod board;
mod budget;
mod fallback;
mod local_search;
mod lookahead;
mod matching;
mod sat;
mod search;
#[cfg(test)]
mod tests;

use self::board::Board;
use self::budget::{Budget, unless_spent};
use self::fallback::{Fallback, SHARES, Shares};
pub(crate) use self::sat::Sat;
use self::search::DepthFirst;
use crate::Grid;
use crate::support::clock::{Clock, TimedOut};

/// The guesses that the search may make from one solution to the next, before the fallback takes over.
const PATIENCE: u64 = 300;

/// Up to `limit` solutions, by depth-first search alone, or `None` if that needs more `guesses`.
///
/// The answer depends on no library, so a generator that asks it gives the same puzzles for good.
/// To ask for a second solution, blank a cell, [forbid](Grid::forbid) its digit and ask for one.
pub(crate) fn solutions_within(
    puzzle: &Grid,
    limit: usize,
    guesses: u64,
    clock: Clock,
) -> Result<Option<Vec<Grid>>, TimedOut> {
    let (mut found, mut budget) = (Vec::new(), Budget::new(guesses, clock));
    let Some(mut search) = Board::new(puzzle).map(DepthFirst::new) else { return Ok(Some(found)) };
    while found.len() < limit {
        match unless_spent(search.advance(&mut budget))? {
            Some(true) => found.push(search.board().solution()),
            Some(false) => break,
            None => return Ok(None),
        }
    }
    Ok(Some(found))
}

/// The solutions of a puzzle. After a `TimedOut` it must not be asked again.
pub(crate) struct Solutions {
    /// `None` if singles alone show that there are none.
    search: Option<DepthFirst>,
    patience: u64,
    budget: Budget,
    fallback: Fallback,
}

impl Solutions {
    pub(crate) fn new(puzzle: &Grid, clock: Clock) -> Self {
        Self::tuned(puzzle, PATIENCE, SHARES, clock)
    }

    fn tuned(puzzle: &Grid, patience: u64, shares: Shares, clock: Clock) -> Self {
        let search = Board::new(puzzle).map(DepthFirst::new);
        Self {
            search,
            patience,
            budget: Budget::new(patience, clock),
            fallback: Fallback::new(shares),
        }
    }

    /// Finds the next solution, and says whether there was one. Counting needs no more.
    pub(crate) fn advance(&mut self) -> Result<bool, TimedOut> {
        let Some(search) = &mut self.search else { return Ok(false) };
        loop {
            if let Some(is_found) = unless_spent(search.advance(&mut self.budget))? {
                self.budget.renew(self.patience);
                return Ok(is_found);
            }
            search.restart_branch();
            self.budget.check_time().or(Err(TimedOut))?;
            self.fallback.settle(search, self.budget.clock)?;
        }
    }

    pub(crate) fn extend_timeout(&mut self, time: std::time::Duration) {
        self.budget.clock.extend(time);
    }

    /// The solution that [`advance`](Self::advance) has just found.
    pub(crate) fn current(&self) -> Option<Grid> {
        self.search.as_ref().map(|search| search.board().solution())
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, TimedOut>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.advance() {
            Ok(true) => self.current().map(Ok),
            Ok(false) => None,
            Err(timed_out) => Some(Err(timed_out)),
        }
    }
}
