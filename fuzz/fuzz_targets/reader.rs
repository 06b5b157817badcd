//! Any bytes through the reader.

#![no_main]

use std::io::{self, Read};

use ninefold::format::write::{Item, Target};
use ninefold::format::{Batch, Family, Options, Reader, Record};
use ninefold::{Grid, Shape};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The length picks the options, so that a seed or a finding is an ordinary file.
    let options = options(input.len());
    let whole = read(input, &options, 1000, survives_json);
    // Reading is slow with coverage counted, so most inputs are read only once.
    if !input.len().is_multiple_of(3) {
        return;
    }
    assert_eq!(read(input, &options, 1, |_| ()), whole, "the size of a batch matters");

    // A pipe is answered early, so it may differ in what is reported and in what is joined to a
    // grid as its view. It must not give other puzzles in silence.
    let piped = read(Pipe { input, size: 1 + input.len() % 61 }, &options, 1000, |_| ());
    if whole.len() == piped.len() && whole.iter().chain(&piped).all(Result::is_ok) {
        assert_eq!(piped, whole, "a pipe gives other puzzles");
    }
});

fn options(choice: usize) -> Options {
    match choice % 32 {
        index if index < Family::ALL.len() => Options::new().family(Family::ALL[index]),
        8 => Options::new().column("2"),
        9 => Options::new().column("puzzle"),
        10 => Options::new().shape(Shape::CLASSIC),
        11 => Options::new().shape(Shape::new(3, 2).unwrap()),
        _ => Options::new(),
    }
}

/// Each record's puzzle or error, and then the failure, if any.
fn read(
    source: impl Read,
    options: &Options,
    limit: usize,
    mut inspect: impl FnMut(&Record),
) -> Vec<Result<Grid, String>> {
    let (mut reader, mut batch) = (Reader::with_options(source, options.clone()), Batch::new());
    let mut records = Vec::new();
    loop {
        match reader.read_batch(&mut batch, limit) {
            Ok(true) => assert!((1..=limit).contains(&batch.len())),
            Ok(false) => return records,
            Err(error) => records.push(Err(printable(error))),
        }
        assert_eq!(batch.records().count(), batch.len());
        for record in batch.records() {
            inspect(&record);
            records.push(record.puzzle().cloned().map_err(printable));
        }
    }
}

fn printable(error: impl ToString) -> String {
    let text = error.to_string();
    assert!(!text.contains(char::is_control), "{text:?}");
    text
}

/// JSON holds all of a record, so to write it, read it and write it again changes nothing.
fn survives_json(record: &Record) {
    let Ok(puzzle) = record.puzzle() else { return };
    let json = |record: &Record| Target::Json.document(Item::of(record)).0;
    let (written, mut again) = (json(record), String::new());
    let copies = read(written.as_bytes(), &Options::new(), 2, |copy| again += &json(copy));
    let givens = Vec::from_iter(copies.iter().map(|copy| copy.as_ref().map(Grid::givens)));
    assert_eq!(givens, [Ok(puzzle.givens())], "{written}");
    assert_eq!(again, written);
}

/// Gives at most `size` bytes a read.
struct Pipe<'a> {
    input: &'a [u8],
    size: usize,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.input).take(self.size as u64).read(buffer)
    }
}
