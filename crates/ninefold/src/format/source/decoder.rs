use std::io::{self, BufRead, Read};

use super::encoding::Encoding;
use super::peek::Peek;
use super::signature;
use crate::format::error::Failure;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Text as valid UTF-8. What is that already is read straight into the caller's buffer.
pub(super) struct Decoder<R> {
    source: Peek<R>,
    encoding: Encoding,
    /// `decoded[start..]` is yet to be read.
    decoded: String,
    start: usize,
    made: u64,
}

impl<R: Read> Decoder<R> {
    pub(super) fn open(source: R) -> Result<Self, Failure> {
        let mut source = Peek::open(source)?;
        signature::check(source.head())?;
        let encoding = Encoding::of(source.head())?;
        if source.head().starts_with(BYTE_ORDER_MARK) {
            source.consume(BYTE_ORDER_MARK.len());
        }
        Ok(Self { source, encoding, decoded: String::new(), start: 0, made: 0 })
    }

    pub(super) fn source(&self) -> &R {
        &self.source.inner
    }

    pub(super) fn source_mut(&mut self) -> &mut R {
        &mut self.source.inner
    }

    /// How many bytes of text have been made, read or not.
    pub(super) fn made(&self) -> u64 {
        self.made
    }

    /// How many of them are not parsed, if so many are read but not parsed.
    pub(super) fn waiting(&self, unparsed: usize) -> u64 {
        (unparsed + self.decoded.len() - self.start) as u64
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.start == self.decoded.len() {
            let count = self.source.read(out)?;
            if self.encoding.keeps(&out[..count]) {
                self.made += count as u64;
                return Ok(count);
            }
            self.decoded.clear();
            self.start = 0;
            self.encoding.decode(&out[..count], &mut self.decoded);
            self.made += self.decoded.len() as u64;
            if count == 0 {
                // A decoder must not be used after its end.
                self.encoding = Encoding::Lenient(Vec::new());
                break;
            }
        }
        let count = (&self.decoded.as_bytes()[self.start..]).read(out)?;
        self.start += count;
        Ok(count)
    }
}
