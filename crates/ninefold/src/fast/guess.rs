//! Chooses where to branch. The choice depends on the board alone.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::board::{BOX_LANES, Board, Cut, IN_USE, Stored, lane_numbers};
use super::kernel::{Triads, in_several, without_lowest};

/// Splits a still board in two. Each solution is on exactly one side.
#[inline(always)]
pub(super) fn split<S: Simd>(board: Board<S>, stored: &Stored) -> [Cut; 2] {
    let best = best_pair(board);
    if best == 0 {
        return split_digit(stored);
    }
    let (lane, row, column) =
        ((best & 15) as usize, (best >> 4 & 3) as usize, (best >> 6 & 3) as usize);
    let pair = stored.0.rows[row % 3][lane] & stored.0.columns[column % 3][lane];
    let lower = pair & -pair;
    [place(lane, row, column, lower), place(lane, row, column, pair ^ lower)]
}

/// The two-candidate cell whose guess should set off the most, or 0 if there is none.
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

/// The cut that puts the digit with this `bit` in a cell.
#[inline(always)]
pub(super) fn place(lane: usize, row: usize, column: usize, bit: i16) -> Cut {
    Cut {
        lane: lane as u8,
        digits: Triads { rows: except(row, bit), columns: except(column, bit) },
    }
}

#[inline(always)]
fn except(kept: usize, bit: i16) -> [i16; 3] {
    [
        if kept == 0 { 0 } else { bit },
        if kept == 1 { 0 } else { bit },
        if kept == 2 { 0 } else { bit },
    ]
}

/// With no two-candidate cell, asks whether a digit is in a triad: where it has two if possible.
#[cold]
fn split_digit(Stored(board): &Stored) -> [Cut; 2] {
    let mut best = (i32::MIN, [Cut::default(); 2]);
    for lane in BOX_LANES {
        for (is_row, triads) in [(true, &board.rows), (false, &board.columns)] {
            let triads = triads.map(|triad| triad[lane]);
            for i in 0..3 {
                let (next, last) = (triads[(i + 1) % 3], triads[(i + 2) % 3]);
                let in_two = triads[i] & next & !last;
                let digits = if in_two != 0 { in_two } else { triads[i] & next };
                let crowding = (triads[i].count_ones() + next.count_ones()) as i32;
                let score = if in_two != 0 { 100 } else { 0 } - crowding;
                if digits != 0 && score > best.0 {
                    let bit = digits & -digits;
                    let inside = except(i, bit);
                    let cuts = [inside, inside.map(|removed| removed ^ bit)].map(|removed| {
                        let (rows, columns) =
                            if is_row { (removed, [0; 3]) } else { ([0; 3], removed) };
                        Cut { lane: lane as u8, digits: Triads { rows, columns } }
                    });
                    best = (score, cuts);
                }
            }
        }
    }
    best.1
}
