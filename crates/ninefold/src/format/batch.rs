use super::Location;
use super::parser::{Parsed, Puzzle};
use super::record::{Origin, Record};
use super::table::Rows;
use crate::Grid;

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

    /// Each record becomes an error, and keeps its place.
    pub(super) fn refuse_all(&mut self, error: impl Fn(Location) -> super::ParseError) {
        let errors = self.records().map(|it| Origin::Unreadable(Box::new(error(it.location()))));
        self.origins = errors.collect();
        self.puzzles.clear();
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

    /// Takes back the last [`push_line`](Self::push_line).
    pub(super) fn pop_line(&mut self) {
        self.puzzles.pop();
        self.origins.pop();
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
