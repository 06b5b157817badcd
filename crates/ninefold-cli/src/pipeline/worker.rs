//! The workers, and what they share.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use anyhow::{Result, anyhow};
use ninefold::format::Batch;

use super::pacer::Pacer;
use super::sequencer::Sequencer;
use super::sink::Sink;
use super::{Job, Report, Stopped};
use crate::input::{Inputs, Source};

pub(super) struct Crew<J> {
    pub(super) job: J,
    feed: Mutex<Feed>,
    sequencer: Sequencer,
    threads: usize,
    hired: AtomicUsize,
}

struct Feed {
    /// `None` once they have ended or failed.
    inputs: Option<Inputs>,
    batches: u64,
}

/// What a worker knows about the batch that it has taken.
struct Ticket {
    number: u64,
    records_before: u64,
    source: Arc<Source>,
    bytes_parsed: u64,
}

impl<J: Job> Crew<J> {
    pub(super) fn new(job: J, inputs: Inputs, sequencer: Sequencer, threads: usize) -> Arc<Self> {
        let feed = Mutex::new(Feed { inputs: Some(inputs), batches: 0 });
        Arc::new(Self { job, feed, sequencer, threads, hired: AtomicUsize::new(0) })
    }

    /// Returns when all is written, or at the first failure.
    ///
    /// Workers are not joined: after a failed write, one may be waiting for input that never
    /// comes. For the same reason the caller works only if it is alone.
    pub(super) fn run(self: &Arc<Self>) -> Result<Sink> {
        if self.threads == 1 || !self.hire() {
            let _ = self.work();
        }
        self.sequencer.wait_for_end()
    }

    /// Starts another worker, if one is wanted and the system allows it.
    fn hire(self: &Arc<Self>) -> bool {
        let one_more = |hired| (hired < self.threads).then_some(hired + 1);
        if self.hired.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).is_err() {
            return false;
        }
        let crew = Arc::clone(self);
        let worker = move || {
            // The others would wait for this worker's batch for ever.
            if panic::catch_unwind(AssertUnwindSafe(|| crew.work())).is_err() {
                crew.sequencer.abort(anyhow!("internal error: a worker thread panicked"));
            }
        };
        thread::Builder::new().spawn(worker).is_ok()
    }

    fn work(self: &Arc<Self>) -> Result<(), Stopped> {
        let mut batch = Batch::new();
        let mut report = Report::new(&self.sequencer);
        let mut pacer = Pacer::new(self.threads);
        while let Some(ticket) = self.take(&mut batch, &pacer) {
            // A worker for each batch up to the limit, so that a lone puzzle starts few threads.
            if self.threads > 1 {
                self.hire();
            }
            report.begin(ticket.number, ticket.records_before, self.job.header());
            let start = Instant::now();
            self.job.run(&batch, &ticket.source, &mut report)?;
            pacer.observe(batch.len(), start.elapsed(), report.size());
            report.end(ticket.bytes_parsed)?;
        }
        Ok(())
    }

    fn take(&self, batch: &mut Batch, pacer: &Pacer) -> Option<Ticket> {
        let mut feed = self.feed.lock().ok()?;
        let number = feed.batches;
        let inputs = feed.inputs.as_mut()?;
        let records_before = inputs.records_read();
        match inputs.read(batch, pacer.batch_size(inputs.records_left()).min(J::LARGEST_BATCH)) {
            Ok(Some(source)) => {
                if number == 0 {
                    self.job.prepare(batch, inputs);
                }
                let bytes_parsed = inputs.bytes_parsed();
                feed.batches += 1;
                Some(Ticket { number, records_before, source, bytes_parsed })
            }
            ending => {
                feed.inputs = None;
                self.sequencer.end_after(number, ending.map(drop));
                None
            }
        }
    }
}
