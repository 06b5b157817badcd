//! Turns the bytes of a file into UTF-8 text, whatever they are packed or encoded in.

mod decoder;
mod peek;
mod signature;
#[cfg(test)]
mod tests;
mod unpacked;
#[cfg(feature = "xlsx")]
mod workbook;

use std::io::{self, Read};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::error::{Failure, Refusal};
use super::variant::Variant;
use super::{Options, Scanner};
use decoder::Decoder;
use peek::{Peek, Progress};
pub use signature::is_picture;
use unpacked::Unpacked;

/// Enough to make system calls cheap, little enough to stay in the cache, and more than a pipe
/// holds, so that a read from a pipe is always seen to have drained it.
pub(super) const READ_SIZE: usize = 80 << 10;

const LARGEST_PICTURE: u64 = 200 << 20;

pub(super) struct Source<R> {
    state: State<R>,
    encoding: Option<&'static Encoding>,
    scanner: Option<Scanner>,
    /// That of the raw file.
    progress: Arc<Progress>,
    /// The bytes of text so far.
    made: u64,
    /// Whether some bytes were not of the encoding.
    pub(super) has_strays: bool,
}

enum State<R> {
    /// Nothing is read until text is asked for. `None` after a failure.
    Unopened(Option<R>),
    Text(Box<Decoder<Peek<Unpacked<R>>>>),
    /// What the scanner made of it.
    Picture(io::Cursor<String>),
    #[cfg(feature = "xlsx")]
    Workbook(workbook::Workbook),
}

/// What a workbook says of the sheet that is being read.
#[derive(Default)]
pub(super) struct SheetFacts<'a> {
    /// Its name, if there are other sheets.
    pub(super) name: Option<&'a str>,
    /// Whether it is notes or solutions, which go with another sheet.
    pub(super) is_aside: bool,
    pub(super) variant: Option<&'a Variant>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(raw: R, options: &Options) -> Self {
        let (encoding, scanner) = (options.encoding.map(|it| it.0), options.scanner);
        let (state, progress) = (State::Unopened(Some(raw)), Arc::default());
        Self { state, encoding, scanner, progress, made: 0, has_strays: false }
    }

    /// Reads once, which may block.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Failure> {
        let count = match &mut self.state {
            State::Unopened(raw) => {
                let Some(raw) = raw.take() else { return Ok(0) };
                self.state = self.open(raw)?;
                return self.read(buffer);
            }
            State::Text(text) => retry(|| text.read(buffer))?,
            State::Picture(json) => json.read(buffer)?,
            #[cfg(feature = "xlsx")]
            State::Workbook(workbook) => workbook.read(buffer)?,
        };
        self.made += count as u64;
        self.has_strays |= memchr::memmem::find(&buffer[..count], "\u{FFFD}".as_bytes()).is_some();
        Ok(count)
    }

    fn open(&self, raw: R) -> Result<State<R>, Failure> {
        let raw = Peek::open(raw, Arc::clone(&self.progress))?;
        if raw.head().starts_with(signature::ZIP) {
            #[cfg(feature = "xlsx")]
            return workbook::Workbook::open(raw).map(State::Workbook);
            #[cfg(not(feature = "xlsx"))]
            return Err(Refusal::NoFeature { what: "a workbook", feature: "xlsx" }.into());
        }
        let unpacked = Peek::open(Unpacked::open(raw)?, Arc::default())?;
        if let Some(scanner) = self.scanner.filter(|_| is_picture(unpacked.head())) {
            let mut file = Vec::new();
            if unpacked.take(LARGEST_PICTURE + 1).read_to_end(&mut file)? as u64 > LARGEST_PICTURE {
                let limit = LARGEST_PICTURE >> 20;
                return Err(Refusal::other(format!("the picture is over {limit} MiB")).into());
            }
            return Ok(State::Picture(io::Cursor::new(scanner(&file).map_err(Refusal::other)?)));
        }
        signature::check(unpacked.head())?;
        Ok(State::Text(Box::new(decoder::open(unpacked, self.encoding)?)))
    }

    pub(super) fn is_picture(&self) -> bool {
        matches!(self.state, State::Picture(_))
    }

    /// Whether the raw source gave less than it was last asked for.
    pub(super) fn fell_short(&self) -> bool {
        // The decoder hands over by themselves the bytes in which it looked for a byte order mark.
        matches!(self.state, State::Text(_)) && self.made > 3 && self.progress.fell_short()
    }

    /// How many raw bytes lie behind all but the last `unparsed` bytes of the text so far.
    pub(super) fn raw_offset(&self, unparsed: usize) -> u64 {
        let offset = match &self.state {
            #[cfg(feature = "xlsx")]
            State::Workbook(workbook) => workbook.raw_offset(),
            _ => self.progress.offset(),
        };
        share(offset, self.made - unparsed as u64, self.made)
    }

    /// Moves on from the end of a workbook's sheet to the next, if there is one.
    pub(super) fn next_sheet(&mut self) -> bool {
        match &mut self.state {
            #[cfg(feature = "xlsx")]
            State::Workbook(workbook) => workbook.next_sheet(),
            _ => false,
        }
    }

    pub(super) fn sheet(&self) -> SheetFacts<'_> {
        match &self.state {
            #[cfg(feature = "xlsx")]
            State::Workbook(workbook) => workbook.sheet(),
            _ => SheetFacts::default(),
        }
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
