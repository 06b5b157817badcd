//! A cell with one digit left, or a digit with one place left.

use std::fmt;

use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique};
use crate::puzzle::position::Position;
use crate::{Candidate, Unit};

#[derive(Debug)]
enum Single {
    FullHouse(Candidate, Unit),
    Hidden(Candidate, Unit),
    Naked(Candidate),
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
        Some(Step::place(Single::Naked(placed), placed))
    })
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
            Self::Naked(Candidate { cell, digit }) => {
                write!(f, "{cell} can hold only {digit}: every other digit is ruled out.")
            }
        }
    }

    fn draw(&self, picture: &mut Picture) {
        let (placed, unit) = match *self {
            Self::FullHouse(placed, unit) | Self::Hidden(placed, unit) => (placed, Some(unit)),
            Self::Naked(placed) => (placed, None),
        };
        picture.add_units(unit, Role::Base);
        picture.add_candidates([placed], Role::Base);
    }
}
