//! Finds out whether a board has a solution at all, for a search that has lost its way.
//!
//! A sparse grid can hide a small contradiction, such as three digits that need the same two
//! cells. Depth-first search meets it anew under every way of filling the rest, which can take
//! hours. A SAT solver learns it once. Only the yes or no is used, so solutions keep their order.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::board::{BOX_LANES, Stored};
use crate::clock::Clock;
use crate::{Cell, Shape};

pub(super) struct Scout {
    /// Holds the rules. A board is given to it as assumptions, so all that it learns stays true.
    solver: Solver<Clock>,
    /// "This cell holds this digit", by cell in reading order and digit from 0.
    holds: [[Lit; 9]; 81],
    has_witness: bool,
}

impl Callbacks for Clock {
    fn stop(&self) -> bool {
        self.has_run_out()
    }
}

impl Scout {
    #[cold]
    pub(super) fn new(clock: Clock) -> Box<Self> {
        let mut solver = Solver::new(SolverOpts::default(), clock);
        let holds =
            [[(); 9]; 81].map(|cell| cell.map(|()| Lit::new(solver.new_var_default(), true)));
        for digits in holds {
            exactly_one(&mut solver, digits.into());
        }
        let shape = Shape::CLASSIC;
        for unit in shape.units() {
            let cells: Vec<_> =
                shape.cells_of(unit).map(|cell| holds[shape.index_of(cell)]).collect();
            for digit in 0..9 {
                exactly_one(&mut solver, cells.iter().map(|cell| cell[digit]).collect());
            }
        }
        Box::new(Self { solver, holds, has_witness: false })
    }

    /// Whether `board` is proved to have no solution. Not so if the time runs out.
    #[cold]
    pub(super) fn refutes(&mut self, board: &Stored) -> bool {
        let mut ruled_out = Vec::new();
        for (cell, digits) in Shape::CLASSIC.cells().zip(&self.holds) {
            let candidates = candidates(board, cell);
            ruled_out.extend(
                (0..9).filter(|digit| candidates >> digit & 1 == 0).map(|digit| !digits[digit]),
            );
        }
        // The last solution answers for every board that still allows it.
        if self.has_witness
            && ruled_out.iter().all(|&lit| self.solver.value_lit(lit) == lbool::TRUE)
        {
            return false;
        }
        let answer = self.solver.solve_limited(&ruled_out);
        self.has_witness = answer == lbool::TRUE;
        answer == lbool::FALSE
    }
}

fn exactly_one(solver: &mut Solver<Clock>, mut options: Vec<Lit>) {
    let mut pair = Vec::new();
    for (i, &first) in options.iter().enumerate() {
        for &second in &options[..i] {
            pair.clear();
            pair.extend([!first, !second]);
            solver.add_clause_reuse(&mut pair);
        }
    }
    solver.add_clause_reuse(&mut options);
}

fn candidates(Stored(board): &Stored, cell: Cell) -> i16 {
    let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
    let lane = BOX_LANES[row / 3 * 3 + column / 3];
    board.rows[row % 3][lane] & board.columns[column % 3][lane]
}
