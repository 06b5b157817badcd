//! Tries undoing every slip that could have been made.

use super::ambiguity::Ambiguity;
use super::fix::{Edit, Fix, Total};
use super::trials::{Trials, without};
use crate::{Candidate, Cell, Grid, Position, RuleKind, Shape};

/// A clue can only help in an undecided cell, and removing one never helps.
pub(super) fn fixes_for_several(
    puzzle: &Grid,
    ambiguity: &mut Ambiguity,
    undecided: &[Cell],
    trials: &Trials,
) -> Vec<Fix> {
    if puzzle.clues().count() + 1 < fewest_clues(puzzle) {
        return Vec::new();
    }
    let additions = ambiguity.deciding_clues(undecided).into_iter().map(Edit::Add).map(Fix);
    let corrections = puzzle.clues().flat_map(|clue| corrections(puzzle, clue));
    let totals = (0..puzzle.rules().len()).flat_map(|rule| other_totals(puzzle, rule));
    let corrections = corrections.chain(totals).map(Fix);
    additions.chain(trials.proper(corrections, |fix| fix.applied_to(puzzle))).collect()
}

/// Only an edit that takes a suspect away can give the puzzle a solution.
pub(super) fn fixes_for_none(
    puzzle: &Grid,
    suspects: &[Candidate],
    suspect_rules: &[usize],
    trials: &Trials,
) -> Vec<Fix> {
    if puzzle.clues().count() < fewest_clues(puzzle) {
        return Vec::new();
    }
    let edits = suspects
        .iter()
        .flat_map(|&clue| corrections(puzzle, clue).into_iter().chain([Edit::Remove(clue)]));
    let totals = suspect_rules.iter().flat_map(|&rule| other_totals(puzzle, rule));
    trials.proper(edits.chain(totals).map(Fix), |fix| fix.applied_to(puzzle))
}

/// The changes and moves of `clue` that clash with no other given.
fn corrections(puzzle: &Grid, clue: Candidate) -> Vec<Edit> {
    let rest = Position::new(&without(&puzzle.givens(), clue.cell));
    let digits = rest.marks(clue.cell).filter(|&digit| digit != clue.digit);
    let cells = neighbours(puzzle.shape(), clue.cell)
        .filter(|&cell| rest.candidates(cell).contains(clue.digit));
    let changes = digits.map(|digit| Edit::Change(clue, digit));
    changes.chain(cells.map(|cell| Edit::Move(clue, cell))).collect()
}

/// Every other total that the rule with this index could have.
fn other_totals(puzzle: &Grid, index: usize) -> Vec<Edit> {
    let (rule, side) = (&puzzle.rules()[index], u32::from(puzzle.shape().side()));
    let (Some(old), cells) = (rule.total(), rule.cells()) else { return Vec::new() };
    let (kind, count) = (rule.kind(), cells.len() as u32);
    let totals = match kind {
        RuleKind::Cage => count * (count + 1) / 2..=count * side - count * (count - 1) / 2,
        RuleKind::Sandwich => 0..=side * (side - 1) / 2 - 1,
        _ => count..=count * side,
    };
    let is_row = rule.direction().0 == 0;
    let edit = |new| Edit::Total(Total { rule: index, kind, cell: cells[0], is_row, old, new });
    totals.filter(|&new| new != old).map(edit).collect()
}

/// The eight cells around `cell`, or fewer at an edge.
pub(super) fn neighbours(shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
    let near = move |line: u8| line.saturating_sub(1)..=(line + 1).min(shape.side() - 1);
    near(cell.row())
        .flat_map(move |row| near(cell.column()).map(move |column| Cell::new(row, column)))
        .filter(move |&other| other != cell)
}

/// No proper puzzle like this one has fewer givens.
fn fewest_clues(puzzle: &Grid) -> usize {
    if puzzle.forbids_any() || puzzle.is_variant() { 0 } else { puzzle.shape().fewest_clues() }
}
