//! Turns cells into triads and back. On easy puzzles this is as much work as the solving.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u8x16, u8x32};

use super::board::Board;
use super::kernel::{ALL_DIGITS, Triads, exclude};
use crate::grid::ClassicCells;

/// A table of byte shuffle indices, made at compile time.
macro_rules! indices {
    (|$byte:ident| $source:expr) => {
        const {
            let mut table = [0u8; 32];
            let mut $byte = 0;
            while $byte < 32 {
                table[$byte] = $source as u8;
                $byte += 1;
            }
            table
        }
    };
}

/// The board on which each given has been taken from the other triads of its box.
///
/// Givens that clash leave a digit with no place, so the rules fail before any guess.
#[inline(always)]
pub(super) fn board_of<S: Simd>(simd: S, cells: &ClassicCells) -> Board<S> {
    let none = i16x16::splat(simd, 0);
    let mut given = Triads { rows: [none; 3], columns: [none; 3] };
    for row in 0..3 {
        // Shuffles keep to their half of a vector: the first half has two bands, the second one.
        // The last band is read from seven cells early, to stay inside the grid.
        let top = u8x16::from_slice(simd, &cells[9 * row..][..16]);
        let middle = u8x16::from_slice(simd, &cells[27 + 9 * row..][..16]);
        let bottom = u8x16::from_slice(simd, &cells[54 - 7 + 9 * row..][..16]);
        let (outer, middle) = (top.combine(bottom), u8x32::block_splat(middle));
        let firsts = u8x32::simd_from(simd, indices!(|byte| byte / 16 * 7 + byte / 2 % 4 % 3 * 3));
        let from_middle = u8x32::simd_from(simd, indices!(|byte| byte / 8 == 1)).simd_eq(1);
        for column in 0..3 {
            let sources = firsts + column as u8;
            let digits = from_middle.select(
                middle.swizzle_dyn_within_blocks(sources),
                outer.swizzle_dyn_within_blocks(sources),
            );
            let bits = bits_of(digits);
            given.rows[row] |= bits;
            given.columns[column] |= bits;
        }
    }
    let all = [i16x16::splat(simd, ALL_DIGITS); 3];
    Triads { rows: exclude(all, given.rows), columns: exclude(all, given.columns) }
}

/// The bit of each digit, which comes in both bytes of its word. A blank has none.
#[inline(always)]
fn bits_of<S: Simd>(digits: u8x32<S>) -> i16x16<S> {
    let simd = digits.token();
    let bits = u8x32::simd_from(simd, indices!(|byte| 1 << (byte % 16) >> 1));
    // The high byte stands for digits from 9 up.
    let places = digits.saturating_sub(indices!(|byte| 8 * ((byte + HIGH_BYTE + 1) % 2)));
    bits.swizzle_dyn_within_blocks(places).bitcast()
}

const HIGH_BYTE: usize = cfg!(target_endian = "little") as usize;

/// A solved puzzle, wherever it lies.
pub(super) trait Solved {
    /// The triads of a box, counted in reading order.
    fn triads(&self, box_index: usize) -> Triads<i16>;
}

/// The cells of a solved puzzle.
#[inline(always)]
pub(super) fn cells_of<S: Simd>(simd: S, solved: &impl Solved, cells: &mut ClassicCells) {
    for band in 0..3 {
        // Low bytes are enough: a cell with no bit in them holds 9.
        let (mut rows, mut columns) = ([0; 16], [0; 16]);
        for stack in 0..3 {
            let triads = solved.triads(3 * band + stack);
            for i in 0..3 {
                rows[3 * i + stack] = triads.rows[i] as u8;
                columns[3 * stack + i] = triads.columns[i] as u8;
            }
        }
        let rows = u8x32::block_splat(rows.simd_into(simd));
        let columns = u8x32::block_splat(columns.simd_into(simd));
        let bits = rows.swizzle_dyn_within_blocks(indices!(|cell| cell / 3))
            & columns.swizzle_dyn_within_blocks(indices!(|cell| cell % 9));
        let digits = (bits - 1).count_ones() + 1;
        cells[27 * band..][..27].copy_from_slice(&digits.as_slice()[..27]);
    }
}
