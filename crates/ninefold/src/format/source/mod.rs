//! Turns the bytes of a file into UTF-8 text, whatever they are packed or encoded in.

mod decoder;
mod encoding;
mod peek;
mod signature;
#[cfg(test)]
mod tests;
mod unpacked;
#[cfg(feature = "xlsx")]
mod workbook;

use std::io::{self, Read};

use super::error::Failure;
use decoder::Decoder;
use unpacked::Unpacked;

pub(super) struct Source<R> {
    /// Nothing is read until text is asked for.
    unopened: Option<R>,
    text: Option<Decoder<Unpacked<R>>>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(raw: R) -> Self {
        Self { unopened: Some(raw), text: None }
    }

    /// Reads once, which may block.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Failure> {
        if let Some(raw) = self.unopened.take() {
            self.text = Some(Decoder::open(Unpacked::open(raw)?)?);
        }
        let Some(text) = &mut self.text else { return Ok(0) };
        Ok(retry(|| text.read(buffer))?)
    }

    /// Whether the raw source gave less than it was last asked for.
    pub(super) fn fell_short(&self) -> bool {
        self.unpacked().is_some_and(Unpacked::fell_short)
    }

    /// How many raw bytes lie behind all but the last `unparsed` bytes of the text so far.
    pub(super) fn raw_offset(&self, unparsed: usize) -> u64 {
        let Some(text) = &self.text else { return 0 };
        share(text.source().raw_offset(), text.made() - text.waiting(unparsed), text.made())
    }

    /// Moves on from the end of a workbook's sheet to the next, if there is one.
    pub(super) fn next_sheet(&mut self) -> bool {
        self.text.as_mut().is_some_and(|text| text.source_mut().next_sheet())
    }

    /// Whether this is a workbook's sheet of prose, beside its sheets of puzzles.
    pub(super) fn is_at_aside(&self) -> bool {
        self.unpacked().is_some_and(Unpacked::is_at_aside)
    }

    /// The other rules that a workbook gives the current sheet.
    pub(super) fn variant(&self) -> Option<&super::variant::Variant> {
        self.unpacked()?.variant()
    }

    pub(super) fn sheet(&self) -> Option<&str> {
        self.unpacked()?.sheet()
    }

    fn unpacked(&self) -> Option<&Unpacked<R>> {
        self.text.as_ref().map(Decoder::source)
    }
}

/// So much of `amount` as `part` is of `whole`. Of nothing, every part is all.
fn share(amount: u64, part: u64, whole: u64) -> u64 {
    let exact = (u128::from(amount) * u128::from(part)).checked_div(whole.into());
    exact.map_or(amount, |share| share as u64)
}

fn retry(mut read: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match read() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
