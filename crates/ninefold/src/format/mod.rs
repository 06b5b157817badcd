//! Reading puzzles from text.
//!
//! A [`Reader`] streams any number of puzzles, and [`str::parse`] reads exactly one.
//!
//! A puzzle is a line of 81 cells, or nine rows of nine. A cell is `1` to `9`, or `.` or `0` for
//! blank. A line of HoDoKu's library has entries and pencil marks too. These are tolerated, and nothing else is skipped:
//!
//! - empty lines, and white space at either end of a line;
//! - comments, from `#` to the end of the line;
//! - lines that end in LF, CRLF or CR, and a last line with no end;
//! - a UTF-8 byte order mark.
//!
//! ```
//! let rows = "
//!     53..7....  # from Wikipedia
//!     6..195...
//!     .98....6.
//!     8...6...3
//!     4..8.3..1
//!     7...2...6
//!     .6....28.
//!     ...419..5
//!     ....8..79";
//! let puzzle: ninefold::Grid = rows.parse()?;
//! assert!(puzzle.to_string().starts_with("53..7....6..195..."));
//! # Ok::<(), ninefold::format::ParseError>(())
//! ```

mod batch;
mod error;
mod json;
mod line_buffer;
mod location;
mod opensudoku;
mod options;
mod parser;
mod reader;
mod record;
mod sniff;
mod source;
mod table;
#[cfg(test)]
mod testing;
mod text;
pub mod write;

use std::str::FromStr;

pub use batch::Batch;
pub use error::{ParseError, ReadError};
pub use location::Location;
pub use options::{Family, Options};
pub use reader::Reader;
pub use record::Record;
pub use table::Row;

pub use crate::alphabet::Alphabet;
use crate::{Grid, Position};

/// Reads exactly one puzzle, in any form that [`format`](crate::format) lists.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(cells) = text.as_bytes().try_into().ok().and_then(text::whole_puzzle) {
            return Ok(Self::from_classic(cells));
        }
        only_record(text, |record| record.puzzle().cloned())
    }
}

/// Reads exactly one puzzle, with any entries and pencil marks.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only_record(text, |record| record.position())
    }
}

fn only_record<T>(
    text: &str,
    take: impl for<'a> Fn(Record<'a>) -> Result<T, &'a ParseError>,
) -> Result<T, ParseError> {
    let (mut reader, mut batch) = (Reader::new(text.as_bytes()), Batch::new());
    let mut found = None;
    while reader.read_batch(&mut batch, 2).map_err(ReadError::into_parse_error)? {
        for record in batch.records() {
            if found.replace(take(record).map_err(ParseError::clone)?).is_some() {
                return Err(ParseError::new(
                    record.location(),
                    "expected one puzzle, found a second",
                ));
            }
        }
    }
    found.ok_or_else(|| ParseError::new(Location::START, "expected a puzzle, found none"))
}
