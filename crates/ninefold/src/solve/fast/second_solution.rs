//! Looks for a solution that has another digit in some cell. Where one solution is known, that
//! tells whether it is the only one, for less than counting to two.

use fearless_simd::prelude::*;

use super::batch::search_each;
use super::board::{BOX_LANES, Cut, Removal, Stored};
use super::cells::{board_of, givens};
use super::search::{Found, Goal};
use crate::puzzle::set::Member;
use crate::{Candidate, Grid};

#[inline(always)]
pub(super) fn search_all<S: Simd>(simd: S, questions: &[(&Grid, Candidate)]) -> Vec<Found> {
    let mut found = vec![Found::NOTHING; questions.len()];
    search_each(
        simd,
        0..questions.len(),
        #[inline(always)]
        |index, forks| {
            let (puzzle, candidate) = questions[index];
            without(candidate, board_of(simd, givens(puzzle)).store(), forks)
        },
        Goal { solutions: 1, timeout: None },
        &mut found,
    );
    found
}

/// A board has no word for one cell, so this takes two: the digit is in another row of the box,
/// or else in this row and another column.
#[inline(always)]
fn without(candidate: Candidate, mut board: Stored, forks: &mut Vec<Stored>) -> Stored {
    let (row, column) = (usize::from(candidate.cell.row()), usize::from(candidate.cell.column()));
    let (lane, bit) = (BOX_LANES[row / 3 * 3 + column / 3], 1 << candidate.digit.bit());
    let (rows, columns) = (Removal::outside(row % 3, bit), Removal::inside(column % 3, bit));
    let depth = forks.len();
    forks.push(board);
    forks[depth].cut(Cut { lane, rows, columns });
    board.cut(Cut { lane, rows: Removal::inside(row % 3, bit), columns: Removal::NOTHING });
    board
}
