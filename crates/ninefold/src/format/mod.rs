//! Reading puzzles, and in [`mod@write`], writing them.
//!
//! A [`Reader`] streams any number of puzzles, and [`str::parse`] reads exactly one. Both tell the
//! format and the size, from 4×4 to 64×64, from the content. Where two readings are possible they
//! stop and name both, and [`Options`] settle it.
//!
//! ```
//! let puzzle: ninefold::Grid = ".234\n..1.\n.1..\n43..  # a comment".parse()?;
//! assert_eq!(puzzle, "0234001001004300".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! These are always read:
//!
//! - a puzzle on each line: plain, with an id or a rating, a link, a Solo id or a HoDoKu line;
//! - a row on each line: bare, framed, `.sdk`, `.ss`, or pasted from a spreadsheet;
//! - pencil marks: a grid of them, `.sdx` or Sukaku;
//! - variants: the strings of ISS, JSudoku, SumoCue and the forums, Solo's ids, SudokuWiki's links,
//!   and a grid with a map of its regions or cages;
//! - data sets: CSV, TSV or Markdown tables with a puzzle in each row.
//!
//! Cargo features add the rest. None is on by default, and writing needs none.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `csv` | Quoted fields in tables |
//! | `encodings` | [`Encoding`]s by name. UTF-8, and UTF-16 with a byte order mark, need no feature, but in WebAssembly all but plain UTF-8 does |
//! | `gzip` | Any of the formats, gzipped |
//! | `json` | JSON, JSON Lines, arrays as programs print them, and the links of f-puzzles and SudokuPad |
//! | `opensudoku` | OpenSudoku's XML |
//! | `xlsx` | Excel workbooks, and `csv` |
//! | `formats` | All of these |

mod answer;
mod batch;
mod cell_count;
mod error;
mod field;
mod keys;
mod line_buffer;
mod literal;
mod location;
mod notation;
mod numbers;
mod opensudoku;
mod options;
mod parser;
mod pattern;
mod reader;
mod record;
mod sniff;
mod source;
mod table;
#[cfg(test)]
mod testing;
mod text;
mod variant;
pub mod write;

use std::str::FromStr;

pub use answer::read_answer;
pub use batch::Batch;
pub use error::{ParseError, ReadError};
pub use field::Field;
pub use location::Location;
pub use options::{Encoding, Family, Options, Scanner};
pub use pattern::read_pattern;
pub use reader::Reader;
pub use record::Record;
pub use source::is_picture;
pub use table::Row;

pub use crate::puzzle::alphabet::Alphabet;
use crate::{Grid, Position};

/// Reads exactly one puzzle, in any form that [`format`](crate::format) lists.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(cells) = text.as_bytes().try_into().ok().and_then(text::whole_puzzle) {
            return Ok(Self::from_classic(cells));
        }
        only_record(text, Options::new(), |record| record.puzzle().cloned())
    }
}

/// Reads exactly one puzzle, with any entries and pencil marks.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only_record(text, Options::new(), |record| record.position())
    }
}

fn only_record<T>(
    text: &str,
    options: Options,
    take: impl for<'a> Fn(Record<'a>) -> Result<T, &'a ParseError>,
) -> Result<T, ParseError> {
    let (mut reader, mut batch) = (Reader::with_options(text.as_bytes(), options), Batch::new());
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
