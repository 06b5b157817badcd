//! The puzzles of a batch, in a form that threads without the GIL can read.

use std::ops::Range;

use ninefold::format::read_answer;
use ninefold::{Grid, Shape};
use numpy::{Element, PyArray2, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyList;

use crate::input::Input;
use crate::numbers::{self, Number, stand_in};
use crate::reading::{Reading, grid_in};
use crate::{Object, value_error};

pub(super) trait Rows: Sync {
    fn len(&self) -> usize;

    /// The shape of every row, if they are an array's.
    fn shape(&self) -> Option<Shape>;

    fn read(&self, rows: Range<usize>) -> Chunk;

    /// The rows as answers to `puzzles`, one for each.
    fn read_answers(&self, rows: Range<usize>, _puzzles: &[Grid]) -> Chunk {
        self.read(rows)
    }
}

pub(super) struct Chunk {
    /// One for each row. An unreadable row has a stand-in.
    pub(super) grids: Vec<Grid>,
    /// The place in `grids` of each unreadable row, and the cause.
    pub(super) faults: Vec<(usize, String)>,
}

impl Chunk {
    fn with_capacity(rows: usize) -> Self {
        Self { grids: Vec::with_capacity(rows), faults: Vec::new() }
    }

    #[cold]
    fn push_fault(&mut self, cause: String) {
        self.faults.push((self.grids.len(), cause));
        self.grids.push(stand_in());
    }
}

/// Lends `batch` to `work`. It is a list, or a C-ordered array with the cells of a puzzle in each row.
pub(super) fn with<T>(
    batch: &Object,
    reading: &Reading,
    work: impl FnOnce(&dyn Rows) -> PyResult<T>,
) -> PyResult<T> {
    macro_rules! try_arrays_of {
        ($($type:ty)+) => {$(
            if let Ok(array) = batch.cast::<PyArray2<$type>>() {
                let array = array.try_readonly()?;
                let shape = numbers::shape_of(array.shape()[1], reading.shape).map_err(value_error)?;
                return work(&Array { cells: array.as_slice()?, shape, reading });
            }
        )+};
    }
    try_arrays_of!(u8 i8 u16 i16 u32 i32 u64 i64 f32 f64);
    work(&List::new(batch.cast()?, reading.clone())?)
}

struct Array<'a, T> {
    cells: &'a [T],
    shape: Shape,
    reading: &'a Reading,
}

impl<T> Array<'_, T> {
    fn width(&self) -> usize {
        usize::from(self.shape.side()).pow(2)
    }
}

impl<T: Number + Element> Rows for Array<'_, T> {
    fn len(&self) -> usize {
        self.cells.len() / self.width()
    }

    fn shape(&self) -> Option<Shape> {
        Some(self.shape)
    }

    fn read(&self, rows: Range<usize>) -> Chunk {
        let (width, mut chunk) = (self.width(), Chunk::with_capacity(rows.len()));
        let cells = &self.cells[rows.start * width..rows.end * width];
        let bytes = Vec::from_iter(cells.iter().map(|cell| cell.byte()));
        for (row, bytes) in bytes.chunks_exact(width).enumerate() {
            match Grid::from_values(self.shape, bytes) {
                Ok(grid) => match self.reading.add_rules(grid) {
                    Ok(grid) => chunk.grids.push(grid),
                    Err(cause) => chunk.push_fault(cause),
                },
                Err(_) => {
                    let original = |cell: usize| cells[row * width + cell].to_string();
                    chunk.push_fault(numbers::fault(self.shape, bytes, original));
                }
            }
        }
        chunk
    }
}

struct List {
    rows: Vec<Row>,
    reading: Reading,
}

enum Row {
    /// It is parsed later, with no need of the GIL.
    Text(PyBackedStr),
    Read(Box<Result<Grid, String>>),
}

impl List {
    fn new(list: &Bound<PyList>, reading: Reading) -> PyResult<Self> {
        let py = list.py();
        let row = |object: Object| {
            py.check_signals()?;
            let grid = match Input::new(&object) {
                Ok(Input::Text(text)) => return Ok(Row::Text(text)),
                input => input.and_then(|input| Ok(input.grid(&reading)?.0)),
            };
            match grid {
                Err(error) if !error.is_instance_of::<PyValueError>(py) => Err(error),
                grid => Ok(Row::Read(Box::new(grid.map_err(|error| error.value(py).to_string())))),
            }
        };
        Ok(Self { rows: list.iter().map(row).collect::<PyResult<_>>()?, reading })
    }
}

impl Rows for List {
    fn len(&self) -> usize {
        self.rows.len()
    }

    fn shape(&self) -> Option<Shape> {
        None
    }

    fn read(&self, rows: Range<usize>) -> Chunk {
        self.read_with(rows, |_, text| {
            grid_in(text.as_bytes(), &self.reading).map(|(grid, _)| grid)
        })
    }

    fn read_answers(&self, rows: Range<usize>, puzzles: &[Grid]) -> Chunk {
        self.read_with(rows, |place, text| {
            // A grid of another size is wrong, and not unreadable.
            let answer = read_answer(text, puzzles[place].shape());
            answer.or_else(|error| text.parse().map_err(|_| error.to_string()))
        })
    }
}

impl List {
    /// `parse` is given a text and its place among `rows`.
    fn read_with(
        &self,
        rows: Range<usize>,
        parse: impl Fn(usize, &str) -> Result<Grid, String>,
    ) -> Chunk {
        let mut chunk = Chunk::with_capacity(rows.len());
        for (place, row) in self.rows[rows].iter().enumerate() {
            let grid = match row {
                Row::Text(text) => parse(place, text),
                Row::Read(grid) => Result::clone(grid),
            };
            match grid {
                Ok(grid) => chunk.grids.push(grid),
                Err(cause) => chunk.push_fault(cause),
            }
        }
        chunk
    }
}
