use super::parser::{Details, Parsed, Puzzle};
use super::table::Rows;
use super::{Alphabet, Location, ParseError, Row};
use crate::{Cell, Grid, Position};

/// Consecutive records, filled by a [`Reader`](super::Reader). Use it again to reuse its memory.
///
/// ```
/// use ninefold::format::{Batch, Reader};
///
/// let text = format!("{0}\noops\n{0}\n", ".".repeat(81));
/// let mut batch = Batch::new();
/// Reader::new(text.as_bytes()).read_batch(&mut batch, 100)?;
/// assert_eq!((batch.len(), batch.puzzles().len()), (3, 2));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Batch {
    puzzles: Vec<Grid>,
    /// One for each record. All but the unreadable have a grid in `puzzles`, in the same order.
    origins: Vec<Origin>,
    pub(super) rows: Rows,
}

#[derive(Clone, Debug)]
enum Origin {
    /// A line of nothing but cells.
    Line(Location),
    // These are boxed to keep the common case small.
    Detailed(Box<Details>),
    Unreadable(Box<ParseError>),
}

impl Batch {
    /// An empty batch.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of records, readable or not.
    #[inline]
    pub fn len(&self) -> usize {
        self.origins.len()
    }

    /// Whether there are no records.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.origins.is_empty()
    }

    /// The puzzles of the readable records, in order, ready for
    /// [`Solver::solve_batch`](crate::Solver::solve_batch).
    #[inline]
    pub fn puzzles(&self) -> &[Grid] {
        &self.puzzles
    }

    /// Every record, readable or not, in order.
    #[inline]
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let mut puzzles = self.puzzles.iter();
        self.origins.iter().enumerate().map_while(move |(index, origin)| {
            let puzzle = match origin {
                Origin::Unreadable(error) => Err(&**error),
                _ => Ok(puzzles.next()?),
            };
            Some(Record { puzzle, origin, rows: &self.rows, index })
        })
    }

    pub(super) fn clear(&mut self) {
        self.puzzles.clear();
        self.origins.clear();
        self.rows.clear();
    }

    #[inline]
    pub(super) fn push_line(&mut self, puzzle: Grid, start: Location) {
        self.puzzles.push(puzzle);
        self.origins.push(Origin::Line(start));
    }

    pub(super) fn push(&mut self, record: Parsed) {
        match record {
            Ok(Puzzle { grid, details }) => {
                self.puzzles.push(grid);
                self.origins.push(Origin::Detailed(Box::new(details)));
            }
            Err(error) => self.origins.push(Origin::Unreadable(Box::new(error))),
        }
    }
}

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
    puzzle: Result<&'a Grid, &'a ParseError>,
    origin: &'a Origin,
    rows: &'a Rows,
    index: usize,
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

    /// Its name or id, where the text has one. It is as written, so it may not be safe to print.
    pub fn name(&self) -> Option<&'a str> {
        self.row().and_then(|row| row.name()).or_else(|| self.details()?.name.as_deref())
    }

    /// The row that it was in, if the input is a table.
    #[inline]
    pub fn row(&self) -> Option<Row<'a>> {
        self.rows.get(self.index)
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

    pub(super) fn details(&self) -> Option<&'a Details> {
        match self.origin {
            Origin::Detailed(details) => Some(details),
            _ => None,
        }
    }
}
