//! Every puzzle in a file.

use std::cell::Cell;
use std::io::{self, Read};

use ninefold::format::write::{Item, Loss, Target};
use ninefold::format::{Batch, Options, Reader, Record};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::options::{self, box_of, named, optional};
use crate::solve::line;
use crate::{Object, given, value_error};

const BATCH_SIZE: usize = 1024;

/// The line that the record starts on, its name, and its `message` or else its `Puzzle`.
type Fields = (u64, Option<String>, Option<String>, Option<Puzzle>);

/// `puzzle`, `box`, `solution`, and the JSON that `convert` writes if there are entries or marks.
type Puzzle = (String, (u8, u8), Option<String>, Option<String>);

/// Calls `keep` with the fields of each record. `read` is that of a binary file.
#[pyfunction]
pub(crate) fn read(
    read: &Object,
    keep: &Object,
    format: &Object,
    column: Option<String>,
    r#box: &Object,
) -> PyResult<()> {
    let family = optional(format, |name| named("format", name))?;
    let options = family.into_iter().fold(given::options(options::shape(r#box)?), Options::family);
    let options = column.into_iter().fold(options, Options::column);
    let exception = Cell::new(None);
    let mut reader = Reader::with_options(File { read, exception: &exception }, options);
    let mut batch = Batch::new();
    let blame = |error| exception.take().unwrap_or_else(|| value_error(error));
    while reader.read_batch(&mut batch, BATCH_SIZE).map_err(blame)? {
        batch.records().try_for_each(|record| keep.call1(fields(&record)).map(drop))?;
    }
    Ok(())
}

fn fields(record: &Record) -> Fields {
    let puzzle = record.puzzle().map(|puzzle| {
        let solution = record.row().and_then(|row| row.solution()?.ok());
        (line(puzzle), box_of(puzzle.shape()), solution.as_ref().map(line), state(record))
    });
    let message = puzzle.as_ref().err().map(ToString::to_string);
    (record.location().line(), record.name().map(String::from), message, puzzle.ok())
}

fn state(record: &Record) -> Option<String> {
    let item = Item::of(record).ok()?;
    let lost = Target::Line.write(item, &mut Vec::new());
    let has_state = [Loss::Candidates, Loss::Entries, Loss::Marks].map(|loss| lost.contains(loss));
    has_state.contains(&true).then(|| Target::Json.document([item]).0)
}

struct File<'a, 'py> {
    read: &'a Object<'py>,
    /// What `read` raised, to be raised again as it was.
    exception: &'a Cell<Option<PyErr>>,
}

impl Read for File<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes =
            self.read.call1((buffer.len(),)).and_then(|it| Ok(it.extract::<PyBackedBytes>()?));
        let bytes = bytes.map_err(|exception| {
            self.exception.set(Some(exception));
            io::Error::other("the file's read raised an exception")
        })?;
        let room = buffer.get_mut(..bytes.len());
        room.ok_or_else(|| io::Error::other("the file gave more than was asked for"))?
            .copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}
