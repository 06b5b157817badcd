//! ALS-XY-Wing: an almost locked set, the pivot, contests a different digit with each of two others.

use std::fmt;

use super::sets::{AlmostLocked, conclusion, draw_contest, explain_contest, introduce};
use crate::Digit;
use crate::logic::classic::Marks;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

#[derive(Debug)]
struct XyWing {
    pivot: AlmostLocked,
    /// Each with a digit that it contests with the pivot.
    pincers: [(AlmostLocked, Digit); 2],
    /// What is eliminated.
    digits: Digits,
}

/// A set that contests some digits with a pivot.
#[derive(Clone, Copy)]
struct Pincer {
    set: usize,
    contested: Digits,
}

/// The pivot holds one of the two digits, so one of the pincers holds all its others.
pub(in crate::logic) fn xy_wings(position: &Position) -> impl Iterator<Item = Step> {
    let sets = AlmostLocked::smallest(&Marks::of(position));
    let mut found = Vec::new();
    for (pivot, pincers) in pincers_by_pivot(&sets).iter().enumerate() {
        for (index, &second) in pincers.iter().enumerate() {
            for &first in &pincers[..index] {
                if !eliminated(&sets, [first, second]).is_empty() {
                    let size = sets[pivot].len() + sets[first.set].len() + sets[second.set].len();
                    found.push((size, pivot, [first, second]));
                }
            }
        }
    }
    found.sort_by_cached_key(|&(size, ..)| size);
    distinct(found.into_iter().filter_map(move |(_, pivot, pincers)| step(&sets, pivot, pincers)))
}

fn pincers_by_pivot(sets: &[AlmostLocked]) -> Vec<Vec<Pincer>> {
    let mut pincers = vec![Vec::new(); sets.len()];
    for (second, b) in sets.iter().enumerate() {
        for (first, a) in sets[..second].iter().enumerate() {
            let contested = a.contested(b);
            if !contested.is_empty() {
                pincers[first].push(Pincer { set: second, contested });
                pincers[second].push(Pincer { set: first, contested });
            }
        }
    }
    pincers
}

/// The digits that two pincers of one pivot eliminate somewhere.
fn eliminated(sets: &[AlmostLocked], [first, second]: [Pincer; 2]) -> Digits {
    let contested = first.contested | second.contested;
    if contested.single().is_some() {
        return Digits::EMPTY;
    }
    sets[first.set].threatened(&sets[second.set]) - contested
}

fn step(sets: &[AlmostLocked], pivot: usize, pincers: [Pincer; 2]) -> Option<Step> {
    let [a, b] = pincers.map(|pincer| &sets[pincer.set]);
    let (x, y) = pincers[0]
        .contested
        .iter()
        .find_map(|x| Some((x, (pincers[1].contested - Digits::only(x)).first()?)))?;
    let digits = eliminated(sets, pincers);
    let wing =
        XyWing { pivot: sets[pivot].clone(), pincers: [(a.clone(), x), (b.clone(), y)], digits };
    Step::eliminate(wing, a.seen_by_both(b, digits))
}

impl Pattern for XyWing {
    fn technique(&self) -> Technique {
        Technique::AlsXyWing
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pivot, pincers: [(a, x), (b, y)], digits } = self;
        let (a, b, c) = (('A', a), ('B', b), ('C', pivot));
        introduce(&[a, b, c], f)?;
        explain_contest([a, c], *x, f)?;
        explain_contest([b, c], *y, f)?;
        write!(
            f,
            "C holds at least one of {x} and {y}, so A lacks {x} or B lacks {y}, and that group holds {}. {}",
            words::and(*digits),
            conclusion(*digits, 'B', step.eliminations())
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.pivot.rest_on(premises);
        self.pincers.iter().for_each(|(set, _)| set.rest_on(premises));
    }

    fn draw(&self, picture: &mut Picture) {
        self.pivot.draw(Role::Pivot, picture);
        for ((set, digit), role) in self.pincers.iter().zip([Role::Base, Role::Cover]) {
            set.draw(role, picture);
            draw_contest([&self.pivot, set], *digit, picture);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{results, with_marks};

    #[test]
    fn a_pincer_may_have_several_cells() {
        let position = with_marks("r1c1=12 r1c5=14 r2c5=34 r5c1=23");
        assert_eq!(results(xy_wings(&position)), ["remove 3 from r2c1 and r5c5"]);
    }
}
