use std::io::{self, Read};

use super::peek::Peek;
use super::signature::{GZIP, ZIP};
#[cfg(feature = "xlsx")]
use super::workbook::Workbook;
use crate::format::error::{Failure, Refusal};

/// The bytes inside a file.
pub(super) enum Unpacked<R> {
    Plain(Peek<R>),
    #[cfg(feature = "gzip")]
    Gzip(Box<flate2::bufread::MultiGzDecoder<Peek<R>>>),
    #[cfg(feature = "xlsx")]
    Workbook(Workbook),
}

impl<R: Read> Unpacked<R> {
    pub(super) fn open(raw: R) -> Result<Self, Failure> {
        let raw = Peek::open(raw)?;
        if raw.head().starts_with(GZIP) {
            #[cfg(feature = "gzip")]
            return Ok(Self::Gzip(Box::new(flate2::bufread::MultiGzDecoder::new(raw))));
            #[cfg(not(feature = "gzip"))]
            return Err(Refusal::NoFeature { what: "gzip", feature: "gzip" }.into());
        }
        if raw.head().starts_with(ZIP) {
            #[cfg(feature = "xlsx")]
            return Workbook::open(raw).map(Self::Workbook);
            #[cfg(not(feature = "xlsx"))]
            return Err(Refusal::NoFeature { what: "a workbook", feature: "xlsx" }.into());
        }
        Ok(Self::Plain(raw))
    }

    pub(super) fn fell_short(&self) -> bool {
        match self {
            Self::Plain(raw) => raw.fell_short,
            #[cfg(feature = "gzip")]
            Self::Gzip(gzip) => gzip.get_ref().fell_short,
            #[cfg(feature = "xlsx")]
            Self::Workbook(_) => false,
        }
    }

    /// How many of the file's bytes lie behind what has been read.
    pub(super) fn raw_offset(&self) -> u64 {
        match self {
            Self::Plain(raw) => raw.offset,
            #[cfg(feature = "gzip")]
            Self::Gzip(gzip) => gzip.get_ref().offset,
            #[cfg(feature = "xlsx")]
            Self::Workbook(workbook) => workbook.raw_offset(),
        }
    }

    pub(super) fn next_sheet(&mut self) -> bool {
        match self {
            #[cfg(feature = "xlsx")]
            Self::Workbook(workbook) => workbook.next_sheet(),
            _ => false,
        }
    }

    pub(super) fn variant(&self) -> Option<&crate::format::variant::Variant> {
        match self {
            #[cfg(feature = "xlsx")]
            Self::Workbook(workbook) => workbook.variant(),
            _ => None,
        }
    }

    pub(super) fn is_at_aside(&self) -> bool {
        match self {
            #[cfg(feature = "xlsx")]
            Self::Workbook(workbook) => workbook.is_at_aside(),
            _ => false,
        }
    }

    pub(super) fn sheet(&self) -> Option<&str> {
        match self {
            #[cfg(feature = "xlsx")]
            Self::Workbook(workbook) => workbook.sheet(),
            _ => None,
        }
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(raw) => raw.read(out),
            #[cfg(feature = "gzip")]
            Self::Gzip(gzip) => gzip.read(out).map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => {
                    io::Error::other(Refusal::other("the gzip data is cut short"))
                }
                io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                    io::Error::other(Refusal::other("the gzip data is damaged"))
                }
                _ => error,
            }),
            #[cfg(feature = "xlsx")]
            Self::Workbook(workbook) => workbook.read(out),
        }
    }
}
