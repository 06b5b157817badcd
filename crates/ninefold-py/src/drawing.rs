//! What `_drawing.py` needs to know of a grid.

use ninefold::{Grid, Shape};
use pyo3::prelude::*;

use crate::reading::Reading;
use crate::{Keywords, value_error};

/// By cell: whether its top edge is thick, and whether its left edge is.
#[pyfunction]
pub(crate) fn borders(reading: Keywords) -> PyResult<Vec<(bool, bool)>> {
    let reading = Reading::new(&reading)?;
    let shape = reading.shape.unwrap_or(Shape::CLASSIC);
    let borders = reading.add_rules(Grid::empty(shape)).map_err(value_error)?.borders();
    Ok(shape.cells().map(|cell| (borders.is_above(cell), borders.is_left_of(cell))).collect())
}
