//! Turns cells into triads and back. On easy puzzles this is as much work as the solving.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u8x16, u8x32};

use super::ClassicCells;
use super::board::Board;
use super::kernel::{ALL_DIGITS, Triads, Words, exclude};

/// A table of bytes for a shuffle, made at compile time.
macro_rules! byte_table {
    ($length:literal, |$byte:ident| $value:expr) => {
        const {
            let mut table = [0u8; $length];
            let mut $byte = 0;
            while $byte < $length {
                table[$byte] = $value as u8;
                $byte += 1;
            }
            table
        }
    };
}
pub(super) use byte_table;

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
        let firsts =
            u8x32::simd_from(simd, byte_table!(32, |byte| byte / 16 * 7 + byte / 2 % 4 % 3 * 3));
        let from_middle = u8x32::simd_from(simd, byte_table!(32, |byte| byte / 8 == 1)).simd_eq(1);
        for column in 0..3 {
            let sources = firsts + column as u8;
            let digits = from_middle.select(
                middle.swizzle_dyn_within_blocks(sources),
                outer.swizzle_dyn_within_blocks(sources),
            );
            let bits: i16x16<S> = bit_of_digit(digits).bitcast();
            given.rows[row] |= bits;
            given.columns[column] |= bits;
        }
    }
    without_givens(given)
}

#[inline(always)]
pub(super) fn without_givens<S: Simd, V: Words<S>>(given: Triads<V>) -> Triads<V> {
    let all = [V::splat(given.rows[0].token(), ALL_DIGITS); 3];
    Triads { rows: exclude(all, given.rows), columns: exclude(all, given.columns) }
}

/// Turns words that have a digit in both bytes into that digit's bit. A blank has none.
#[inline(always)]
pub(super) fn bit_of_digit<S: Simd, V: Octets<S>>(digits: V) -> V {
    const LOW_BYTE: usize = cfg!(target_endian = "big") as usize;
    let bits = byte_table!(64, |byte| 1 << (byte % 16) >> 1);
    let digits_below = byte_table!(64, |byte| 8 * ((byte + LOW_BYTE) % 2));
    let places = digits.saturating_sub(V::from_slice(digits.token(), &digits_below[..V::LEN]));
    V::from_slice(digits.token(), &bits[..V::LEN]).swizzle_dyn_within_blocks(places)
}

/// Turns the low byte of a digit's bit into the digit. That byte is enough: for 9 it is 0.
#[inline(always)]
pub(super) fn digit_of_bit<S: Simd, V: Octets<S>>(bits: V) -> V {
    (bits - 1).count_ones() + 1
}

/// A vector of bytes.
pub(super) trait Octets<S: Simd>: SimdInt<S, Element = u8, ByteVector = Self> {}

impl<S: Simd, V: SimdInt<S, Element = u8, ByteVector = V>> Octets<S> for V {}

/// A solved puzzle, wherever it lies.
pub(super) trait Solved {
    /// The triads of a box, counted in reading order.
    fn triads(&self, box_index: usize) -> Triads<i16>;
}

/// The cells of a solved puzzle.
#[inline(always)]
pub(super) fn cells_of<S: Simd>(simd: S, solved: &impl Solved, cells: &mut ClassicCells) {
    for band in 0..3 {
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
        let bits = rows.swizzle_dyn_within_blocks(byte_table!(32, |cell| cell / 3))
            & columns.swizzle_dyn_within_blocks(byte_table!(32, |cell| cell % 9));
        let digits = digit_of_bit(bits);
        cells[27 * band..][..27].copy_from_slice(&digits.as_slice()[..27]);
    }
}
