//! Which cells of a 9×9 grid see each other: two do if they share a unit.

use crate::logic::classic::{Cells, Marks};
use crate::logic::{Step, words};
use crate::{Cell, Digit, Shape, Unit};

/// A unit that has just two places for a digit, so that one of them holds it.
#[derive(Clone, Copy, Debug)]
pub(super) struct TwoPlaces {
    pub(super) unit: Unit,
    pub(super) near: Cell,
    pub(super) far: Cell,
}

impl TwoPlaces {
    /// Each such unit twice, once from either end.
    pub(super) fn all(marks: &Marks, digit: Digit) -> Vec<Self> {
        let mut all = Vec::new();
        for unit in Shape::CLASSIC.units() {
            let mut places = (marks.cells(digit) & Cells::of(unit)).iter();
            if let (Some(near), Some(far), None) = (places.next(), places.next(), places.next()) {
                all.extend([Self { unit, near, far }, Self { unit, near: far, far: near }]);
            }
        }
        all
    }

    /// "In row 1, the 3 fits only in r1c2 and r1c7."
    pub(super) fn describe(self, digit: Digit) -> String {
        let (first, second) = (self.near.min(self.far), self.near.max(self.far));
        format!("In {}, the {digit} fits only in {first} and {second}.", self.unit)
    }
}

/// The first unit that has all of `cells`. There is one if they all see each other.
pub(super) fn shared_unit(cells: Cells) -> Option<Unit> {
    Shape::CLASSIC.units().find(|&unit| (cells - Cells::of(unit)).is_empty())
}

/// The end of an explanation, once it is shown that one of `cells` holds `digit`.
pub(super) fn one_holds(cells: Cells, digit: Digit, step: &Step) -> String {
    let them = if cells.len() == 2 { "both" } else { "each of them" };
    format!(
        "So {} is {digit}, and no cell that shares a row, column or box with {them} can be: {}.",
        words::or(cells.iter()),
        words::remove(step.eliminations())
    )
}
