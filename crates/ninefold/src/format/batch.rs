use super::parser::{Parsed, Puzzle};
use super::record::{Origin, Record};
use super::table::Rows;
use super::{Location, ParseError};
use crate::{Grid, Rule};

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
    has_signs: bool,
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

    /// Puts each readable record through `change`. One that becomes an error keeps its place.
    pub(super) fn map(&mut self, mut change: impl FnMut(Puzzle) -> Parsed) {
        let mut grids = std::mem::take(&mut self.puzzles).into_iter();
        for origin in std::mem::take(&mut self.origins) {
            let puzzle = match origin {
                Origin::Unreadable(error) => Err(*error),
                Origin::Line(start) => {
                    Ok(Puzzle::on_line(grids.next().expect("it has a grid"), start))
                }
                Origin::Detailed(details) => {
                    Ok(Puzzle { grid: grids.next().expect("it has a grid"), details: *details })
                }
            };
            self.push(puzzle.and_then(&mut change));
        }
    }

    /// Adds the `rules` that the reader was given, and refuses each puzzle that lacks a rule of which
    /// there was a sign.
    pub(super) fn settle_rules(&mut self, rules: &[Rule]) {
        if rules.is_empty() && !self.has_signs {
            return;
        }
        // Puzzles that had the same rules before share the new ones, and so their tables.
        let mut last: Option<(Grid, Grid)> = None;
        self.map(|mut puzzle| {
            match &last {
                _ if rules.is_empty() => {}
                Some((before, after)) if before.rule_set() == puzzle.grid.rule_set() => {
                    puzzle.replace_grid(puzzle.grid.under(after.rule_set()));
                }
                _ => {
                    let (before, start) = (puzzle.grid.clone(), puzzle.details.start);
                    puzzle = puzzle
                        .with_rules(rules.to_vec())
                        .map_err(|it| ParseError::in_rules(start, it))?;
                    last = Some((before, puzzle.grid.clone()));
                }
            }
            let mut signs = std::mem::take(&mut puzzle.details.signs).into_iter();
            signs.find(|sign| !sign.is_met_by(&puzzle.grid)).map_or(Ok(puzzle), Err)
        });
    }

    pub(super) fn clear(&mut self) {
        self.puzzles.clear();
        self.origins.clear();
        self.rows.clear();
        self.has_signs = false;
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
                self.has_signs |= !details.signs.is_empty();
                self.puzzles.push(grid);
                self.origins.push(Origin::Detailed(Box::new(details)));
            }
            Err(error) => self.origins.push(Origin::Unreadable(Box::new(error))),
        }
    }
}
