use std::io::{self, Read};

use super::peek::Peek;
use super::signature::GZIP;
use crate::format::error::{Failure, Refusal};

/// The bytes inside a file.
pub(super) enum Unpacked<R> {
    Plain(Peek<R>),
    #[cfg(feature = "gzip")]
    Gzip(Box<flate2::bufread::MultiGzDecoder<Peek<R>>>),
}

impl<R: Read> Unpacked<R> {
    pub(super) fn open(raw: Peek<R>) -> Result<Self, Failure> {
        if raw.head().starts_with(GZIP) {
            #[cfg(feature = "gzip")]
            return Ok(Self::Gzip(Box::new(flate2::bufread::MultiGzDecoder::new(raw))));
            #[cfg(not(feature = "gzip"))]
            return Err(Refusal::NoFeature { what: "gzip", feature: "gzip" }.into());
        }
        Ok(Self::Plain(raw))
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
        }
    }
}
