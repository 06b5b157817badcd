//! A grid from plain numbers.

use crate::{Cell, Grid, Shape};

/// Why [`Grid::from_values`] made no grid.
///
/// ```
/// use ninefold::{Grid, Shape};
///
/// let error = Grid::from_values(Shape::CLASSIC, &[10; 81]).unwrap_err();
/// assert_eq!(error.to_string(), "r1c1 holds 10; expected 1 to 9, or 0 for blank");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ValuesError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("expected {expected} cells, found {found}")]
    Count { expected: usize, found: usize },
    #[error("{cell} holds {value}; expected 1 to {side}, or 0 for blank")]
    TooLarge { cell: Cell, value: u8, side: u8 },
}

impl Grid {
    /// The grid with these cells in reading order, where 0 is blank.
    ///
    /// # Errors
    /// If there is not one value for each cell, or a value is larger than the side.
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// let rows = [[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]];
    /// let grid = Grid::from_values("2x2".parse()?, rows.as_flattened())?;
    /// assert_eq!(grid.to_string(), "1.....2..3.....4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn from_values(shape: Shape, values: &[u8]) -> Result<Self, ValuesError> {
        match <[u8; 81]>::try_from(values) {
            // A fold has no early exit, so it becomes a few vector instructions.
            Ok(cells) if shape == Shape::CLASSIC && cells.into_iter().fold(0, u8::max) <= 9 => {
                Ok(Self::from_classic(cells))
            }
            _ => from_any_values(shape, values).map_err(ValuesError),
        }
    }

    /// Whether no cell is blank.
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        !self.values().contains(&0)
    }
}

fn from_any_values(shape: Shape, values: &[u8]) -> Result<Grid, Fault> {
    let (expected, found, side) = (shape.cell_count(), values.len(), shape.side());
    if found != expected {
        return Err(Fault::Count { expected, found });
    }
    match shape.cells().zip(values).find(|&(_, &value)| value > side) {
        Some((cell, &value)) => Err(Fault::TooLarge { cell, value, side }),
        None => Ok(Grid::from_sound_values(shape, values)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_and_each_value_are_checked() {
        let fault =
            |shape, values: &[u8]| Grid::from_values(shape, values).unwrap_err().to_string();
        let small = Shape::new(2, 2).unwrap();
        assert_eq!(fault(small, &[0; 81]), "expected 16 cells, found 81");
        for index in 0..81 {
            let mut values = [9; 81];
            assert_eq!(Grid::from_values(Shape::CLASSIC, &values).unwrap().values(), values);
            values[index] = 10;
            let cell = format!("r{}c{} holds 10", index / 9 + 1, index % 9 + 1);
            assert!(fault(Shape::CLASSIC, &values).starts_with(&cell));
        }
        assert!(fault(small, &[5; 16]).ends_with("expected 1 to 4, or 0 for blank"));
    }
}
