//! A whole puzzle on one line, and what may stand before and after it.

pub(super) mod hodoku;
pub(super) mod run;
pub(super) mod solo;
pub(super) mod spaced;
mod sudokuwiki;
mod sukaku;

use super::cause::Cause;
use super::cells;
use super::chars::Chars;
use super::cut::{SHORTEST_SIDE, is_separator};
use super::token::Token;
use crate::format::parser::Parsed;
use crate::format::variant::Variant;
use crate::format::{Location, Options, ParseError};
use crate::puzzle::shape::LARGEST_SIDE;

/// A row of the largest grid, with a label at each end.
pub(super) const LONGEST_ROW: usize = LARGEST_SIDE + 2;

/// What is known of the size of a one-line puzzle.
#[derive(Clone, Copy)]
pub(super) struct Sizes<'a> {
    pub(super) options: &'a Options,
    /// The side of the last one.
    pub(super) usual: Option<usize>,
}

impl Sizes<'_> {
    fn told(self) -> Option<usize> {
        self.options.shape.map(|shape| shape.side().into())
    }

    /// The puzzle of which `tokens` are all the cells. They stop at `end`.
    pub(super) fn puzzle(self, tokens: &[Token], end: Location) -> Parsed {
        let (found, side) = (tokens.len(), tokens.len().isqrt());
        let is_square = side * side == found && side >= SHORTEST_SIDE;
        if !is_square || self.told().is_some_and(|told| told != side) {
            return Err(self.miscount(tokens, end));
        }
        let start = tokens[0].at;
        let shape = cells::shape_of(side, self.options).map_err(|cause| cause.at(start));
        let puzzle = shape.and_then(|shape| cells::puzzle(tokens, shape, start, self.options));
        // A line that was cut short may have as many cells as a smaller puzzle, but seldom its sense.
        let is_odd_size = self.told().is_none() && self.usual.is_some_and(|it| it != side);
        if is_odd_size && side <= 10 && side != 9 {
            return puzzle
                .ok()
                .filter(|it| it.grid.conflict().is_none())
                .ok_or_else(|| self.miscount(tokens, end));
        }
        puzzle
    }

    fn miscount(self, tokens: &[Token], end: Location) -> ParseError {
        let found = tokens.len();
        // Those of five grids, with and without the cells that they share.
        if let (369 | 405, None) = (found, self.told()) {
            return Variant::SAMURAI.at(tokens[0].at);
        }
        let near = [12, 16, 25, 27, 36, 49, 64].into_iter().find(|it| found.abs_diff(it * it) <= 8);
        let side = self.told().or(near).or(self.usual).unwrap_or(9);
        let expected = side * side;
        cells::first_stray(tokens, if side == 27 { 9 } else { side }).unwrap_or_else(|| {
            let at = tokens.get(expected).map_or(end, |token| token.at);
            Cause::LineLength { expected, found }.at(at)
        })
    }
}

/// The id before the cells, or else the words after them. A rating is no name.
fn name(chars: &Chars, start: usize, end: usize) -> Option<String> {
    let (before, after) = (&chars.bytes[..start], &chars.bytes[end..]);
    if before.windows(3).any(|it| it == b"://") {
        return None;
    }
    let is_word = |word: &[u8]| word.iter().any(|&it| it.is_ascii_alphabetic() || !it.is_ascii());
    let is_rating = |word: &[u8]| !is_word(word) || word.contains(&b'=');
    let is_name = !after.split(|&byte| is_separator(byte)).all(is_rating);
    chars.name(0..start).or_else(|| chars.name(end..chars.bytes.len()).filter(|_| is_name))
}
