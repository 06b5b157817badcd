//! A line of HoDoKu's library: `:code:digits:grid:deleted:…`.
//!
//! In the grid, `+5` is a player's entry. `deleted` lists struck candidates as digit, row, column.
//! The other fields describe a test, and are not read.

use std::ops::Range;

use super::Sizes;
use crate::format::ParseError;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::text::cause::Cause;
use crate::format::text::cells::position_of;
use crate::format::text::chars::Chars;
use crate::format::text::token::Token;
use crate::{Candidate, Cell, Digit, Shape};

/// A shorter line that starts with a colon is a rule, a row or a title.
const SHORTEST_LINE: usize = 28;

pub(in crate::format::text) fn read(chars: &Chars, sizes: Sizes) -> Option<Parsed> {
    let content = chars.content();
    let is_library_line = matches!(content, [b':', b'0'..=b'9' | b':', ..]);
    (is_library_line && content.len() >= SHORTEST_LINE).then(|| parse(chars, sizes))
}

fn parse(chars: &Chars, sizes: Sizes) -> Parsed {
    let line = chars.bytes.split(|&byte| byte == b'#').next().unwrap_or_default().trim_ascii_end();
    let mut offset = 0;
    let fields = line.split(|&byte| byte == b':').map(|field| {
        offset += field.len() + 1;
        offset - field.len() - 1..offset - 1
    });
    let mut fields = fields.skip(3);
    let grid = fields.next().ok_or_else(|| Cause::LibraryFields.at(chars.locate(line.len())))?;
    let tokens = Vec::from_iter(Token::of_symbols(chars, grid.clone()));
    let mut puzzle = Sizes { usual: Some(9), ..sizes }.puzzle(&tokens, chars.locate(grid.end))?;
    puzzle.details.start = chars.locate(chars.indent());
    strike(&mut puzzle, chars, fields.next().unwrap_or_default())?;
    Ok(puzzle)
}

/// Strikes the candidates of `grid:214 616`, which is a library line without its first fields.
/// After a grid with no entries, one number is its count of solutions.
pub(super) fn strike_suffix(
    puzzle: &mut Puzzle,
    chars: &Chars,
    end: usize,
) -> Result<(), ParseError> {
    let Some(rest) = chars.bytes[end..].strip_prefix(b":") else { return Ok(()) };
    let field = rest.split(|byte| b":#".contains(byte)).next().unwrap_or_default().trim_ascii_end();
    let words = field.split(|&byte| byte == b' ');
    let is_meant = puzzle.details.position.is_some() || words.clone().count() > 1;
    if is_meant
        && puzzle.grid.shape() == Shape::CLASSIC
        && words.clone().all(|it| parse_candidate(it).is_some())
    {
        strike(puzzle, chars, end + 1..end + 1 + field.len())?;
    }
    Ok(())
}

fn strike(puzzle: &mut Puzzle, chars: &Chars, deleted: Range<usize>) -> Result<(), ParseError> {
    let mut start = deleted.start;
    for word in chars.bytes[deleted].split(|&byte| byte == b' ') {
        if !word.is_empty() {
            let fault = || Cause::LibraryCandidate.at(chars.locate(start));
            position_of(puzzle).strike(parse_candidate(word).ok_or_else(fault)?);
        }
        start += word.len() + 1;
    }
    Ok(())
}

fn parse_candidate(word: &[u8]) -> Option<Candidate> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word else { return None };
    Some(Candidate::new(Cell::new(row - b'1', column - b'1'), Digit::new(digit - b'0')?))
}
