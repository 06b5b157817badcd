//! Every puzzle in a file.

use std::io::{self, Read};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use ninefold::Interrupt;
use ninefold::format::write::{Item, Loss, Target};
use ninefold::format::{Batch, Options, ParseError, ReadError, Reader, Record};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::options::{box_of, named, optional};
use crate::reading::Reading;
use crate::verdict::line;
use crate::{Keywords, Object, value_error, waiting};

const BATCH_SIZE: usize = 1024;

/// The line that the record starts on, its name, and its `message` or else its `Puzzle`.
type Fields = (u64, Option<String>, Option<String>, Option<Puzzle>);

/// `puzzle`, `box`, `solution`, and the JSON that `convert` writes for rules, entries, marks,
/// notes or doubts.
type Puzzle = (String, (u8, u8), Option<String>, Option<String>);

/// Calls `keep` with the fields of each record. `read` is that of a binary file. Returns whether
/// some bytes were not of the encoding.
#[pyfunction]
pub(crate) fn read(
    read: &Object,
    keep: &Object,
    format: &Object,
    column: Option<String>,
    reading: Keywords,
    encoding: Option<String>,
) -> PyResult<bool> {
    let family = optional(format, |name| named("format", name))?;
    let options = family.into_iter().fold(Reading::new(&reading)?.options(), Options::family);
    let options = column.into_iter().fold(options, Options::column);
    let unknown = |error: ParseError| value_error(format_args!("encoding: {}", error.reason()));
    let encoding = encoding.map(|name| name.parse().map_err(unknown)).transpose()?;
    let options = encoding.into_iter().fold(options, Options::encoding);
    // The reader has a thread of its own, so that this one can watch for Ctrl-C however long it
    // finds nothing. Only this one calls Python.
    let interrupt = Interrupt::new();
    thread::scope(|scope| {
        let (sender, requests) = mpsc::sync_channel(1);
        let work = || interrupt.watch(|| read_all(File(sender), options));
        let reader = thread::Builder::new().spawn_scoped(scope, work)?;
        let served = waiting::serve(read.py(), requests, |request| match request {
            Request::Keep(records) => {
                records.into_iter().try_for_each(|it| keep.call1(it).map(drop))
            }
            Request::Read(size, reply) => {
                let bytes = read.call1((size,))?.extract::<PyBackedBytes>()?;
                reply.send(bytes.to_vec()).map_err(value_error)
            }
        });
        served.inspect_err(|_| interrupt.raise())?;
        reader.join().unwrap_or_else(|why| std::panic::resume_unwind(why)).map_err(value_error)
    })
}

enum Request {
    Read(usize, SyncSender<Vec<u8>>),
    Keep(Vec<Fields>),
}

fn read_all(file: File, options: Options) -> Result<bool, ReadError> {
    let (requests, mut batch) = (file.0.clone(), Batch::new());
    let mut reader = Reader::with_options(file, options.scanner(ninefold_scan::to_json));
    while reader.read_batch(&mut batch, BATCH_SIZE)? {
        if requests.send(Request::Keep(batch.records().map(|it| fields(&it)).collect())).is_err() {
            break;
        }
    }
    Ok(reader.has_stray_bytes())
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
    let has_state =
        [Loss::Rules, Loss::Remarks, Loss::Candidates, Loss::Entries, Loss::Marks, Loss::Notes]
            .map(|loss| lost.contains(loss));
    (has_state.contains(&true) || record.doubtful().is_some())
        .then(|| Target::Json.document([item]).0)
}

/// Python's file, by way of the caller's thread.
struct File(SyncSender<Request>);

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (reply, replies) = mpsc::sync_channel(1);
        let _ = self.0.send(Request::Read(buffer.len(), reply));
        let bytes = replies.recv().map_err(io::Error::other)?;
        let room = buffer.get_mut(..bytes.len());
        room.ok_or_else(|| io::Error::other("the file gave more than was asked for"))?
            .copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}
