//! Chooses where to branch. The choice depends on the board alone.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::board::{BOX_LANES, Board, Cut, IN_USE, Removal, Stored, lane_numbers};
use super::kernel::{Triads, in_several, without_lowest};

/// Splits a still board in two, so that each solution is on exactly one side. Writes the second
/// side to `untried`, and returns the cut that makes the first.
#[inline(always)]
pub(super) fn split<S: Simd>(board: Board<S>, untried: &mut Stored) -> Cut {
    *untried = board.store();
    let best = best_pair(board) as usize;
    if best == 0 {
        let (lane, is_row, triad, bit) = best_triad(untried);
        let cut = |removal| match is_row {
            true => Cut { lane, rows: removal, columns: Removal::NOTHING },
            false => Cut { lane, rows: Removal::NOTHING, columns: removal },
        };
        untried.cut(cut(Removal::inside(triad, bit)));
        return cut(Removal::outside(triad, bit));
    }
    let (lane, row, column) = (best & 15, best >> 4 & 3, best >> 6 & 3);
    let pair = untried.0.rows[row][lane] & untried.0.columns[column][lane];
    let lower = pair & -pair;
    untried.cut(Cut::placing(pair ^ lower, lane, row, column));
    Cut::placing(lower, lane, row, column)
}

/// The two-candidate cell whose guess should set off the most, or 0 if there is none.
///
/// A cell scores for each digit in its two triads, since those cells are still open. It scores 5
/// more if neither of its digits is locked in a row or column of the box, since either guess then
/// tells both the band and the stack something new. That halves the guesses on the hardest puzzles.
///
/// ```text
/// bit   14 … 8   7  6   5  4   3 … 0
///       score   column   row    lane
/// ```
#[inline(always)]
fn best_pair<S: Simd>(Triads { rows, columns }: Board<S>) -> i16 {
    let simd = rows[0].token();
    let none = i16x16::splat(simd, 0);
    let (in_rows, in_columns) = (in_several(rows), in_several(columns));
    let (open, unlocked) = (in_rows | in_columns, in_rows & in_columns);
    let mut crowding = Triads { rows, columns };
    for i in 0..3 {
        crowding.rows[i] = (rows[i].count_ones() << 8) + ((i as i16) << 4);
        crowding.columns[i] = (columns[i].count_ones() << 8) + ((i as i16) << 6);
    }
    let mut best = none;
    for row in 0..3 {
        for column in 0..3 {
            let cell = rows[row] & columns[column];
            let is_pair = (without_lowest(without_lowest(cell)) | (cell & !open)).simd_eq(none);
            let is_unlocked = (cell & !unlocked).simd_eq(none);
            let score = crowding.rows[row]
                + crowding.columns[column]
                + is_unlocked.select(i16x16::splat(simd, 5 << 8), none);
            best = best.max(is_pair.select(score, none));
        }
    }
    let tagged = best.simd_eq(none).select(none, best + lane_numbers(simd));
    (tagged & i16x16::simd_from(simd, IN_USE)).reduce_max()
}

/// With no two-candidate cell, asks whether a digit is in a triad: one of only two if possible.
/// Returns the box's lane, whether the triad is a row, its place in the box, and the digit's bit.
#[cold]
fn best_triad(board: &Stored) -> (usize, bool, usize, i16) {
    let mut best = (i32::MIN, 0, true, 0, 0);
    for lane in BOX_LANES {
        for (is_row, triads) in [(true, &board.0.rows), (false, &board.0.columns)] {
            for i in 0..3 {
                let [own, next, last] = [i, (i + 1) % 3, (i + 2) % 3].map(|j| triads[j][lane]);
                let in_two = own & next & !last;
                let digits = if in_two != 0 { in_two } else { own & next };
                let crowding = (own.count_ones() + next.count_ones()) as i32;
                let score = if in_two != 0 { 100 } else { 0 } - crowding;
                if digits != 0 && score > best.0 {
                    best = (score, lane, is_row, i, digits & -digits);
                }
            }
        }
    }
    (best.1, best.2, best.3, best.4)
}

/// Room for the untried side, so that it is written in place.
#[inline(always)]
pub(super) fn push_blank(forks: &mut Vec<Stored>) -> &mut Stored {
    let depth = forks.len();
    forks.push(Stored::default());
    &mut forks[depth]
}
