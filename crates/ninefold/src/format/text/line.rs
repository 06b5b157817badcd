//! What one line of text is, taken by itself.

use super::cause::Cause;
use super::chars::Chars;
use super::cut::Pieces;
use super::token::{Token, Value};
use super::views::Move;
use super::whole::run::Run;
use super::whole::{LONGEST_ROW, Sizes, hodoku, solo, spaced};
use super::{margin, prose};
use crate::format::parser::Parsed;
use crate::format::{Family, Location, ParseError};

/// Many times what a 64×64 puzzle takes. A longer line is not even cut into cells.
const LONGEST_LINE: usize = 256 << 10;

const SMALLEST_PUZZLE: usize = 16;

/// A line in which more digits come again is no row with a slip in it.
const MOST_REPEATS_IN_A_ROW: usize = 2;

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

    fn of(written: Chars, sizes: Sizes) -> Self {
        let special = hodoku::read(&written, sizes).or_else(|| solo::read(&written, sizes.options));
        if let Some(puzzle) = special {
            return Self::Whole(puzzle);
        }
        if prose::is_rule(&written) {
            return Self::Rule { is_starred: written.content().starts_with(b"*-") };
        }
        // Further along the line, a run may be the solution of cells that have spaces between them.
        match Run::find(&written) {
            Some(run) if run.cells.len() > LONGEST_ROW && run.cells.start < 81 => {
                Self::Whole(run.read(&written, sizes))
            }
            run => Self::of_cells(written, run, sizes),
        }
    }

    /// A line that has to be cut into cells to tell what it is.
    fn of_cells(written: Chars, run: Option<Run>, sizes: Sizes) -> Self {
        let mut chars = written.clone();
        margin::erase_notes(&mut chars);
        spaced::erase_slashes(&mut chars);
        let pieces = Pieces::of(&chars);
        let tokens = pieces.tokens(&chars);
        let is_framed = chars.bytes.iter().filter(|byte| b"|!".contains(byte)).count() >= 2;
        if chars.bytes.iter().all(|byte| b" \t\x0C\x1A[]{}();".contains(byte)) && tokens.is_empty()
        {
            return Self::Gap;
        }
        if prose::is_heading(&chars, &pieces) {
            return Self::Rule { is_starred: false };
        }
        let is_spaced = spaced::is_spaced(&chars, &pieces);
        let run = run.filter(|_| !is_spaced);
        let is_prose = tokens.is_empty() && !is_framed || prose::is_prose(&chars, &pieces, &tokens);
        let is_long =
            tokens.len() > LONGEST_ROW && tokens.iter().any(|it| it.value != Value::Empty);
        let family = sizes.options.family;
        let mut may_be_whole = false;
        if run.is_some() || tokens.len() >= SMALLEST_PUZZLE {
            let puzzle = match &run {
                Some(run) => run.read(&written, sizes),
                None => spaced::read(&chars, &pieces, sizes),
            };
            let is_told = family == Some(Family::Line) || sizes.options.shape.is_some();
            let is_no_row = match &puzzle {
                _ if is_long && (is_spaced || run.is_some()) => true,
                _ if family == Some(Family::Grid) => false,
                Ok(it) => {
                    is_told || is_prose || it.grid.forbids_any() || prose::repeats(&tokens) > 0
                }
                Err(_) if is_prose => run.is_some(),
                Err(_) => is_long || prose::repeats(&tokens) > MOST_REPEATS_IN_A_ROW,
            };
            if is_no_row {
                return Self::Whole(puzzle);
            }
            may_be_whole = puzzle.is_ok() && !is_framed && family != Some(Family::Grid);
        }
        let is_title = is_prose && prose::may_be_passed_over(&chars, &pieces);
        let chars = if is_title { written } else { chars };
        let row = Row { chars, tokens, is_comment: false, may_be_whole, has_rule_below: false };
        match Move::parse(&row.chars) {
            Some(logged) => Self::Move(logged, row),
            None if is_title => Self::Title(row),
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
        match Run::find(&self.chars).filter(|_| !spaced::is_spaced(&self.chars, &pieces)) {
            Some(run) => run.read(&self.chars, sizes),
            None => spaced::read(&self.chars, &pieces, sizes),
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

/// The text of `#D…`, which a comment that starts with one of these words only resembles.
fn description(chars: &Chars) -> Option<String> {
    let text = chars.bytes.strip_prefix(b"#D")?;
    let is_word = ["aily", "ate", "ifficulty"].iter().any(|it| text.starts_with(it.as_bytes()));
    (!is_word).then(|| chars.text(2..chars.bytes.len()).trim().into())
}
