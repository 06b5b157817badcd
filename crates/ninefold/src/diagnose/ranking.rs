//! Which slip is likeliest.
//!
//! A fix weighs the chance of the slip that it undoes, times how much the mended puzzle looks like
//! one that a setter would make. A wrong fix is seldom symmetric or minimal by luck.

use super::fix::{Edit, Fix, FixKind, Total};
use super::slips::neighbours;
use super::trials::{OtherSolutions, Trials, without};
use crate::support::sort;
use crate::{Candidate, Cell, Grid, Symmetry};

const SYMMETRIC: f64 = 1000.0;
const MINIMAL: f64 = 30.0;

/// Beside dropping, changing or moving a clue, adding one is rare.
const STRAY: f64 = 0.25;

/// Suspects that no fix tells apart are compared by their solutions, up to this many.
const SOLUTIONS_COMPARED: u64 = 1000;

/// Fixes with their weights, heaviest first.
pub(super) struct Ranking(Vec<(Fix, f64)>);

impl Ranking {
    pub(super) fn new(puzzle: &Grid, fixes: Vec<Fix>, trials: &Trials) -> Self {
        let mut other_solutions = OtherSolutions::new();
        let weigh = |fix: Fix| {
            let mended = fix.applied_to(puzzle);
            (
                fix,
                chance_of_slip(fix, &mended) * plausibility(&mended, trials, &mut other_solutions),
            )
        };
        let mut weighed = Vec::from_iter(fixes.into_iter().map(weigh));
        sort::by(&mut weighed, |a, b| b.1.total_cmp(&a.1));
        Self(weighed)
    }

    /// The added clues, and then the rest.
    pub(super) fn fixes(&self) -> Vec<Fix> {
        let mut fixes = Vec::from_iter(self.0.iter().map(|&(fix, _)| fix));
        sort::by_key(&mut fixes, |fix| fix.kind() != FixKind::Add);
        fixes
    }

    pub(super) fn likeliest(&self) -> Option<Fix> {
        let (&(first, weight), others) = self.0.split_first()?;
        (weight > others.iter().map(|&(_, weight)| weight).sum()).then_some(first)
    }

    /// Orders suspects by the weight of their fixes. The rest follow by how near their removal comes
    /// to a proper puzzle.
    pub(super) fn suspects(
        &self,
        puzzle: &Grid,
        all: Vec<Candidate>,
        trials: &Trials,
    ) -> Vec<Cell> {
        let mut scored = Vec::from_iter(all.into_iter().map(|clue| {
            let own = self.0.iter().filter(|(fix, _)| fix.erases() == Some(clue));
            let weight: f64 = own.map(|&(_, weight)| weight).sum();
            let solutions = trials.count(&without(puzzle, clue.cell), SOLUTIONS_COMPARED);
            (clue.cell, weight, solutions.unwrap_or(u64::MAX))
        }));
        sort::by(&mut scored, |a, b| b.1.total_cmp(&a.1).then(a.2.cmp(&b.2)));
        scored.into_iter().map(|(cell, ..)| cell).collect()
    }

    /// Orders rules, by their indexes, by the weight of their fixes.
    pub(super) fn sort_rules(&self, rules: &mut [usize]) {
        let weight = |&rule: &usize| -> f64 {
            let own = self.0.iter().filter(|(fix, _)| fix.total().is_some_and(|it| it.0 == rule));
            own.map(|&(_, weight)| weight).sum()
        };
        sort::by(rules, |a, b| weight(b).total_cmp(&weight(a)));
    }
}

/// A clue can be dropped in one way, but changed or moved in several, which share the chance.
fn chance_of_slip(Fix(edit): Fix, mended: &Grid) -> f64 {
    let shape = mended.shape();
    match edit {
        Edit::Add(_) => 1.0,
        Edit::Change(..) => 1.0 / f64::from(shape.side() - 1),
        Edit::Move(_, home) => {
            1.0 / neighbours(shape, home).filter(|&cell| mended.get(cell).is_none()).count() as f64
        }
        Edit::Remove(_) => STRAY / f64::from(shape.side()),
        Edit::Total(Total { old, new, .. }) => {
            let is_swapped = old % 10 == new / 10 && old / 10 == new % 10;
            let is_one_slip = old % 10 == new % 10 || old / 10 == new / 10 || is_swapped;
            (if is_one_slip { 1.0 } else { STRAY }) / 10.0
        }
    }
}

fn plausibility(mended: &Grid, trials: &Trials, other_solutions: &mut OtherSolutions) -> f64 {
    if Symmetry::of(mended) != Symmetry::None {
        return SYMMETRIC;
    }
    if trials.is_minimal(mended, other_solutions) { MINIMAL } else { 1.0 }
}
