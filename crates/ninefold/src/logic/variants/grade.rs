//! The hardest technique that the teaching order for any rules needs.

use super::{clues, order};
use crate::logic::techniques::singles::fill_singles;
use crate::logic::{Difficulty, Grade, Logic, Technique};
use crate::puzzle::position::Position;
use crate::support::clock::Clock;

/// Places every single, and the last digit of every sum.
pub(super) fn fill(position: &mut Position) {
    loop {
        fill_singles(position);
        let steps = Vec::from_iter(clues::last_in_sums(position));
        if steps.is_empty() {
            return;
        }
        steps.iter().for_each(|step| position.apply(step));
    }
}

/// Makes all the steps of the easiest technique that has any, for as long as one up to `ceiling` has.
/// The puzzle must have one solution if that is extreme.
pub(crate) fn advance(position: &mut Position, ceiling: Difficulty, clock: Clock) -> Grade {
    let mut hardest: Option<(usize, (Technique, Difficulty))> = None;
    while !position.is_full() && !clock.has_run_out() {
        // Once more than singles are needed, it does not matter which of them are.
        let is_past_singles = hardest.is_some_and(|(_, (it, _))| {
            it == Technique::NakedSingle || it.level() > Logic::Singles
        });
        if is_past_singles {
            fill(position);
        }
        let mut techniques = order::up_to(ceiling)
            .enumerate()
            .filter(|(_, (it, _))| !is_past_singles || it.level() > Logic::Singles);
        let found = techniques.find_map(|(rank, it)| {
            let steps =
                (!position.is_full()).then(|| Vec::from_iter(it.0.steps(position, clock)))?;
            (!steps.is_empty()).then_some(((rank, it), steps))
        });
        let Some((taken, steps)) = found else { break };
        steps.iter().for_each(|step| position.apply(step));
        hardest = hardest.filter(|it| it.0 > taken.0).or(Some(taken));
        if taken.1.0 == Technique::TrialAndError {
            break;
        }
    }
    let hardest = hardest.map(|(_, it)| it);
    Grade {
        difficulty: hardest.map_or(Difficulty::Easy, |it| it.1),
        technique: hardest.map(|it| it.0),
        rating: None,
    }
}
