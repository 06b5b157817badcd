//! Makes records of rows that belong together.
//!
//! | Rows | Records |
//! | --- | --- |
//! | each a small puzzle by itself | a puzzle for each, or a refusal if they are a large one too |
//! | a multiple of the side | a grid for each, unreadable if one of its rows is |
//! | the same, and a stray line before or after | the stray line is an unreadable record too |
//! | hardly any that are alike | an unreadable record for each line |
//! | any other | as many unreadable records as they are nearest to having grids |

use super::cause::Cause;
use super::layout::{Cut, Layout};
use super::line::{Row, SAMURAI_WIDTHS};
use super::records::Records;
use super::token::{Token, Value};
use super::whole::Sizes;
use crate::Shape;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::variant::{self, Variant};
use crate::format::{Family, Options, ParseError, numbers};

#[derive(Default)]
pub(super) struct Block {
    pub(super) rows: Vec<Row>,
    /// The title above.
    pub(super) name: Option<String>,
    /// The title is an `.sdk` file's `[State]`.
    pub(super) is_state: bool,
    /// Its frame is Simple Sudoku's.
    pub(super) is_starred: bool,
    /// The line on which the paragraph began, if its first rows have been let go already.
    pub(super) began_at: Option<u64>,
}

pub(super) struct Judge {
    options: Options,
    /// The sides of the one-line puzzles before and after the rows.
    last_side: Option<usize>,
    pub(super) next_side: Option<usize>,
    pub(super) records: Records,
    pub(super) has_records: bool,
    pub(super) fatal: Option<ParseError>,
}

impl Judge {
    pub(super) fn new(options: Options) -> Self {
        let mut records = Records::default();
        records.keeps_solutions = options.is_answer;
        Self { options, last_side: None, next_side: None, records, has_records: false, fatal: None }
    }

    pub(super) fn sizes(&self) -> Sizes<'_> {
        Sizes { options: &self.options, usual: self.last_side }
    }

    pub(super) fn note_whole(&mut self, shape: Option<Shape>) {
        self.last_side = shape.map(|shape| shape.side().into()).or(self.last_side);
        (self.next_side, self.has_records) = (None, true);
    }

    /// Whether `block` can be judged now, when its writer may be waiting for the answer.
    pub(super) fn needs_no_more(&self, block: &Block) -> bool {
        let layout = Layout::of(&block.rows, &self.options);
        // Padding and spacers make a grid look whole before it is.
        let optional = layout.rows.iter().filter(|cut| cut.is_optional).count();
        let may_be_padded = optional > 1 || layout.rows.first().is_some_and(|it| it.is_optional);
        let is_proper_puzzle = |row: &Row| {
            let givens = row.tokens.iter().filter(|it| it.value.is_filled()).count();
            row.may_be_whole && givens >= row.tokens.len().isqrt()
        };
        let starts_no_grid = |row: &Row| {
            let text = row.chars.content().trim_ascii_end();
            text.iter().all(|it| it.is_ascii_alphanumeric() || *it == b'.')
                && !row.is_comment
                && !matches!(text.len(), 4 | 6 | 8..=10 | 12 | 16 | 25)
                && self.options.shape.is_none_or(|it| usize::from(it.side()) != text.len())
        };
        // If the first row proves to be labels, a row is still to come.
        layout.is_whole() && !may_be_padded && !layout.may_have_heading()
            || self.has_stray_first(&layout)
            || block.rows.iter().all(is_proper_puzzle)
            || block.rows.len() <= 3 && block.rows.iter().all(starts_no_grid)
    }

    pub(super) fn judge(&mut self, block: Block) {
        if block.rows.is_empty() || self.fatal.is_some() {
            return;
        }
        if let Some(record) = self.other_form(&block) {
            self.has_records = true;
            let is_cut_up = record.is_err();
            self.records.push(record);
            self.records.headings.in_clues = is_cut_up;
            return;
        }
        let layout = Layout::of(&block.rows, &self.options);
        let (side, rows) = (layout.side, &layout.rows[..]);
        let alike = rows.iter().filter(|cut| cut.cells.len() == side).count();
        // Comments may hold any numbers, so they are a grid only if they are very like one.
        if rows.is_empty() || block.rows[0].is_comment && (side < 4 || alike < 4.max(side * 2 / 3))
        {
            return;
        }
        self.has_records = true;
        let near = rows.iter().filter(|cut| cut.cells.len().abs_diff(side) <= side / 2).count();
        let is_meant_as_grid = side >= 4
            && (alike >= if side == 9 { 2 } else { 3 }
                || near >= 5
                || alike == 1 && block.began_at.is_some());
        match self.are_small_puzzles(&layout) {
            Err(fatal) => {
                self.records.close();
                self.fatal = Some(fatal);
            }
            Ok(true) => block.rows.iter().for_each(|row| self.stray(row)),
            _ if !is_meant_as_grid => rows.iter().for_each(|cut| self.stray(cut.row)),
            _ if layout.is_whole() => self.grids(&layout, rows, &block),
            _ if self.has_stray_first(&layout) => {
                self.stray(rows[0].row);
                self.grids(&layout, &rows[1..], &block);
            }
            _ if rows.len() % side == 1 && rows[rows.len() - 1].cells.len() != side => {
                self.grids(&layout, &rows[..rows.len() - 1], &block);
                self.stray(rows[rows.len() - 1].row);
            }
            _ => self.uneven(&layout, block.began_at),
        }
    }

    /// Rows that are not those of a square grid: a samurai's, or a given on each line.
    fn other_form(&self, Block { rows, name, .. }: &Block) -> Option<Parsed> {
        let count = |width: usize| rows.iter().filter(|row| row.tokens.len() == width).count();
        let values = || rows.iter().flat_map(|row| &row.tokens).map(|token| token.value);
        let is_samurai = rows.len() >= 12
            && count(21) >= 3
            && SAMURAI_WIDTHS.map(count).iter().sum::<usize>() == rows.len()
            && values()
                .filter(|it| it.is_filled())
                .all(|it| it.rank().is_none_or(|rank| rank <= 9))
            && values().filter(|it| it.is_filled()).count() >= 17;
        if is_samurai && self.options.shape.is_none() {
            return Some(Err(Variant::SAMURAI.at(rows[0].start())));
        }
        let number = |token: &Token| token.value.rank().filter(|_| !token.value.is_letter());
        let triple = |row: &Row| match &row.tokens[..] {
            [a, b, c] if !row.is_comment => Some([number(a)?, number(b)?, number(c)?]),
            _ => None,
        };
        let triples = rows.iter().map(triple).collect::<Option<Vec<_>>>()?;
        let mut puzzle =
            Puzzle::new(numbers::grid_of_triples(&triples, &self.options)?, rows[0].start());
        puzzle.details.name = name.clone();
        Some(Ok(puzzle))
    }

    fn has_stray_first(&self, Layout { side, rows, .. }: &Layout) -> bool {
        *side >= 4 && rows.len() > *side && rows.len() % side == 1 && rows[0].cells.len() != *side
    }

    /// A line of 16 cells is a 4×4 puzzle or a row of a 16×16 one, and so for 36 and 64.
    fn are_small_puzzles(&self, layout: &Layout) -> Result<bool, ParseError> {
        let Layout { side, rows, .. } = layout;
        let count = rows.iter().filter(|cut| cut.row.may_be_whole).count();
        if count < rows.len() || !layout.is_whole() {
            let is_sheet = rows.iter().flat_map(|it| &it.cells).any(|it| it.value == Value::Empty);
            return Ok(count * 2 > rows.len() && !layout.is_whole() && !is_sheet);
        }
        let root = rows[0].row.tokens.len().isqrt();
        if root * root != *side {
            return Ok(false);
        }
        let large = layout.puzzle(&rows[..*side], &self.options);
        let is_among_small = [self.last_side, self.next_side].contains(&Some(root));
        if is_among_small || !large.is_ok_and(|it| it.grid.conflict().is_none()) {
            return Ok(true);
        }
        Err(Cause::LinesOrRows { root, side: *side }.at(rows[0].row.start()))
    }

    fn grids(&mut self, layout: &Layout, rows: &[Cut], block: &Block) {
        let mut name = block.name.clone();
        for rows in rows.chunks(layout.side) {
            match map_in(rows).filter(|_| !self.options.is_answer) {
                Some(Some(variant)) => {
                    self.records.push_map(variant.at(rows[0].row.start()), name.take());
                    continue;
                }
                Some(None) if !self.records.is_empty() => continue,
                _ => {}
            }
            let (mut puzzle, name) = (self.puzzle(layout, rows), name.take());
            puzzle.iter_mut().for_each(|puzzle| puzzle.details.name = name.clone());
            self.records.push_grid(puzzle, block.is_starred, block.is_state && name.is_some());
        }
    }

    /// A side that boxes do not divide is a fault only if no map of regions follows.
    fn puzzle(&self, layout: &Layout, rows: &[Cut]) -> Parsed {
        let boxless = u8::try_from(layout.side).ok().and_then(Shape::of_variant);
        let boxless = boxless.filter(|it| !it.has_boxes() && self.options.shape.is_none());
        layout.puzzle(rows, &self.options).or_else(|error| {
            let options = self.options.clone().shape(boxless.ok_or_else(|| error.clone())?);
            error.for_want_of(Variant::JIGSAW).applied_to(layout.puzzle(rows, &options))
        })
    }

    /// There is no telling which grid lacks a row or has one too many, so none is trusted.
    fn uneven(&mut self, layout: &Layout, began_at: Option<u64>) {
        let (side, rows) = (layout.side, &layout.rows);
        let (grids, start) = (((rows.len() + (side - 1) / 2) / side).max(1), rows[0].row.start());
        if grids == 1 && began_at.is_none() || rows.len() == 9 && side != 9 {
            // Nine rows are a 9×9 grid sooner than most of another.
            let nine = Layout {
                side: if rows.len() == 9 && side < 12 { 9 } else { side },
                rows: Vec::new(),
                doubt: None,
            };
            let damage = layout.doubt.clone().or_else(|| nine.first_damage(rows));
            let miscount = Cause::RowCount { side, found: rows.len() }.at(start);
            return self.records.push_grid(Err(damage.unwrap_or(miscount)), false, false);
        }
        let cause = Cause::UnevenRows { line: began_at.unwrap_or(start.line()), side };
        for cut in rows.iter().step_by(side).take(grids) {
            self.records.push(Err(cause.at(cut.row.start())));
        }
    }

    fn stray(&mut self, row: &Row) {
        let record = match self.options.family {
            Some(Family::Grid) => {
                Err(Cause::RowCount { side: row.tokens.len(), found: 1 }.at(row.start()))
            }
            _ => row.as_whole(self.sizes()),
        };
        self.last_side =
            record.as_ref().map_or(self.last_side, |it| Some(it.grid.shape().side().into()));
        self.records.push(record);
    }
}

fn map_in(rows: &[Cut]) -> Option<Option<Variant>> {
    let label = |token: &Token| match token.value {
        Value::Symbol(letter) if letter.is_ascii_alphabetic() => Some(Label::Letter(letter)),
        value => value.rank().map(Label::Number),
    };
    variant::of_map(&rows.iter().flat_map(|cut| &cut.cells).map(label).collect::<Option<Vec<_>>>()?)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Number(u32),
    Letter(u8),
}

impl variant::Label for Label {
    fn text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Letter(letter) => letter.text(),
        }
    }
}
