//! The last resort: a digit that only a search can prove.

use std::fmt;

use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::singles::fill_singles;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::support::clock::Clock;
use crate::{Candidate, Solver};

#[derive(Debug)]
struct Trial {
    truth: Candidate,
    others: Digits,
}

/// The digit that opens up the most. The puzzle has one solution, and the position no mistake.
pub(in crate::logic) fn steps(position: &Position, clock: Clock) -> impl Iterator<Item = Step> {
    let mut grid = position.puzzle().without_remarks();
    position.grid().clues().for_each(|it| grid.set(it.cell, Some(it.digit)));
    let solution = Solver::until(clock).first_only(true).solve(&grid).into_solution();
    let left_after = |&truth: &Candidate| {
        let mut after = position.clone();
        after.place(truth, &mut drop);
        fill_singles(&mut after);
        after.candidate_count()
    };
    let truths = solution.iter().flat_map(|it| it.clues()).filter(|&it| position.has(it));
    truths.min_by_key(left_after).and_then(|truth| step(position, truth)).into_iter()
}

fn step(position: &Position, truth: Candidate) -> Option<Step> {
    let others = position.candidates(truth.cell) - Digits::only(truth.digit);
    (!others.is_empty()).then(|| Step::place(Trial { truth, others }, truth))
}

impl Pattern for Trial {
    fn technique(&self) -> Technique {
        Technique::TrialAndError
    }

    fn explain(&self, _: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Candidate { cell, digit }, others) = (self.truth, words::or(self.others));
        write!(
            f,
            "This step is not one to find by hand. A search shows that every way on from {others} in {cell} breaks a rule, so it holds {digit}."
        )
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_candidates(
            self.others.iter().map(|digit| Candidate::new(self.truth.cell, digit)),
            Role::Off,
        );
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.cells([self.truth.cell]);
    }

    fn again(&self, position: &Position) -> Option<Option<Step>> {
        Some(step(position, self.truth))
    }
}
