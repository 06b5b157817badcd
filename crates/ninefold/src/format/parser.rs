//! What each family's parser does, and what it makes.

use super::error::Failure;
use super::line_buffer::LineBuffer;
use super::{Alphabet, Batch, Field, Location, ParseError};
use crate::{Candidate, Cell, Grid, Position, Rule, RuleError};

/// Turns the bytes of one family into records.
pub(super) trait Parser: Send {
    /// Moves records from what is available in `input` to `batch`, until that has `limit`. It
    /// returns sooner when it needs more input. Once `input` is at its end, it holds nothing back.
    fn take(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Result<(), Failure>;
}

/// A record on its way to a batch.
pub(super) type Parsed = Result<Puzzle, ParseError>;

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub(super) grid: Grid,
    pub(super) details: Details,
}

/// All that a format knows beside the grid.
#[derive(Clone, Debug)]
pub(super) struct Details {
    pub(super) start: Location,
    /// Where each cell is written, in reading order; or empty, if that is not known.
    pub(super) cells: Vec<Location>,
    /// The player's entries and pencil marks, if there are any.
    pub(super) position: Option<Box<Position>>,
    /// What the player has jotted down. Unlike marks, notes rule nothing out.
    pub(super) notes: Vec<Candidate>,
    /// If it was read from a picture, the cells that may be wrong.
    pub(super) doubtful: Option<Vec<Cell>>,
    pub(super) name: Option<String>,
    pub(super) alphabet: Alphabet,
    /// The rest of its object or line, if that is to be kept.
    pub(super) kept: Option<Box<Kept>>,
    /// Signs of other rules. Each is the record's error unless it has that rule in the end.
    pub(super) signs: Vec<ParseError>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Kept {
    pub(super) solution: Option<Grid>,
    pub(super) fields: Vec<Field<'static>>,
}

impl Puzzle {
    /// A puzzle of which nothing more is known.
    pub(super) fn new(grid: Grid, start: Location) -> Self {
        let details = Details {
            start,
            cells: Vec::new(),
            position: None,
            notes: Vec::new(),
            doubtful: None,
            name: None,
            alphabet: Alphabet::default(),
            kept: None,
            signs: Vec::new(),
        };
        Self { grid, details }
    }

    /// A puzzle that is a line of nothing but cells.
    pub(super) fn on_line(grid: Grid, start: Location) -> Self {
        let mut puzzle = Self::new(grid, start);
        puzzle
            .details
            .cells
            .extend((0..puzzle.grid.values().len()).map(|offset| start.right(offset)));
        puzzle
    }

    pub(super) fn with_rules(
        mut self,
        rules: impl IntoIterator<Item = Rule>,
    ) -> Result<Self, RuleError> {
        self.replace_grid(self.grid.with_rules(rules)?);
        Ok(self)
    }

    /// `grid` has the same digits. What the player has done is done again in it.
    pub(super) fn replace_grid(&mut self, grid: Grid) {
        if let Some(played) = &mut self.details.position {
            let mut position = Position::new(&grid);
            drop(position.enter_all(played));
            **played = position;
        }
        self.grid = grid;
    }

    pub(super) fn is_full(&self) -> bool {
        self.grid.is_full()
    }

    /// Whether this is `other` with as many cells filled in, or more.
    pub(super) fn extends(&self, other: &Self) -> bool {
        let mut pairs = other.grid.values().iter().zip(self.grid.values());
        self.grid.shape() == other.grid.shape()
            && pairs.all(|(&given, &digit)| given == 0 || given == digit)
    }
}
