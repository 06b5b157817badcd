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
/// This is the hot path. It goes 16 bytes at a time with no early exit, so that it compiles to a few
/// vector instructions on any target.
#[inline]
pub(in crate::format) fn whole_puzzle(text: &[u8; 81]) -> Option<ClassicCells> {
    let (mut cells, mut highest) = ([0; 81], [0; 16]);
    for (values, bytes) in cells.as_chunks_mut::<16>().0.iter_mut().zip(text.as_chunks::<16>().0) {
        for lane in 0..16 {
            values[lane] = value(bytes[lane]);
            highest[lane] = highest[lane].max(values[lane]);
        }
    }
    cells[80] = value(text[80]);
    (highest.into_iter().fold(cells[80], u8::max) <= 9).then_some(cells)
}

/// Above 9 if `byte` is no cell.
#[inline]
fn value(byte: u8) -> u8 {
    if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }
}
