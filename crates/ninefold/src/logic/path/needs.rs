//! Which earlier steps each step rests on.

use std::collections::HashSet;

use crate::Candidate;
use crate::logic::Step;
use crate::puzzle::position::Position;

pub(in crate::logic) fn link(start: &Position, mut steps: Vec<Step>) -> Vec<Step> {
    if let [only] = &mut steps[..] {
        only.needs.clear();
        return steps;
    }
    // By candidate. A digit that rules one out is a plainer cause than a pattern, even an earlier one.
    let count = start.shape().cell_count() * usize::from(start.shape().side());
    let (mut by_digit, mut by_pattern) = (vec![None; count], vec![None; count]);
    let mut now = start.clone();
    for (index, step) in steps.iter_mut().enumerate() {
        let premises = step.premises(start, &now).into_iter().map(|it| start.index_of(it));
        step.needs = premises.filter_map(|it| by_digit[it].or(by_pattern[it])).collect();
        step.needs.sort_unstable();
        step.needs.dedup();
        for &gone in step.eliminations() {
            by_pattern[start.index_of(gone)] = Some(index);
        }
        for gone in step.placements().iter().flat_map(|&placed| ruled_out(start, placed)) {
            by_digit[start.index_of(gone)].get_or_insert(index);
        }
        now.apply(step);
    }
    steps
}

/// Drops each key step that places no digit, and on which no later step rests.
pub(in crate::logic) fn without_idle(start: &Position, mut steps: Vec<Step>) -> Vec<Step> {
    loop {
        steps = link(start, steps);
        let needed =
            HashSet::<usize>::from_iter(steps.iter().flat_map(|step| step.needs.iter().copied()));
        let is_idle =
            |&index: &usize| steps[index].placements().is_empty() && !needed.contains(&index);
        let Some(idle) = (0..steps.len()).rfind(is_idle) else { return steps };
        steps.remove(idle);
    }
}

fn ruled_out(
    start: &Position,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = Candidate> {
    let peers = start.geometry().peers(cell).iter().copied().chain([cell]);
    let in_cell = start.candidates(cell).iter().map(move |digit| Candidate { cell, digit });
    in_cell.chain(peers.map(move |cell| Candidate { cell, digit }))
}
