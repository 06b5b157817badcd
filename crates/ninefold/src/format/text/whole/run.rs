//! Cells with nothing between them, among whatever else is on the line.

use std::ops::Range;

use super::{LONGEST_ROW, Sizes, hodoku, name, sudokuwiki, sukaku};
use crate::Grid;
use crate::format::parser::{Kept, Parsed, Puzzle};
use crate::format::text::cause::Cause;
use crate::format::text::chars::Chars;
use crate::format::text::clean::whole_puzzle;
use crate::format::text::cut::is_separator;
use crate::format::text::field;
use crate::format::text::token::{Token, is_cell};
use crate::format::{Field, Location, Options};

/// A shorter run of digits may be a date or an id. A longer one is a puzzle, whole or damaged.
const SHORTEST_RUN: usize = 15;

/// Where a line's cells are, if they are written with nothing between them.
pub(in crate::format::text) struct Run {
    pub(in crate::format::text) cells: Range<usize>,
    /// The solution that follows, or a second puzzle.
    next: Option<Range<usize>>,
}

impl Run {
    pub(in crate::format::text) fn find(chars: &Chars) -> Option<Self> {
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

    pub(in crate::format::text) fn read(&self, chars: &Chars, sizes: Sizes) -> Parsed {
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
        hodoku::strike_suffix(&mut puzzle, chars, cells.end)?;
        let next = next.clone().filter(|next| next.start > cells.end);
        if let Some(next) = next.as_ref().filter(|next| next.len() >= cells.len() / 2) {
            let text = &chars.bytes[next.clone()];
            if has_blanks(text) && (cells.len() > 64 || !text.iter().all(u8::is_ascii_hexdigit)) {
                return Err(Cause::SecondPuzzle.at(chars.locate(next.start)));
            }
        }
        let end = next.as_ref().map_or(cells.end, |next| next.end);
        puzzle.details.name = name(chars, cells.start, end);
        if sizes.options.keeps_fields && !is_link(chars, &(0..cells.start)) {
            keep_rest(&mut puzzle, chars, cells);
        }
        Ok(puzzle)
    }
}

/// Keeps the words after the `cells`. The first that ends in a full grid is the solution.
fn keep_rest(puzzle: &mut Puzzle, chars: &Chars, cells: Range<usize>) {
    // The boxes and HoDoKu's struck candidates have been read.
    let end = if chars.bytes.get(cells.end) == Some(&b':') { cells.end } else { chars.bytes.len() };
    let (rest, options) = (chars.text(cells.end..end), Options::new().shape(puzzle.grid.shape()));
    let mut words = Vec::from_iter(rest.split_whitespace().filter(|it| !it.starts_with("box=")));
    let solution = (0..words.len()).find_map(|place| {
        let tail = words[place].rsplit(|it: char| !it.is_ascii_alphanumeric()).next()?;
        let read =
            (tail.len() == cells.len()).then(|| field(tail.as_bytes(), Location::START, &options));
        let full = read?.ok().filter(Puzzle::is_full)?;
        words.remove(place);
        Some(full.grid)
    });
    if !words.is_empty() || puzzle.details.name.is_some() || solution.is_some() {
        let fields =
            vec![Field { name: "".into(), value: Some(words.join(" ").into()), is_text: true }];
        puzzle.details.kept = Some(Box::new(Kept { solution, fields }));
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

/// The puzzle that has a character for each cell, or for each candidate, in `range`.
fn read_symbols(chars: &Chars, range: Range<usize>, sizes: Sizes) -> Parsed {
    let text = &chars.bytes[range.clone()];
    let is_classic = sizes.told().is_none_or(|side| side == 9);
    if let Some(cells) = text.try_into().ok().and_then(whole_puzzle).filter(|_| is_classic) {
        let mut puzzle = Puzzle::new(Grid::from_classic(cells), chars.locate(range.start));
        puzzle.details.cells.extend(range.map(|offset| chars.locate(offset)));
        return Ok(puzzle);
    }
    let packed = || sudokuwiki::read(chars, range.clone(), sizes.options);
    if let Some(puzzle) = sukaku::read(chars, range.clone(), sizes).or_else(packed) {
        return puzzle;
    }
    sizes.puzzle(&Vec::from_iter(Token::of_symbols(chars, range.clone())), chars.locate(range.end))
}
