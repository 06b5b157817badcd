//! Sizes a worker's batches by what its last one cost.
//!
//! Large batches are cheaper, since the engine's lanes run empty at the end of each. Small ones
//! let the workers finish together. So batches grow quickly from one record, and shrink again
//! towards the end of the input.

use std::time::{Duration, Instant};

const SHORTEST: Duration = Duration::from_millis(1);
const LONGEST: Duration = Duration::from_millis(50);

/// A few quick records say little about the next, so a batch is at most this many times the last.
const GROWTH: usize = 8;

/// These keep a batch and its results in a core's cache.
const MOST_RECORDS: usize = 1024;
const MOST_OUTPUT: usize = 256 << 10;

/// Bounds the memory on a machine with many cores.
const MOST_RECORDS_IN_FLIGHT: usize = 64 * MOST_RECORDS;

pub(super) struct Pacer {
    threads: usize,
    started: Instant,
    seconds_each: f64,
    ceiling: usize,
}

impl Pacer {
    pub(super) fn new(threads: usize) -> Self {
        Self { threads, started: Instant::now(), seconds_each: LONGEST.as_secs_f64(), ceiling: 1 }
    }

    pub(super) fn observe(&mut self, records: usize, took: Duration, output_bytes: usize) {
        self.seconds_each = took.as_secs_f64() / records as f64;
        // A batch that was cut short by the end of a read is no reason to start over.
        self.ceiling = (self.ceiling.max(records * GROWTH))
            .min(MOST_OUTPUT * records / output_bytes.max(1))
            .min(MOST_RECORDS)
            .min(MOST_RECORDS_IN_FLIGHT / self.threads)
            .max(1);
    }

    pub(super) fn batch_size(&self, records_left: Option<u64>) -> usize {
        let seconds = match records_left {
            _ if self.threads == 1 => LONGEST.as_secs_f64(),
            // Less than a fair share, in case these records are slower than the last.
            Some(left) => 0.7 * left as f64 * self.seconds_each / self.threads as f64,
            // A stream may end at any time, so risk only a small part of the time so far.
            None => self.started.elapsed().as_secs_f64() / 6.0,
        };
        let seconds = seconds.clamp(SHORTEST.as_secs_f64(), LONGEST.as_secs_f64());
        ((seconds / self.seconds_each) as usize).clamp(1, self.ceiling)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(threads: usize, each: Duration, bytes_each: usize) -> Pacer {
        let mut pacer = Pacer::new(threads);
        assert_eq!(pacer.batch_size(Some(1_000_000)), 1);
        for _ in 0..6 {
            let records = pacer.batch_size(Some(1_000_000));
            pacer.observe(records, each * records as u32, bytes_each * records);
        }
        pacer
    }

    #[test]
    fn quick_records_fill_a_batch_and_slow_ones_go_singly() {
        assert_eq!(settled(2, Duration::from_nanos(100), 82).batch_size(None), MOST_RECORDS);
        assert_eq!(settled(1, Duration::ZERO, 82).batch_size(Some(0)), MOST_RECORDS);
        assert_eq!(settled(2, Duration::from_secs(1), 82).batch_size(Some(1000)), 1);
    }

    #[test]
    fn batches_shrink_towards_the_end() {
        let pacer = settled(2, Duration::from_micros(25), 82);
        assert!((300..500).contains(&pacer.batch_size(Some(1000))));
        assert!((30..50).contains(&pacer.batch_size(Some(60))));
    }

    #[test]
    fn bulky_results_make_small_batches() {
        assert_eq!(settled(1, Duration::from_nanos(100), MOST_OUTPUT / 4).batch_size(None), 4);
    }
}
