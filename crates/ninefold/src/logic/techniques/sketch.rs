//! Positions for tests: the empty grid, with pencil marks struck out until a pattern stands alone.

use crate::logic::{Step, words};
use crate::{Candidate, Digit, Grid, Position, Shape};

fn empty() -> Position {
    Position::new(&Grid::empty(Shape::CLASSIC))
}

/// `cells` is like "r1c1=12 r1c5=13": those cells keep only those digits.
pub(super) fn with_marks(cells: &str) -> Position {
    let mut position = empty();
    for (name, kept) in cells.split(' ').map(|word| word.split_once('=').unwrap()) {
        let cell = Shape::CLASSIC.cells().find(|cell| cell.to_string() == name).unwrap();
        for digit in Shape::CLASSIC.digits().filter(|digit| !kept.contains(&digit.to_string())) {
            position.strike(Candidate::new(cell, digit));
        }
    }
    position
}

pub(super) fn with_places(units: &[&str]) -> Position {
    keep_places(empty(), units)
}

/// Each of `units` is like "row 1: r1c1 r1c5": that unit keeps 5 only in those cells.
pub(super) fn keep_places(mut position: Position, units: &[&str]) -> Position {
    for (name, kept) in units.iter().map(|unit| unit.split_once(": ").unwrap()) {
        let unit = position.units().find(|unit| unit.to_string() == name).unwrap();
        for cell in Shape::CLASSIC.cells_of(unit).filter(|cell| !kept.contains(&cell.to_string())) {
            position.strike(Candidate::new(cell, Digit::new(5).unwrap()));
        }
    }
    position
}

pub(super) fn sentences(steps: impl Iterator<Item = Step>) -> Vec<String> {
    steps.map(|step| step.to_string()).collect()
}

/// What each step eliminates, in words.
pub(super) fn results(steps: impl Iterator<Item = Step>) -> Vec<String> {
    steps.map(|step| words::remove(step.eliminations())).collect()
}
