//! One puzzle, in whatever form Python has it.

use ninefold::format::{Alphabet, Options, Record};
use ninefold::{Grid, Position};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyFloat, PyInt, PyString};

use crate::array::Array;
use crate::board::Board;
use crate::options::shown;
use crate::reading::{Reading, grid_in, only_record};
use crate::{Object, picture, value_error, waiting};

pub(crate) enum Input<'py> {
    Text(PyBackedStr),
    Bytes(PyBackedBytes),
    Array(Array),
    Board(Board<'py>),
}

impl<'py> Input<'py> {
    pub(crate) fn new(object: &Object<'py>) -> PyResult<Self> {
        if let Ok(text) = object.cast::<PyString>() {
            return Ok(Self::Text(text.clone().try_into()?));
        }
        if object.is_instance_of::<PyInt>() || object.is_instance_of::<PyFloat>() {
            let advice = "read a table's puzzles as text, with dtype=str";
            return Err(value_error(format!(
                "expected a puzzle, found {}; {advice}",
                shown(object)
            )));
        }
        if let Some(array) = Array::new(object) {
            return Ok(Self::Array(array));
        }
        if let Some(board) = Board::new(object)? {
            return Ok(Self::Board(board));
        }
        // What `read` and `generate` return.
        if let Some(as_text) = object.getattr_opt(intern!(object.py(), "_as_text"))? {
            return Ok(Self::Text(as_text.call0()?.extract()?));
        }
        if object.hasattr(intern!(object.py(), "__fspath__"))? {
            return Self::new(&picture::content(object)?);
        }
        let bytes: PyBackedBytes = object.extract().map_err(|_| {
            let expected = "a puzzle as text, nested lists or an array";
            value_error(format_args!("expected {expected}, found {}", shown(object)))
        })?;
        match picture::scanned(object.py(), &bytes)? {
            Some(json) => Self::new(&PyString::new(object.py(), &json)),
            None => Ok(Self::Bytes(bytes)),
        }
    }

    /// The givens, and the symbols that they were written in.
    pub(crate) fn grid(&self, reading: &Reading) -> PyResult<(Grid, Alphabet)> {
        match self {
            Self::Text(text) => interruptibly(text.as_bytes(), |text| grid_in(text, reading))?,
            Self::Bytes(bytes) => interruptibly(bytes, |bytes| grid_in(bytes, reading))?,
            Self::Array(array) => array
                .grid(reading.shape)
                .and_then(|grid| Ok((reading.add_rules(grid)?, Alphabet::default()))),
            Self::Board(board) => board
                .grid(reading.shape)
                .and_then(|(grid, alphabet)| Ok((reading.add_rules(grid)?, alphabet))),
        }
        .map_err(value_error)
    }

    /// The same with any entries and marks. An `alphabet` overrules what text would show.
    pub(crate) fn position(
        &self,
        reading: &Reading,
        alphabet: Option<Alphabet>,
    ) -> PyResult<(Position, Alphabet)> {
        let text = match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
            Self::Array(_) | Self::Board(_) => {
                return self.grid(reading).map(|(it, abc)| (Position::new(&it), abc));
            }
        };
        let options = alphabet.into_iter().fold(reading.options(), Options::alphabet);
        let take = |record: Record| Some((record.position().ok()?, record.alphabet()));
        interruptibly(text, |text| only_record(text, options.clone(), take))?.map_err(value_error)
    }
}

/// Runs `read` where Ctrl-C can end it, if `text` is long or may unpack to much.
fn interruptibly<T: Send>(text: &[u8], read: impl Fn(&[u8]) -> T + Sync) -> PyResult<T> {
    const LONGEST_QUICK_TEXT: usize = 64 << 10;
    if text.len() <= LONGEST_QUICK_TEXT && (text.is_ascii() || str::from_utf8(text).is_ok()) {
        return Ok(read(text));
    }
    Python::attach(|py| waiting::on_thread(py, || read(text)))
}
