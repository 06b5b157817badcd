//! What the tests of the containers share.

use std::io::{self, Read};

use super::{Batch, Options, Reader};

pub(super) const A: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(super) const B: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// The solution of [`A`].
pub(super) const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each record as its plain line or its error, and then the failure, if any.
pub(super) fn read_with(source: impl Read, options: Options) -> Vec<String> {
    let (mut reader, mut batch) = (Reader::with_options(source, options), Batch::new());
    let mut records = Vec::new();
    loop {
        match reader.read_batch(&mut batch, 100) {
            Ok(true) => records.extend(batch.records().map(|record| {
                record.puzzle().map_or_else(ToString::to_string, ToString::to_string)
            })),
            Ok(false) => return records,
            Err(error) => records.push(format!("failed: {error}")),
        }
    }
}

pub(super) fn read_from(source: impl Read) -> Vec<String> {
    read_with(source, Options::new())
}

/// It also checks that the same comes of a few bytes at a time.
#[track_caller]
pub(super) fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    let (input, whole) = (input.as_ref(), read_from(input.as_ref()));
    for size in [1, 7] {
        let text = String::from_utf8_lossy(input);
        assert_eq!(read_from(Trickle(input, size)), whole, "{size} at a time: {text}");
    }
    whole
}

/// The records with each error as `?`.
#[track_caller]
pub(super) fn outline(input: impl AsRef<[u8]>) -> Vec<String> {
    let blur = |record: String| if record.starts_with("line ") { "?".into() } else { record };
    read(input).into_iter().map(blur).collect()
}

pub(super) fn first_batch(input: impl AsRef<[u8]>) -> Batch {
    let mut batch = Batch::new();
    Reader::new(input.as_ref()).read_batch(&mut batch, 100).unwrap();
    batch
}

pub(super) fn names(input: impl AsRef<[u8]>) -> Vec<String> {
    first_batch(input).records().map(|record| record.name().unwrap_or("-").into()).collect()
}

/// Gives at most so many bytes a read.
pub(super) struct Trickle<'a>(pub(super) &'a [u8], pub(super) usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

/// How many records are handed over before more is asked of a writer that has sent `input`.
pub(super) fn answered(input: impl AsRef<[u8]>) -> usize {
    /// Notes that it was asked.
    struct Asked<'a>(&'a std::cell::Cell<bool>);
    impl Read for Asked<'_> {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.set(true);
            Ok(0)
        }
    }
    let asked = std::cell::Cell::new(false);
    let mut reader = Reader::new(input.as_ref().chain(Asked(&asked)));
    let (mut batch, mut count) = (Batch::new(), 0);
    while reader.read_batch(&mut batch, 100).is_ok_and(|more| more && !asked.get()) {
        count += batch.len();
    }
    count
}

/// `bytes` over and over, without end.
pub(super) fn endless(bytes: &[u8]) -> impl Read {
    struct Endless<'a> {
        all: &'a [u8],
        rest: &'a [u8],
    }
    impl Read for Endless<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let mut filled = 0;
            while filled < buffer.len() {
                self.rest = if self.rest.is_empty() { self.all } else { self.rest };
                filled += self.rest.read(&mut buffer[filled..])?;
            }
            Ok(filled)
        }
    }
    Endless { all: bytes, rest: bytes }
}
