//! A pattern of clues, as a setter draws it.

use std::io::Read;

use super::source::Source;
use super::{Location, Options, ParseError, ReadError, only_record};
use crate::{Grid, Shape};

const LONGEST: usize = 1 << 20;

/// A grid with a digit in each cell that `file` marks with `x`, for
/// [`Generator::pattern`](crate::generate::Generator::pattern). It may be laid out as any puzzle is, and
/// a digit marks a cell too. The size is told from the content, unless there is a `shape`.
///
/// # Errors
/// If it is not one grid, or is longer than 1 MiB.
///
/// ```
/// let pattern = ninefold::format::read_pattern("x...\n..x.\n.X..\n...x".as_bytes(), None)?;
/// assert_eq!(pattern.to_string(), "1.....1..1.....1");
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
pub fn read_pattern(file: impl Read, shape: Option<Shape>) -> Result<Grid, ParseError> {
    let options = Options { shape, ..Options::new() };
    let (mut source, mut bytes, mut length) =
        (Source::new(file, &options), vec![0; LONGEST + 1], 0);
    while let more @ 1.. =
        source.read(&mut bytes[length..]).map_err(|it| ReadError(it).into_parse_error())?
    {
        length += more;
        if length > LONGEST {
            return Err(ParseError::new(
                Location::START,
                "expected one grid, found more than 1 MiB",
            ));
        }
    }
    let text = String::from_utf8_lossy(&bytes[..length]);
    let text = String::from_iter(text.split_inclusive(char::is_whitespace).map(with_digits));
    only_record(&text, options, |record| record.puzzle().map(Grid::givens))
}

/// A word of a title, or a box such as `3x2`, is left as it is.
fn with_digits(word: &str) -> String {
    let is_mark = |it: char| matches!(it, 'x' | 'X' | '×');
    let is_text = word.contains(|it: char| it.is_alphabetic() && !is_mark(it));
    let is_box = word.trim_matches(|it: char| !it.is_alphanumeric()).parse::<Shape>().is_ok();
    if is_text || is_box { word.into() } else { word.replace(is_mark, "1") }
}
