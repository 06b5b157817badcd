use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::{READ_SIZE, retry, signature};

/// As much as is ever needed to tell what a file is.
const LONGEST_HEAD: usize = 512;

/// Any signature at the very start fits in this.
const SHORTEST_HEAD: usize = 32;

/// A stream whose first bytes can be looked at. Once they are read, it copies nothing.
pub(super) struct Peek<R> {
    inner: R,
    buffer: Vec<u8>,
    start: usize,
    progress: Arc<Progress>,
    /// A terminal ends only once, so its end must be remembered.
    end_is_due: bool,
}

/// How far a stream has come. It is shared, since the decoder keeps the stream to itself.
#[derive(Default)]
pub(super) struct Progress {
    offset: AtomicU64,
    fell_short: AtomicBool,
}

impl Progress {
    pub(super) fn offset(&self) -> u64 {
        self.offset.load(Relaxed)
    }

    /// Whether the stream last gave less than it was asked for.
    pub(super) fn fell_short(&self) -> bool {
        self.fell_short.load(Relaxed)
    }
}

impl<R: Read> Peek<R> {
    /// Waits until the [`head`](Self::head) tells what the stream is.
    pub(super) fn open(inner: R, progress: Arc<Progress>) -> io::Result<Self> {
        let mut peek = Self { inner, buffer: Vec::new(), start: 0, progress, end_is_due: false };
        while !peek.end_is_due && !is_telling(peek.head()) {
            peek.end_is_due = peek.read_more()? == 0;
        }
        Ok(peek)
    }

    pub(super) fn head(&self) -> &[u8] {
        &self.buffer[..self.buffer.len().min(LONGEST_HEAD)]
    }

    fn read_more(&mut self) -> io::Result<usize> {
        let held = self.buffer.len();
        self.buffer.resize(READ_SIZE, 0);
        let result = retry(|| self.inner.read(&mut self.buffer[held..]));
        self.buffer.truncate(held + result.as_ref().map_or(0, |&count| count));
        self.progress.fell_short.store(self.buffer.len() < READ_SIZE, Relaxed);
        result
    }
}

/// One short line has to be enough, because its writer may be waiting for the answer.
fn is_telling(head: &[u8]) -> bool {
    if head.len() == LONGEST_HEAD || head.starts_with(signature::GZIP) {
        true
    } else if head.contains(&0) {
        head.len() >= SHORTEST_HEAD && encoding_rs::Encoding::for_bom(head).is_some()
    } else {
        head.len() >= SHORTEST_HEAD || head.trim_ascii_start().iter().any(|it| b"\r\n".contains(it))
    }
}

impl<R: Read> Read for Peek<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.start < self.buffer.len() || self.end_is_due {
            let count = self.fill_buf()?.read(out)?;
            self.consume(count);
            return Ok(count);
        }
        let count = self.inner.read(out)?;
        self.progress.offset.fetch_add(count as u64, Relaxed);
        self.progress.fell_short.store(count < out.len(), Relaxed);
        Ok(count)
    }
}

impl<R: Read> BufRead for Peek<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start == self.buffer.len() && !std::mem::take(&mut self.end_is_due) {
            self.buffer.clear();
            self.start = 0;
            self.read_more()?;
        }
        Ok(&self.buffer[self.start..])
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
        self.progress.offset.fetch_add(count as u64, Relaxed);
    }
}
