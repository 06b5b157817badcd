//! A search that learns from its conflicts. A step costs many of the depth-first search's, but where
//! that fails in the same way over and over, this needs far fewer.

mod encode;
mod solver;

use self::encode::Candidates;
use self::solver::{Answer, Solver};
use super::Progress;
use super::board::Board;
use super::model::Model;

pub(super) struct Learner {
    solver: Solver,
    candidates: Candidates,
}

impl Learner {
    /// `board` is the state before any guess, and `scores` say which cells to try first. `None` if the
    /// problem is too large.
    pub(super) fn new(model: &Model, board: &Board, scores: &[f32]) -> Option<Self> {
        encode::encode(model, board, scores).map(|(solver, candidates)| Self { solver, candidates })
    }

    pub(super) fn work(&self) -> u64 {
        self.solver.work
    }

    /// It will not find this solution.
    pub(super) fn exclude(&mut self, solution: &[u8]) {
        let digits = self.candidates.iter().zip(solution);
        self.solver.add(digits.map(|(literals, &digit)| !literals[usize::from(digit - 1)]));
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, work: u64) -> Progress {
        match self.solver.solve(self.solver.work + work) {
            Answer::Satisfied => Progress::Found,
            Answer::Unsatisfiable => Progress::Ended,
            Answer::Paused => Progress::Paused,
        }
    }

    pub(super) fn solution(&self) -> Vec<u8> {
        let digit = |literals: &[_; 16]| literals.iter().position(|&it| self.solver.is_true(it));
        self.candidates
            .iter()
            .map(|literals| digit(literals).map_or(0, |bit| bit as u8 + 1))
            .collect()
    }
}
