//! Finds digits for a pattern of clues. One clue after another is changed, and the change is kept unless
//! it leaves many more solutions.

use super::{Work, draft};
use crate::generate::error::Cause;
use crate::{Cell, Grid, Position, Symmetry};

/// Solutions are counted no further.
const MOST_COUNTED: usize = 20_000;

/// A walk starts afresh after so many changes that found no fewer solutions.
const PATIENCE: u32 = 1500;

/// Refuses what plainly cannot have one solution.
pub(super) fn check(pattern: &Grid, symmetry: Symmetry) -> Result<(), Cause> {
    let (shape, side) = (pattern.shape(), pattern.shape().side());
    if !symmetry.holds_for(pattern) {
        return Err(Cause::PatternLacks(symmetry));
    } else if pattern.is_variant() {
        return Ok(());
    } else if pattern.clues().count() < pattern.shape().fewest_clues() {
        return Err(Cause::TooFewClues { side, fewest: pattern.shape().fewest_clues() });
    }
    let rows = ("rows", shape.box_height(), Cell::row as fn(Cell) -> u8);
    for (kind, size, line_of) in [rows, ("columns", shape.box_width(), Cell::column)] {
        let is_empty = |&line: &u8| pattern.clues().all(|clue| line_of(clue.cell) != line);
        let empty = Vec::from_iter((0..side).filter(is_empty));
        if let Some(pair) = empty.windows(2).find(|pair| pair[0] / size == pair[1] / size) {
            return Err(Cause::EmptyLines { kind, first: pair[0] + 1, second: pair[1] + 1 });
        }
    }
    Ok(())
}

pub(super) fn fill(work: &mut Work, pattern: &Grid) -> Option<Grid> {
    let cells = Vec::from_iter(pattern.clues().map(|clue| clue.cell));
    let mut blank = pattern.clone();
    cells.iter().for_each(|&cell| blank.set(cell, None));
    while work.goes_on() {
        let (solution, mut puzzle) = (draft::random_solution(work, &blank)?, blank.clone());
        cells.iter().for_each(|&cell| puzzle.set(cell, solution.get(cell)));
        if let Some(found) = walk(work, puzzle, &cells) {
            return Some(found);
        }
    }
    None
}

fn walk(work: &mut Work, mut puzzle: Grid, cells: &[Cell]) -> Option<Grid> {
    let mut count = work.count(&puzzle, MOST_COUNTED).unwrap_or(MOST_COUNTED);
    let (mut fewest, mut idle, mut is_new) = (count, 0, true);
    while work.goes_on() && idle < PATIENCE {
        if std::mem::take(&mut is_new) && count == 1 && work.judge(&puzzle).is_eq() {
            return Some(puzzle);
        }
        idle += 1;
        let (cell, mut changed) = (*cells.get(work.rng.below(cells.len()))?, puzzle.clone());
        changed.set(cell, None);
        let mut digits = Position::new(&changed).candidates(cell);
        puzzle.get(cell).into_iter().for_each(|digit| digits.remove(digit));
        let Some(digit) = work.rng.pick(digits) else { continue };
        changed.set(cell, Some(digit));
        // A count that is n times as high is taken once in n² times.
        let allowed = count * ((1 << 24) / (1 + work.rng.below(1 << 16))).isqrt() / 16;
        let found = work.count(&changed, (allowed + 1).min(MOST_COUNTED));
        if let Some(found) = found.filter(|it| (1..=allowed).contains(it)) {
            (puzzle, count, is_new) = (changed, found, true);
            if count < fewest {
                (fewest, idle) = (count, 0);
            }
        }
    }
    None
}
