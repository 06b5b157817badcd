//! The end of the pipeline: results to the output; messages, progress and count of statuses to standard error.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::report::Chunk;
use crate::output::Output;
use crate::status_counts::StatusCounts;
use crate::{progress, terminal};

/// A run ends with a count of statuses if it takes this long, has this many records, or met a wrong solution.
const LONG_TIME: Duration = Duration::from_secs(1);
const MANY_RECORDS: u64 = 10_000;

pub(super) struct Sink {
    output: Output,
    messages: Messages,
    counts: StatusCounts,
    started: Instant,
    /// The time is then the typist's, and not worth showing.
    from_keyboard: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Messages {
    /// They go somewhere else than the results, so a batch of them can be one write.
    Apart,
    /// On the same terminal, each follows its result.
    Interleaved,
    /// On the same terminal, they would only repeat the results.
    Omitted,
}

impl Sink {
    /// `extent` is where the progress bar is full.
    pub(super) fn new(
        output: Output,
        extent: Option<u64>,
        from_keyboard: bool,
        results_show_messages: bool,
    ) -> Self {
        let messages = match (output.shares_terminal_with_messages(), results_show_messages) {
            (false, _) => Messages::Apart,
            (true, false) => Messages::Interleaved,
            (true, true) => Messages::Omitted,
        };
        progress::set_extent(extent);
        let (counts, started) = (StatusCounts::default(), Instant::now());
        Self { output, messages, counts, started, from_keyboard }
    }

    pub(super) fn write(&mut self, chunk: &Chunk) -> Result<()> {
        let results_on_screen = self.messages != Messages::Apart;
        if results_on_screen && !chunk.output.ends_with(b"\n") {
            // The bar would be drawn over the unfinished line.
            progress::end();
        }
        write_chunk(chunk, &mut self.output, self.messages)?;
        self.counts.merge(&chunk.counts);
        progress::advance(chunk.reach, self.counts.total());
        Ok(())
    }

    pub(super) fn records(&self) -> u64 {
        self.counts.total()
    }

    pub(super) fn finish(mut self, footer: &[u8]) -> Result<StatusCounts> {
        progress::end();
        self.output.write(footer)?;
        self.output.commit()?;
        let (records, elapsed) = (self.counts.total(), self.started.elapsed());
        let took_long = elapsed >= LONG_TIME && records > 1 && !self.from_keyboard;
        if took_long || records >= MANY_RECORDS || self.counts.has_wrong_solutions() {
            terminal::say(&self.counts.summary(elapsed));
        }
        Ok(self.counts)
    }
}

fn write_chunk(chunk: &Chunk, output: &mut Output, messages: Messages) -> Result<()> {
    match messages {
        Messages::Omitted => output.write(&chunk.output),
        Messages::Apart => {
            output.write(&chunk.output)?;
            let lines = chunk.messages.iter().flat_map(|(_, message)| [message, "\n"]);
            terminal::say(&lines.collect::<String>());
            Ok(())
        }
        Messages::Interleaved => {
            let mut written = 0;
            for (offset, message) in &chunk.messages {
                output.write(&chunk.output[written..*offset])?;
                terminal::say(&format!("{message}\n"));
                written = *offset;
            }
            output.write(&chunk.output[written..])
        }
    }
}
