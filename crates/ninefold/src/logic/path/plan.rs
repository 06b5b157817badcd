//! A path's key steps, reduced to what they need and what they give.

use std::rc::Rc;

use crate::Candidate;
use crate::logic::{Step, Technique};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

pub(super) struct Move {
    pub(super) step: Step,
    /// The candidates of the start that must be gone first.
    pub(super) premises: Vec<Candidate>,
    /// To place a digit is to remove the others of its cell.
    pub(super) removes: Vec<Candidate>,
    /// Roughly the effort to follow it.
    pub(super) cost: usize,
}

#[derive(Clone, Default)]
pub(super) struct Plan(pub(super) Vec<Rc<Move>>);

impl Move {
    /// `step` was found for `now`.
    pub(super) fn new(step: Step, start: &Position, now: &Position) -> Rc<Self> {
        let others = step.placements().iter().flat_map(|&Candidate { cell, digit }| {
            (now.candidates(cell) - Digits::only(digit))
                .iter()
                .map(move |digit| Candidate { cell, digit })
        });
        let removes = step.eliminations().iter().copied().chain(others).collect();
        let technique = step.technique();
        let hardness = (technique.rank() - Technique::Pointing.rank()) / 5
            + if technique.is_forcing() { 40 } else { 0 };
        let cost = 10 + hardness + step.picture().candidates().len() / 2;
        Rc::new(Self { premises: step.premises(start, now), removes, cost, step })
    }

    pub(super) fn holds_in(&self, position: &Position) -> bool {
        !self.premises.iter().any(|&premise| position.has(premise))
    }

    pub(super) fn changes(&self, position: &Position) -> bool {
        self.removes.iter().any(|&candidate| position.has(candidate))
    }

    /// Whether `step` removes all that is left for it to remove.
    pub(super) fn is_done_by(&self, step: &Step, position: &Position) -> bool {
        self.removes.iter().all(|it| !position.has(*it) || step.eliminations().contains(it))
    }

    pub(super) fn make(&self, position: &mut Position) {
        self.removes.iter().for_each(|&candidate| position.strike(candidate));
    }
}

impl Plan {
    /// That of one pointing.
    pub(super) const LEAST_COST: usize = 11;

    pub(super) fn of(start: &Position, steps: &[Step]) -> Self {
        let (mut now, mut moves) = (start.clone(), Vec::new());
        for step in steps {
            moves.extend(step.is_key().then(|| Move::new(step.clone(), start, &now)));
            now.apply(step);
        }
        Self(moves)
    }

    pub(super) fn then(&self, later: &Self) -> Self {
        Self([&self.0[..], &later.0].concat())
    }

    pub(super) fn without(&self, dropped: &Rc<Move>) -> Self {
        Self(self.0.iter().filter(|it| !Rc::ptr_eq(it, dropped)).cloned().collect())
    }

    /// The order in which to try to drop them.
    pub(super) fn dearest_first(&self) -> Vec<Rc<Move>> {
        let mut moves = self.0.clone();
        moves.sort_by_cached_key(|it| usize::MAX - it.cost);
        moves
    }
}

pub(super) fn cost(plan: &Plan) -> usize {
    plan.0.iter().map(|it| it.cost).sum()
}
