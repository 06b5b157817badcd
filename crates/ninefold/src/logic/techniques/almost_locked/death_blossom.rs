//! Death blossom: each candidate of one cell, the stem, locks a set of its own, its petal.

use std::fmt;

use super::sets::{AlmostLocked, Named, introduce};
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Shape};

#[derive(Debug)]
struct Blossom {
    stem: Cell,
    /// What is eliminated.
    digit: Digit,
    /// Whether the stem has that digit too. It needs no petal, but the targets must see the stem.
    is_in_stem: bool,
    /// Each with the stem's digit that locks it.
    petals: Vec<(Digit, AlmostLocked)>,
}

pub(in crate::logic) fn death_blossoms(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let sets = AlmostLocked::smallest(&marks);
    let mut found = Vec::new();
    for stem in position.blank_cells().filter(|&cell| marks.digits(cell).len() > 1) {
        let locked_by =
            |digit| Vec::from_iter(sets.iter().filter(|set| set.seeing(digit).contains(stem)));
        let choices =
            Vec::from_iter(marks.digits(stem).iter().map(|digit| (digit, locked_by(digit))));
        for digit in Shape::CLASSIC.digits() {
            let is_in_stem = marks.digits(stem).contains(digit);
            let open = if is_in_stem { Cells::peers(stem) } else { Cells::ALL };
            let choices = choices.iter().filter(|(key, _)| *key != digit);
            let reach = |sets: &[&AlmostLocked]| {
                sets.iter().fold(Cells::EMPTY, |all, set| all | set.seeing(digit))
            };
            for target in choices.clone().fold(open, |left, (_, sets)| left & reach(sets)).iter() {
                let petal = |(key, sets): &(Digit, Vec<&AlmostLocked>)| {
                    Some((
                        *key,
                        (*sets.iter().find(|set| set.seeing(digit).contains(target))?).clone(),
                    ))
                };
                let petals = Vec::from_iter(choices.clone().filter_map(petal));
                let targets = petals.iter().fold(open, |left, (_, set)| left & set.seeing(digit));
                found.push((Blossom { stem, digit, is_in_stem, petals }, targets.with(digit)));
            }
        }
    }
    // With one petal it is an ALS-XZ.
    found.retain(|(blossom, _)| blossom.petals.len() > 1);
    found.sort_by_cached_key(|(blossom, _)| {
        blossom.petals.iter().map(|it| it.1.len()).sum::<usize>()
    });
    distinct(found.into_iter().filter_map(|(blossom, targets)| Step::eliminate(blossom, targets)))
}

impl Blossom {
    fn stem_digits(&self) -> Digits {
        self.petals
            .iter()
            .map(|&(key, _)| key)
            .chain(self.is_in_stem.then_some(self.digit))
            .collect()
    }
}

impl Pattern for Blossom {
    fn technique(&self) -> Technique {
        Technique::DeathBlossom
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stem, digit, is_in_stem, petals } = self;
        // One set may be the petal of several digits.
        let (mut named, mut names): (Vec<Named>, Vec<char>) = Default::default();
        for (_, set) in petals {
            let known = named.iter().find(|it| it.1.group.cells == set.group.cells).map(|it| it.0);
            let next = char::from(b'A' + named.len() as u8);
            named.extend(known.is_none().then_some((next, set)));
            names.push(known.unwrap_or(next));
        }
        introduce(&named, f)?;
        write!(f, "{stem} must be {}. ", words::or(self.stem_digits()))?;
        for (name, (key, _)) in names.iter().zip(petals) {
            write!(
                f,
                "If it is {key}, it rules out every {key} in {name}, so {name} holds {digit}. "
            )?;
        }
        let and_stem = if *is_in_stem { format!(", and with {stem}") } else { String::new() };
        write!(
            f,
            "No cell can hold {digit} if it shares a row, column or box with every place for it in these groups{and_stem}: {}.",
            words::remove(step.eliminations())
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.cells([self.stem]);
        self.petals.iter().for_each(|(_, set)| set.rest_on(premises));
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_candidates(
            self.stem_digits().iter().map(|it| Candidate::new(self.stem, it)),
            Role::Pivot,
        );
        for ((key, set), role) in
            self.petals.iter().zip([Role::Base, Role::Cover].into_iter().cycle())
        {
            set.draw(role, picture);
            set.places(*key)
                .with(*key)
                .for_each(|to| picture.add_link(Candidate::new(self.stem, *key), to, false));
        }
    }
}
