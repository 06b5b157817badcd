//! Splits a stream into lines, in bounded memory, and reads only when it is told to.

use std::io::Read;

use super::error::{Failure, LONGEST_LINE, Refusal};
use super::source::{READ_SIZE, Source};

#[derive(Default)]
pub(super) struct LineBuffer {
    bytes: Vec<u8>,
    /// `bytes[start..end]` is read but not yet taken.
    start: usize,
    end: usize,
    /// This many bytes from `start` are known to hold no line end.
    searched: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    short_read: bool,
    at_end: bool,
    lines_taken: u64,
}

impl LineBuffer {
    /// The bytes that are read but not yet taken.
    pub(super) fn available(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub(super) fn next_line_number(&self) -> u64 {
        self.lines_taken + 1
    }

    /// A copy from which a parser can take without loss.
    pub(super) fn copy(&self) -> Self {
        let bytes = self.available().to_vec();
        Self { start: 0, end: bytes.len(), bytes, ..*self }
    }

    /// Takes the end of the input to be here, because no more can be read.
    pub(super) fn cut_off(&mut self) {
        (self.end, self.searched, self.at_end) = (self.start, 0, true);
    }

    pub(super) fn at_end(&self) -> bool {
        self.at_end
    }

    /// Whether the source has given whole lines and then had no more, as when its writer is
    /// waiting for an answer.
    pub(super) fn is_drained(&self) -> bool {
        self.short_read && self.start == self.end
    }

    /// Takes whole lines that the caller has found in [`available`](Self::available).
    pub(super) fn skip_lines(&mut self, lines: usize, bytes: usize) {
        if lines > 0 {
            self.start += bytes;
            self.lines_taken += lines as u64;
            (self.searched, self.after_cr) = (0, false);
        }
    }

    /// Takes bytes for a format that does not go by lines. `place` is where they begin, and is
    /// moved to where they end.
    #[cfg(any(feature = "json", feature = "opensudoku"))]
    pub(super) fn skip_bytes(&mut self, count: usize, place: &mut super::Location) {
        for &byte in &self.bytes[self.start..self.start + count] {
            if !is_line_end(byte) {
                let begins_character = byte & 0xC0 != 0x80;
                *place = place.right(begins_character.into());
            } else if !(self.after_cr && byte == b'\n') {
                self.lines_taken += 1;
                *place = super::Location::line_start(self.lines_taken + 1);
            }
            self.after_cr = byte == b'\r';
        }
        (self.start, self.searched) = (self.start + count, 0);
    }

    /// Takes the next line, without its end, if all of it has been read.
    pub(super) fn take_line(&mut self) -> Option<&[u8]> {
        self.finish_crlf();
        let (start, available) = (self.start, self.available());
        let found = available[self.searched..].iter().position(|&byte| is_line_end(byte));
        let (length, ending) = match found {
            Some(offset) => (self.searched + offset, 1),
            None if self.at_end && !available.is_empty() => (available.len(), 0),
            None => {
                self.searched = available.len();
                return None;
            }
        };
        let ends_in_cr = available.get(length) == Some(&b'\r');
        self.skip_lines(1, length + ending);
        self.after_cr = ends_in_cr;
        self.finish_crlf();
        Some(&self.bytes[start..start + length])
    }

    fn finish_crlf(&mut self) {
        if self.after_cr && self.start < self.end {
            self.start += usize::from(self.bytes[self.start] == b'\n');
            self.after_cr = false;
        }
    }

    /// Reads once, which may block. What is available must be less than a line.
    pub(super) fn fill(&mut self, source: &mut Source<impl Read>) -> Result<(), Failure> {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end > LONGEST_LINE {
            return Err(Refusal::LongLine(self.next_line_number()).into());
        }
        let limit = (self.end + READ_SIZE).min(LONGEST_LINE + 1);
        if self.bytes.len() < limit {
            self.bytes.resize(limit, 0);
        }
        let count = source.read(&mut self.bytes[self.end..limit])?;
        self.end += count;
        (self.short_read, self.at_end) = (self.end < limit && source.fell_short(), count == 0);
        Ok(())
    }
}

pub(super) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
