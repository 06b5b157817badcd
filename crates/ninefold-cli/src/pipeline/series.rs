//! Runs a command that has no input, and makes a result for each number in a range.

use std::ops::Range;

use anyhow::Result;

use super::pacer::Pacer;
use super::sink::Sink;
use super::worker::{Pool, Span, Work};
use super::{Report, Stopped};
use crate::output::Output;

/// What a command makes of numbers.
pub(crate) trait Series: Send + Sync + 'static {
    /// What goes before the first result.
    fn header(&self) -> &str;

    /// Adds a result to `report` for each of `numbers`, or [ends the run](Report::end_run).
    fn run(&self, numbers: Range<u64>, report: &mut Report);
}

/// Returns how many results were written. Commits `output` unless the run ended before the first.
pub(crate) fn run_series(
    series: impl Series,
    numbers: Range<u64>,
    output: Output,
    threads: usize,
) -> Result<u64> {
    let (first, count) = (numbers.start, numbers.end - numbers.start);
    // With no batch, nothing else would write it.
    let footer = if count == 0 { series.header().as_bytes().to_vec() } else { Vec::new() };
    let sink = Sink::new(output, Some(count), false, false);
    let sink = Pool::new(Counting { series, first }, numbers, sink, threads).run()?;
    if sink.records() == 0 && count > 0 {
        return Ok(0);
    }
    Ok(sink.finish(&footer)?.total())
}

struct Counting<S> {
    series: S,
    first: u64,
}

impl<S: Series> Work for Counting<S> {
    type Supply = Range<u64>;
    type Batch = Range<u64>;

    fn header(&self) -> &str {
        self.series.header()
    }

    fn take(
        &self,
        left: &mut Range<u64>,
        batch: &mut Range<u64>,
        pacer: &Pacer,
    ) -> Result<Option<Span>> {
        let count = left.end - left.start;
        let records = count.min(pacer.batch_size(Some(count)) as u64);
        *batch = left.start..left.start + records;
        left.start = batch.end;
        let (records_before, reach) = (batch.start - self.first, batch.end - self.first);
        Ok((records > 0).then_some(Span { records_before, records: records as usize, reach }))
    }

    fn run(&self, batch: &Range<u64>, report: &mut Report) -> Result<(), Stopped> {
        self.series.run(batch.clone(), report);
        Ok(())
    }
}
