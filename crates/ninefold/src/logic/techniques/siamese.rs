//! Dual and siamese steps: two patterns that share their core, taken as one step.

use std::fmt;

use super::distinct::distinct;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Step, Technique};

#[derive(Debug)]
struct Twins<P>([(P, Step); 2]);

/// The step of each pattern that has one, and then a step for each two of those that `are_twins`.
pub(super) fn alone_then_twinned<P: Pattern + Copy>(
    patterns: Vec<P>,
    step: impl Fn(P) -> Option<Step>,
    are_twins: impl Fn(&P, &P) -> bool,
) -> impl Iterator<Item = Step> {
    let found = Vec::from_iter(patterns.into_iter().filter_map(|it| Some((it, step(it)?))));
    let alone = Vec::from_iter(found.iter().map(|(_, step)| step.clone()));
    let twinned = (0..found.len()).flat_map(move |index| {
        let first = &found[index];
        let twins = found[index + 1..].iter().filter(|second| are_twins(&first.0, &second.0));
        Vec::from_iter(twins.filter_map(|second| {
            let eliminations = [first.1.eliminations(), second.1.eliminations()].concat();
            Step::eliminate(Twins([first.clone(), second.clone()]), eliminations)
        }))
    });
    distinct(alone.into_iter().chain(twinned))
}

impl<P: Pattern> Pattern for Twins<P> {
    fn technique(&self) -> Technique {
        self.0[0].0.technique()
    }

    fn explain(&self, _: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(_, first), (_, second)] = &self.0;
        write!(f, "{first} The pattern works a second way too. {second}")
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.0.iter().for_each(|(pattern, _)| pattern.rest_on(premises));
    }

    fn draw(&self, picture: &mut Picture) {
        self.0.iter().for_each(|(pattern, _)| pattern.draw(picture));
    }
}
