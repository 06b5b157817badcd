use super::parser::{Details, Kept};
use super::table::Rows;
use super::{Alphabet, Field, Location, ParseError, Row};
use crate::{Candidate, Cell, Grid, Position};

/// A puzzle, or text that stands where one should, and its place in the input.
///
/// ```
/// use ninefold::Cell;
/// use ninefold::format::{Batch, Reader};
///
/// let text = format!("# a comment\n{:.<81}\n", "5...5");
/// let mut batch = Batch::new();
/// Reader::new(text.as_bytes()).read_batch(&mut batch, 1)?;
/// let record = batch.records().next().unwrap();
/// assert!(record.puzzle().is_ok());
/// assert_eq!(record.location_of(Cell::new(0, 4)).to_string(), "line 2, column 5");
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub(super) puzzle: Result<&'a Grid, &'a ParseError>,
    pub(super) origin: &'a Origin,
    pub(super) rows: &'a Rows,
    pub(super) index: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Origin {
    /// A line of nothing but cells.
    Line(Location),
    // These are boxed to keep the common case small.
    Detailed(Box<Details>),
    Unreadable(Box<ParseError>),
}

impl<'a> Record<'a> {
    /// The puzzle.
    ///
    /// # Errors
    /// If the record is unreadable.
    #[inline]
    pub fn puzzle(&self) -> Result<&'a Grid, &'a ParseError> {
        self.puzzle
    }

    /// The puzzle with the player's entries and pencil marks, where the text has them.
    ///
    /// # Errors
    /// As [`puzzle`](Self::puzzle).
    pub fn position(&self) -> Result<Position, &'a ParseError> {
        let held = self.details().and_then(|details| details.position.as_deref());
        held.map_or_else(|| self.puzzle.map(Position::new), |position| Ok(position.clone()))
    }

    /// The digits that the player has noted in cells, in reading order. Notes may be as few as the
    /// player likes, so they rule nothing out.
    pub fn notes(&self) -> &'a [Candidate] {
        self.details().map_or(&[], |details| &details.notes)
    }

    /// If it was read from a picture, the cells that may have been misread.
    pub fn doubtful(&self) -> Option<&'a [Cell]> {
        self.details()?.doubtful.as_deref()
    }

    /// Its name or id, where the text has one. It is as written, so it may not be safe to print.
    pub fn name(&self) -> Option<&'a str> {
        self.row().and_then(|row| row.name()).or_else(|| self.details()?.name.as_deref())
    }

    /// The row that it was in, if the input is a table.
    #[inline]
    pub fn row(&self) -> Option<Row<'a>> {
        self.rows.get(self.index)
    }

    /// What its row or its [object or line](super::Options::keep_fields) claims as the solution.
    ///
    /// # Errors
    /// If that is no grid.
    pub fn solution(&self) -> Option<Result<Grid, ParseError>> {
        self.row().map_or_else(|| self.kept()?.solution.clone().map(Ok), |row| row.solution())
    }

    /// All else that its row or its [object or line](super::Options::keep_fields) has, in order.
    pub fn fields(&self) -> Vec<Field<'a>> {
        let of_object = || self.kept().map_or(Vec::new(), |kept| kept.fields.clone());
        self.row().map_or_else(of_object, |row| row.fields().collect())
    }

    /// The symbols that its digits were written in.
    pub fn alphabet(&self) -> Alphabet {
        match (self.details(), self.puzzle) {
            (Some(details), Ok(puzzle)) => details.alphabet.for_shape(puzzle.shape()),
            _ => Alphabet::default(),
        }
    }

    /// Where the puzzle starts, or where the fault is in an unreadable record.
    pub fn location(&self) -> Location {
        match self.origin {
            Origin::Line(start) => *start,
            Origin::Detailed(details) => details.start,
            Origin::Unreadable(error) => error.location(),
        }
    }

    /// Where `cell` is written. If that is not known, it is the record's own location.
    pub fn location_of(&self, cell: Cell) -> Location {
        let shape = self.puzzle.ok().map(Grid::shape).filter(|shape| shape.contains(cell));
        let found = shape.and_then(|shape| match self.origin {
            Origin::Line(start) => Some(start.right(shape.index_of(cell))),
            _ => self.details()?.cells.get(shape.index_of(cell)).copied(),
        });
        found.unwrap_or_else(|| self.location())
    }

    fn kept(&self) -> Option<&'a Kept> {
        self.details()?.kept.as_deref()
    }

    pub(super) fn details(&self) -> Option<&'a Details> {
        match self.origin {
            Origin::Detailed(details) => Some(details),
            _ => None,
        }
    }
}
