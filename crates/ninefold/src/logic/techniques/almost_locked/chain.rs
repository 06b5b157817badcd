//! ALS chains: almost locked sets in a row, each of which contests a digit with the next.

use std::fmt;
use std::ops::RangeInclusive;

use super::grouped::{Because, Links, Strong, all_chains, shortest_chains};
use super::sets::{AlmostLocked, conclusion, draw_contest, explain_contest, introduce};
use crate::Digit;
use crate::logic::classic::Marks;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

/// Nobody follows more.
const MOST_SETS: usize = 8;

#[derive(Debug)]
struct Chain {
    sets: Vec<AlmostLocked>,
    /// Between each set and the next.
    contested: Vec<Digit>,
    /// What is eliminated.
    digits: Digits,
}

/// A chain of three sets is an ALS-XY-Wing too, so those come last.
pub(in crate::logic) fn chains(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let all = |lengths: RangeInclusive<usize>| {
        all_chains(marks.clone(), Links::Sets).filter(move |links| lengths.contains(&links.len()))
    };
    let shortest = shortest_chains(marks.clone(), Links::Sets)
        .filter(|it| (4..=MOST_SETS).contains(&it.len()));
    distinct(shortest.chain(all(4..=MOST_SETS)).chain(all(3..=3)).filter_map(|links| step(&links)))
}

fn step(links: &[Strong]) -> Option<Step> {
    let set = |link: &Strong| match &link.because {
        Because::Set(set) => Some(AlmostLocked::clone(set)),
        Because::Unit(_) | Because::SetAndCell(..) => None,
    };
    let sets: Vec<_> = links.iter().map(set).collect::<Option<_>>()?;
    let contested = Vec::from_iter(links[1..].iter().map(|link| link.off.digit));
    let (first, last) = (sets.first()?, sets.last()?);
    let digits =
        first.threatened(last) - Digits::from_iter([*contested.first()?, *contested.last()?]);
    let victims = Vec::from_iter(first.seen_by_both(last, digits));
    Step::eliminate(Chain { sets, contested, digits }, victims)
}

impl Pattern for Chain {
    fn technique(&self) -> Technique {
        Technique::AlsChain
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = Vec::from_iter(('A'..).zip(&self.sets));
        introduce(&named, f)?;
        for (pair, &digit) in named.windows(2).zip(&self.contested) {
            explain_contest([pair[0], pair[1]], digit, f)?;
        }
        let lacks = named[1..]
            .iter()
            .zip(&self.contested)
            .map(|((name, _), digit)| format!("{name} lacks {digit}"));
        let (first, last) = (self.contested[0], named[named.len() - 1].0);
        write!(
            f,
            "So either A lacks {first}, or else in turn {}. Either way A or {last} holds {}. {}",
            words::and(lacks),
            words::and(self.digits),
            conclusion(self.digits, last, step.eliminations())
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.sets.iter().for_each(|set| set.rest_on(premises));
    }

    fn draw(&self, picture: &mut Picture) {
        for (set, role) in
            self.sets.iter().zip([Role::Base, Role::Cover, Role::Pivot].into_iter().cycle())
        {
            set.draw(role, picture);
        }
        for (pair, &digit) in self.sets.windows(2).zip(&self.contested) {
            draw_contest([&pair[0], &pair[1]], digit, picture);
        }
    }
}
