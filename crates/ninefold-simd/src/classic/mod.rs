//! The 9×9 engine. Start at `kernel`, which has the rules and the bit layout.
//!
//! One puzzle is a `board`, and `search` runs on it. Many puzzles share `lanes`, which `sweep`
//! and then `batch` keep busy. Both ways `guess` alike, so they find the same solutions.

#![allow(clippy::needless_range_loop, reason = "row and column each index several arrays")]

mod batch;
mod board;
mod cells;
mod guess;
mod kernel;
mod lanes;
mod search;
mod second_solution;
mod sweep;

use fearless_simd::Simd;

pub use self::search::{Found, Goal, Watchdog};
pub use self::second_solution::Question;
use crate::{Backend, on_backend};

/// The digits in reading order, with 0 for blank.
pub type ClassicCells = [u8; 81];

pub fn search(backend: Backend, givens: &ClassicCells, goal: Goal) -> Found {
    let mut found = Found::NOTHING;
    on_backend!(backend, |simd| {
        let board = cells::board_of(simd, givens).store();
        search::search(simd, &board, &mut Vec::new(), goal, &mut found);
    });
    found
}

pub fn search_all(backend: Backend, puzzles: &[&ClassicCells], goal: Goal) -> Vec<Found> {
    on_backend!(backend, |simd| batch::search_all(simd, puzzles, goal))
}

pub fn search_second_solutions(backend: Backend, questions: &[Question], goal: Goal) -> Vec<Found> {
    on_backend!(backend, |simd| second_solution::search_all(simd, questions, goal))
}

/// A search that can be taken up again after each solution.
pub struct Listing {
    backend: Backend,
    forks: Vec<board::Stored>,
}

impl Listing {
    pub fn new(backend: Backend, givens: &ClassicCells) -> Self {
        Self {
            backend,
            forks: vec![on_backend!(backend, |simd| cells::board_of(simd, givens).store())],
        }
    }

    pub fn is_over(&self) -> bool {
        self.forks.is_empty()
    }

    pub fn resume(&mut self, goal: Goal) -> Found {
        let mut found = Found::NOTHING;
        if let (Some(fork), forks) = (self.forks.pop(), &mut self.forks) {
            on_backend!(self.backend, |simd| search::search(simd, &fork, forks, goal, &mut found));
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_of_clashing_givens_fails_before_a_guess() {
        let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
        let backend = Backend::available()[0];
        for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut givens = [0; 81];
            (givens[a], givens[b]) = [1 + (a + b) as u8 % 9; 2].into();
            let rest = on_backend!(backend, |simd| cells::board_of(simd, &givens).propagate());
            let clash = units(a).into_iter().zip(units(b)).any(|(a, b)| a == b);
            assert_eq!(rest == board::Rest::Failed, clash, "cells {a} and {b}");
        }
    }
}
