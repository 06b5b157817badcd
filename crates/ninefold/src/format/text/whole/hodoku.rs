//! A line of HoDoKu's library: `:code:digits:grid:deleted:…`.
//!
//! In the grid, `+5` is a player's entry. `deleted` lists struck candidates as digit, row, column.
//! The other fields describe a test, and are not read.

use super::Sizes;
use crate::format::parser::Parsed;
use crate::format::text::cause::Cause;
use crate::format::text::cells::position_of;
use crate::format::text::chars::Chars;
use crate::format::text::token::Token;
use crate::{Candidate, Cell, Digit};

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
    let deleted = fields.next().unwrap_or_default();
    let mut start = deleted.start;
    for word in line[deleted].split(|&byte| byte == b' ') {
        if !word.is_empty() {
            let fault = || Cause::LibraryCandidate.at(chars.locate(start));
            position_of(&mut puzzle).strike(parse_candidate(word).ok_or_else(fault)?);
        }
        start += word.len() + 1;
    }
    Ok(puzzle)
}

fn parse_candidate(word: &[u8]) -> Option<Candidate> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word else { return None };
    Some(Candidate::new(Cell::new(row - b'1', column - b'1'), Digit::new(digit - b'0')?))
}
