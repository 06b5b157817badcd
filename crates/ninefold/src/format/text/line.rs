//! What one line of text is, taken by itself.

use super::cause::Cause;
use super::hodoku;
use crate::Position;
use crate::format::{Location, ParseError};
use crate::grid::ClassicCells;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// With more cells than this, a line was meant as a whole puzzle and not as a row.
const MOST_CELLS_IN_A_ROW: usize = 27;

pub(super) enum Line {
    /// Nothing but white space or a comment.
    Gap,
    Puzzle(ClassicCells, Location),
    Position(Box<Position>, Location),
    DamagedPuzzle(ParseError),
    Row(Row),
}

/// A line that may be a row of a grid. Only its neighbours can tell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) start: Location,
    pub(super) cells: Result<[u8; 9], Damage>,
    /// False for a title, a rule or other text that hardly has cells in it.
    pub(super) looks_like_row: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Damage {
    /// Only cells, but this many.
    Length(usize),
    /// Something other than a cell, after this many cells.
    Stray(usize, Cause),
}

impl Line {
    pub(super) fn parse(text: &[u8], number: u64) -> Self {
        // Files that were joined have a mark at the start of each.
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        let text = text.split(|&byte| byte == b'#').next().unwrap_or(text).trim_ascii_end();
        let content = text.trim_ascii_start();
        let start = Location::line_start(number).right(text.len() - content.len());
        if content.is_empty() {
            return Self::Gap;
        }
        if let Some(cells) = content.try_into().ok().and_then(whole_puzzle) {
            return Self::Puzzle(cells, start);
        }
        if content.starts_with(b":") && content.len() > MOST_CELLS_IN_A_ROW {
            return match hodoku::parse(content) {
                Ok(position) => Self::Position(Box::new(position), start),
                Err((offset, cause)) => {
                    Self::DamagedPuzzle(ParseError::new(start.right(offset), cause))
                }
            };
        }
        let cells = content.iter().filter(|&&byte| is_cell(byte)).count();
        if let (9, Ok(row)) = (cells, <[u8; 9]>::try_from(content)) {
            return Self::Row(Row { start, cells: Ok(row.map(value)), looks_like_row: true });
        }
        let damage = Damage::of(content);
        if cells > MOST_CELLS_IN_A_ROW {
            return Self::DamagedPuzzle(damage.in_line(start));
        }
        let marks = content.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
        let looks_like_row = cells * 2 > marks || (cells > 0 && marks == 9 && content.len() == 9);
        Self::Row(Row { start, cells: Err(damage), looks_like_row })
    }
}

impl Damage {
    fn of(content: &[u8]) -> Self {
        let Some(offset) = content.iter().position(|&byte| !is_cell(byte)) else {
            return Self::Length(content.len());
        };
        let rest = &content[offset..content.len().min(offset + 4)];
        let cause = match rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
            Some(' ' | '\t') if offset == 81 => Cause::TrailingText,
            Some(character) => Cause::Character(character),
            None => Cause::Byte(content[offset]),
        };
        Self::Stray(offset, cause)
    }

    /// The error, if the line that begins at `start` should have been a whole puzzle.
    pub(super) fn in_line(self, start: Location) -> ParseError {
        self.error(start, 81, Cause::LineLength)
    }

    /// The error, if the line that begins at `start` should have been a row.
    pub(super) fn in_row(self, start: Location) -> ParseError {
        self.error(start, 9, Cause::RowLength)
    }

    fn error(self, start: Location, expected: usize, length: fn(usize) -> Cause) -> ParseError {
        match self {
            Self::Length(found) => ParseError::new(start.right(found.min(expected)), length(found)),
            Self::Stray(offset, cause) => ParseError::new(start.right(offset), cause),
        }
    }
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
