//! ALS-XZ: two almost locked sets that contest one digit, or two.

use std::fmt;

use super::sets::{AlmostLocked, conclusion, draw_contest, explain_contest, introduce};
use crate::Candidate;
use crate::logic::classic::Marks;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

#[derive(Debug)]
struct Xz {
    sets: [AlmostLocked; 2],
    contested: Digits,
}

/// One of the sets lacks a contested digit, and so holds all its others. If two digits are
/// contested, that goes for both sets.
pub(in crate::logic) fn xz(position: &Position) -> impl Iterator<Item = Step> {
    let sets = AlmostLocked::all(&Marks::of(position));
    let mut found = Vec::new();
    for (second, b) in sets.iter().enumerate() {
        for (first, a) in sets[..second].iter().enumerate() {
            let contested = a.contested(b);
            if !contested.is_empty() && eliminations(a, b, contested).next().is_some() {
                found.push((a.len() + b.len(), first, second));
            }
        }
    }
    found.sort_unstable();
    distinct(found.into_iter().filter_map(move |(_, first, second)| {
        let (a, b) = (&sets[first], &sets[second]);
        let contested = a.contested(b);
        Step::eliminate(
            Xz { sets: [a.clone(), b.clone()], contested },
            eliminations(a, b, contested),
        )
    }))
}

fn eliminations<'a>(
    a: &'a AlmostLocked,
    b: &'a AlmostLocked,
    contested: Digits,
) -> impl Iterator<Item = Candidate> {
    let (in_either, in_a, in_b) = match contested.len() {
        1 => ((a.group.digits & b.group.digits) - contested, Digits::EMPTY, Digits::EMPTY),
        2 => (contested, a.group.digits - contested, b.group.digits - contested),
        // With three there is no solution, and nothing to teach.
        _ => (Digits::EMPTY, Digits::EMPTY, Digits::EMPTY),
    };
    let held = [(a, in_a), (b, in_b)].into_iter().flat_map(|(set, digits)| {
        digits.iter().flat_map(move |digit| set.seeing(digit).with(digit))
    });
    a.seen_by_both(b, in_either).chain(held)
}

impl Pattern for Xz {
    fn technique(&self) -> Technique {
        Technique::AlsXz
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sets: [a, b], contested } = self;
        let named = [('A', a), ('B', b)];
        introduce(&named, f)?;
        contested.iter().try_for_each(|digit| explain_contest(named, digit, f))?;
        if let Some(digit) = contested.single() {
            let held = a.threatened(b) - *contested;
            return write!(
                f,
                "So one of them lacks {digit}, and holds {}. {}",
                words::and(held),
                conclusion(held, 'B', step.eliminations())
            );
        }
        let (one_of, both) = (words::or(*contested), words::and(*contested));
        write!(f, "So each group lacks {one_of}, and holds all its other digits. ")?;
        for (name, set) in named.into_iter().filter(|(_, set)| set.len() > 1) {
            write!(f, "{name} holds {}. ", words::and(set.group.digits - *contested))?;
        }
        write!(
            f,
            "A and B hold {both} between them. No cell can hold one of these digits if it shares a row, column or box with every place for it in the group or groups that hold it: {}.",
            words::remove(step.eliminations())
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.sets.iter().for_each(|set| set.rest_on(premises));
    }

    fn draw(&self, picture: &mut Picture) {
        let [a, b] = &self.sets;
        a.draw(Role::Base, picture);
        b.draw(Role::Cover, picture);
        self.contested.iter().for_each(|digit| draw_contest([a, b], digit, picture));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{results, sentences, with_marks};

    #[test]
    fn one_contested_digit_leaves_a_shared_one_in_either_set() {
        let position = with_marks("r1c1=12 r1c5=134 r2c4=234 r2c5=234");
        assert_eq!(results(xz(&position)), ["remove 2 from r1c4, r1c6, r2c1, r2c2 and r2c3"]);
    }

    #[test]
    fn two_contested_digits_lock_both_sets() {
        let position = with_marks("r1c1=12 r1c5=123 r1c6=123");
        // A is a single cell, so it has no other digit to hold.
        assert!(
            sentences(xz(&position))[0].contains(
                "holds all its other digits. B holds 3. A and B hold 1 and 2 between them."
            )
        );
    }
}
