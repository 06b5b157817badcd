use std::fmt;
use std::io::Read;

use super::error::Failure;
use super::line::{self, Line};
use super::line_buffer::LineBuffer;
use super::rows::Grouper;
use super::{Batch, Location, ReadError, sniff};
use crate::Grid;

/// Reads puzzles from a stream of any length, in bounded memory. It does its own buffering.
///
/// A damaged puzzle is one unreadable [`Record`](super::Record), and reading goes on after it.
///
/// ```
/// use ninefold::Solver;
/// use ninefold::format::{Batch, Reader};
///
/// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let (mut reader, mut batch) = (Reader::new(text.as_bytes()), Batch::new());
/// while reader.read_batch(&mut batch, 1000)? {
///     for error in batch.records().filter_map(|record| record.puzzle().err()) {
///         eprintln!("{error}");
///     }
///     for outcome in Solver::new().solve_batch(batch.puzzles()) {
///         println!("{}", outcome.status());
///     }
/// }
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
pub struct Reader<R> {
    lines: LineBuffer<R>,
    grouper: Grouper,
    state: State,
}

enum State {
    Unchecked,
    Reading,
    /// A failure waits here until the records before it have been handed over.
    Ended(Option<Failure>),
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `source`.
    pub fn new(source: R) -> Self {
        Self {
            lines: LineBuffer::new(source),
            grouper: Grouper::default(),
            state: State::Unchecked,
        }
    }

    /// Replaces the contents of `batch` with the next records: at least one, and otherwise at most
    /// `limit`. Returns `false`, with an empty batch, at the end of the input.
    ///
    /// It waits for the source only while it has no record at all, so a writer that sends one
    /// puzzle and waits for the answer is not kept waiting.
    ///
    /// # Errors
    /// If the source fails or is refused. Every record before that point has been handed over by
    /// then, and later calls return `false`.
    pub fn read_batch(&mut self, batch: &mut Batch, limit: usize) -> Result<bool, ReadError> {
        batch.clear();
        loop {
            self.take_available(batch, limit.max(1));
            if !batch.is_empty() {
                return Ok(true);
            }
            if let State::Ended(failure) = &mut self.state {
                return failure.take().map_or(Ok(false), |failure| Err(ReadError(failure)));
            }
            match self.fill() {
                Ok(true) => {}
                ending => {
                    self.grouper.finish();
                    self.state = State::Ended(ending.err());
                }
            }
        }
    }

    /// How many bytes of the source have been parsed, for showing progress.
    pub fn bytes_parsed(&self) -> u64 {
        self.lines.bytes_taken()
    }

    /// Waits for more input. Returns `false` if all of it has been taken.
    fn fill(&mut self) -> Result<bool, Failure> {
        if self.lines.at_end() {
            return Ok(false);
        }
        self.lines.fill()?;
        let start = self.lines.available();
        if matches!(self.state, State::Unchecked)
            && (self.lines.at_end() || sniff::is_enough(start))
        {
            sniff::check(start)?;
            self.state = State::Reading;
        }
        Ok(true)
    }

    fn take_available(&mut self, batch: &mut Batch, limit: usize) {
        while batch.len() < limit {
            if let Some(record) = self.grouper.pop() {
                batch.push(record);
                continue;
            }
            if !matches!(self.state, State::Reading) {
                return;
            }
            if self.grouper.is_idle() && self.take_clean_lines(batch, limit) {
                continue;
            }
            let number = self.lines.next_line_number();
            if let Some(text) = self.lines.take_line() {
                self.grouper.push(Line::parse(text, number));
            } else if !(self.lines.is_drained() && self.grouper.pause()) {
                return;
            }
        }
    }

    /// The short cut for lines of 81 cells and nothing else. Returns whether it took any.
    fn take_clean_lines(&mut self, batch: &mut Batch, limit: usize) -> bool {
        let (available, first_line) = (self.lines.available(), self.lines.next_line_number());
        let (mut rest, mut taken) = (available, 0);
        for _ in batch.len()..limit {
            let Some((text, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
                rest.split_first_chunk()
            else {
                break;
            };
            let Some(cells) = line::whole_puzzle(text) else { break };
            let start = Location::line_start(first_line + taken as u64);
            batch.push_line(Grid::from_classic(cells), start);
            (rest, taken) = (after, taken + 1);
        }
        self.lines.skip_lines(taken, available.len() - rest.len());
        taken > 0
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
