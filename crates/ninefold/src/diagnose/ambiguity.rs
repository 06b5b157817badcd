//! Where the solutions of a puzzle differ, and which one clue would tell them apart.

use std::collections::{BTreeSet, HashSet};

use super::trials::Trials;
use crate::{Candidate, Cell, Grid, Position};

/// A puzzle with several solutions, and what has been learnt of them.
pub(super) struct Ambiguity<'a> {
    /// It has the puzzle's solutions. What is proved is written in, to make later proofs shorter.
    narrowed: Grid,
    trials: &'a Trials,
}

impl<'a> Ambiguity<'a> {
    pub(super) fn new(puzzle: &Grid, trials: &'a Trials) -> Self {
        Self { narrowed: puzzle.clone(), trials }
    }

    /// A grid with the same solutions, which are quicker to find.
    pub(super) fn narrowed(&self) -> &Grid {
        &self.narrowed
    }

    /// The cells in which some solution differs from `solution`. Each cell is asked for another
    /// digit, so the solutions need not be few; and one that is found answers for every cell where
    /// it differs.
    pub(super) fn undecided(&mut self, solution: &Grid) -> Vec<Cell> {
        let (position, mut undecided) = (Position::new(&self.narrowed), BTreeSet::new());
        for cell in position.blank_cells() {
            if undecided.contains(&cell) {
                continue;
            }
            let mut others = position.marks(cell).filter(|&it| Some(it) != solution.get(cell));
            let clues = |digit| self.trials.solution(&self.with(Candidate { cell, digit }));
            match others.find_map(clues) {
                Some(other) => undecided
                    .extend(position.blank_cells().filter(|&it| other.get(it) != solution.get(it))),
                None if self.trials.were_cut_short() => break,
                None => self.narrowed.set(cell, solution.get(cell)),
            }
        }
        Vec::from_iter(undecided)
    }

    /// The clues for `undecided` cells that leave exactly one solution. Two solutions that are
    /// found answer for every clue that they share.
    pub(super) fn deciding_clues(&mut self, undecided: &[Cell]) -> Vec<Candidate> {
        let position = Position::new(&self.narrowed);
        let marks = |&cell| position.marks(cell).map(move |digit| Candidate { cell, digit });
        let (mut shared, mut deciding) = (HashSet::new(), Vec::new());
        for clue in undecided.iter().flat_map(marks) {
            if shared.contains(&clue) {
                continue;
            }
            match self.trials.first_two(&self.with(clue)).as_deref() {
                None => break,
                // To forbid a digit would take a 9×9 grid from the fast engine.
                Some([]) if self.narrowed.as_plain().is_some() => {}
                Some([]) => self.narrowed.forbid(clue),
                Some([_]) => deciding.push(clue),
                Some([one, other, ..]) => {
                    shared.extend(one.clues().filter(|it| other.get(it.cell) == Some(it.digit)));
                }
            }
        }
        deciding
    }

    fn with(&self, Candidate { cell, digit }: Candidate) -> Grid {
        let mut trial = self.narrowed.clone();
        trial.set(cell, Some(digit));
        trial
    }
}
