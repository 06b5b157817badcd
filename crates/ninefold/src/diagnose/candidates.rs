//! The digits that each cell has in some solution.

use super::trials::Trials;
use crate::{Candidate, Cell, Digit, Grid, Position, Shape};

/// Each cell's true candidates: the digits that it has in some solution. That of a given is its own.
///
/// ```
/// # use ninefold::{Candidate, Cell, diagnose::Checker};
/// let diagnosis = Checker::new().candidates(true).diagnose(&".2.4.4.221434321".parse()?);
/// let (candidates, cell) = (diagnosis.candidates().unwrap(), Cell::new(0, 0));
/// assert!(candidates.of(cell).map(|digit| digit.get()).eq([1, 3]));
/// assert!(candidates.of(cell).all(|digit| candidates.count(Candidate::new(cell, digit)) == Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueCandidates {
    shape: Shape,
    /// By cell and digit: how many of the solutions that were found have it.
    found: Vec<u64>,
    has_all_solutions: bool,
}

impl TrueCandidates {
    /// Lists the solutions if they `are_few`, and otherwise looks for one with each candidate.
    pub(super) fn find(puzzle: &Grid, are_few: bool, trials: &Trials) -> Self {
        let (shape, position) = (puzzle.shape(), Position::new(puzzle));
        let found = vec![0; shape.cell_count() * usize::from(shape.side())];
        let mut candidates = Self { shape, found, has_all_solutions: false };
        if are_few {
            candidates.has_all_solutions = trials.each_solution(puzzle, |it| candidates.add(it));
            return candidates;
        }
        for cell in position.blank_cells() {
            for digit in position.marks(cell) {
                if candidates.found(Candidate { cell, digit }) == 0 {
                    let mut trial = puzzle.clone();
                    trial.set(cell, Some(digit));
                    trials.solution(&trial).iter().for_each(|it| candidates.add(it));
                }
            }
        }
        candidates
    }

    /// Those of `cell`, in order.
    pub fn of(&self, cell: Cell) -> impl Iterator<Item = Digit> + Clone {
        self.shape.digits().filter(move |&digit| self.found(Candidate { cell, digit }) > 0)
    }

    /// How many solutions have `candidate`. It is `None` unless all were [counted](super::Diagnosis::count).
    pub fn count(&self, candidate: Candidate) -> Option<u64> {
        self.has_all_solutions.then(|| self.found(candidate))
    }

    fn found(&self, candidate: Candidate) -> u64 {
        let fits =
            self.shape.contains(candidate.cell) && candidate.digit.get() <= self.shape.side();
        if fits { self.found[self.index_of(candidate)] } else { 0 }
    }

    fn add(&mut self, solution: &Grid) {
        for clue in solution.clues() {
            let index = self.index_of(clue);
            self.found[index] += 1;
        }
    }

    fn index_of(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.shape.index_of(cell) * usize::from(self.shape.side()) + usize::from(digit.get() - 1)
    }
}
