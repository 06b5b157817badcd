//! A line of HoDoKu's library: `:code:digits:grid:deleted:…`.
//!
//! In the grid, `+5` is a player's entry. `deleted` lists struck candidates as digit, row, column.
//! The other fields describe a test, and are not read.

use super::cause::Cause;
use crate::{Candidate, Cell, Digit, Grid, Position, Shape};

/// An error, with its offset in the line.
type Fault = (usize, Cause);

pub(super) fn parse(line: &[u8]) -> Result<Position, Fault> {
    let mut offset = 0;
    let fields = line.split(|&byte| byte == b':').map(|field| {
        offset += field.len() + 1;
        (offset - field.len() - 1, field)
    });
    let mut fields = fields.skip(3);
    let (start, grid) = fields.next().ok_or((line.len(), Cause::LibraryFields))?;
    let mut position = parse_grid(grid).map_err(|(offset, cause)| (start + offset, cause))?;
    let (mut start, deleted) = fields.next().unwrap_or_default();
    for word in deleted.split(|&byte| byte == b' ') {
        if !word.is_empty() {
            position.strike(parse_candidate(word).ok_or((start, Cause::LibraryCandidate))?);
        }
        start += word.len() + 1;
    }
    Ok(position)
}

fn parse_grid(text: &[u8]) -> Result<Position, Fault> {
    let (mut cells, mut is_entry) = (Vec::new(), false);
    for (offset, &byte) in text.iter().enumerate() {
        match byte {
            b'+' if !is_entry && matches!(text.get(offset + 1), Some(b'1'..=b'9')) => {
                is_entry = true
            }
            b'.' | b'0'..=b'9' => {
                cells.push((Digit::new(byte.saturating_sub(b'0')), std::mem::take(&mut is_entry)))
            }
            _ if byte.is_ascii() => return Err((offset, Cause::Character(byte.into()))),
            _ => return Err((offset, Cause::Byte(byte))),
        }
    }
    if cells.len() != 81 {
        return Err((text.len(), Cause::LineLength(cells.len())));
    }
    let cells = || Shape::CLASSIC.cells().zip(&cells);
    let mut puzzle = Grid::empty(Shape::CLASSIC);
    cells().for_each(|(cell, &(digit, is_entry))| puzzle.set(cell, digit.filter(|_| !is_entry)));
    let mut position = Position::new(&puzzle);
    for (cell, &(digit, _)) in cells().filter(|(_, (_, is_entry))| *is_entry) {
        position.place(Candidate::new(cell, digit.expect("an entry has a digit")), &mut drop);
    }
    Ok(position)
}

fn parse_candidate(word: &[u8]) -> Option<Candidate> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word else { return None };
    Some(Candidate::new(Cell::new(row - b'1', column - b'1'), Digit::new(digit - b'0')?))
}
