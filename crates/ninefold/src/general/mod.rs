//! The engine for every grid that `fast` does not take: other sizes, and forbidden digits.
//!
//! It is depth-first search on the fewest choices, which takes singles as it goes.

#[cfg(test)]
mod tests;

use crate::choices::fewest_choices;
use crate::clock::Clock;
use crate::position::Change;
use crate::{Candidate, Grid, Position};

/// The time ran out.
pub(crate) struct TimedOut;

/// The solutions of a puzzle. After a `TimedOut` it must not be asked again.
pub(crate) struct Solutions {
    position: Position,
    trail: Vec<Change>,
    /// Guesses that wait, each with the length of the trail before it.
    forks: Vec<(usize, Candidate)>,
    is_at_root: bool,
    clock: Clock,
}

impl Solutions {
    pub(crate) fn new(puzzle: &Grid, clock: Clock) -> Self {
        let is_at_root = puzzle.conflict().is_none();
        Self {
            position: Position::new(puzzle),
            trail: Vec::new(),
            forks: Vec::new(),
            is_at_root,
            clock,
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, TimedOut>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if !std::mem::take(&mut self.is_at_root) {
                let (mark, guess) = self.forks.pop()?;
                self.trail.drain(mark..).rev().for_each(|change| self.position.undo(change));
                self.position.place(guess, &mut |change| self.trail.push(change));
            }
            if self.position.is_full() {
                return Some(Ok(self.position.grid().clone()));
            }
            if self.clock.has_run_out() {
                return Some(Err(TimedOut));
            }
            let choices = fewest_choices(&self.position).unwrap_or_default();
            self.forks.extend(choices.into_iter().rev().map(|guess| (self.trail.len(), guess)));
        }
    }
}
