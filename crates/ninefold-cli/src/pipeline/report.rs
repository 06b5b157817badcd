//! What a job makes of a batch: output, messages and a count of statuses.

use std::time::{Duration, Instant};

use ninefold::Status;
use ninefold::format::Record;
use ninefold_text::entry::Entry;
use ninefold_text::{Format, Look, Origin};

use super::sequencer::Sequencer;
use crate::status_counts::StatusCounts;

/// The run has failed elsewhere, so there is no point in going on.
#[derive(Debug)]
pub(crate) struct Stopped;

/// Results that are ready to be written.
#[derive(Clone, Default)]
pub(super) struct Chunk {
    pub(super) output: Vec<u8>,
    /// Each with the length of the output that comes before it.
    pub(super) messages: Vec<(usize, String)>,
    pub(super) counts: StatusCounts,
    /// How far these results fill the progress bar.
    pub(super) reach: u64,
    /// Whether later batches are to be dropped.
    pub(super) ends_run: bool,
}

impl Chunk {
    /// Roughly the memory that a copy takes.
    pub(super) fn size(&self) -> usize {
        let messages = self.messages.iter().map(|entry| size_of_val(entry) + entry.1.len());
        size_of::<Self>() + self.output.len() + messages.sum::<usize>()
    }

    fn clear(&mut self) {
        self.output.clear();
        self.messages.clear();
        self.counts = StatusCounts::default();
        self.ends_run = false;
    }
}

/// A job's view of the output. Each worker has one, and reuses its memory.
pub(crate) struct Report<'a> {
    sequencer: &'a Sequencer,
    batch_number: u64,
    records_before: u64,
    chunk: Chunk,
    /// The bytes of this batch that have been written already.
    spilled: usize,
}

impl<'a> Report<'a> {
    /// The output that a job may gather before [`spill`](Self::spill) writes it.
    const SPILL_SIZE: usize = 256 << 10;

    pub(super) fn new(sequencer: &'a Sequencer) -> Self {
        Self { sequencer, batch_number: 0, records_before: 0, chunk: Chunk::default(), spilled: 0 }
    }

    /// The output, to append to.
    #[inline]
    pub(crate) fn out(&mut self) -> &mut Vec<u8> {
        &mut self.chunk.output
    }

    /// Whether the whole run has no output yet.
    pub(crate) fn is_at_start(&self) -> bool {
        self.batch_number == 0 && self.spilled == 0 && self.chunk.output.is_empty()
    }

    /// In the format for people, sets a record apart and gives it a heading.
    #[inline]
    pub(crate) fn begin_record(&mut self, look: &Look, record: &Record, source: &dyn Origin) {
        if look.format == Format::Grid {
            if !self.is_at_start() {
                self.out().push(b'\n');
            }
            look.heading(self.out(), record, source);
        }
    }

    #[inline]
    pub(crate) fn end_entry(&mut self, entry: Entry, status: Status) {
        if entry.has_wrong_solution() {
            self.chunk.counts.add_wrong_solution();
        }
        self.end_puzzle(status, entry.into_message());
    }

    /// The number of the batch's first record among those of all the inputs, counting from 1.
    pub(crate) fn first_record(&self) -> u64 {
        self.records_before + 1
    }

    /// Ends the result of a puzzle. A `message` goes to standard error after it.
    #[inline]
    pub(crate) fn end_puzzle(&mut self, status: Status, message: Option<String>) {
        self.chunk.counts.add(status);
        if let Some(message) = message {
            self.chunk.messages.push((self.chunk.output.len(), message));
        }
    }

    /// Ends the result of a puzzle that was not solved, and so has no status.
    #[inline]
    pub(crate) fn end_without_verdict(&mut self) {
        self.chunk.counts.add_without_verdict();
    }

    /// The same, with any `message` for standard error.
    #[inline]
    pub(crate) fn end_with_message(&mut self, message: Option<String>) {
        self.end_without_verdict();
        self.chunk.messages.extend(message.map(|it| (self.chunk.output.len(), it)));
    }

    /// Notes that the player has a mistake, which the puzzle's status does not tell.
    pub(crate) fn note_mistake(&mut self) {
        self.chunk.counts.add_mistake();
    }

    /// Ends the result of a record that is no puzzle.
    pub(crate) fn end_unreadable(&mut self, message: String) {
        self.chunk.counts.add_unreadable();
        self.chunk.messages.push((self.chunk.output.len(), message));
    }

    /// Ends the run after the results so far, which are kept. `message` goes to standard error.
    pub(crate) fn end_run(&mut self, message: String) {
        self.chunk.ends_run = true;
        self.chunk.messages.push((self.chunk.output.len(), message));
    }

    /// Writes the output so far if there is much of it, waiting for this batch's turn. A job whose
    /// output for one puzzle has no bound must call it as it goes. Returns the time that it took,
    /// which should not count against a timeout.
    pub(crate) fn spill(&mut self) -> Result<Duration, Stopped> {
        if self.chunk.output.len() < Self::SPILL_SIZE {
            return Ok(Duration::ZERO);
        }
        let start = Instant::now();
        self.sequencer.write_part(self.batch_number, &self.chunk)?;
        self.spilled = self.size();
        self.chunk.clear();
        Ok(start.elapsed())
    }

    /// Waits until every earlier batch is done. No later one's wait ends before this one is done.
    pub(crate) fn wait_for_turn(&self) -> Result<(), Stopped> {
        self.sequencer.wait_for_turn(self.batch_number)
    }

    pub(super) fn begin(&mut self, batch_number: u64, records_before: u64, header: &str) {
        (self.batch_number, self.records_before, self.spilled) = (batch_number, records_before, 0);
        self.chunk.clear();
        if batch_number == 0 {
            self.chunk.output.extend_from_slice(header.as_bytes());
        }
    }

    /// The bytes of output of this batch.
    pub(super) fn size(&self) -> usize {
        self.spilled.saturating_add(self.chunk.output.len())
    }

    pub(super) fn end(&mut self, reach: u64) -> Result<(), Stopped> {
        self.chunk.reach = reach;
        self.sequencer.write_last(self.batch_number, &self.chunk)
    }
}
