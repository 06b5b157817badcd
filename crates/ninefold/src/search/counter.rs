//! Counts what a search does, and holds it to its limits.

use super::event::{Action, Event};
use super::{Search, Stats};
use crate::logic::Step;
use crate::puzzle::position::Contradiction;
use crate::support::clock::Clock;
use crate::{Candidate, Status};

/// Every event is made here, so the counts cannot differ from what happened.
#[derive(Clone, Debug)]
pub(super) struct Counter {
    pub(super) stats: Stats,
    depth: u32,
    max_guesses: u64,
    pub(super) clock: Clock,
}

/// An event; or, when there are no more, the verdict.
pub(super) type Next = Result<Event, Status>;

impl Counter {
    pub(super) fn new(search: &Search) -> Self {
        let clock = Clock::start(search.timeout);
        Self { stats: Stats::default(), depth: 0, max_guesses: search.max_guesses, clock }
    }

    #[inline]
    pub(super) fn check_time(&self) -> Result<(), Status> {
        if self.clock.has_run_out() { Err(Status::Unknown) } else { Ok(()) }
    }

    pub(super) fn deduce(&mut self, step: Step) -> Next {
        self.stats.logic_steps += 1;
        self.event(Action::Deduce(step))
    }

    /// `waiting` is the number of tree nodes that are alive but not on the path.
    #[inline]
    pub(super) fn guess(&mut self, guess: Candidate, waiting: u32) -> Next {
        if self.stats.guesses == self.max_guesses {
            return Err(Status::Unknown);
        }
        self.stats.guesses += 1;
        self.depth += 1;
        self.stats.max_depth = self.stats.max_depth.max(self.depth);
        self.stats.peak_nodes = self.stats.peak_nodes.max(self.depth + waiting);
        self.event(Action::Guess(guess))
    }

    #[inline]
    pub(super) fn dead_end(&self, contradiction: Contradiction) -> Next {
        self.event(Action::DeadEnd(contradiction))
    }

    #[inline]
    pub(super) fn backtrack(&mut self, guess: Candidate) -> Next {
        let event = self.event(Action::Backtrack(guess));
        self.stats.backtracks += 1;
        self.depth -= 1;
        event
    }

    pub(super) fn restart(&mut self) -> Next {
        self.stats.restarts += 1;
        self.depth = 0;
        self.event(Action::Restart)
    }

    pub(super) fn solved(&self) -> Next {
        self.event(Action::Solved)
    }

    #[inline]
    fn event(&self, action: Action) -> Next {
        Ok(Event { action, depth: self.depth })
    }
}
