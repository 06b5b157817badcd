//! A player's digits, written into a position.

use crate::{Candidate, Digit, Position};

/// Why a [`Position`] refused a player's digits.
///
/// ```
/// use ninefold::{Candidate, Cell, Digit, Position};
///
/// let mut position: Position = "1...............".parse()?;
/// let error = position.enter(Candidate::new(Cell::new(0, 0), Digit::new(2).unwrap())).unwrap_err();
/// assert_eq!(error.to_string(), "cannot enter 2 in r1c1, where the puzzle gives 1");
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct EntryError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("cannot enter {} in {}, where the puzzle gives {given}", entry.digit, entry.cell)]
    Given { entry: Candidate, given: Digit },
    #[error("cannot enter {} in {}: it already holds {held}", entry.digit, entry.cell)]
    Entered { entry: Candidate, held: Digit },
    #[error("cannot enter {} in {}: the grid has no such cell or digit", entry.digit, entry.cell)]
    Outside { entry: Candidate },
    #[error("the entries are {entries}×{entries}, but the puzzle is {puzzle}×{puzzle}")]
    Size { entries: u8, puzzle: u8 },
}

impl Position {
    /// Writes a player's digit, right or wrong, and strikes it from the marks of its peers.
    ///
    /// # Errors
    /// If the cell holds another digit already, or the grid has no such cell or digit.
    ///
    /// ```
    /// # use ninefold::{Candidate, Cell, Digit, Position};
    /// let mut position: Position = "1...............".parse()?;
    /// position.enter(Candidate::new(Cell::new(0, 1), Digit::new(2).unwrap()))?;
    /// assert!(position.marks(Cell::new(0, 2)).map(Digit::get).eq([3, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn enter(&mut self, entry: Candidate) -> Result<(), EntryError> {
        let fits = self.shape().contains(entry.cell) && entry.digit.get() <= self.shape().side();
        match (self.grid().get(entry.cell), self.puzzle().get(entry.cell)) {
            (None, _) if fits => self.place(entry, &mut drop),
            (None, _) => return Err(EntryError(Fault::Outside { entry })),
            (Some(held), _) if held == entry.digit => {}
            (_, Some(given)) => return Err(EntryError(Fault::Given { entry, given })),
            (Some(held), None) => return Err(EntryError(Fault::Entered { entry, held })),
        }
        Ok(())
    }

    /// [Enters](Self::enter) each digit of `written`, and strikes each mark that it lacks. It may
    /// repeat the givens or leave them blank.
    ///
    /// # Errors
    /// If it is of another size, or a digit is refused. The position is then as it was.
    ///
    /// ```
    /// let mut position: ninefold::Position = "1...............".parse()?;
    /// position.enter_all(&".2..............".parse()?)?;
    /// assert_eq!(position.grid().to_string(), "12..............");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn enter_all(&mut self, written: &Self) -> Result<(), EntryError> {
        let (shape, mut played) = (self.shape(), self.clone());
        let (entries, puzzle) = (written.shape().side(), shape.side());
        if entries != puzzle {
            return Err(EntryError(Fault::Size { entries, puzzle }));
        }
        for cell in shape.cells() {
            match written.grid().get(cell) {
                Some(digit) => played.enter(Candidate { cell, digit })?,
                None => (played.candidates(cell) - written.candidates(cell))
                    .iter()
                    .for_each(|digit| played.strike(Candidate { cell, digit })),
            }
        }
        *self = played;
        Ok(())
    }
}
