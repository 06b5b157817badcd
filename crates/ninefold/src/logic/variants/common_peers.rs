//! A cell that sees every place of a digit in a unit, by any rule, cannot hold it.

use std::fmt;

use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::{Candidate, Cell, Digit, Unit};

const MOST_PLACES: usize = 5;

#[derive(Debug)]
struct CommonPeer {
    unit: Unit,
    digit: Digit,
    cells: Vec<Cell>,
}

pub(in crate::logic) fn steps(position: &Position) -> impl Iterator<Item = Step> {
    position.units().flat_map(move |unit| {
        position.missing(unit).iter().filter_map(move |digit| {
            let places = Some(position.places(digit, unit))
                .filter(|it| (2..=MOST_PLACES).contains(&it.len()))?;
            let cells = Vec::from_iter(position.geometry().cells_at(unit, places));
            let eliminations = seeing(position, digit, &cells);
            Step::eliminate(CommonPeer { unit, digit, cells }, eliminations)
        })
    })
}

/// The candidates for `digit` that see all of `cells`.
pub(super) fn seeing(position: &Position, digit: Digit, cells: &[Cell]) -> Vec<Candidate> {
    let Some((&first, others)) = cells.split_first() else { return Vec::new() };
    let sees =
        |cell: Cell| others.iter().all(|&it| it != cell && position.geometry().are_peers(cell, it));
    let peers = position.geometry().peers(first).iter().map(|&cell| Candidate { cell, digit });
    peers.filter(|&it| position.has(it) && sees(it.cell)).collect()
}

impl Pattern for CommonPeer {
    fn technique(&self) -> Technique {
        Technique::CommonPeer
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { unit, digit, cells }, result) = (self, words::remove(step.eliminations()));
        let cells = words::or(cells);
        write!(
            f,
            "In {unit}, {digit} can go only in {cells}, so no cell that must differ from each of those holds it: {result}."
        )
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units([self.unit], Role::Base);
        picture.add_candidates(
            self.cells.iter().map(|&cell| Candidate::new(cell, self.digit)),
            Role::Base,
        );
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.places(self.digit, self.unit);
    }
}
