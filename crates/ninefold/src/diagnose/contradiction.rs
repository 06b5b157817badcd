//! What is to blame in a puzzle with no solution.

use super::clues::{is_layout, without_rule};
use super::trials::{Trials, without};
use crate::{Candidate, Cell, Conflict, Grid};

/// The givens whose removal makes the puzzle solvable.
pub(super) fn suspects(puzzle: &Grid, conflicts: &[Conflict], trials: &Trials) -> Vec<Candidate> {
    let ends_every_clash =
        |clue: &Candidate| conflicts.iter().all(|it| it.cells().contains(&clue.cell));
    trials.solvable(puzzle.clues().filter(ends_every_clash), |clue| without(puzzle, clue.cell))
}

/// The indexes of the rules whose removal makes the puzzle solvable.
pub(super) fn suspect_rules(puzzle: &Grid, trials: &Trials) -> Vec<usize> {
    let rules = (0..puzzle.rules().len()).filter(|&index| !is_layout(&puzzle.rules()[index]));
    trials.solvable(rules, |&index| without_rule(puzzle, index))
}

/// A minimal set of givens that cannot all stand, whatever the pencil marks.
pub(super) fn core(puzzle: &Grid, conflicts: &[Conflict], trials: &Trials) -> Vec<Cell> {
    if let Some(conflict) = conflicts.first() {
        return conflict.cells().into();
    }
    let mut core = puzzle.givens();
    for clue in puzzle.clues() {
        let fewer = without(&core, clue.cell);
        if trials.solution(&fewer).is_none() {
            core = fewer;
        }
        if trials.were_cut_short() {
            return Vec::new();
        }
    }
    core.clues().map(|clue| clue.cell).collect()
}

/// For givens that have a solution. If they have only one, these are the cells that forbid its
/// digit; otherwise those whose marks alone stand between the puzzle and a solution.
pub(super) fn suspect_marks(puzzle: &Grid, trials: &Trials) -> Vec<Cell> {
    let is_marked = |&cell: &Cell| puzzle.get(cell).is_none() && !puzzle.forbidden(cell).is_empty();
    let (marked, givens) = (puzzle.shape().cells().filter(is_marked), puzzle.givens());
    if let Some(solution) = trials.solution(&givens).filter(|_| trials.count(&givens, 2) == Some(1))
    {
        let struck = solution.clues().filter(|it| puzzle.forbidden(it.cell).contains(it.digit));
        return struck.map(|truth| truth.cell).filter(is_marked).collect();
    }
    trials.solvable(marked.clone(), |&freed| {
        let mut freer = givens.clone();
        for cell in marked.clone().filter(|&cell| cell != freed) {
            puzzle.forbidden(cell).iter().for_each(|digit| freer.forbid(Candidate { cell, digit }));
        }
        freer
    })
}
