//! Holds a claimed solution against the rules.

use std::fmt;

use crate::puzzle::grid::ClassicCells;
use crate::{Breach, Cell, Conflict, Digit, Grid, Shape};

/// Why a grid is no solution of a puzzle. It displays as a phrase.
///
/// ```
/// use ninefold::{Grid, Shape};
///
/// let blank = Grid::empty(Shape::CLASSIC);
/// assert_eq!(blank.verify(&blank).unwrap_err().to_string(), "r1c1 is blank");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct WrongSolution(Flaw);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Flaw {
    Shape { found: Shape, expected: Shape },
    Blank(Cell),
    Changed { cell: Cell, found: Digit, given: Digit },
    Forbidden(Cell, Digit),
    Conflict(Conflict),
    Breach(Breach),
}

impl Grid {
    /// Checks that `solution` keeps this puzzle's givens and obeys the rules. Of a puzzle with
    /// several solutions, each passes.
    ///
    /// # Errors
    /// With the first thing that is wrong.
    ///
    /// ```
    /// # use ninefold::Grid;
    /// let puzzle: Grid = ".234..1..1..43..".parse()?;
    /// assert!(puzzle.verify(&"1234341221434321".parse()?).is_ok());
    /// assert!(puzzle.verify(&"4321123434122143".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self, solution: &Self) -> Result<(), WrongSolution> {
        match (self.as_plain(), solution.as_plain()) {
            (Some(givens), Some(cells)) if solves(givens, cells) => Ok(()),
            _ => self.flaw(solution).map_or(Ok(()), |flaw| Err(WrongSolution(flaw))),
        }
    }

    fn flaw(&self, solution: &Self) -> Option<Flaw> {
        let (found, expected) = (solution.shape(), self.shape());
        if found != expected {
            return Some(Flaw::Shape { found, expected });
        }
        let in_cell = |cell| match (solution.get(cell), self.get(cell)) {
            (None, _) => Some(Flaw::Blank(cell)),
            (Some(found), Some(given)) => {
                (found != given).then_some(Flaw::Changed { cell, found, given })
            }
            (Some(digit), None) => {
                self.forbidden(cell).contains(digit).then_some(Flaw::Forbidden(cell, digit))
            }
        };
        expected.cells().find_map(in_cell).or_else(|| {
            let filled = Self::of_rules(self.rule_set(), solution.values());
            filled.conflict().map(Flaw::Conflict).or_else(|| filled.breach().map(Flaw::Breach))
        })
    }
}

/// The short cut for data sets, whose solutions are nearly all right.
fn solves(givens: &ClassicCells, cells: &ClassicCells) -> bool {
    const ALL_DIGITS: u16 = 0b11_1111_1110;
    let pairs = givens.iter().zip(cells);
    let keeps_givens =
        pairs.fold(true, |all, (&given, &cell)| all & ((given == 0) | (given == cell)));
    let [mut rows, mut columns, mut boxes] = [[0; 9]; 3];
    for (row, cells) in cells.as_chunks::<9>().0.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let digit = 1 << (cell & 15);
            rows[row] |= digit;
            columns[column] |= digit;
            boxes[row / 3 * 3 + column / 3] |= digit;
        }
    }
    keeps_givens && [rows, columns, boxes] == [[ALL_DIGITS; 9]; 3]
}

impl fmt::Display for WrongSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Flaw::Shape { found, expected } => {
                let boxes = |shape: &Shape| format!("{}×{}", shape.box_height(), shape.box_width());
                write!(f, "its boxes are {}, and the puzzle's {}", boxes(found), boxes(expected))
            }
            Flaw::Blank(cell) => write!(f, "{cell} is blank"),
            Flaw::Changed { cell, found, given } => {
                write!(f, "{cell} holds {found}, where the puzzle gives {given}")
            }
            Flaw::Forbidden(cell, digit) => {
                write!(f, "{cell} holds {digit}, which is not among its candidates")
            }
            Flaw::Conflict(conflict) => conflict.fmt(f),
            Flaw::Breach(breach) => breach.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Candidate;

    const SOLUTION: &str =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    fn flaw(puzzle: &Grid, solution: &str) -> Option<String> {
        puzzle.verify(&solution.parse().unwrap()).err().map(|wrong| wrong.to_string())
    }

    #[test]
    fn each_rule_is_held() {
        let mut puzzle = Grid::empty(Shape::CLASSIC);
        assert_eq!(flaw(&puzzle, SOLUTION), None);
        let latin = String::from_iter((0..81).map(|at| ((at / 9 + at) % 9 + 1).to_string()));
        assert_eq!(flaw(&puzzle, &latin).unwrap(), "r1c2 and r2c1 both hold 2 in box 1");
        let swapped = SOLUTION.replacen("53", "35", 1);
        assert!(flaw(&puzzle, &swapped).unwrap().contains("in column"));
        assert_eq!(flaw(&puzzle, &SOLUTION.replacen('4', "0", 1)).unwrap(), "r1c3 is blank");
        puzzle.set(Cell::new(8, 8), Digit::new(1));
        assert_eq!(flaw(&puzzle, SOLUTION).unwrap(), "r9c9 holds 9, where the puzzle gives 1");
        puzzle.forbid(Candidate::new(Cell::new(0, 0), Digit::new(5).unwrap()));
        assert!(flaw(&puzzle, SOLUTION).unwrap().starts_with("r1c1 holds 5, which is not"));
        let small = Grid::empty(Shape::with_side(4).unwrap());
        assert_eq!(flaw(&small, SOLUTION).unwrap(), "its boxes are 3×3, and the puzzle's 2×2");
    }
}
