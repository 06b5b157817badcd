//! What one line of text is, taken by itself.

use std::ops::Range;

use super::cause::Cause;
use super::chars::Chars;
use super::cut::Pieces;
use super::headings::Heading;
use super::token::{Token, Value, is_cell};
use super::views::Move;
use super::whole::run::Run;
use super::whole::{LONGEST_ROW, Sizes, hodoku, solo, spaced};
use super::{margin, prose};
use crate::Shape;
use crate::format::parser::Parsed;
use crate::format::variant::{self, Variant};
use crate::format::{Family, Location, Options, ParseError, notation, numbers};

/// Many times what a 64×64 puzzle takes. A longer line is not even cut into cells.
const LONGEST_LINE: usize = 256 << 10;

const SMALLEST_PUZZLE: usize = 16;

/// A line in which more digits come again is no row with a slip in it.
const MOST_REPEATS_IN_A_ROW: usize = 2;

/// The rows of a samurai cross one grid, two grids, or all its width.
pub(super) const SAMURAI_WIDTHS: [usize; 3] = [9, 18, 21];

pub(super) enum Line {
    /// Nothing but white space.
    Gap,
    Comment(Heading),
    /// The comment in which an `.sdk` file describes its puzzle.
    Name(String, Heading),
    /// Simple Sudoku's has a star in each corner.
    Rule {
        is_starred: bool,
    },
    Title(Row),
    Move(Move, Row),
    Row(Row),
    Whole(Parsed),
    /// A map of regions or cages, and the error that it makes of its puzzle.
    Map(ParseError),
    /// A row of a grid that is past the limit.
    TooWide(ParseError),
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
        if let Some(record) = notation::read(text, start) {
            return Self::Whole(record);
        }
        let mut chars = Chars::new(text, start);
        if let Some(name) = description(&chars) {
            return Self::Name(name.clone(), Heading::of_name(&name, start));
        }
        let is_comment = margin::erase_prefix(&mut chars);
        let boxes = margin::take_boxes(&mut chars).filter(|_| sizes.options.shape.is_none());
        let options = boxes.map(|shape| sizes.options.clone().shape(shape));
        let line = Self::of(
            chars.clone(),
            Sizes { options: options.as_ref().unwrap_or(sizes.options), ..sizes },
        );
        match line {
            line if !is_comment && sizes.options.is_answer => line,
            line if !is_comment => line.with_rules(chars),
            Self::Row(row) => Self::Row(Row { is_comment, may_be_whole: false, ..row }),
            rule @ Self::Rule { .. } => rule,
            Self::Title(_) => Self::Comment(Heading::of(&chars)),
            _ => Self::Gap,
        }
    }

    pub(super) fn row(&self) -> Option<&Row> {
        match self {
            Self::Title(row) | Self::Row(row) => Some(row),
            _ => None,
        }
    }

    /// What the line is, once any sign of other rules in it is heeded.
    fn with_rules(self, chars: Chars) -> Self {
        let is_bare = |row: &Row| !row.chars.bytes.iter().any(u8::is_ascii_alphabetic);
        if matches!(&self, Self::Row(row) if is_bare(row)) || matches!(self, Self::Gap) {
            return self;
        }
        let start = chars.locate(chars.indent());
        let text = chars.plain();
        let has_word = !variant::is_plain(&text);
        let is_keyed = has_word && text.split_once([':', '=']).is_some_and(|it| it.0.len() < 30);
        let lists_clues = || is_keyed && !text.contains("://") && Heading::of(&chars).lists_clues();
        match self {
            Self::Row(row) if has_word && Heading::of(&chars).is_sign() => {
                Self::Title(Row { chars, ..row })
            }
            Self::Whole(Err(_)) if lists_clues() => Self::Title(Row::new(chars, Vec::new())),
            Self::Whole(record) => {
                let is_only_puzzle = record.as_ref().is_ok_and(|puzzle| {
                    let cells = puzzle.grid.values();
                    text.len() < 2 * cells.len() && variant::of_map(cells).is_none()
                });
                let map = if is_only_puzzle { None } else { maps_in(&chars) };
                let record = match map {
                    Some((variant, None)) => return Self::Map(variant.at(start)),
                    Some((variant, Some(givens))) => {
                        variant.at(start).applied_to(givens_beside_map(&chars, givens))
                    }
                    None => record,
                };
                let named = variant::of_line_with_cells(&text).map(|variant| variant.at(start));
                Self::Whole(named.iter().fold(record, |record, sign| sign.applied_to(record)))
            }
            line => line,
        }
    }

    fn of(written: Chars, sizes: Sizes) -> Self {
        let special = hodoku::read(&written, sizes).or_else(|| solo::read(&written, sizes.options));
        if let Some(puzzle) = special {
            return Self::Whole(puzzle);
        }
        if prose::is_wrapping(&written) {
            return Self::Rule { is_starred: false };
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
        if is_long && pieces.are_cells {
            let cells = Vec::from_iter(tokens.iter().map(|token| token.value.rank()));
            if let Err(error) = numbers::check_row(&cells, tokens[0].at) {
                return Self::TooWide(error);
            }
        }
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
                Err(_) if SAMURAI_WIDTHS.contains(&tokens.len()) => false,
                Err(_) => is_long || prose::repeats(&tokens) > MOST_REPEATS_IN_A_ROW,
            };
            if is_no_row {
                return Self::Whole(puzzle);
            }
            may_be_whole = puzzle.is_ok() && !is_framed && family != Some(Family::Grid);
        }
        let is_title = is_prose && prose::may_be_passed_over(&chars, &pieces);
        let chars = if is_title { written } else { chars };
        let row = Row { may_be_whole, ..Row::new(chars, tokens) };
        match Move::parse(&row.chars) {
            Some(logged) => Self::Move(logged, row),
            None if is_title => Self::Title(row),
            None if family == Some(Family::Line) || is_long => Self::Whole(row.as_whole(sizes)),
            None => Self::Row(row),
        }
    }
}

impl Row {
    fn new(chars: Chars, tokens: Vec<Token>) -> Self {
        Self { chars, tokens, is_comment: false, may_be_whole: false, has_rule_below: false }
    }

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

/// The rule of a map on the line, and where any puzzle beside it is.
fn maps_in(chars: &Chars) -> Option<(Variant, Option<Range<usize>>)> {
    let runs = chars.runs(is_cell).filter(|run| run.len() >= SMALLEST_PUZZLE);
    // A forum's jigsaw is its givens and then its regions, with nothing between.
    let halves = runs.flat_map(|run| {
        let is_double = (run.len() / 2).isqrt().pow(2) * 2 == run.len();
        let middle = run.start + if is_double { run.len() / 2 } else { 0 };
        [run.start..middle, middle..run.end].into_iter().filter(|half| !half.is_empty())
    });
    let halves = Vec::from_iter(halves);
    let map_of = |run: &Range<usize>| {
        let labels = &chars.bytes[run.clone()];
        let is_long = labels.len() >= 36 || halves.len() > 1;
        variant::of_map(Some(labels).filter(|it| is_long && !it.contains(&b'.'))?)?
    };
    let (map, variant) = halves.iter().rev().find_map(|run| Some((run, map_of(run)?)))?;
    Some((variant, halves.iter().find(|run| *run != map).cloned()))
}

/// They may have a side that boxes do not divide.
fn givens_beside_map(chars: &Chars, cells: Range<usize>) -> Parsed {
    let shape = u8::try_from(cells.len().isqrt()).ok().and_then(Shape::of_variant);
    let options = shape.into_iter().fold(Options::new(), Options::shape);
    super::field(&chars.bytes[cells.clone()], chars.locate(cells.start), &options)
}

/// The text of `#D…`, which a comment that starts with one of these words only resembles.
fn description(chars: &Chars) -> Option<String> {
    let text = chars.bytes.strip_prefix(b"#D")?;
    let is_word = ["aily", "ate", "ifficulty"].iter().any(|it| text.starts_with(it.as_bytes()));
    (!is_word).then(|| chars.text(2..chars.bytes.len()).trim().into())
}
