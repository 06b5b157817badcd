//! Pointing and claiming: one unit has a digit only where it crosses another.

use std::fmt;

use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::geometry::Overlap;
use crate::puzzle::position::Position;
use crate::{Candidate, Cell, Digit, Unit, UnitKind};

#[derive(Debug)]
pub(super) struct Intersection {
    digit: Digit,
    /// It has the digit only in `cells`.
    base: Unit,
    /// It has `cells` too, and loses the digit elsewhere.
    cover: Unit,
    cells: Vec<Cell>,
}

pub(in crate::logic) fn pointing(position: &Position) -> impl Iterator<Item = Step> {
    boxes(position).flat_map(|base| locked_in(position, base))
}

pub(in crate::logic) fn claiming(position: &Position) -> impl Iterator<Item = Step> {
    lines(position).flat_map(|base| locked_in(position, base))
}

pub(super) fn boxes(position: &Position) -> impl Iterator<Item = Unit> {
    position.units().filter(|unit| !is_line(*unit))
}

pub(super) fn lines(position: &Position) -> impl Iterator<Item = Unit> {
    position.units().filter(|unit| is_line(*unit))
}

fn is_line(unit: Unit) -> bool {
    matches!(unit.kind(), UnitKind::Row | UnitKind::Column | UnitKind::Diagonal)
}

fn locked_in(position: &Position, base: Unit) -> impl Iterator<Item = Step> {
    locked_digits(position, base).filter_map(move |(digit, overlap)| {
        let outside = position.places(digit, overlap.other) - overlap.there;
        let outside = position.geometry().cells_at(overlap.other, outside);
        let pattern = Intersection::new(position, digit, base, overlap.other);
        Step::eliminate(pattern, outside.map(|cell| Candidate { cell, digit }))
    })
}

/// The digits that `base` has only where it crosses another unit, which has them elsewhere too.
pub(super) fn locked_digits(
    position: &Position,
    base: Unit,
) -> impl Iterator<Item = (Digit, Overlap)> {
    let overlaps = position.geometry().overlaps(base);
    position.missing(base).iter().filter_map(move |digit| {
        let places = position.places(digit, base);
        let overlap = overlaps.iter().find(|overlap| (places - overlap.here).is_empty())?;
        let outside = position.places(digit, overlap.other) - overlap.there;
        (!outside.is_empty() && places.len() > 1).then_some((digit, *overlap))
    })
}

impl Intersection {
    pub(super) fn new(position: &Position, digit: Digit, base: Unit, cover: Unit) -> Self {
        let cells = position.geometry().cells_at(base, position.places(digit, base)).collect();
        Self { digit, base, cover, cells }
    }

    /// What is seen and what it means, as a sentence without its end.
    pub(super) fn reason(&self) -> String {
        let Self { digit, base, cover, cells } = self;
        let cells = words::or(cells);
        format!("In {base}, the {digit} must go in {cells}, so the rest of {cover} cannot hold it")
    }
}

impl Pattern for Intersection {
    fn technique(&self) -> Technique {
        if self.base.kind() == UnitKind::Box { Technique::Pointing } else { Technique::Claiming }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.reason(), words::remove(step.eliminations()))
    }

    fn rest_on(&self, premises: &mut Premises) {
        let cover = premises.cells_of(self.cover);
        premises.places_within(self.digit, self.base, |cell| cover.contains(&cell));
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
