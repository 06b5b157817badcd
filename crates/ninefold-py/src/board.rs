//! A puzzle as a list of cells, a list of rows or an array; and its solution in the same form.

use ninefold::format::Alphabet;
use ninefold::{Digit, Grid, Shape};
use numpy::PyUntypedArray;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::array::array_of;
use crate::numbers::{self, MOST_CELLS, NO_DIGIT, Number};
use crate::options::shown;
use crate::reading::{Reading, grid_in};
use crate::{Object, value_error};

/// Up to this side, each alphabet has the same symbols and `0` is blank.
const LONGEST_PLAIN_SIDE: u8 = 9;

pub(crate) struct Board<'py> {
    /// In reading order; or the rows, if each is a text.
    parts: Vec<Object<'py>>,
    layout: Layout,
    is_array: bool,
    has_symbols: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Flat,
    Rows,
    TextRows,
}

impl<'py> Board<'py> {
    /// `None` if `object` is no list, tuple or array.
    pub(crate) fn new(object: &Object<'py>) -> PyResult<Option<Self>> {
        let Some(outer) = items(object)? else { return Ok(None) };
        let is_array = !is_sequence(object);
        let is_row = |part: &Object| part.extract::<&str>().is_ok_and(|text| text.trim().len() > 3);
        let (parts, layout) = match outer.first() {
            Some(first) if items(first)?.is_some() => (cells_of(&outer)?, Layout::Rows),
            Some(first) if is_row(first) && outer.len() <= 64 => (outer, Layout::TextRows),
            _ => (outer, Layout::Flat),
        };
        let has_symbols = parts.iter().any(|it| !is_int(it) && it.is_instance_of::<PyString>());
        Ok(Some(Self { parts, layout, is_array, has_symbols }))
    }

    pub(crate) fn grid(&self, told: Option<Shape>) -> Result<(Grid, Alphabet), String> {
        if self.layout == Layout::TextRows {
            let rows = self.parts.iter().map(|row| row.extract::<&str>().map_err(|_| mixed(row)));
            return grid_in(
                rows.collect::<Result<Vec<_>, _>>()?.join("\n").as_bytes(),
                &Reading::of_shape(told),
            );
        }
        let shape = numbers::shape_of(self.parts.len(), told)?;
        if shape.side() > LONGEST_PLAIN_SIDE && self.has_symbols {
            return self.read_symbols(shape);
        }
        let bytes = Vec::from_iter(self.parts.iter().map(byte));
        let grid = numbers::grid(&bytes, Some(shape), |index| shown(&self.parts[index]))?;
        Ok((grid, Alphabet::default()))
    }

    /// Only the reader can tell which alphabet the symbols of a large grid are from.
    fn read_symbols(&self, shape: Shape) -> Result<(Grid, Alphabet), String> {
        let symbol = |cell: &Object| match cell.extract::<&str>().map(str::trim) {
            Ok("") => Ok(".".to_owned()),
            Ok(text) if text.len() <= 2 && text.bytes().all(|it| it.is_ascii_graphic()) => {
                Ok(format!("{text:>2}"))
            }
            Err(_) if cell.is_none() => Ok(".".to_owned()),
            _ => Err(format!("expected a symbol in each cell, found {}", shown(cell))),
        };
        let symbols = self.parts.iter().map(symbol).collect::<Result<Vec<_>, _>>()?;
        let rows = Vec::from_iter(symbols.chunks(shape.side().into()).map(|row| row.join(" ")));
        grid_in(rows.join("\n").as_bytes(), &Reading::of_shape(Some(shape)))
    }

    /// `grid` laid out as this is: numbers where it has numbers, and else symbols of `alphabet`.
    pub(crate) fn like(&self, grid: &Grid, alphabet: Alphabet) -> PyResult<Object<'py>> {
        let (py, values) = (self.parts[0].py(), grid.values());
        let side = usize::from(grid.shape().side());
        let symbol = |&value: &u8| Digit::new(value).map(|digit| alphabet.symbol(digit));
        if self.is_array && !self.has_symbols {
            return array_of(py, grid, self.layout == Layout::Flat);
        }
        let row = |values: &[u8]| match self.layout {
            Layout::TextRows => {
                let gap = if alphabet == Alphabet::Numbers && side > 9 { " " } else { "" };
                Vec::from_iter(values.iter().filter_map(symbol)).join(gap).into_bound_py_any(py)
            }
            _ if self.has_symbols => Ok(PyList::new(py, values.iter().map(symbol))?.into_any()),
            _ => Ok(PyList::new(py, values)?.into_any()),
        };
        match self.layout {
            Layout::Flat => row(values),
            _ => values.chunks(side).map(row).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py),
        }
    }
}

/// The commonest cell, which takes no call into Python to tell.
fn is_int(object: &Object) -> bool {
    object.is_exact_instance_of::<PyInt>()
}

fn is_sequence(object: &Object) -> bool {
    object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>()
}

/// What is in a list, a tuple, or anything that NumPy takes for an array and not for one value.
fn items<'py>(object: &Object<'py>) -> PyResult<Option<Vec<Object<'py>>>> {
    let py = object.py();
    if let Ok(list) = object.cast_exact::<PyList>() {
        return Ok(Some(list.iter().take(MOST_CELLS + 1).collect()));
    }
    if is_sequence(object) {
        return object.try_iter()?.take(MOST_CELLS + 1).collect::<PyResult<_>>().map(Some);
    }
    let is_plain = object.is_instance_of::<PyInt>() || object.is_instance_of::<PyString>();
    if is_plain || !object.hasattr(intern!(py, "__array__"))? {
        return Ok(None);
    }
    let array = match object.is_instance_of::<PyUntypedArray>() {
        true => object.clone(),
        false => {
            py.import(intern!(py, "numpy"))?.call_method1(intern!(py, "asarray"), (object,))?
        }
    };
    if array.getattr(intern!(py, "size"))?.extract::<usize>()? > MOST_CELLS {
        return Err(several(array.getattr(intern!(py, "shape"))?));
    }
    let list = array.call_method0(intern!(py, "tolist"))?;
    if is_sequence(&list) { items(&list) } else { Ok(None) }
}

fn cells_of<'py>(rows: &[Object<'py>]) -> PyResult<Vec<Object<'py>>> {
    let mut cells = Vec::with_capacity(81);
    for (number, row) in (1..).zip(rows) {
        let row = items(row)?.ok_or_else(|| value_error(mixed(row)))?;
        let (expected, found) = (rows.len(), row.len());
        if found == 81 || row.first().is_some_and(is_sequence) {
            return Err(several(format_args!("({expected}, {found}, …)")));
        }
        if found != expected {
            let cause = format!("expected {expected} cells, one for each row, found {found}");
            return Err(value_error(format_args!("row {number}: {cause}")));
        }
        cells.extend(row);
    }
    Ok(cells)
}

/// The digit in a cell, 0 for blank, or `NO_DIGIT`.
fn byte(cell: &Object) -> u8 {
    if cell.is_instance_of::<PyBool>() {
        return NO_DIGIT;
    }
    if is_int(cell) || cell.is_instance_of::<PyInt>() {
        return cell.extract().unwrap_or(NO_DIGIT);
    }
    match cell.cast::<PyString>().map(|text| text.to_str().map(str::trim)) {
        Ok(Ok("" | "." | "_" | "-" | "*" | "?")) => 0,
        Ok(text) => text.ok().and_then(|text| text.parse().ok()).unwrap_or(NO_DIGIT),
        Err(_) if cell.is_none() => 0,
        Err(_) => cell.extract().map_or(NO_DIGIT, f64::byte),
    }
}

fn mixed(row: &Object) -> String {
    format!("expected a row like the first, found {}", shown(row))
}

fn several(shape: impl std::fmt::Display) -> PyErr {
    let advice = "solve_batch and its like take several";
    value_error(format_args!("expected one puzzle, found the shape {shape}; {advice}"))
}
