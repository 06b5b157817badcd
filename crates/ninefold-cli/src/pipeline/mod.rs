//! Runs a [`Job`] over all the input, on any number of threads, with the results in input order.
//!
//! Every worker does the same: it takes a numbered batch from the inputs, runs the job on it, and
//! hands the result to the [`Sequencer`], which writes it when its turn has come. There is no
//! reader or writer thread, so a batch stays in one core's cache, and one worker is a plain loop.
//!
//! A [`Series`] runs the same way, on ranges of numbers in place of input.

mod pacer;
mod reading;
mod report;
mod sequencer;
mod series;
mod sink;
mod worker;

use anyhow::Result;
use ninefold::format::Batch;
use ninefold_text::sheet::Sheet;

pub(crate) use report::{Report, Stopped};
pub(crate) use series::{Series, run_series};

use crate::input::{Inputs, Source};
use crate::output::Output;
use crate::status_counts::StatusCounts;
use reading::Reading;
use sink::Sink;
use worker::Pool;

/// What a command does with its puzzles.
pub(crate) trait Job: Send + Sync + 'static {
    /// A bound for a job whose rare slow records would hold up all the others in their batch.
    const LARGEST_BATCH: usize = usize::MAX;

    /// The columns of its results, if they can be a table.
    fn sheet(&self) -> Option<&Sheet> {
        None
    }

    /// Sees the first batch, and the inputs that it came from, before anything else is asked.
    fn prepare(&self, first: &Batch, inputs: &Inputs) {
        if let Some(sheet) = self.sheet() {
            sheet.prepare(first, inputs.previews());
        }
    }

    /// What goes before the first result.
    fn header(&self) -> &str {
        self.sheet().map_or("", Sheet::header)
    }

    /// What goes after the last result, if the run is complete.
    fn footer(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Whether the results already tell a person all that the messages do.
    fn shows_messages(&self) -> bool;

    /// Adds a result to `report` for each record of `batch`, which is from `source`.
    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped>;
}

/// Commits `output` if the run is complete. With one thread, that thread is the caller's.
pub(crate) fn run(
    job: impl Job,
    inputs: Inputs,
    output: Output,
    threads: usize,
) -> Result<StatusCounts> {
    let from_keyboard = inputs.sources().any(Source::is_keyboard);
    let sink = Sink::new(output, inputs.total_bytes(), from_keyboard, job.shows_messages());
    let pool = Pool::new(Reading(job), inputs, sink, threads);
    pool.run()?.finish(&pool.work.0.footer())
}
