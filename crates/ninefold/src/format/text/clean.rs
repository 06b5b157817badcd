//! The short cut for lines of 81 cells and nothing else.

use crate::Grid;
use crate::format::line_buffer::LineBuffer;
use crate::format::{Batch, Location};
use crate::grid::ClassicCells;

/// Returns whether it took any.
pub(super) fn take_clean_lines(input: &mut LineBuffer, batch: &mut Batch, limit: usize) -> bool {
    let (available, first_line) = (input.available(), input.next_line_number());
    let (mut rest, mut taken) = (available, 0);
    for _ in batch.len()..limit {
        let Some((text, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
            rest.split_first_chunk()
        else {
            break;
        };
        let Some(cells) = whole_puzzle(text) else { break };
        batch.push_line(Grid::from_classic(cells), Location::line_start(first_line + taken as u64));
        (rest, taken) = (after, taken + 1);
    }
    input.skip_lines(taken, available.len() - rest.len());
    taken > 0
}

/// The values of `text`, if it is nothing but cells.
///
/// This is the hot path. It has no early exit, so that both loops compile to a few vector
/// instructions on any target.
#[inline]
pub(in crate::format) fn whole_puzzle(text: &[u8; 81]) -> Option<ClassicCells> {
    let all_cells = text.iter().fold(true, |all, &byte| all & is_cell(byte));
    let mut cells = [0; 81];
    for (cell, &byte) in cells.iter_mut().zip(text) {
        *cell = value(byte);
    }
    all_cells.then_some(cells)
}

#[inline]
fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// `.` comes before `0` in ASCII, so both blanks become 0.
#[inline]
fn value(cell: u8) -> u8 {
    cell.saturating_sub(b'0')
}
