//! Puzzles as people type and paste them: a line each, or a row on each line.

mod cause;
mod hodoku;
mod line;
mod rows;
#[cfg(test)]
mod tests;

use super::error::Failure;
use super::line_buffer::LineBuffer;
use super::parser::{Parsed, Parser, Puzzle};
use super::{Batch, Location, Options, ParseError};
use crate::Grid;
pub(super) use line::whole_puzzle;
use line::{Line, Row};
use rows::Grouper;

pub(super) struct Text {
    grouper: Grouper,
}

impl Text {
    pub(super) fn new(_: &Options) -> Self {
        Self { grouper: Grouper::default() }
    }
}

/// Reads the one puzzle in a table's field, a string or an attribute, which begins at `start`.
pub(super) fn field(text: &[u8], start: Location, _: &Options) -> Parsed {
    let cells = text.try_into().ok().and_then(whole_puzzle);
    let grid =
        cells.map(Grid::from_classic).ok_or_else(|| ParseError::new(start, "expected 81 cells"))?;
    Ok(Puzzle::new(grid, start))
}

/// Whether `line` by itself is a puzzle, or a row of one.
pub(super) fn is_readable(line: &[u8]) -> bool {
    matches!(Line::parse(line, 1), Line::Puzzle(..) | Line::Row(Row { cells: Ok(_), .. }))
}

impl Parser for Text {
    fn take(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Result<(), Failure> {
        while batch.len() < limit {
            if let Some(record) = self.grouper.pop() {
                batch.push(record);
                continue;
            }
            if self.grouper.is_idle() && take_clean_lines(input, batch, limit) {
                continue;
            }
            let number = input.next_line_number();
            if let Some(text) = input.take_line() {
                self.grouper.push(Line::parse(text, number));
            } else if input.at_end() && !self.grouper.is_idle() {
                self.grouper.finish();
            } else if !(input.is_drained() && self.grouper.pause()) {
                break;
            }
        }
        Ok(())
    }
}

/// The short cut for lines of 81 cells and nothing else. Returns whether it took any.
fn take_clean_lines(input: &mut LineBuffer, batch: &mut Batch, limit: usize) -> bool {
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
