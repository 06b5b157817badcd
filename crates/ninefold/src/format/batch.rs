use super::{Location, ParseError};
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
}

#[derive(Clone, Debug)]
enum Origin {
    Line(Location),
    // These are boxed to keep the common case small.
    Rows(Box<[Location; 9]>),
    Position(Box<(Position, Location)>),
    Unreadable(Box<ParseError>),
}

/// A record on its way to a batch.
#[derive(Debug)]
pub(super) enum Parsed {
    Line(Grid, Location),
    Rows(Grid, Box<[Location; 9]>),
    Position(Box<Position>, Location),
    Unreadable(ParseError),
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
        self.origins.iter().map_while(move |origin| {
            let puzzle = match origin {
                Origin::Unreadable(error) => Err(&**error),
                _ => Ok(puzzles.next()?),
            };
            Some(Record { puzzle, origin })
        })
    }

    pub(super) fn clear(&mut self) {
        self.puzzles.clear();
        self.origins.clear();
    }

    #[inline]
    pub(super) fn push_line(&mut self, puzzle: Grid, start: Location) {
        self.puzzles.push(puzzle);
        self.origins.push(Origin::Line(start));
    }

    pub(super) fn push(&mut self, record: Parsed) {
        match record {
            Parsed::Line(puzzle, start) => self.push_line(puzzle, start),
            Parsed::Rows(puzzle, starts) => {
                self.puzzles.push(puzzle);
                self.origins.push(Origin::Rows(starts));
            }
            Parsed::Position(position, start) => {
                self.puzzles.push(position.puzzle().clone());
                self.origins.push(Origin::Position(Box::new((*position, start))));
            }
            Parsed::Unreadable(error) => self.origins.push(Origin::Unreadable(Box::new(error))),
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
        match self.origin {
            Origin::Position(held) => Ok(held.0.clone()),
            _ => self.puzzle.map(Position::new),
        }
    }

    /// Where the puzzle starts, or where the fault is in an unreadable record.
    pub fn location(&self) -> Location {
        self.location_of(Cell::new(0, 0))
    }

    /// Where `cell` is written. Without such a cell, it is the record's own location.
    pub fn location_of(&self, cell: Cell) -> Location {
        let (row, column) = match self.puzzle {
            Ok(puzzle) if puzzle.shape().contains(cell) => {
                (usize::from(cell.row()), usize::from(cell.column()))
            }
            _ => (0, 0),
        };
        match self.origin {
            Origin::Line(start) => start.right(row * 9 + column),
            Origin::Rows(starts) => starts[row].right(column),
            Origin::Position(held) => held.1,
            Origin::Unreadable(error) => error.location(),
        }
    }
}
