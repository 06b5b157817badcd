use crate::{Cell, Conflict, Digit, Grid, Shape, Status, solve};

/// Why [`fill_board`] left the board as it was.
///
/// ```
/// # use ninefold::FillError;
/// let error = ninefold::fill_board(&mut [['?'; 9]; 9]).unwrap_err();
/// assert!(matches!(error, FillError::BadCharacter { character: '?', .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// A cell holds something other than `1` to `9` or `.`.
    #[error("{cell} holds {character:?}; expected 1 to 9, or '.' for blank")]
    #[non_exhaustive]
    BadCharacter {
        /// The first such cell.
        cell: Cell,
        /// What it holds.
        character: char,
    },
    /// Two givens clash.
    #[error("the givens clash: {conflict}")]
    #[non_exhaustive]
    Invalid {
        /// The first two that do.
        conflict: Conflict,
    },
    /// No givens clash, yet there is no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
}

/// Fills a board of `1` to `9` and `.` in place, as LeetCode's "Sudoku Solver" asks.
///
/// Returns [`Status::Unique`], or [`Status::Multiple`] if it wrote one solution of several.
///
/// # Errors
/// If a character is out of place or there is no solution. The board is then untouched.
///
/// ```
/// let mut board = [['.'; 9]; 9];
/// board[0] = ['1', '2', '3', '4', '.', '6', '7', '8', '9'];
/// ninefold::fill_board(&mut board)?;
/// assert_eq!(board[0][4], '5');
/// # Ok::<(), ninefold::FillError>(())
/// ```
pub fn fill_board(board: &mut [[char; 9]; 9]) -> Result<Status, FillError> {
    let mut puzzle = Grid::empty(Shape::CLASSIC);
    for (cell, &character) in Shape::CLASSIC.cells().zip(board.as_flattened()) {
        match character {
            '.' => {}
            '1'..='9' => puzzle.set(cell, Digit::new(character as u8 - b'0')),
            _ => return Err(FillError::BadCharacter { cell, character }),
        }
    }
    let outcome = solve(&puzzle);
    if let Some(conflict) = outcome.conflict() {
        return Err(FillError::Invalid { conflict });
    }
    let solution = outcome.solution().ok_or(FillError::NoSolution)?;
    for (place, value) in board.as_flattened_mut().iter_mut().zip(solution.values()) {
        *place = char::from(b'0' + value);
    }
    Ok(outcome.status())
}
