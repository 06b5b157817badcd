//! Where to branch in a position that is not full.

use crate::puzzle::position::{Contradiction, Position};
use crate::{Candidate, Cell};

/// Guesses of which exactly one is right in any solution; or why there are none.
pub(crate) type Choices = Result<Vec<Candidate>, Contradiction>;

/// The candidates of the first empty cell in reading order.
pub(crate) fn first_empty_cell(position: &Position) -> Choices {
    candidates_of(position, position.blank_cells().next().expect("the grid is not full"))
}

/// The candidates of a cell, or the places of a digit in a unit, whichever are fewest. On a tie a
/// cell is taken, and the first.
pub(crate) fn fewest_choices(position: &Position) -> Choices {
    let cell = position.blank_cells().min_by_key(|&cell| position.candidates(cell).len());
    let cell = cell.expect("the grid is not full");
    let digits = position
        .units()
        .flat_map(|unit| position.missing(unit).iter().map(move |digit| (unit, digit)));
    let narrowest = digits.map(|(unit, digit)| (unit, digit, position.places(digit, unit)));
    match narrowest.min_by_key(|(.., places)| places.len()) {
        Some((unit, digit, places)) if places.len() < position.candidates(cell).len() => {
            let cells = position.geometry().cells_at(unit, places);
            or_else(
                cells.map(|cell| Candidate { cell, digit }),
                Contradiction::NoPlace(unit, digit),
            )
        }
        _ => candidates_of(position, cell),
    }
}

fn candidates_of(position: &Position, cell: Cell) -> Choices {
    let digits = position.candidates(cell).iter();
    or_else(digits.map(|digit| Candidate { cell, digit }), Contradiction::NoDigit(cell))
}

fn or_else(choices: impl Iterator<Item = Candidate>, contradiction: Contradiction) -> Choices {
    Some(Vec::from_iter(choices)).filter(|choices| !choices.is_empty()).ok_or(contradiction)
}
