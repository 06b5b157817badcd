use super::{Loss, Losses};
use crate::format::{Alphabet, ParseError, Record};
use crate::{Candidate, Cell, Grid, Position};

/// A puzzle to be written, with whatever else is known of it.
///
/// ```
/// use ninefold::format::write::{Item, Target};
/// use ninefold::{Candidate, Cell, Digit, Grid, Position, Shape};
///
/// let mut position = Position::new(&Grid::empty(Shape::new(2, 2).unwrap()));
/// position.enter(Candidate::new(Cell::new(0, 1), Digit::new(3).unwrap()))?;
/// let (text, _) = Target::Json.document([Item::in_play(&position).name("Monday")]);
/// assert!(text.contains(r#""name":"Monday","entries":".3..............""#));
/// # Ok::<(), ninefold::EntryError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub(super) puzzle: &'a Grid,
    pub(super) position: Option<&'a Position>,
    pub(super) name: Option<&'a str>,
    pub(super) alphabet: Alphabet,
    pub(super) notes: &'a [Candidate],
    pub(super) doubtful: Option<&'a [Cell]>,
    pub(super) is_as_shown: bool,
    has_other_columns: bool,
}

impl<'a> Item<'a> {
    /// A puzzle alone.
    #[inline]
    pub fn new(puzzle: &'a Grid) -> Self {
        Self {
            puzzle,
            position: None,
            name: None,
            alphabet: Alphabet::default(),
            notes: &[],
            doubtful: None,
            is_as_shown: false,
            has_other_columns: false,
        }
    }

    /// A puzzle with the player's entries and pencil marks.
    ///
    /// ```
    /// # use ninefold::{Position, format::write::{Item, Loss, Target}};
    /// let mut position: Position = "1...............".parse()?;
    /// position.enter_all(&".2..............".parse()?)?;
    /// assert!(Target::Line.document([Item::in_play(&position)]).1.contains(Loss::Entries));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_play(position: &'a Position) -> Self {
        Self { position: Some(position), ..Self::new(position.puzzle()) }
    }

    /// All that `record` holds.
    ///
    /// # Errors
    /// If the record is unreadable.
    ///
    /// ```
    /// # use ninefold::{format::{Batch, Reader}, format::write::{Item, Target}};
    /// let text = "puzzle,name\n.234..1..1..43..,Monday\n";
    /// # let mut batch = Batch::new();
    /// # Reader::new(text.as_bytes()).read_batch(&mut batch, 100)?;
    /// # let record = batch.records().next().unwrap();
    /// let (sdk, _) = Target::Sdk.document([Item::of(&record).unwrap()]);
    /// assert!(sdk.starts_with("#D Monday\n.234\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn of(record: &Record<'a>) -> Result<Self, &'a ParseError> {
        let item = Self::new(record.puzzle()?).alphabet(record.alphabet()).notes(record.notes());
        let position = record.details().and_then(|details| details.position.as_deref());
        let has_other_columns = record.row().is_some_and(|row| row.has_more());
        let doubtful = record.doubtful();
        Ok(Self {
            position,
            doubtful,
            has_other_columns,
            ..item.name(record.name().unwrap_or_default())
        })
    }

    /// For a `puzzle` that was made from its own. It keeps its name and its symbols, and not the
    /// player's work.
    #[must_use]
    pub fn with_puzzle(self, puzzle: &'a Grid) -> Self {
        let Self { name, alphabet, has_other_columns, .. } = self;
        Self { name, alphabet, has_other_columns, ..Self::new(puzzle) }
    }

    /// Gives it a name. An empty one is none.
    ///
    /// ```
    /// # use ninefold::format::write::{Item, Target};
    /// let (text, _) = Target::Sdk.document([Item::new(&".234..1..1..43..".parse()?).name("Monday")]);
    /// assert!(text.starts_with("#D Monday\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn name(self, name: &'a str) -> Self {
        Self { name: (!name.is_empty()).then_some(name), ..self }
    }

    /// Sets the symbols for [`Target::Grid`](super::Target::Grid), which is meant for people.
    ///
    /// ```
    /// # use ninefold::{format::Alphabet, format::write::{Item, Target}};
    /// let puzzle = ".234..1..1..43..".parse()?;
    /// let (text, _) = Target::Grid.document([Item::new(&puzzle).alphabet(Alphabet::LowerCase)]);
    /// assert!(text.contains(". b | c d"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// With the player's [notes](Record::notes), which only JSON holds.
    ///
    /// ```
    /// # use ninefold::format::write::{Item, Loss, Target};
    /// # use ninefold::{Candidate, Cell, Digit};
    /// let notes = [Candidate::new(Cell::new(0, 0), Digit::new(1).unwrap())];
    /// let puzzle = ".234..1..1..43..".parse()?;
    /// assert!(Target::Json.document([Item::new(&puzzle).notes(&notes)]).0.contains("[[1],[],"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn notes(self, notes: &'a [Candidate]) -> Self {
        Self { notes, ..self }
    }

    /// For a person who has it on a board, and not for a program. A line is in the item's own
    /// symbols, JSON names them and has the player's marks in any case, and a blank with one
    /// candidate is `4?` among pencil marks, so that it reads back as a blank.
    #[must_use]
    pub fn as_shown(self) -> Self {
        Self { is_as_shown: true, ..self }
    }

    /// What is lost if only the givens are written.
    #[inline]
    pub(super) fn extras(&self) -> Losses {
        Loss::Candidates.when(self.puzzle.forbids_any() && is_constrained(self.puzzle))
            | Loss::Remarks.when(self.puzzle.has_remarks())
            | Loss::Boxes.when(!self.puzzle.shape().is_default())
            | Loss::Notes.when(!self.notes.is_empty())
            | self.position.map_or(Losses::NONE, play)
            | Loss::Name.when(self.name.is_some())
            | Loss::Columns.when(self.has_other_columns)
    }
}

/// Whether `puzzle` forbids a digit that its givens allow.
fn is_constrained(puzzle: &Grid) -> bool {
    !have_same_marks(&Position::new(puzzle), &Position::new(&puzzle.givens()))
}

/// What the player has done that the puzzle does not tell.
fn play(position: &Position) -> Losses {
    let (puzzle, grid) = (position.puzzle(), position.grid());
    let mut entered = puzzle.clone();
    grid.shape().cells().for_each(|cell| entered.set(cell, grid.get(cell)));
    Loss::Entries.when(grid.values() != puzzle.values())
        | Loss::Marks.when(!have_same_marks(position, &Position::new(&entered)))
}

fn have_same_marks(one: &Position, other: &Position) -> bool {
    one.blank_cells().all(|cell| one.candidates(cell) == other.candidates(cell))
}
