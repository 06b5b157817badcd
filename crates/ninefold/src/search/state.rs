//! What the tree and random guessing share: a position that takes logic and guesses, and gives them
//! back.

use crate::logic::{Logic, Step, TeachingOrder};
use crate::puzzle::position::{Change, Contradiction, Position};
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Grid};

#[derive(Clone, Debug)]
pub(super) struct State {
    position: Position,
    teaching_order: TeachingOrder,
    trail: Vec<Change>,
}

/// What logic makes of a position.
pub(super) enum Finding {
    Full,
    Contradiction(Contradiction),
    /// A step, which has been made.
    Step(Step),
    Stuck,
}

impl State {
    pub(super) fn new(puzzle: &Grid, teaching_order: TeachingOrder) -> Self {
        let mut state = Self { position: Position::new(puzzle), teaching_order, trail: Vec::new() };
        if puzzle.is_variant() {
            state.strike_breaking(puzzle.shape().cells());
            state.trail.clear();
        }
        state
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// Without logic it does not look for contradictions either: those are then met by running
    /// into them, as backtracking does.
    pub(super) fn deduce(&mut self, clock: Clock) -> Finding {
        if self.position.is_full() {
            return Finding::Full;
        }
        if self.teaching_order.logic() == Logic::None {
            return Finding::Stuck;
        }
        if let Some(contradiction) = self.position.contradiction() {
            return Finding::Contradiction(contradiction);
        }
        let Some(step) = self.teaching_order.next_step(&self.position, clock) else {
            return Finding::Stuck;
        };
        step.apply(&mut self.position, &mut |change| self.trail.push(change));
        step.placements().iter().for_each(|placed| self.obey_rules(placed.cell));
        Finding::Step(step)
    }

    pub(super) fn guess(&mut self, guess: Candidate) {
        self.position.place(guess, &mut |change| self.trail.push(change));
        self.obey_rules(guess.cell);
    }

    /// A variant's rules strike candidates when `cell` is filled, just as its units do.
    fn obey_rules(&mut self, cell: Cell) {
        if self.position.puzzle().is_variant() {
            self.strike_breaking(self.position.puzzle().rule_set().bound_to(cell));
        }
    }

    fn strike_breaking(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let rules = self.position.puzzle().rule_set().clone();
        let mut values = self.position.grid().values().to_vec();
        for cell in cells {
            let digits = self.position.candidates(cell);
            if !digits.is_empty() {
                for digit in rules.breaking(cell, digits, &mut values) {
                    self.position
                        .eliminate(Candidate { cell, digit }, &mut |it| self.trail.push(it));
                }
            }
        }
    }

    /// A point that [`undo_to`](Self::undo_to) can return to. The start is 0.
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo_to(&mut self, mark: usize) {
        self.trail.drain(mark..).rev().for_each(|change| self.position.undo(change));
    }
}
