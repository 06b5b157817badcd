//! A short cut for one puzzle in a plain array of integers: it makes no Python object for a cell.

use ninefold::{Grid, Shape};
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::Object;
use crate::numbers::{self, MOST_CELLS, NO_DIGIT, Number};

pub(crate) struct Array {
    cells: Vec<u8>,
    pub(crate) is_flat: bool,
}

impl Array {
    /// `None` for all that is unusual or wrong, which is left to `Board`.
    pub(crate) fn new(object: &Object) -> Option<Self> {
        let array = object.cast_exact::<PyUntypedArray>().ok()?;
        let is_flat = match *array.shape() {
            [_] => true,
            [rows, columns] if rows == columns => false,
            _ => return None,
        };
        if array.len() > MOST_CELLS || !array.is_c_contiguous() {
            return None;
        }
        let cells = (bytes::<u8>(object).or_else(|| bytes::<i64>(object)))
            .or_else(|| bytes::<i32>(object))
            .or_else(|| bytes::<i8>(object))
            .or_else(|| bytes::<i16>(object))?;
        (!cells.contains(&NO_DIGIT)).then_some(Self { cells, is_flat })
    }

    pub(crate) fn grid(&self, told: Option<Shape>) -> Result<Grid, String> {
        numbers::grid(&self.cells, told, |index| self.cells[index].to_string())
    }
}

fn bytes<T: Number + numpy::Element>(object: &Object) -> Option<Vec<u8>> {
    let array = object.cast::<PyArrayDyn<T>>().ok()?.try_readonly().ok()?;
    Some(array.as_slice().ok()?.iter().map(|cell| cell.byte()).collect())
}

/// `grid` as an array of `uint8`, in one row or as a square.
pub(crate) fn array_of<'py>(py: Python<'py>, grid: &Grid, is_flat: bool) -> PyResult<Object<'py>> {
    let (flat, side) = (PyArray1::from_slice(py, grid.values()), usize::from(grid.shape().side()));
    Ok(if is_flat { flat.into_any() } else { flat.reshape([side, side])?.into_any() })
}
