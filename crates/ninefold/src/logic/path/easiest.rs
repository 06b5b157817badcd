//! The path that takes the easiest technique each time.

use crate::logic::technique::Class;
use crate::logic::techniques::singles::fill_singles;
use crate::logic::{Logic, Step, TeachingOrder};
use crate::puzzle::position::Position;
use crate::support::clock::Clock;

/// A forcing chain is chosen from so many of the shortest.
const CHOICES: usize = 100;

/// It goes on until there are so few `blanks`, or no step.
pub(super) fn easiest_first(
    start: &Position,
    blanks: usize,
    order: TeachingOrder,
    clock: Clock,
) -> Vec<Step> {
    let (mut position, mut left, mut steps) = (start.clone(), start.blank_count(), Vec::new());
    while left > blanks {
        let Some(mut step) = order.next_step(&position, clock) else { break };
        // The shortest forcing chain seldom leads anywhere.
        if step.technique().class() == Class::Forcing {
            let chains = step.technique().steps(&position, clock).take(CHOICES);
            step = chains.min_by_key(|it| left_after(it, &position, order, clock)).unwrap_or(step);
        }
        position.apply(&step);
        left -= step.placements().len();
        steps.push(step);
    }
    steps
}

/// The candidates that are left after `step`, and all the basic steps that follow.
fn left_after(step: &Step, position: &Position, order: TeachingOrder, clock: Clock) -> usize {
    let (basics, mut position) = (TeachingOrder { logic: Logic::Basic, ..order }, position.clone());
    position.apply(step);
    loop {
        fill_singles(&mut position);
        let Some(next) = basics.next_step(&position, clock) else {
            return position.candidate_count();
        };
        position.apply(&next);
    }
}
