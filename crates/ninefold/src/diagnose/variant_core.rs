//! A small set of a variant's clues that cannot all stand.
//!
//! To prove that a few scattered clues have no solution can take very long. So each proof gets a
//! number of steps, and a clue stays if the proof without it needs more.

use super::clues::{Clue, distance, without_all};
use super::trials::Trials;
use crate::support::sort;
use crate::{Cell, Grid, UnitKind};

/// Enough for what follows from a few clues and the totals of units.
const FEW_STEPS: u64 = 300;
const MANY_STEPS: u64 = 200_000;

/// The search starts from so many places, and goes on with so many of the sets that it finds.
const MOST_STARTS: usize = 128;
const SETS_SHRUNK: usize = 4;

/// For a puzzle whose clues have no solution, whatever its pencil marks.
pub(super) fn core(puzzle: &Grid, trials: &Trials) -> Vec<Clue> {
    let all = Vec::from_iter(Clue::all(puzzle));
    let clash = |kept: &[Clue], steps| {
        let gone = Vec::from_iter(all.iter().copied().filter(|it| !kept.contains(it)));
        trials.is_refuted(&without_all(puzzle, &gone), steps)
    };
    let shrunk = |mut kept: Vec<Clue>, steps| {
        for index in (0..kept.len()).rev() {
            let clue = kept.remove(index);
            if !clash(&kept, steps) {
                kept.insert(index, clue);
            }
        }
        kept
    };
    // Clues that clash mostly lie close together.
    let nearest = |area: Vec<Cell>| {
        let mut near = all.clone();
        near.sort_by_cached_key(|clue| remoteness(clue.cells(puzzle), &area));
        let counts = Vec::from_iter(0..=near.len());
        near.truncate(counts.partition_point(|&count| !clash(&near[..count], FEW_STEPS)));
        near
    };
    let mut sets = vec![all.clone()];
    if clash(&all, FEW_STEPS) {
        sets.extend(areas(puzzle, &all).take(MOST_STARTS).map(nearest));
        sort::by_key(&mut sets, Vec::len);
        sets.dedup();
        sets = sets.into_iter().take(SETS_SHRUNK).map(|set| shrunk(set, FEW_STEPS)).collect();
    }
    let mut core = shrunk(sets.into_iter().min_by_key(Vec::len).unwrap_or_default(), MANY_STEPS);
    sort::by_key(&mut core, |clue| all.iter().position(|it| it == clue));
    if trials.were_cut_short() { Vec::new() } else { core }
}

/// Where digits clash, the boxes, rows and columns, and each clue.
fn areas(puzzle: &Grid, clues: &[Clue]) -> impl Iterator<Item = Vec<Cell>> {
    let clashes = puzzle.conflict().map(|it| it.cells().into());
    let breaches = puzzle.breach().map(|it| it.cells().collect());
    let units =
        puzzle.rule_set().units().into_iter().filter(|(unit, _)| unit.kind() != UnitKind::Group);
    let around = clues.iter().map(|clue| clue.cells(puzzle).to_vec()).filter(|it| !it.is_empty());
    clashes.into_iter().chain(breaches).chain(units.map(|(_, cells)| cells)).chain(around)
}

/// The distance of the nearest of `cells` from `area`, and then that of the furthest.
fn remoteness(cells: &[Cell], area: &[Cell]) -> [Option<u8>; 2] {
    let distances =
        cells.iter().filter_map(|&cell| area.iter().map(|&it| distance(cell, it)).min());
    [distances.clone().min(), distances.max()]
}
