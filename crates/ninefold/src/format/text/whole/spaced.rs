//! A line that has spaces or delimiters between its cells, or between groups of them.

use std::ops::Range;

use super::{Sizes, name};
use crate::format::parser::Parsed;
use crate::format::text::cause::Cause;
use crate::format::text::chars::Chars;
use crate::format::text::cut::{Pieces, is_one_cell};
use crate::format::text::token::{Token, is_cell};

/// An id or a name beside cells that have spaces between them has at most so many words.
const MOST_WORDS_BESIDE: usize = 7;

/// Whether the line has many cells, or many groups of cells, with something between them.
pub(in crate::format::text) fn is_spaced(chars: &Chars, pieces: &Pieces) -> bool {
    let count = pieces.ranges.len();
    let group = pieces.ranges.get((count / 2).wrapping_sub(1)).map_or(0, |range| range.len());
    let is_group = |word: &&[u8]| {
        word.len() == group && word.iter().any(|byte| !byte.is_ascii_alphabetic() || *byte == b'x')
    };
    let groups = pieces.words(chars).filter(is_group).count();
    if pieces.are_cells { count >= 12 } else { groups >= 7 && groups * 2 > count }
}

/// Erases the slashes of `53..7..../6..195.../…`.
pub(in crate::format::text) fn erase_slashes(chars: &mut Chars) {
    let rows = || chars.content().trim_ascii_end().split(|&byte| byte == b'/');
    if rows().count() == 9 && rows().all(|row| row.len().abs_diff(9) <= 1) {
        chars.bytes.iter_mut().filter(|byte| **byte == b'/').for_each(|byte| *byte = b' ');
    }
}

pub(in crate::format::text) fn read(chars: &Chars, pieces: &Pieces, sizes: Sizes) -> Parsed {
    let ranges = &pieces.ranges[body(chars, pieces)];
    let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
        return sizes.puzzle(&[], chars.locate(0));
    };
    let mut tokens = Vec::new();
    for range in ranges.iter().cloned() {
        match pieces.are_cells {
            true => tokens.push(Token::of_word(chars, range)),
            false => tokens.extend(Token::of_symbols(chars, range)),
        }
    }
    let (puzzle, solution) = tokens.split_at(tokens.len() / 2);
    let agrees = |(cell, digit): (&Token, &Token)| {
        digit.value.is_filled() && (cell.value == digit.value || !cell.value.is_filled())
    };
    let has_solution = tokens.len() == 2 * 81 && puzzle.iter().zip(solution).all(agrees);
    let mut puzzle =
        sizes.puzzle(if has_solution { puzzle } else { &tokens }, chars.locate(last.end))?;
    // One group may be short and another long, which would move the cells between them.
    if let Some(odd) = ranges.iter().find(|it| !pieces.are_cells && it.len() != first.len()) {
        let cause = Cause::GroupLength { expected: first.len(), found: odd.len() };
        return Err(cause.at(chars.locate(odd.start)));
    }
    puzzle.details.name = name(chars, first.start, last.end);
    Ok(puzzle)
}

/// Which pieces are cells, and not an id before them or a rating after.
fn body(chars: &Chars, pieces: &Pieces) -> Range<usize> {
    let words = Vec::from_iter(pieces.words(chars));
    let count = words.len();
    if count < if pieces.are_cells { 16 } else { 9 } {
        return 0..count;
    }
    let is_decimal = |word: &[u8]| word.len() > 2 && word.contains(&b'.');
    let has_decimals = words.iter().filter(|word| is_decimal(word)).count() > MOST_WORDS_BESIDE;
    let has_blanks = words.iter().any(|word| matches!(word, [b'.' | b'0']));
    let group = words[count / 2 - 1].len();
    let is_beside = |word: &[u8]| match pieces.are_cells {
        true if word.is_empty() => has_blanks,
        true => !is_one_cell(word, count) || is_decimal(word) && !has_decimals,
        false => word.len().abs_diff(group) > 1 || !word.iter().all(|&it| is_cell(it)),
    };
    let reach = MOST_WORDS_BESIDE.min(count / 3);
    let start = (0..reach).rfind(|&index| is_beside(words[index])).map_or(0, |index| index + 1);
    start..(count - reach..count).find(|&index| is_beside(words[index])).unwrap_or(count)
}
