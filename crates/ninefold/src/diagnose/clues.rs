//! A variant's clues: its givens, and the rules that could be left out.

use std::collections::HashSet;

use crate::{Cell, Grid, Rule, RuleKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Clue {
    Given(Cell),
    /// By its place among the puzzle's rules.
    Rule(usize),
}

impl Clue {
    pub(super) fn all(puzzle: &Grid) -> impl Iterator<Item = Self> {
        let rules = (0..puzzle.rules().len()).filter(|&index| can_go(puzzle.rules(), index));
        rules.map(Self::Rule).chain(puzzle.clues().map(|clue| Self::Given(clue.cell)))
    }

    /// None, for a rule of the whole grid.
    pub(super) fn cells<'a>(&'a self, puzzle: &'a Grid) -> &'a [Cell] {
        match self {
            Self::Given(cell) => std::slice::from_ref(cell),
            Self::Rule(index) => puzzle.rules()[*index].cells(),
        }
    }
}

/// The puzzle without `clues`, and without its pencil marks.
pub(super) fn without_all(puzzle: &Grid, clues: &[Clue]) -> Grid {
    let gone = HashSet::<_>::from_iter(clues.iter().copied());
    let rules =
        puzzle.rules().iter().enumerate().filter(|(at, _)| !gone.contains(&Clue::Rule(*at)));
    let mut fewer = puzzle.givens().with_fitted(rules.map(|(_, rule)| rule.clone()).collect());
    puzzle
        .clues()
        .filter(|it| gone.contains(&Clue::Given(it.cell)))
        .for_each(|it| fewer.set(it.cell, None));
    fewer
}

pub(super) fn without_rule(puzzle: &Grid, index: usize) -> Grid {
    let mut rules = puzzle.rules().to_vec();
    rules.remove(index);
    puzzle.with_fitted(rules)
}

/// Whether it is part of the grid itself.
pub(super) fn is_layout(rule: &Rule) -> bool {
    matches!(rule.kind(), RuleKind::Jigsaw | RuleKind::Boxes | RuleKind::NoBoxes)
}

/// Whether leaving the rule out only frees the puzzle. Where it is an exception to another, it does not.
pub(super) fn can_go(rules: &[Rule], index: usize) -> bool {
    use RuleKind::*;
    let (rule, has) = (&rules[index], |kind| rules.iter().any(|it| it.kind() == kind));
    let touches = |other: &Rule| {
        other.cells().iter().any(|&a| rule.cells().iter().any(|&b| distance(a, b) == 1))
    };
    match rule.kind() {
        WhiteDot | BlackDot => !has(WhiteDotNegative) && !has(BlackDotNegative),
        X | V => !has(XvNegative),
        kind @ (Minimum | Maximum) => {
            !rules.iter().any(|it| it != rule && it.kind() == kind && touches(it))
        }
        _ => !is_layout(rule),
    }
}

/// In steps along rows and columns.
pub(super) fn distance(a: Cell, b: Cell) -> u8 {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())
}

/// If cages cover each cell once: their totals' sum and the grid's, unless those are the same.
pub(super) fn wrong_totals(puzzle: &Grid) -> Option<[u32; 2]> {
    let cages = puzzle.rules().iter().filter(|rule| rule.kind() == RuleKind::Cage);
    let mut cells = Vec::from_iter(cages.clone().flat_map(Rule::cells).copied());
    cells.sort_unstable();
    let side = u32::from(puzzle.shape().side());
    let sums = [cages.map(Rule::total).sum::<Option<u32>>()?, side * side * (side + 1) / 2];
    (sums[0] != sums[1] && puzzle.shape().cells().eq(cells)).then_some(sums)
}
