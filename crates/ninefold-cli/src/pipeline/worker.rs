//! The workers, and what they share.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::pacer::Pacer;
use super::sequencer::Sequencer;
use super::sink::Sink;
use super::{Report, Stopped};
use crate::progress;

/// A job together with the way that its batches are drawn from a supply.
pub(super) trait Work: Send + Sync + 'static {
    type Supply: Send;
    /// Each worker has one, and reuses its memory.
    type Batch: Default;

    fn header(&self) -> &str;

    /// Fills `batch` with what comes next, if anything does.
    fn take(
        &self,
        supply: &mut Self::Supply,
        batch: &mut Self::Batch,
        pacer: &Pacer,
    ) -> Result<Option<Span>>;

    fn run(&self, batch: &Self::Batch, report: &mut Report) -> Result<(), Stopped>;
}

/// Where a batch lies in its supply.
pub(super) struct Span {
    pub(super) records_before: u64,
    pub(super) records: usize,
    /// Where it ends, in the unit of the progress bar.
    pub(super) reach: u64,
}

pub(super) struct Pool<W: Work> {
    pub(super) work: W,
    feed: Mutex<Feed<W::Supply>>,
    sequencer: Sequencer,
    threads: usize,
    hired: AtomicUsize,
}

struct Feed<S> {
    /// `None` once it has ended or failed.
    supply: Option<S>,
    batches: u64,
}

impl<W: Work> Pool<W> {
    pub(super) fn new(work: W, supply: W::Supply, sink: Sink, threads: usize) -> Arc<Self> {
        let feed = Mutex::new(Feed { supply: Some(supply), batches: 0 });
        let sequencer = Sequencer::new(sink);
        Arc::new(Self { work, feed, sequencer, threads, hired: AtomicUsize::new(0) })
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
        let pool = Arc::clone(self);
        let worker = move || {
            // The others would wait for this worker's batch for ever.
            if panic::catch_unwind(AssertUnwindSafe(|| pool.work())).is_err() {
                pool.sequencer.abort(anyhow!("internal error: a worker thread panicked"));
            }
        };
        thread::Builder::new().spawn(worker).is_ok()
    }

    fn work(self: &Arc<Self>) -> Result<(), Stopped> {
        let mut batch = W::Batch::default();
        let mut report = Report::new(&self.sequencer);
        let mut pacer = Pacer::new(self.threads);
        while let Some((number, span)) = self.take(&mut batch, &pacer) {
            // A worker for each batch up to the limit, so that a lone puzzle starts few threads.
            if self.threads > 1 {
                self.hire();
            }
            report.begin(number, span.records_before, self.work.header());
            let start = Instant::now();
            progress::work_on_batch(|| self.work.run(&batch, &mut report))?;
            pacer.observe(span.records, start.elapsed(), report.size());
            report.end(span.reach)?;
        }
        Ok(())
    }

    /// Gives the batch's number too.
    fn take(&self, batch: &mut W::Batch, pacer: &Pacer) -> Option<(u64, Span)> {
        let mut feed = self.feed.lock().ok()?;
        let number = feed.batches;
        match self.work.take(feed.supply.as_mut()?, batch, pacer) {
            Ok(Some(span)) => {
                feed.batches += 1;
                Some((number, span))
            }
            ending => {
                feed.supply = None;
                self.sequencer.end_after(number, ending.map(drop));
                None
            }
        }
    }
}
