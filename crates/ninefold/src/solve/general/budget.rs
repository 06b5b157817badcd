//! Limits on a search. Only the count of steps may steer it, so that results never vary.

use crate::support::clock::{Clock, TimedOut};

/// Reading the clock costs as much as a step on a small grid.
const STEPS_PER_CLOCK_READ: u64 = 64;

pub(super) struct Budget {
    pub(super) clock: Clock,
    spent: u64,
    limit: u64,
}

/// Why a method stopped short of an answer.
pub(super) enum Stop {
    OutOfSteps,
    OutOfTime,
}

/// A method's answer, or `None` if it ran out of steps.
pub(super) fn unless_spent<T>(result: Result<T, Stop>) -> Result<Option<T>, TimedOut> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Stop::OutOfSteps) => Ok(None),
        Err(Stop::OutOfTime) => Err(TimedOut),
    }
}

impl Budget {
    pub(super) fn new(steps: u64, clock: Clock) -> Self {
        Self { clock, spent: 0, limit: steps }
    }

    /// Makes it `steps` from now.
    pub(super) fn renew(&mut self, steps: u64) {
        self.limit = self.spent.saturating_add(steps);
    }

    /// Takes one step from the budget.
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Stop> {
        if self.spent == self.limit {
            return Err(Stop::OutOfSteps);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(STEPS_PER_CLOCK_READ) { self.check_time() } else { Ok(()) }
    }

    pub(super) fn check_time(&self) -> Result<(), Stop> {
        if self.clock.has_run_out() { Err(Stop::OutOfTime) } else { Ok(()) }
    }
}
