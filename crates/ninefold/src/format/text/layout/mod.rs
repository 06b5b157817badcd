//! Finds the cells of the grids in some rows, by what the rows have in common.
//!
//! Each step removes only what it can account for in every row. Whatever is left is taken as cells,
//! so a doubtful column makes the rows too long and is reported, never read.

mod frame;
mod labels;
mod sheet;

use std::collections::BTreeMap;

use super::cause::Cause;
use super::cells;
use super::line::Row;
use super::token::{Token, Value};
use crate::Shape;
use crate::format::parser::Parsed;
use crate::format::{Options, ParseError};

pub(super) struct Layout<'a> {
    pub(super) side: usize,
    pub(super) rows: Vec<Cut<'a>>,
    /// Why the rows have two readings.
    pub(super) doubt: Option<ParseError>,
}

/// A row, less what has proved to be no cells.
#[derive(Clone)]
pub(super) struct Cut<'a> {
    pub(super) row: &'a Row,
    pub(super) cells: Vec<Token>,
    /// It has no digit and no dot, so it may be a rule or padding as well as a blank row.
    pub(super) is_optional: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn of(rows: &'a [Row], options: &Options) -> Self {
        let told = options.shape.map(|shape| usize::from(shape.side()));
        let mut rows = Vec::from_iter(rows.iter().map(|row| Cut::new(row, row.tokens.clone())));
        frame::find_space_blanks(&mut rows, told);
        drop_numbering(&mut rows);
        drop_margins(&mut rows);
        let heading = labels::strip(&mut rows).transpose();
        let labels = heading.as_ref().ok().and_then(Option::as_ref);
        let cropped = sheet::crop(&mut rows, labels, told).and(heading.map(drop));
        let side = told.unwrap_or_else(|| width(&rows));
        drop_rules(&mut rows, side);
        let doubt = cropped.and(sheet::settle_optional_rows(&mut rows, side)).err();
        let doubt = doubt.zip(rows.first()).map(|(cause, first)| cause.at(first.row.start()));
        Self { side, rows, doubt }
    }

    /// Whether the rows are one grid or more, with none left over.
    pub(super) fn is_whole(&self) -> bool {
        self.side >= 4 && !self.rows.is_empty() && self.rows.len().is_multiple_of(self.side)
    }

    /// Whether more rows could make a grid of these.
    pub(super) fn is_short(&self) -> bool {
        self.rows.len() < self.side.max(4)
    }

    /// Whether the first row would be the columns' labels, if there were one row more.
    pub(super) fn may_have_heading(&self) -> bool {
        self.rows.len() == self.side
            && self.rows.first().and_then(labels::series_length) == Some(self.side)
    }

    /// The puzzle in `rows`, which are as many as the side is long.
    pub(super) fn puzzle(&self, rows: &[Cut], options: &Options) -> Parsed {
        if let Some(error) = self.doubt.clone().or_else(|| self.first_damage(rows)) {
            return Err(error);
        }
        let start = rows[0].cells[0].at;
        let usual = cells::shape_of(self.side, options).map_err(|cause| cause.at(start))?;
        let shape = options.shape.or_else(|| drawn_shape(rows)).unwrap_or(usual);
        let tokens = Vec::from_iter(rows.iter().flat_map(|cut| &cut.cells).copied());
        cells::puzzle(&tokens, shape, start, options)
    }

    /// The first row that is short or long.
    pub(super) fn first_damage(&self, rows: &[Cut]) -> Option<ParseError> {
        let Cut { row, cells, .. } = rows.iter().find(|cut| cut.cells.len() != self.side)?;
        let end = row.chars.locate(row.chars.bytes.trim_ascii_end().len());
        let length = Cause::RowLength { expected: self.side, found: cells.len() };
        let at = cells.get(self.side).map_or(end, |token| token.at);
        Some(cells::first_stray(cells, self.side).unwrap_or_else(|| length.at(at)))
    }
}

impl<'a> Cut<'a> {
    fn new(row: &'a Row, cells: Vec<Token>) -> Self {
        let is_faint = |token: &Token| match token.value {
            Value::Empty => true,
            Value::Blank(sign) => !matches!(sign, b'.' | b'?'),
            _ => false,
        };
        Self { row, is_optional: cells.iter().all(is_faint), cells }
    }

    fn values(&self) -> impl Iterator<Item = Value> + Clone {
        self.cells.iter().map(|token| token.value)
    }
}

/// The rows that are surely rows.
fn sure<'a, 'b>(rows: &'a [Cut<'b>]) -> impl Iterator<Item = &'a Cut<'b>> + Clone {
    rows.iter().filter(|cut| !cut.is_optional)
}

/// The commonest of `numbers`; on a tie, 9 or else the largest.
fn commonest(numbers: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut counts = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(number, count)| (count, number == 9))
}

/// The number of cells that most rows have. Nine ragged rows were meant to have 9.
fn width(rows: &[Cut]) -> usize {
    let length = |cut: &Cut| cut.cells.len();
    match commonest(sure(rows).map(length)).or_else(|| commonest(rows.iter().map(length))) {
        Some((_, count)) if count < 5 && rows.len() == 9 => 9,
        Some((width, _)) => width,
        None => 9,
    }
}

/// Boxes that are not the usual ones for the side, where bars show them.
fn drawn_shape(rows: &[Cut]) -> Option<Shape> {
    let box_width = |Cut { row, cells, .. }: &Cut| {
        let bars = (0..row.chars.bytes.len()).filter(|&at| row.chars.bytes[at] == b'|');
        let bar = bars.map(|at| row.chars.locate(at)).find(|&bar| bar > cells[0].at)?;
        Some(cells.iter().filter(|token| token.at < bar).count())
    };
    let (side, width) = (rows.len(), box_width(&rows[0])?);
    let is_even = side.is_multiple_of(width) && rows.iter().all(|it| box_width(it) == Some(width));
    let has_bands = rows[side / width - 1].row.has_rule_below;
    Shape::new((side / width) as u8, width as u8).filter(|_| is_even && has_bands)
}

/// Drops the short lines above a grid that give its number or its size.
fn drop_numbering(rows: &mut Vec<Cut>) {
    let (width, count) = (width(rows), rows.len());
    let is_number = |cut: &Cut| {
        let text = cut.row.chars.content().trim_ascii_end();
        let text = text.strip_suffix(b".").unwrap_or(text);
        let numbers = Vec::from_iter(cut.values().map(|it| it.rank().unwrap_or(0) as usize));
        let gives_boxes = matches!(numbers[..], [side, a, b] if side == width && a * b == side);
        (1..=6).contains(&cut.cells.len())
            && (cut.cells.len() * 3 <= width * 2 || gives_boxes)
            && text.iter().all(|it| it.is_ascii_alphanumeric() || b" \t:()[]".contains(it))
    };
    let (mut index, mut kept) = (0, 0_usize);
    rows.retain(|cut| {
        index += 1;
        let is_above_grid = kept.is_multiple_of(width) && index < count;
        let stays = count.is_multiple_of(width) || !is_above_grid || !is_number(cut);
        kept += usize::from(stays);
        stays
    });
}

/// Drops each column that holds the same sign or letter in every row, and that is found in no
/// other column: a prefix, or the side of a frame.
fn drop_margins(rows: &mut [Cut]) {
    let Some(first) = sure(rows).next().map(|cut| cut.cells.clone()) else { return };
    let is_constant = |column: usize| {
        let value = first[column].value;
        let is_sign =
            matches!(value, Value::Stray(_) | Value::Blank(_)) && value != Value::Blank(b'.');
        (is_sign
            || value.is_letter()
            || matches!(value, Value::Group { number: None, marks: None }))
            && sure(rows).all(|cut| cut.cells.get(column).is_some_and(|it| it.value == value))
    };
    let mut is_margin = Vec::from_iter((0..first.len()).map(is_constant));
    if sure(rows).count() < 3 || !is_margin.contains(&true) || sure(rows).count() == first.len() {
        return;
    }
    let is_used = |column: usize| {
        let is_cell = |(at, value): (usize, Value)| {
            value == first[column].value && is_margin.get(at) != Some(&true)
        };
        !first[column].value.is_filled()
            && sure(rows).any(|it| it.values().enumerate().any(is_cell))
    };
    is_margin = Vec::from_iter((0..first.len()).map(|it| is_margin[it] && !is_used(it)));
    for cut in rows {
        let mut columns = first.iter().zip(&is_margin);
        cut.cells
            .retain(|token| !columns.next().is_some_and(|(it, &is)| is && it.value == token.value));
    }
}

/// Drops the optional rows that cannot be blank rows of this grid.
fn drop_rules(rows: &mut Vec<Cut>, side: usize) {
    let is_blank = |value: &Value| matches!(value, Value::Empty | Value::Blank(_));
    let mut blanks = Vec::new();
    for value in sure(rows).flat_map(Cut::values).filter(is_blank) {
        if !blanks.contains(&value) {
            blanks.push(value);
        }
    }
    // Rows that are all blank are a grid only if they are just enough for one.
    let is_empty_grid = sure(rows).next().is_none() && rows.len() == side;
    rows.retain(|cut| {
        let is_blank_row = is_empty_grid || cut.values().all(|value| blanks.contains(&value));
        !cut.is_optional || cut.cells.len() == side && is_blank_row
    });
}
