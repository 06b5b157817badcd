//! Grids from numbers of any type.

use std::fmt::Display;

use ninefold::{Cell, Grid, Shape};

/// It stands for a number that no byte holds, and no grid has such a digit.
pub(crate) const NO_DIGIT: u8 = u8::MAX;

/// No grid has more, so no more are looked at.
pub(crate) const MOST_CELLS: usize = 64 * 64;

pub(crate) trait Number: Copy + Display + Sync {
    /// Its value, or else [`NO_DIGIT`]. It never wraps or rounds.
    fn byte(self) -> u8;
}

macro_rules! integers {
    ($($type:ty)+) => {$(
        impl Number for $type {
            #[inline]
            fn byte(self) -> u8 {
                u8::try_from(self).unwrap_or(NO_DIGIT)
            }
        }
    )+};
}

integers!(u8 u16 u32 u64 i8 i16 i32 i64);

impl Number for f64 {
    #[inline]
    fn byte(self) -> u8 {
        if Self::from(self as u8) == self { self as u8 } else { NO_DIGIT }
    }
}

impl Number for f32 {
    #[inline]
    fn byte(self) -> u8 {
        f64::from(self).byte()
    }
}

/// The shape of a grid with so many cells: the one that the user has `told`, or the usual one.
pub(crate) fn shape_of(cells: usize, told: Option<Shape>) -> Result<Shape, String> {
    let usual = || Shape::with_side(cells.isqrt().try_into().ok()?);
    match (told.or_else(usual), told) {
        (Some(shape), _) if usize::from(shape.side()).pow(2) == cells => Ok(shape),
        (_, Some(shape)) => {
            let expected = usize::from(shape.side()).pow(2);
            Err(format!("expected {expected} cells for boxes of {shape}, found {cells}"))
        }
        _ => Err(format!(
            "expected 81 cells, or those of another side from 4 to 64 that is not prime, found \
             {cells}"
        )),
    }
}

/// One grid of `bytes`. A fault is named as `original` has the cell at an index.
pub(crate) fn grid(
    bytes: &[u8],
    told: Option<Shape>,
    original: impl Fn(usize) -> String,
) -> Result<Grid, String> {
    let shape = shape_of(bytes.len(), told)?;
    Grid::from_values(shape, bytes).map_err(|_| fault(shape, bytes, original))
}

/// Names the first of `bytes` that is no digit of `shape`, as `original` has the one at an index.
#[cold]
pub(crate) fn fault(shape: Shape, bytes: &[u8], original: impl Fn(usize) -> String) -> String {
    let side = shape.side();
    let index = bytes.iter().position(|&byte| byte > side).unwrap_or_default();
    let cell = Cell::new((index / usize::from(side)) as u8, (index % usize::from(side)) as u8);
    format!("{cell} holds {}; expected 1 to {side}, or 0 for blank", original(index))
}

/// A grid that the engine rejects at once. It keeps the place of a row that is unreadable.
pub(crate) fn stand_in() -> Grid {
    Grid::from_values(Shape::CLASSIC, &[1; 81]).expect("1 is a digit")
}
