//! The givens of a puzzle that is no killer: as few as leave one solution, and then more wherever the
//! logic that may be used is stuck.

use super::{Reach, Work};
use crate::logic::Difficulty;
use crate::logic::variants::grade::advance;
use crate::puzzle::rule::LONGEST_SIDE;
use crate::solve::variant::count_within;
use crate::{Candidate, Cell, Grid};

/// A given stays if so many steps do not show that it can go.
const STEPS: u64 = 500;

pub(super) fn choose(work: &mut Work, blank: &Grid, solution: &Grid) -> Option<Grid> {
    let (shape, symmetry) = (blank.shape(), work.plan.symmetry);
    let mut orbits = crate::generate::plan::orbits(shape, symmetry);
    work.rng.shuffle(&mut orbits);
    let mut puzzle = blank.clone();
    let give = |puzzle: &mut Grid, cells: &[Cell]| {
        cells.iter().for_each(|&cell| puzzle.set(cell, solution.get(cell)))
    };
    if work.plan.difficulty == Some(Difficulty::Easy) || shape.side() > LONGEST_SIDE {
        // Lines and dots may need no givens at all.
        let share = if work.plan.has_clues() { 0 } else { 4 + usize::from(shape.side() / 3) };
        orbits[..orbits.len() * share / 30].iter().for_each(|cells| give(&mut puzzle, cells));
    } else {
        orbits.iter().for_each(|cells| give(&mut puzzle, cells));
        dig(&mut puzzle, &orbits, orbits.len() / 2);
    }
    let mut position = match work.reach(&puzzle) {
        Reach::Done => return Some(puzzle),
        Reach::TooEasy => return None,
        Reach::Stuck(position) => *position,
    };
    while !position.is_full() && !work.clock.has_run_out() {
        let cells = orbits.iter().max_by_key(|cells| {
            cells.iter().map(|&cell| position.candidates(cell).len()).sum::<usize>()
        })?;
        give(&mut puzzle, cells);
        for clue in cells.iter().filter_map(|&cell| Some(Candidate::new(cell, solution.get(cell)?)))
        {
            // Logic may have filled it already.
            let _ = position.enter(clue);
        }
        advance(&mut position, work.plan.ceiling(), work.clock);
    }
    // The new givens may have made the hardest step needless.
    (work.plan.difficulty <= Some(Difficulty::Easy) || matches!(work.reach(&puzzle), Reach::Done))
        .then_some(puzzle)
}

/// Takes out each orbit that can go. The first `many` mostly can, and are tried together.
fn dig(puzzle: &mut Grid, orbits: &[Vec<Cell>], many: usize) {
    let mut fewer = puzzle.clone();
    orbits[..many].iter().flatten().for_each(|&cell| fewer.set(cell, None));
    let is_done = count_within(&fewer, 2, STEPS) == Some(1);
    if is_done {
        *puzzle = fewer;
    }
    for cells in &orbits[if is_done { many } else { 0 }..] {
        let mut fewer = puzzle.clone();
        let is_redundant = |&cell: &Cell| {
            let digit = fewer.get(cell);
            fewer.set(cell, None);
            let mut other = fewer.clone();
            digit.into_iter().for_each(|digit| other.forbid(Candidate { cell, digit }));
            count_within(&other, 1, STEPS) == Some(0)
        };
        if cells.iter().all(is_redundant) {
            *puzzle = fewer;
        }
    }
}
