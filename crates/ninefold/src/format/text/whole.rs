//! A whole puzzle on one line, and what may stand before and after it.

use std::ops::Range;

use super::cause::Cause;
use super::cells::{self, LONGEST_SIDE};
use super::chars::Chars;
use super::clean::whole_puzzle;
use super::cut::{Pieces, SHORTEST_SIDE, is_one_cell, is_separator};
use super::token::{Token, Value, is_cell};
use crate::Grid;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Family, Location, Options, ParseError};

/// A row of the largest grid, with a label at each end.
pub(super) const LONGEST_ROW: usize = LONGEST_SIDE + 2;

/// A shorter run of digits may be a date or an id. A longer one is a puzzle, whole or damaged.
const SHORTEST_RUN: usize = 15;

/// An id or a name beside cells that have spaces between them has at most so many words.
const MOST_WORDS_BESIDE: usize = 7;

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
        let near = [12, 16, 25, 27, 36, 49, 64].into_iter().find(|it| found.abs_diff(it * it) <= 8);
        let side = self.told().or(near).or(self.usual).unwrap_or(9);
        let expected = side * side;
        cells::first_stray(tokens, if side == 27 { 9 } else { side }).unwrap_or_else(|| {
            let at = tokens.get(expected).map_or(end, |token| token.at);
            Cause::LineLength { expected, found }.at(at)
        })
    }
}

/// Where a line's cells are, if they are written with nothing between them.
pub(super) struct Run {
    pub(super) cells: Range<usize>,
    /// The solution that follows, or a second puzzle.
    next: Option<Range<usize>>,
}

impl Run {
    pub(super) fn find(chars: &Chars) -> Option<Self> {
        let is_link = chars.bytes.contains(&b'/') && chars.find(b"://").is_some();
        let shortest = if is_link { 36 } else { SHORTEST_RUN };
        // A `#` in a link or before a number starts no comment.
        let is_comment = |at: usize| !chars.bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        let hash = chars.bytes.iter().position(|&byte| byte == b'#').filter(|_| !is_link);
        let end = hash.filter(|&at| is_comment(at)).unwrap_or(chars.bytes.len());
        let text = |range: &Range<usize>| &chars.bytes[range.clone()];
        let mut runs = chars
            .runs(|byte| (is_cell(byte) || byte == b'+') && !(is_link && byte == b'?'))
            .take_while(|run| run.start < end)
            .filter(|run| run.len() >= shortest || is_link && run.len() == 16)
            .filter(|run| is_meant_as_cells(text(run)));
        let (mut cells, mut next) = (runs.next()?, runs.next());
        // A long number or a hash is an id if a puzzle follows it. So is a solution.
        if let Some(puzzle) = next.as_ref().filter(|next| has_blanks(text(next))) {
            let is_id = cells.len() != puzzle.len()
                && cells.len().abs_diff(81) > 8
                && text(&cells).iter().all(u8::is_ascii_alphanumeric);
            if is_id || solves(text(&cells), text(puzzle)) {
                (cells, next) = (puzzle.clone(), runs.next());
            }
        }
        let next = next.filter(|next| hash.is_none_or(|at| at < cells.start || at > next.start));
        Some(Self { cells, next })
    }

    pub(super) fn read(&self, chars: &Chars, sizes: Sizes) -> Parsed {
        let Self { cells, next } = self;
        let is_apart = |at: Option<usize>| {
            let byte = at.and_then(|at| chars.bytes.get(at));
            byte.is_none_or(|&byte| is_separator(byte) || b":=#<>/?&".contains(&byte))
        };
        // A slip of one character leaves two runs, and either may have the length of a puzzle.
        let mut words = chars.runs(|byte| !is_separator(byte));
        let word = words.find(|word| word.end >= cells.end).unwrap_or(cells.clone());
        let is_split = word.len().abs_diff(81) <= 2 && cells.len() < 81 && !is_link(chars, &word);
        let stands_apart = is_apart(cells.start.checked_sub(1)) && is_apart(Some(cells.end));
        let cells = if stands_apart && !is_split { cells.clone() } else { word };
        let mut puzzle = read_symbols(chars, cells.clone(), sizes)?;
        let next = next.clone().filter(|next| next.start > cells.end);
        if let Some(next) = next.as_ref().filter(|next| next.len() >= cells.len() / 2) {
            let text = &chars.bytes[next.clone()];
            if has_blanks(text) && (cells.len() > 64 || !text.iter().all(u8::is_ascii_hexdigit)) {
                return Err(Cause::SecondPuzzle.at(chars.locate(next.start)));
            }
        }
        puzzle.details.name = name(chars, cells.start, next.map_or(cells.end, |next| next.end));
        Ok(puzzle)
    }
}

fn is_link(chars: &Chars, word: &Range<usize>) -> bool {
    chars.bytes[word.clone()].windows(3).any(|it| it == b"://")
}

fn is_meant_as_cells(run: &[u8]) -> bool {
    let letters = run.iter().filter(|it| it.is_ascii_alphabetic());
    let kinds = letters.fold(0_u32, |kinds, letter| kinds | 1 << (letter & 31)).count_ones();
    let has_digit = run.iter().any(u8::is_ascii_digit);
    let has_dots = || run.iter().filter(|&&byte| byte == b'.').count() * 4 > run.len();
    if run.len() > LONGEST_ROW {
        has_digit || has_dots() || run.len().isqrt().pow(2) == run.len() && kinds > 0
    } else {
        has_digit && kinds <= 2 || kinds > 0 && has_dots() && run.len().isqrt().pow(2) == run.len()
    }
}

fn has_blanks(run: &[u8]) -> bool {
    let count = |wanted: fn(&u8) -> bool| run.iter().filter(|it| wanted(it)).count();
    // In a larger solution, `0` and `x` may be digits.
    let most = if run.len() > 81 { run.len().isqrt() } else { 0 };
    count(|it| !it.is_ascii_alphanumeric()) > 0
        || count(|it| *it == b'0') > most
        || count(|it| matches!(it, b'x' | b'X')) > most
}

fn solves(solution: &[u8], puzzle: &[u8]) -> bool {
    solution.len() == puzzle.len()
        && !has_blanks(solution)
        && solution.iter().zip(puzzle).all(|(digit, cell)| digit == cell || has_blanks(&[*cell]))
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

/// The puzzle that has a character for each cell, or for each candidate, in `range`.
fn read_symbols(chars: &Chars, range: Range<usize>, sizes: Sizes) -> Parsed {
    let text = &chars.bytes[range.clone()];
    let is_classic = sizes.told().is_none_or(|side| side == 9);
    if let Some(cells) = text.try_into().ok().and_then(whole_puzzle).filter(|_| is_classic) {
        let mut puzzle = Puzzle::new(Grid::from_classic(cells), chars.locate(range.start));
        puzzle.details.cells.extend(range.map(|offset| chars.locate(offset)));
        return Ok(puzzle);
    }
    if let Some(puzzle) = sukaku(chars, range.clone(), sizes) {
        return puzzle;
    }
    sizes.puzzle(&Vec::from_iter(Token::of_symbols(chars, range.clone())), chars.locate(range.end))
}

/// A 9×9 Sukaku is as long as a 27×27 puzzle, but has no letters. Other sizes must be flawless.
fn sukaku(chars: &Chars, range: Range<usize>, sizes: Sizes) -> Option<Parsed> {
    let text = &chars.bytes[range.clone()];
    let side = (SHORTEST_SIDE..=35).find(|side| side.pow(3) == text.len())?;
    let shape = cells::shape_of(side, sizes.options).ok()?;
    let tokens = range.step_by(side).map(|start| {
        let value = Value::of_places(&chars.bytes[start..start + side]);
        let fault = |place: usize| Cause::SukakuPlace(place + 1).at(chars.locate(start + place));
        Ok(Token { value: value.map_err(fault)?, at: chars.locate(start) })
    });
    let tokens: Result<Vec<_>, ParseError> = tokens.collect();
    let has_marks = |token: &Token| matches!(token.value, Value::Group { marks: Some(1..), .. });
    let count = |wanted: fn(&u8) -> bool| text.iter().filter(|it| wanted(it)).count();
    let is_sukaku = tokens.as_ref().is_ok_and(|tokens| tokens.iter().all(has_marks))
        || side == 9
            && count(|it| matches!(it, b'1'..=b'9')) > 40 + 9 * count(u8::is_ascii_alphabetic);
    let options = sizes.options.clone().family(Family::PencilMarks);
    (is_sukaku && sizes.told().is_none_or(|told| told == side))
        .then(|| tokens.and_then(|it| cells::puzzle(&it, shape, it[0].at, &options)))
}

/// Reads a line that has spaces or delimiters between its cells, or between groups of them.
pub(super) fn read_spaced(chars: &Chars, pieces: &Pieces, sizes: Sizes) -> Parsed {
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
