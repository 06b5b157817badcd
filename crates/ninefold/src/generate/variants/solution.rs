//! A random solution under rules that do not tell one digit from another.

use super::super::fill;
use super::super::rng::SeededRng;
use crate::solve::variant::{count_within, solutions_within};
use crate::{Candidate, Grid, Position};

/// For each try to finish a grid.
const STEPS: u64 = 2000;
const STEPS_FROM_NOTHING: u64 = 30_000;

pub(super) fn has_none(blank: &Grid) -> bool {
    count_within(blank, 1, STEPS_FROM_NOTHING) == Some(0)
}

/// The engine finishes a grid with a few random digits in it; and with fewer, if it cannot.
pub(super) fn random(blank: &Grid, rng: &mut SeededRng) -> Option<Grid> {
    let shape = blank.shape();
    if !blank.is_variant() {
        return Some(fill::solution(shape, rng));
    }
    let (mut cells, mut position) = (Vec::from_iter(shape.cells()), Position::new(blank));
    rng.shuffle(&mut cells);
    cells.truncate(shape.side().into());
    for &cell in &cells {
        position.place(Candidate::new(cell, rng.pick(position.candidates(cell))?), &mut drop);
    }
    let mut start = position.grid().clone();
    let found = loop {
        let steps = if cells.is_empty() { STEPS_FROM_NOTHING } else { STEPS };
        match solutions_within(&start, 1, steps).and_then(|mut found| found.pop()) {
            Some(found) => break found,
            None if cells.is_empty() => return None,
            None => cells.drain(cells.len() / 2..).for_each(|cell| start.set(cell, None)),
        }
    };
    // The engine tries low digits first.
    let mut digits = Vec::from_iter(1..=shape.side());
    rng.shuffle(&mut digits);
    let values = Vec::from_iter(found.values().iter().map(|&value| digits[usize::from(value - 1)]));
    Some(Grid::of_rules(blank.rule_set(), &values))
}
