//! What `_drawing.py` needs to know of a grid.

use ninefold::{Grid, Shape};
use pyo3::prelude::*;

use crate::{Object, options};

/// By cell: whether its top edge is thick, and whether its left edge is.
#[pyfunction]
pub(crate) fn borders(r#box: &Object) -> PyResult<Vec<(bool, bool)>> {
    let shape = options::shape(r#box)?.unwrap_or(Shape::CLASSIC);
    let borders = Grid::empty(shape).borders();
    Ok(shape.cells().map(|cell| (borders.is_above(cell), borders.is_left_of(cell))).collect())
}
