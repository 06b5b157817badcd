//! Naked and hidden pairs, triples and quads: N cells of a unit that must hold N digits.

use std::fmt;

use super::locked_sets::locked_sets;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::{Digits, Places};
use crate::{Candidate, Cell, Unit};

#[derive(Debug)]
pub(super) struct Subset {
    is_hidden: bool,
    /// One unit; or a box and a line, where a naked subset lies in both.
    units: Vec<Unit>,
    digits: Digits,
    /// Each with those of `digits` that it has.
    cells: Vec<(Cell, Digits)>,
}

/// N cells with only N digits between them take those digits from the rest of their unit.
pub(in crate::logic) fn naked<const N: usize>(position: &Position) -> impl Iterator<Item = Step> {
    let geometry = position.geometry();
    roomy_units::<N>(position).flat_map(move |unit| {
        let candidates = move |place| position.candidates(geometry.cell_at(unit, place));
        locked_sets::<N, _, _>(position.blanks(unit), candidates).into_iter().filter_map(
            move |(places, digits)| {
                let shared = geometry
                    .overlaps(unit)
                    .iter()
                    .find(|overlap| (places - overlap.here).is_empty());
                let other = shared.map(|overlap| overlap.other);
                // A subset that lies in two units is found from the first that has room for it.
                if other.is_some_and(|other| other < unit && position.blanks(other).len() > N) {
                    return None;
                }
                let mut subset = Subset::new(position, false, unit, places, digits);
                subset.units.extend(other);
                subset.units.retain(|&unit| {
                    victims(position, unit, &subset.cells, digits).next().is_some()
                });
                let victims = subset
                    .units
                    .iter()
                    .flat_map(|&unit| victims(position, unit, &subset.cells, digits));
                let eliminations: Vec<_> = victims.collect();
                Step::eliminate(subset, eliminations)
            },
        )
    })
}

/// N digits with only N places in a unit leave those cells no room for any other.
pub(in crate::logic) fn hidden<const N: usize>(position: &Position) -> impl Iterator<Item = Step> {
    hidden_sets::<N>(position).filter_map(|(unit, digits, places)| {
        let eliminations = position.geometry().cells_at(unit, places).flat_map(|cell| {
            (position.candidates(cell) - digits).iter().map(move |digit| Candidate { cell, digit })
        });
        eliminations.clone().next()?;
        Step::eliminate(Subset::new(position, true, unit, places, digits), eliminations)
    })
}

/// Every N digits that have only N places in a unit, whether or not anything follows.
pub(super) fn hidden_sets<const N: usize>(
    position: &Position,
) -> impl Iterator<Item = (Unit, Digits, Places)> {
    roomy_units::<N>(position).flat_map(move |unit| {
        let places = move |digit| position.places(digit, unit);
        let sets = locked_sets::<N, _, _>(position.missing(unit), places);
        sets.into_iter().map(move |(digits, places)| (unit, digits, places))
    })
}

/// A subset that fills its unit has nothing to take from it.
fn roomy_units<const N: usize>(position: &Position) -> impl Iterator<Item = Unit> {
    position.units().filter(|&unit| position.blanks(unit).len() > N)
}

/// The candidates for `digits` in the rest of `unit`.
fn victims(
    position: &Position,
    unit: Unit,
    cells: &[(Cell, Digits)],
    digits: Digits,
) -> impl Iterator<Item = Candidate> {
    let all = digits.iter().flat_map(move |digit| {
        let cells = position.geometry().cells_at(unit, position.places(digit, unit));
        cells.map(move |cell| Candidate { cell, digit })
    });
    all.filter(|victim| cells.iter().all(|&(cell, _)| cell != victim.cell))
}

impl Subset {
    pub(super) fn new(
        position: &Position,
        is_hidden: bool,
        unit: Unit,
        places: Places,
        digits: Digits,
    ) -> Self {
        let cells = position.geometry().cells_at(unit, places);
        let cells = cells.map(|cell| (cell, position.candidates(cell) & digits)).collect();
        Self { is_hidden, units: vec![unit], digits, cells }
    }

    /// What is seen and what it means, as a sentence without its end.
    pub(super) fn reason(&self) -> String {
        let cells = words::and(self.cells.iter().map(|(cell, _)| cell));
        let (digits, units) = (words::and(self.digits), words::or(&self.units));
        if self.is_hidden {
            format!(
                "In {units}, the digits {digits} fit only in {cells}, so those cells have no room for any other digit"
            )
        } else {
            format!("{cells} must hold {digits} between them, so no other cell in {units} can")
        }
    }
}

impl Pattern for Subset {
    fn technique(&self) -> Technique {
        match (self.is_hidden, self.cells.len()) {
            (false, 2) => Technique::NakedPair,
            (false, 3) => Technique::NakedTriple,
            (false, _) => Technique::NakedQuad,
            (true, 2) => Technique::HiddenPair,
            (true, 3) => Technique::HiddenTriple,
            (true, _) => Technique::HiddenQuad,
        }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.reason(), words::remove(step.eliminations()))
    }

    fn rest_on(&self, premises: &mut Premises) {
        let cells = || self.cells.iter().map(|&(cell, _)| cell);
        if !self.is_hidden {
            return premises.cells_within(cells(), self.digits);
        }
        for digit in self.digits {
            premises.places_within(digit, self.units[0], |cell| cells().any(|it| it == cell));
        }
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units(self.units.iter().copied(), Role::Base);
        for &(cell, digits) in &self.cells {
            picture
                .add_candidates(digits.iter().map(|digit| Candidate { cell, digit }), Role::Base);
        }
    }
}
