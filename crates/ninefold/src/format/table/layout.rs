//! Where a table keeps what, and how a row is read by that.

use std::ops::Range;

use super::fields::RowFields;
use super::value::{self, bare};
use crate::format::parser::Parsed;
use crate::format::variant::{self, Variant};
use crate::format::{Location, ParseError};
use crate::{Grid, Shape};

#[derive(Debug)]
pub(super) struct Layout {
    /// Made up, if the table has none.
    pub(super) header: Vec<String>,
    /// One column, or one for each cell.
    pub(super) puzzle: Range<usize>,
    pub(super) solution: Option<Range<usize>>,
    pub(super) name: Option<usize>,
    /// The number of cells that most of its grids have.
    pub(super) size: usize,
    /// What the reader was told.
    pub(super) shape: Option<Shape>,
    /// The column that gives each row's boxes.
    pub(super) boxes: Option<usize>,
    /// The columns that may show a row to have other rules.
    pub(super) rule_columns: Vec<usize>,
    /// The rules that a title above the table names.
    pub(super) variant: Option<Variant>,
}

impl Layout {
    /// The short cut for a field of 81 plain cells.
    #[inline]
    pub(super) fn classic(&self, row: RowFields, columns: &Range<usize>) -> Option<Grid> {
        let applies = columns.len() == 1 && self.shape.is_none_or(|shape| shape == Shape::CLASSIC);
        value::classic(bare(row.get(columns.start))).filter(|_| applies)
    }

    /// Reads the grid in `columns`, which is written at `start`.
    pub(super) fn read(&self, row: RowFields, columns: &Range<usize>, start: Location) -> Parsed {
        if row.len() < columns.end {
            return Err(self.wrong_width(row, start));
        }
        let written = || str::from_utf8(bare(row.get(self.boxes?))).ok()?.parse().ok();
        let shape = self.shape.or_else(written);
        if columns.len() == 1 {
            return value::read(bare(row.get(columns.start)), start, self.size, shape);
        }
        let cells = columns.clone().map(|column| row.get(column));
        value::read_cells(cells, &self.header[columns.clone()], start, shape)
    }

    /// The signs of other rules that the row has.
    #[inline]
    pub(super) fn signs(&self, row: RowFields) -> impl Iterator<Item = Variant> {
        let field = move |column| str::from_utf8(bare(row.get(column))).unwrap_or_default();
        let of_column = move |&column: &usize| match Some(column) == self.name {
            true => variant::of_name(field(column)),
            false => variant::of_field(&self.header[column], field(column))?.variant(),
        };
        self.variant.iter().cloned().chain(self.rule_columns.iter().filter_map(of_column))
    }

    /// Reads the puzzle, unless a separator too many or too few may have put something else there.
    pub(super) fn read_puzzle(&self, row: RowFields, start: Location) -> Parsed {
        let read = self.read(row, &self.puzzle, start);
        let read = self.signs(row).fold(read, |read, variant| variant.at(start).applied_to(read));
        let has_surplus = row.iter().skip(self.header.len()).any(|it| !it.trim_ascii().is_empty());
        let is_ragged = has_surplus || row.len() < self.header.len();
        let may_have_moved = match &read {
            _ if self.puzzle.len() > 1 => true,
            _ if self.puzzle.start == 0 => false,
            Ok(puzzle) => self.solution.is_some() && puzzle.is_full(),
            Err(_) => true,
        };
        if is_ragged && may_have_moved { Err(self.wrong_width(row, start)) } else { read }
    }

    fn wrong_width(&self, row: RowFields, start: Location) -> ParseError {
        let (expected, found) = (self.header.len(), row.len());
        ParseError::new(start, format!("expected {expected} fields in this row, found {found}"))
    }
}
