//! Pointing and claiming: one unit has a digit only where it crosses another.

use std::fmt;

use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::position::Position;
use crate::{Candidate, Cell, Digit, Unit, UnitKind};

#[derive(Debug)]
struct Intersection {
    digit: Digit,
    /// It has the digit only in `cells`.
    base: Unit,
    /// It has `cells` too, and loses the digit elsewhere.
    cover: Unit,
    cells: Vec<Cell>,
}

pub(in crate::logic) fn pointing(position: &Position) -> impl Iterator<Item = Step> {
    position
        .units()
        .filter(|unit| unit.kind() == UnitKind::Box)
        .flat_map(|base| locked_in(position, base))
}

pub(in crate::logic) fn claiming(position: &Position) -> impl Iterator<Item = Step> {
    position
        .units()
        .filter(|unit| unit.kind() != UnitKind::Box)
        .flat_map(|base| locked_in(position, base))
}

fn locked_in(position: &Position, base: Unit) -> impl Iterator<Item = Step> {
    let geometry = position.geometry();
    position.missing(base).iter().filter_map(move |digit| {
        let places = position.places(digit, base);
        let overlap =
            geometry.overlaps(base).iter().find(|overlap| (places - overlap.here).is_empty())?;
        let cover = overlap.other;
        let outside = position.places(digit, cover) - overlap.there;
        if outside.is_empty() || places.len() < 2 {
            return None;
        }
        let cells = geometry.cells_at(base, places).collect();
        let eliminations = geometry.cells_at(cover, outside).map(|cell| Candidate { cell, digit });
        Step::eliminate(Intersection { digit, base, cover, cells }, eliminations)
    })
}

impl Pattern for Intersection {
    fn technique(&self) -> Technique {
        if self.base.kind() == UnitKind::Box { Technique::Pointing } else { Technique::Claiming }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, base, cover, cells } = self;
        let (cells, remove) = (words::or(cells), words::remove(step.eliminations()));
        write!(
            f,
            "In {base}, {digit} must go in {cells}, so the rest of {cover} cannot hold it: {remove}."
        )
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units([self.base], Role::Base);
        picture.add_units([self.cover], Role::Cover);
        picture.add_candidates(
            self.cells.iter().map(|&cell| Candidate::new(cell, self.digit)),
            Role::Base,
        );
    }
}
