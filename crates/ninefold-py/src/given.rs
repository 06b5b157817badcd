//! One puzzle, in whatever form Python has it.

use ninefold::format::{Alphabet, Batch, Options, Reader, Record};
use ninefold::{Grid, Position, Shape};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyFloat, PyInt, PyString};

use crate::array::Array;
use crate::board::Board;
use crate::options::shown;
use crate::reading::Reading;
use crate::{Object, picture, value_error, waiting};

pub(crate) enum Given<'py> {
    Text(PyBackedStr),
    Bytes(PyBackedBytes),
    Array(Array),
    Board(Board<'py>),
}

impl<'py> Given<'py> {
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

pub(crate) fn grid_in(text: &[u8], reading: &Reading) -> Result<(Grid, Alphabet), String> {
    let is_plain = text.len() == 81 && reading.shape.is_none_or(|shape| shape == Shape::CLASSIC);
    // `parse` has a short cut for such a line.
    if is_plain && let Some(grid) = str::from_utf8(text).ok().and_then(|line| line.parse().ok()) {
        return Ok((reading.add_rules(grid)?, Alphabet::default()));
    }
    let take = |record: Record| Some((record.puzzle().ok()?.clone(), record.alphabet()));
    only_record(text, reading.options(), take)
}

fn only_record<T>(
    text: &[u8],
    options: Options,
    take: impl Fn(Record) -> Option<T>,
) -> Result<T, String> {
    let (mut reader, mut batch) = (Reader::with_options(text, options), Batch::new());
    let mut found = None;
    while reader.read_batch(&mut batch, 2).map_err(|error| error.to_string())? {
        for record in batch.records() {
            record.puzzle().map_err(|error| error.to_string())?;
            if std::mem::replace(&mut found, take(record)).is_some() {
                let advice = "ninefold.read takes several";
                return Err(format!(
                    "{}: expected one puzzle, found a second; {advice}",
                    record.location()
                ));
            }
        }
    }
    found.ok_or_else(|| "expected a puzzle, found none".into())
}
