//! Where the solutions of a puzzle differ.

use std::collections::BTreeSet;

use super::trials::Trials;
use crate::{Cell, Grid, Position};

/// The cells in which some solution differs from `solution`. Each cell is asked for another digit,
/// so the solutions need not be few; and one that is found answers for every cell where it differs.
pub(super) fn undecided(puzzle: &Grid, solution: &Grid, trials: &Trials) -> Vec<Cell> {
    let (position, mut undecided) = (Position::new(puzzle), BTreeSet::new());
    for cell in position.blank_cells() {
        if undecided.contains(&cell) {
            continue;
        }
        let mut others = position.marks(cell).filter(|&digit| Some(digit) != solution.get(cell));
        let mut trial = puzzle.clone();
        let other = others.find_map(|digit| {
            trial.set(cell, Some(digit));
            trials.solution(&trial)
        });
        if let Some(other) = other {
            undecided
                .extend(position.blank_cells().filter(|&it| other.get(it) != solution.get(it)));
        }
    }
    Vec::from_iter(undecided)
}
