//! The rows of a table, as a batch keeps them and as its user sees them.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::fields::{Fields, RowFields};
use super::layout::Layout;
use super::value::bare;
use crate::Grid;
use crate::format::{Field, Location, ParseError};

/// A row for each record of a batch, or none. They share one header.
#[derive(Clone, Debug, Default)]
pub(in crate::format) struct Rows {
    pub(super) layout: Option<Arc<Layout>>,
    pub(super) fields: Fields,
    /// Each row's fields, and the line on which it begins.
    pub(super) rows: Vec<(Range<usize>, u64)>,
}

impl Rows {
    pub(in crate::format) fn clear(&mut self) {
        self.fields.truncate(0);
        self.rows.clear();
    }

    #[inline]
    pub(in crate::format) fn get(&self, index: usize) -> Option<Row<'_>> {
        let (fields, line) = self.rows.get(index)?;
        let fields = self.fields.row(fields.clone());
        Some(Row { layout: self.layout.as_deref()?, fields, line: *line })
    }
}

/// The row of a table that a [`Record`](crate::format::Record) came from. Its text is as written,
/// so it may not be safe to print.
///
/// ```
/// use ninefold::format::{Batch, Reader};
///
/// let text = "puzzle,solution,level\n.321..3..4..21..,4321123434122143,easy\n";
/// let mut batch = Batch::new();
/// Reader::new(text.as_bytes()).read_batch(&mut batch, 1)?;
/// let record = batch.records().next().unwrap();
/// let row = record.row().unwrap();
/// assert_eq!((row.header()[2].as_str(), row.field(2).unwrap().as_ref()), ("level", "easy"));
/// assert!(record.puzzle().unwrap().verify(&row.solution().unwrap()?).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    layout: &'a Layout,
    fields: RowFields<'a>,
    line: u64,
}

impl<'a> Row<'a> {
    /// The names of the columns, which are the same throughout a batch. In a table that has no
    /// header they are `puzzle` and, by their numbers, such as `column_2`.
    pub fn header(&self) -> &'a [String] {
        &self.layout.header
    }

    /// The field in `column`, counting from 0, without its quotes. A row may have fewer fields than
    /// the header, or more.
    #[inline]
    pub fn field(&self, column: usize) -> Option<Cow<'a, str>> {
        let field = (column < self.fields.len()).then(|| self.fields.get(column))?;
        Some(str::from_utf8(field).map_or_else(|_| String::from_utf8_lossy(field), Cow::from))
    }

    /// The column of the puzzle, or one for each of its cells.
    pub fn puzzle_columns(&self) -> Range<usize> {
        self.layout.puzzle.clone()
    }

    /// Likewise for the solution. There are none if the table has no solutions.
    pub fn solution_columns(&self) -> Range<usize> {
        self.layout.solution.clone().unwrap_or_default()
    }

    /// Whether the table has a column of solutions.
    pub fn has_solution_column(&self) -> bool {
        self.layout.solution.is_some()
    }

    /// What the row claims as its puzzle's solution, unless that is left empty.
    /// [`Grid::verify`] tells whether it is one.
    ///
    /// # Errors
    /// If it is no grid.
    #[inline]
    pub fn solution(&self) -> Option<Result<Grid, ParseError>> {
        let columns = self.layout.solution.as_ref()?;
        match self.layout.classic(self.fields, columns) {
            Some(grid) => Some(Ok(grid)),
            None => self.unusual_solution(columns),
        }
    }

    fn unusual_solution(&self, columns: &Range<usize>) -> Option<Result<Grid, ParseError>> {
        let is_missing = |column| {
            let words: [&[u8]; 6] = [b"", b"na", b"nan", b"null", b"none", b"n/a"];
            words.iter().any(|word| word.eq_ignore_ascii_case(bare(self.fields.get(column))))
        };
        let start = Location::line_start(self.line);
        let read = || match self.layout.read(self.fields, columns, start) {
            Ok(read) => Ok(read.grid),
            Err(error) => Err(ParseError::new(start, error.reason())),
        };
        (!columns.clone().all(is_missing)).then(read)
    }

    pub(in crate::format) fn fields(self) -> impl Iterator<Item = Field<'a>> {
        let grids = [self.puzzle_columns(), self.solution_columns()];
        let is_other = move |column: &usize| {
            !grids.iter().any(|it| it.contains(column)) && self.layout.boxes != Some(*column)
        };
        (0..self.fields.len()).filter(is_other).map(move |column| {
            let unnamed = || format!("column_{}", column + 1).into();
            let name = self.header().get(column).map_or_else(unnamed, Cow::from);
            Field { name, value: self.field(column), is_text: true }
        })
    }

    /// Whether anything is written beside the puzzle and its name.
    pub(in crate::format) fn has_more(&self) -> bool {
        let Layout { puzzle, name, boxes, .. } = self.layout;
        let is_other =
            |column: &usize| !puzzle.contains(column) && ![*name, *boxes].contains(&Some(*column));
        (0..self.fields.len()).filter(is_other).any(|column| !self.fields.get(column).is_empty())
    }

    pub(in crate::format) fn name(&self) -> Option<&'a str> {
        let name = self.fields.get(self.layout.name?).trim_ascii();
        str::from_utf8(name).ok().filter(|name| !name.is_empty())
    }
}
