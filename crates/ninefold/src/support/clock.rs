use std::time::Duration;

use web_time::Instant;

use crate::Interrupt;

/// The time ran out.
#[derive(Debug)]
pub(crate) struct TimedOut;

/// Watches a timeout and any [`Interrupt`]. With no timeout it never reads the time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    deadline: Option<Instant>,
}

impl Clock {
    #[inline]
    pub(crate) fn start(timeout: Option<Duration>) -> Self {
        Self { deadline: timeout.and_then(|timeout| Instant::now().checked_add(timeout)) }
    }

    pub(crate) fn extend(&mut self, time: Duration) {
        self.deadline = self.deadline.and_then(|deadline| deadline.checked_add(time));
    }

    /// `None` if there is no timeout.
    pub(crate) fn time_left(self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    #[inline]
    pub(crate) fn has_run_out(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || Interrupt::stops_this_thread()
    }
}
