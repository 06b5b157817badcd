//! Looks for a solution that has another digit in some cell. Where one solution is known, that
//! tells whether it is the only one, for less than counting to two.

use fearless_simd::prelude::*;

use super::ClassicCells;
use super::batch::search_each;
use super::board::{BOX_LANES, Cut, Removal, Stored};
use super::cells::board_of;
use super::search::{Found, Goal};

/// Whether the givens have a solution without this digit in this cell.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub givens: &'a ClassicCells,
    pub cell: usize,
    pub digit: u8,
}

#[inline(always)]
pub(super) fn search_all<S: Simd>(simd: S, questions: &[Question], goal: Goal) -> Vec<Found> {
    let mut found = vec![Found::NOTHING; questions.len()];
    search_each(
        simd,
        0..questions.len(),
        #[inline(always)]
        |index, forks| {
            let question = questions[index];
            without(question, board_of(simd, question.givens).store(), forks)
        },
        goal,
        &mut found,
    );
    found
}

/// A board has no word for one cell, so this takes two: the digit is in another row of the box,
/// or else in this row and another column.
#[inline(always)]
fn without(
    Question { cell, digit, .. }: Question,
    mut board: Stored,
    forks: &mut Vec<Stored>,
) -> Stored {
    let (row, column) = (cell / 9, cell % 9);
    let (lane, bit) = (BOX_LANES[row / 3 * 3 + column / 3], 1 << (digit - 1));
    let (rows, columns) = (Removal::outside(row % 3, bit), Removal::inside(column % 3, bit));
    let depth = forks.len();
    forks.push(board);
    forks[depth].cut(Cut { lane, rows, columns });
    board.cut(Cut { lane, rows: Removal::inside(row % 3, bit), columns: Removal::NOTHING });
    board
}
