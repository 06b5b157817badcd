//! Finds out whether a board has a solution at all, for a search that has gone long without one.
//!
//! A sparse grid can hide a small contradiction, such as three digits that need the same two
//! cells. Depth-first search meets it anew under every way of filling the rest, which can take
//! hours. A SAT solver learns it once. Only the yes or no is used, so solutions keep their order.

use std::time::Duration;

use ninefold_simd::classic::Watchdog;

use crate::puzzle::set::Member;
use crate::solve::general::Sat;
use crate::support::clock::Clock;
use crate::{Candidate, Grid, Shape};

pub(super) struct Pruner {
    clock: Clock,
    /// Built when it is first needed, unless the time runs out.
    sat: Option<Sat>,
    /// The last solution. It answers for every board that still allows it.
    witness: Option<Grid>,
}

impl Pruner {
    pub(super) fn new(timeout: Option<Duration>) -> Self {
        Self { clock: Clock::start(timeout), sat: None, witness: None }
    }
}

impl Watchdog for Pruner {
    fn has_run_out(&self) -> bool {
        self.clock.has_run_out()
    }

    fn refutes(&mut self, candidates: &[i16; 81]) -> bool {
        let shape = Shape::CLASSIC;
        let allows =
            |it: &Candidate| candidates[shape.index_of(it.cell)] >> it.digit.bit() & 1 == 1;
        if self.witness.as_ref().is_some_and(|grid| grid.clues().all(|it| allows(&it))) {
            return false;
        }
        self.sat = self.sat.take().or_else(|| Sat::of_rules(shape, self.clock));
        let all = shape
            .cells()
            .flat_map(|cell| shape.digits().map(move |digit| Candidate { cell, digit }));
        let answer =
            self.sat.as_mut().and_then(|sat| sat.solve_without(all.filter(|it| !allows(it))));
        let Some(solution) = answer else { return false };
        self.witness = solution;
        self.witness.is_none()
    }
}
