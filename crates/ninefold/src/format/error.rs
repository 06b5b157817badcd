use std::{fmt, io};

use super::Location;
use super::line_buffer::LONGEST_LINE;

/// A record is no puzzle. The records after it can still be read.
///
/// Its text is safe to print: control characters from the input are escaped.
///
/// ```
/// let error = "53..7".parse::<ninefold::Grid>().unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 6: expected 81 cells, found 5");
/// assert_eq!(error.reason().to_string(), "expected 81 cells, found 5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{location}: {cause}")]
pub struct ParseError {
    location: Location,
    cause: Cause,
}

impl ParseError {
    pub(super) fn new(location: Location, cause: Cause) -> Self {
        Self { location, cause }
    }

    /// Where the fault is.
    pub fn location(&self) -> Location {
        self.location
    }

    /// What the fault is, without its location.
    pub fn reason(&self) -> impl fmt::Display {
        &self.cause
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    // `{:?}` escapes whatever a terminal would act on or hide.
    #[error("expected 1 to 9, or '.' or '0' for blank, found {0:?}")]
    Character(char),
    #[error("expected 1 to 9, or '.' or '0' for blank, found the byte {0:#04X}")]
    Byte(u8),
    #[error("text follows the cells; a comment starts with '#'")]
    TrailingText,
    #[error("expected 81 cells, found {0}")]
    LineLength(usize),
    #[error("expected 9 cells in this row, found {0}")]
    RowLength(usize),
    #[error("expected 81 cells or nine rows of 9, found one row")]
    LoneRow,
    #[error("expected nine rows in this grid, found {0}")]
    RowCount(usize),
    #[error(
        "the rows that run on from line {0} do not divide into nines, so no grid among them can \
         be trusted; put an empty line between grids"
    )]
    UnevenRows(u64),
    #[error("expected a HoDoKu library line, such as :0000:x:GRID:::")]
    LibraryFields,
    #[error("expected a struck candidate as its digit, row and column, such as 512")]
    LibraryCandidate,
    #[error("expected a puzzle, found none")]
    NoPuzzle,
    #[error("expected one puzzle, found a second")]
    SecondPuzzle,
    #[error(transparent)]
    Refused(Refusal),
}

/// The input cannot be read any further: it failed, it is not text, or a line is over 16 MiB.
///
/// ```
/// use ninefold::format::{Batch, Reader};
///
/// let error = Reader::new(std::io::repeat(0)).read_batch(&mut Batch::new(), 1).unwrap_err();
/// assert_eq!(error.to_string(), "this is binary data, not text");
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(pub(super) Failure);

impl ReadError {
    /// The error of the underlying reader, if that is what failed.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.0 {
            Failure::Io(error) => Some(error),
            Failure::Refused(_) => None,
        }
    }

    /// For text in memory, which can be refused but cannot fail.
    pub(super) fn into_parse_error(self) -> ParseError {
        match self.0 {
            Failure::Refused(refusal @ Refusal::LongLine(line)) => {
                ParseError::new(Location::line_start(line), Cause::Refused(refusal))
            }
            Failure::Refused(refusal) => ParseError::new(Location::START, Cause::Refused(refusal)),
            Failure::Io(_) => ParseError::new(Location::START, Cause::NoPuzzle),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("this is binary data, not text")]
    Binary,
    #[error("this is UTF-16 text; save it as UTF-8")]
    Utf16,
    #[error("line {0} is too long: the limit is {limit} MiB", limit = LONGEST_LINE >> 20)]
    LongLine(u64),
}
