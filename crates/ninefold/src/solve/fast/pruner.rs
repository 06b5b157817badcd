//! Finds out whether a board has a solution at all, for a search that has gone long without one.
//!
//! A sparse grid can hide a small contradiction, such as three digits that need the same two
//! cells. Depth-first search meets it anew under every way of filling the rest, which can take
//! hours. A SAT solver learns it once. Only the yes or no is used, so solutions keep their order.

use super::board::{BOX_LANES, Stored};
use crate::puzzle::set::Member;
use crate::solve::general::Sat;
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Grid, Shape};

pub(super) struct Pruner {
    /// `None` if the time ran out while it was being built.
    sat: Option<Sat>,
    /// The last solution. It answers for every board that still allows it.
    witness: Option<Grid>,
}

impl Pruner {
    #[cold]
    pub(super) fn new(clock: Clock) -> Box<Self> {
        Box::new(Self { sat: Sat::of_rules(Shape::CLASSIC, clock), witness: None })
    }

    /// Whether `board` is proved to have no solution. Not so if the time runs out.
    #[cold]
    pub(super) fn refutes(&mut self, board: &Stored) -> bool {
        let allows = |it: &Candidate| candidates(board, it.cell) >> it.digit.bit() & 1 == 1;
        if self.witness.as_ref().is_some_and(|grid| grid.clues().all(|it| allows(&it))) {
            return false;
        }
        let shape = Shape::CLASSIC;
        let all = shape
            .cells()
            .flat_map(|cell| shape.digits().map(move |digit| Candidate { cell, digit }));
        let answer =
            self.sat.as_mut().and_then(|sat| sat.solve_without(all.filter(|it| !allows(it))));
        let Some(solution) = answer else { return false };
        self.witness = solution;
        self.witness.is_none()
    }
}

fn candidates(Stored(board): &Stored, cell: Cell) -> i16 {
    let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
    let lane = BOX_LANES[row / 3 * 3 + column / 3];
    board.rows[row % 3][lane] & board.columns[column % 3][lane]
}
