//! What one line of text is, taken by itself.

use super::cause::Cause;
use super::chars::Chars;
use super::cut::Pieces;
use super::token::{Token, Value};
use super::views::Move;
use super::whole::{self, LONGEST_ROW, Run, Sizes};
use super::{hodoku, margin, prose, solo};
use crate::format::parser::Parsed;
use crate::format::{Family, Location, ParseError};

/// Many times what a 64×64 puzzle takes. A longer line is not even cut into cells.
const LONGEST_LINE: usize = 256 << 10;

/// A paragraph of a mail fits.
const LONGEST_TITLE: usize = 4 << 10;

pub(super) enum Line {
    /// Nothing but white space or a comment.
    Gap,
    /// The comment in which an `.sdk` file describes its puzzle.
    Name(String),
    /// Simple Sudoku's has a star in each corner.
    Rule {
        is_starred: bool,
    },
    Title(Row),
    Move(Move, Row),
    Row(Row),
    Whole(Parsed),
}

/// A line that may be a row of a grid. Only its neighbours can tell.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) chars: Chars,
    pub(super) tokens: Vec<Token>,
    pub(super) is_comment: bool,
    /// It may also be a small puzzle, all on one line.
    pub(super) may_be_whole: bool,
    pub(super) has_rule_below: bool,
}

impl Line {
    pub(super) fn parse(text: &[u8], start: Location, sizes: Sizes) -> Self {
        if text.len() > LONGEST_LINE {
            return match text.trim_ascii_start() {
                [] | [b'#', ..] => Self::Gap,
                _ => Self::Whole(Err(Cause::TooLong(LONGEST_LINE >> 10).at(start))),
            };
        }
        let mut chars = Chars::new(text, start);
        if let Some(name) = description(&chars) {
            return Self::Name(name);
        }
        let is_comment = margin::erase_prefix(&mut chars);
        match Self::of(chars, sizes) {
            line if !is_comment => line,
            Self::Row(row) => Self::Row(Row { is_comment, may_be_whole: false, ..row }),
            rule @ Self::Rule { .. } => rule,
            _ => Self::Gap,
        }
    }

    fn of(mut chars: Chars, sizes: Sizes) -> Self {
        let family = sizes.options.family;
        if let Some(puzzle) =
            hodoku::read(&chars, sizes).or_else(|| solo::read(&chars, sizes.options))
        {
            return Self::Whole(puzzle);
        }
        if prose::is_rule(&chars) {
            return Self::Rule { is_starred: chars.content().starts_with(b"*-") };
        }
        let run = Run::find(&chars);
        // Only a line with many words before the run needs cutting to tell where its cells are.
        let is_plain = |run: &&Run| run.cells.len() > LONGEST_ROW && run.cells.start < 81;
        if let Some(run) = run.as_ref().filter(is_plain) {
            return Self::Whole(run.read(&chars, sizes));
        }
        let written = chars.clone();
        margin::erase_notes(&mut chars);
        split_slashed_rows(&mut chars);
        let pieces = Pieces::of(&chars);
        let tokens = pieces.tokens(&chars);
        let is_framed = chars.bytes.iter().filter(|byte| b"|!".contains(byte)).count() >= 2;
        if tokens.is_empty() && !is_framed {
            return Self::Gap;
        }
        if prose::is_heading(&chars, &pieces) {
            return Self::Rule { is_starred: false };
        }
        let is_spaced = is_spaced(&chars, &pieces);
        let run = run.filter(|_| !is_spaced);
        let read = |chars: &Chars| match &run {
            Some(run) => run.read(&written, sizes),
            None => whole::read_spaced(chars, &pieces, sizes),
        };
        let is_prose = prose::is_prose(&chars, &pieces, &tokens);
        let is_long =
            tokens.len() > LONGEST_ROW && tokens.iter().any(|it| it.value != Value::Empty);
        let mut may_be_whole = false;
        if is_spaced && is_long || run.as_ref().is_some_and(|run| run.cells.len() > LONGEST_ROW) {
            return Self::Whole(read(&chars));
        } else if family != Some(Family::Grid) && (run.is_some() || tokens.len() >= 16) {
            let puzzle = read(&chars);
            let has_repeats = tokens.len() > 12 && prose::repeats(&tokens) > 2;
            let is_whole = match &puzzle {
                Ok(_)
                    if is_prose
                        || family == Some(Family::Line)
                        || sizes.options.shape.is_some() =>
                {
                    true
                }
                Ok(it) => it.grid.forbids_any() || prose::repeats(&tokens) > 0,
                Err(_) => (has_repeats || is_long) && !is_prose || is_prose && run.is_some(),
            };
            if is_whole {
                return Self::Whole(puzzle);
            }
            may_be_whole = puzzle.is_ok() && !is_framed;
        }
        let is_control = |byte: &u8| byte.is_ascii_control() && *byte != b'\t';
        let is_title = is_prose
            && !prose::holds_row(&chars, &pieces)
            && !chars.bytes.iter().any(is_control)
            && chars.bytes.len() <= LONGEST_TITLE;
        let mut row = Row { chars, tokens, is_comment: false, may_be_whole, has_rule_below: false };
        match Move::parse(&row.chars) {
            Some(logged) => Self::Move(logged, row),
            None if is_title => {
                row.chars = written;
                Self::Title(row)
            }
            None if family == Some(Family::Line) || is_long => Self::Whole(row.as_whole(sizes)),
            None => Self::Row(row),
        }
    }
}

impl Row {
    pub(super) fn start(&self) -> Location {
        self.chars.locate(self.chars.indent())
    }

    /// The line as a puzzle by itself, which mostly says why it is none.
    pub(super) fn as_whole(&self, sizes: Sizes) -> Parsed {
        let is_cell =
            |token: &Token| !matches!(token.value, Value::Stray(_)) && !token.value.is_letter();
        let end = self.chars.locate(self.chars.bytes.trim_ascii_end().len());
        let is_line_asked_for = sizes.options.family == Some(Family::Line);
        if self.tokens.len() == 9 && self.tokens.iter().all(is_cell) && !is_line_asked_for {
            return Err(Cause::LoneRow.at(end));
        }
        let pieces = Pieces::of(&self.chars);
        match Run::find(&self.chars).filter(|_| !is_spaced(&self.chars, &pieces)) {
            Some(run) => run.read(&self.chars, sizes),
            None => whole::read_spaced(&self.chars, &pieces, sizes),
        }
    }

    /// Why a line of words is no puzzle and no row.
    pub(super) fn wordy(&self) -> ParseError {
        let is_odd = |byte: &u8| !matches!(byte, b'0'..=b'9' | b'.' | b' ' | b'\t' | b',');
        let offset = self.chars.bytes.iter().position(is_odd).unwrap_or(self.chars.indent());
        let found = self.chars.original(offset);
        Cause::Character { found, side: 9 }.at(self.chars.locate(offset))
    }
}

/// Whether the line has many cells, or many groups of cells, with something between them.
fn is_spaced(chars: &Chars, pieces: &Pieces) -> bool {
    let count = pieces.ranges.len();
    let group = pieces.ranges.get((count / 2).wrapping_sub(1)).map_or(0, |range| range.len());
    let is_group = |word: &&[u8]| {
        word.len() == group && word.iter().any(|byte| !byte.is_ascii_alphabetic() || *byte == b'x')
    };
    let groups = pieces.words(chars).filter(is_group).count();
    if pieces.are_cells { count >= 12 } else { groups >= 7 && groups * 2 > count }
}

/// The text of `#D…`, which a comment that starts with one of these words only resembles.
fn description(chars: &Chars) -> Option<String> {
    let text = chars.bytes.strip_prefix(b"#D")?;
    let is_word = ["aily", "ate", "ifficulty"].iter().any(|it| text.starts_with(it.as_bytes()));
    (!is_word).then(|| chars.text(2..chars.bytes.len()).trim().into())
}

/// Erases the slashes of `53..7..../6..195.../…`.
fn split_slashed_rows(chars: &mut Chars) {
    let rows = || chars.content().trim_ascii_end().split(|&byte| byte == b'/');
    if rows().count() == 9 && rows().all(|row| row.len().abs_diff(9) <= 1) {
        chars.bytes.iter_mut().filter(|byte| **byte == b'/').for_each(|byte| *byte = b' ');
    }
}
