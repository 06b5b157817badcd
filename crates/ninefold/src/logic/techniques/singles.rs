//! A cell with one digit left, or a digit with one place left.

use std::fmt;

use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Unit};

#[derive(Debug)]
enum Single {
    FullHouse(Candidate, Unit),
    Hidden(Candidate, Unit),
    Naked(Candidate, Obstacles),
}

/// What keeps the other digits out of a cell.
#[derive(Debug)]
struct Obstacles {
    others: Digits,
    /// Each of the cell's units, with the digits that it lacks.
    missing: Vec<(Unit, Digits)>,
    /// Those of the cells that it must differ from by another rule.
    seen: Digits,
}

/// Writes every single, and all that follow. Their order does not matter, so they need no `Step`.
pub(in crate::logic) fn fill_singles(position: &mut Position) {
    let geometry = position.puzzle().geometry().clone();
    let mut placed = true;
    while std::mem::take(&mut placed) {
        for unit in geometry.units() {
            for digit in position.missing(unit) {
                if let Some(place) = position.places(digit, unit).single() {
                    position.place(Candidate::new(geometry.cell_at(unit, place), digit), &mut drop);
                    placed = true;
                }
            }
        }
        for cell in geometry.cells() {
            if let Some(digit) = position.candidates(cell).single() {
                position.place(Candidate { cell, digit }, &mut drop);
                placed = true;
            }
        }
    }
}

/// The last blank cell of a unit takes its last digit.
pub(in crate::logic) fn full_houses(position: &Position) -> impl Iterator<Item = Step> {
    position.units().filter_map(|unit| {
        let cell = position.geometry().cell_at(unit, position.blanks(unit).single()?);
        let placed = Candidate { cell, digit: position.candidates(cell).single()? };
        Some(Step::place(Single::FullHouse(placed, unit), placed))
    })
}

/// A digit that has one place left in a unit goes there.
pub(in crate::logic) fn hidden_singles(position: &Position) -> impl Iterator<Item = Step> {
    position.units().flat_map(move |unit| {
        position.missing(unit).iter().filter_map(move |digit| {
            let cell = position.geometry().cell_at(unit, position.places(digit, unit).single()?);
            let placed = Candidate { cell, digit };
            Some(Step::place(Single::Hidden(placed, unit), placed))
        })
    })
}

/// A cell that has one digit left takes it.
pub(in crate::logic) fn naked_singles(position: &Position) -> impl Iterator<Item = Step> {
    position.geometry().cells().filter_map(|cell| {
        let placed = Candidate { cell, digit: position.candidates(cell).single()? };
        let others = Digits::lowest(position.shape().side()) - Digits::only(placed.digit);
        let units = position.geometry().memberships(cell).iter().map(|member| member.unit);
        let missing = units.map(|unit| (unit, position.missing(unit))).collect();
        let seen = position
            .geometry()
            .extra_peers(cell)
            .iter()
            .filter_map(|&it| position.grid().get(it))
            .collect();
        Some(Step::place(Single::Naked(placed, Obstacles { others, missing, seen }), placed))
    })
}

impl Obstacles {
    /// A few units, each with the digits that it rules out; and the digits that no unit does.
    fn shared_out(&self) -> (Vec<(Unit, Digits)>, Digits) {
        let (mut holders, mut left) = (Vec::new(), self.others);
        loop {
            let held = self.missing.iter().rev().map(|&(unit, missing)| (unit, left - missing));
            match held.max_by_key(|(_, digits)| digits.len()) {
                Some((unit, digits)) if !digits.is_empty() => {
                    holders.push((unit, digits));
                    left = left - digits;
                }
                _ => return (holders, left),
            }
        }
    }
}

impl fmt::Display for Obstacles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (holders, left) = self.shared_out();
        let (seen, removed) = (left & self.seen, left - self.seen);
        let seen =
            (!seen.is_empty()).then(|| format!("by another rule it sees {}", words::and(seen)));
        let held =
            holders.iter().map(|(unit, digits)| format!("{unit} has {}", words::and(*digits)));
        let verb = if removed.len() == 1 { "has" } else { "have" };
        let removed =
            (!removed.is_empty()).then(|| format!("{} {verb} been removed", words::and(removed)));
        f.write_str(&Vec::from_iter(held.chain(seen).chain(removed)).join("; "))
    }
}

impl Pattern for Single {
    fn technique(&self) -> Technique {
        match self {
            Self::FullHouse(..) => Technique::FullHouse,
            Self::Hidden(..) => Technique::HiddenSingle,
            Self::Naked(..) => Technique::NakedSingle,
        }
    }

    fn explain(&self, _: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FullHouse(Candidate { cell, digit }, unit) => {
                write!(f, "{cell} is the last empty cell in {unit}, so it holds {digit}.")
            }
            Self::Hidden(Candidate { cell, digit }, unit) => {
                write!(f, "In {unit}, only {cell} can hold {digit}.")
            }
            Self::Naked(Candidate { cell, digit }, obstacles) => {
                write!(f, "{cell} can hold only {digit}: {obstacles}.")
            }
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        match *self {
            Self::FullHouse(_, unit) => premises.filled(premises.cells_of(unit).iter().copied()),
            Self::Hidden(placed, unit) => premises.places(placed.digit, unit),
            Self::Naked(placed, _) => premises.cells([placed.cell]),
        }
    }

    fn draw(&self, picture: &mut Picture) {
        let (Self::FullHouse(placed, _) | Self::Hidden(placed, _) | Self::Naked(placed, _)) = *self;
        match self {
            Self::FullHouse(_, unit) | Self::Hidden(_, unit) => {
                picture.add_units([*unit], Role::Base)
            }
            Self::Naked(_, obstacles) => {
                picture.add_units(obstacles.shared_out().0.iter().map(|it| it.0), Role::Cover);
            }
        }
        picture.add_candidates([placed], Role::Base);
    }
}
