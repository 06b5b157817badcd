//! The short cut for lines of 81 cells and nothing else.

use crate::Grid;
use crate::format::line_buffer::LineBuffer;
use crate::format::{Batch, Location};
use crate::puzzle::grid::ClassicCells;

/// Returns whether it took any. It leaves a line that other text follows, which may be about it.
pub(super) fn take_clean_lines(input: &mut LineBuffer, batch: &mut Batch, limit: usize) -> bool {
    let (available, first_line) = (input.available(), input.next_line_number());
    let (mut rest, mut last, mut taken) = (available, available, 0);
    for _ in batch.len()..limit {
        let Some((text, after)) = split_line(rest) else { break };
        let Some(cells) = whole_puzzle(text) else { break };
        batch.push_line(Grid::from_classic(cells), Location::line_start(first_line + taken as u64));
        (last, rest, taken) = (rest, after, taken + 1);
    }
    let next = rest.trim_ascii_start();
    let is_cut_short = next.len() <= 82 && next.iter().all(|&it| value(it) <= 9 || it == b'\r');
    if taken > 0 && !is_cut_short && !starts_clean(next) {
        batch.pop_line();
        (rest, taken) = (last, taken - 1);
    }
    input.skip_lines(taken, available.len() - rest.len());
    taken > 0
}

pub(super) fn starts_clean(text: &[u8]) -> bool {
    split_line(text).is_some_and(|(line, _)| whole_puzzle(line).is_some())
}

/// The first line of `text` and what follows it, if that line is as long as a puzzle.
#[inline(always)]
fn split_line(text: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    let (line, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) = text.split_first_chunk()? else {
        return None;
    };
    // In a map of regions the last cell is like a neighbour, which in a puzzle is a clash.
    // A blank becomes a byte that text never has, since a branch on it could not be predicted.
    let last = std::hint::select_unpredictable(line[80] > b'0', line[80], 0xFF);
    let may_be_map = last == line[79] || last == line[71];
    (!may_be_map).then_some((line, after))
}

/// The values of `text`, if it is nothing but cells.
///
/// This is the hot path. It goes 16 bytes at a time with no early exit, so that it compiles to a few
/// vector instructions on any target.
#[inline(always)]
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
