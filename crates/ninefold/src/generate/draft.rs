//! A solution with some of its cells as clues.

use super::quick_check::QuickCheck;
use crate::{Candidate, Cell, Grid};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) puzzle: Grid,
    pub(super) solution: Grid,
    pub(super) clues: usize,
    /// For 9×9 alone.
    quick_check: Option<Box<QuickCheck>>,
}

impl Draft {
    /// Every cell is a clue.
    pub(super) fn full(solution: Grid) -> Self {
        let (clues, quick_check) =
            (solution.values().len(), solution.as_plain().map(QuickCheck::new));
        Self { puzzle: solution.clone(), solution, clues, quick_check }
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: Cell) -> Candidate {
        self.puzzle.set(cell, None);
        self.clues -= 1;
        self.toggle(cell)
    }

    #[inline]
    pub(super) fn restore(&mut self, cell: Cell) {
        let clue = self.toggle(cell);
        self.puzzle.set(cell, Some(clue.digit));
        self.clues += 1;
    }

    /// Whether the puzzle can do without the clue that has just been removed, if that is plain.
    #[inline]
    pub(super) fn is_plainly_redundant(&self, clue: Candidate) -> Option<bool> {
        self.quick_check.as_ref()?.is_redundant(clue)
    }

    #[inline]
    fn toggle(&mut self, cell: Cell) -> Candidate {
        let clue = Candidate::new(cell, self.solution.get(cell).expect("a solution is full"));
        if let Some(quick_check) = &mut self.quick_check {
            quick_check.toggle(clue);
        }
        clue
    }
}
