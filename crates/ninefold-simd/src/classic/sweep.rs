//! A quick first pass for puzzles that need no guess, as most from newspapers and data sets do.
//!
//! Such a puzzle takes three passes, which is less work than copying it into a lane and out
//! again. Here whole groups go in and out together, by transposing, and nothing is served between.

use fearless_simd::prelude::*;

use super::ClassicCells;
use super::cells::{bit_of_digit, byte_table, digit_of_bit, without_givens};
use super::kernel::Triads;
use super::lanes::{Bits, Lanes};
use super::search::Found;

/// The widest vector has this many lanes.
const MOST_LANES: usize = 32;
const FIRST_PASSES: usize = 3;
const MOST_ROUNDS: usize = 4;

/// Room for a group's cells, each as its digit's bit. It is reused, to save clearing it.
type Cells<S> = [<S as Simd>::i16s; 81];

/// Solves what it can of `puzzles`, and returns the places of the others. It stops trying once
/// they turn out to be too hard for it.
#[inline(always)]
pub(super) fn sweep<S: Simd>(
    simd: S,
    puzzles: &[&ClassicCells],
    found: &mut [Found],
) -> Vec<usize> {
    let count = Lanes::<S>::COUNT;
    let mut unsolved = Vec::with_capacity(puzzles.len());
    let mut swept = 0;
    let mut lanes = Lanes::new(simd);
    let mut bits = [S::i16s::splat(simd, 0); 81];
    for (group, found) in puzzles.chunks_exact(count).zip(found.chunks_exact_mut(count)) {
        load(simd, group, &mut bits, &mut lanes);
        for _ in 0..FIRST_PASSES {
            lanes.advance();
        }
        let mut solved = 0;
        for _ in 0..MOST_ROUNDS {
            let resting = lanes.round();
            solved = resting.solved;
            // A round for a straggler or two costs more than starting them again.
            let at_rest = (resting.solved | resting.failed | resting.still).count_ones() as usize;
            if at_rest >= count - count / 16 {
                break;
            }
        }
        unload(simd, &lanes, &mut bits, found);
        for (lane, found) in found.iter_mut().enumerate() {
            found.count = solved >> lane & 1;
        }
        unsolved.extend(Bits(!solved & Lanes::<S>::EVERY).map(|lane| swept + lane));
        swept += count;
        if unsolved.len() > swept / 4 {
            break;
        }
    }
    unsolved.extend(swept..puzzles.len());
    unsolved
}

/// Where each run of cells starts. A run fills a vector, and the last overlaps the one before.
#[inline(always)]
fn runs<S: Simd>() -> impl Iterator<Item = usize> {
    (0..81).step_by(S::u8s::LEN).map(|start| start.min(81 - S::u8s::LEN))
}

#[inline(always)]
fn load<S: Simd>(simd: S, group: &[&ClassicCells], bits: &mut Cells<S>, lanes: &mut Lanes<S>) {
    let none = S::i16s::splat(simd, 0);
    for start in runs::<S>() {
        let mut square = [none; MOST_LANES];
        for (row, puzzle) in square.iter_mut().zip(&group[..S::i16s::LEN]) {
            *row = S::u8s::from_slice(simd, &puzzle[start..][..S::u8s::LEN]).bitcast();
        }
        transpose::<S>(&mut square);
        for (pair, bits) in square.iter().zip(bits[start..][..S::u8s::LEN].chunks_exact_mut(2)) {
            for (byte, bit) in bits.iter_mut().enumerate() {
                let doubled = S::u8s::from_slice(simd, &EVEN_BYTES[..S::u8s::LEN]) + byte as u8;
                *bit = bit_of_digit(pair.to_bytes().swizzle_dyn_within_blocks(doubled)).bitcast();
            }
        }
    }
    for (box_index, triads) in lanes.boxes.iter_mut().enumerate() {
        let mut given = Triads { rows: [none; 3], columns: [none; 3] };
        for row in 0..3 {
            for column in 0..3 {
                let bit = bits[cell_index(box_index, row, column)];
                given.rows[row] |= bit;
                given.columns[column] |= bit;
            }
        }
        *triads = without_givens(given);
    }
}

/// Writes every lane's cells, which are nonsense where it is not solved.
#[inline(always)]
fn unload<S: Simd>(simd: S, lanes: &Lanes<S>, bits: &mut Cells<S>, found: &mut [Found]) {
    let none = S::i16s::splat(simd, 0);
    for (box_index, triads) in lanes.boxes.iter().enumerate() {
        for row in 0..3 {
            for column in 0..3 {
                bits[cell_index(box_index, row, column)] =
                    triads.rows[row] & triads.columns[column];
            }
        }
    }
    for start in runs::<S>() {
        let mut square = [none; MOST_LANES];
        for (pair, bits) in square.iter_mut().zip(bits[start..][..S::u8s::LEN].chunks_exact(2)) {
            let (low, high) = if cfg!(target_endian = "little") { (0, 1) } else { (1, 0) };
            let low_bytes = (bits[low] & 0xFF) | (bits[high] << 8);
            *pair = digit_of_bit(low_bytes.to_bytes()).bitcast();
        }
        transpose::<S>(&mut square);
        for (row, found) in square.iter().zip(&mut found[..S::i16s::LEN]) {
            row.to_bytes().store_slice(&mut found.first[start..][..S::u8s::LEN]);
        }
    }
}

#[inline(always)]
const fn cell_index(box_index: usize, row: usize, column: usize) -> usize {
    27 * (box_index / 3) + 9 * row + 3 * (box_index % 3) + column
}

/// Within each 16 bytes: 0, 0, 2, 2, 4, 4, …
const EVEN_BYTES: [u8; 64] = byte_table!(64, |byte| byte & 14);

/// Transposes as many vectors as each has lanes. Each pass is a perfect shuffle.
#[inline(always)]
fn transpose<S: Simd>(square: &mut [S::i16s; MOST_LANES]) {
    let side = S::i16s::LEN;
    for _ in 0..side.ilog2() {
        let before = *square;
        for i in 0..side / 2 {
            (square[2 * i], square[2 * i + 1]) = before[i].interleave(before[i + side / 2]);
        }
    }
}
