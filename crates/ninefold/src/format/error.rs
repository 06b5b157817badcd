use std::{fmt, io};

use super::Location;
use super::variant::Variant;

/// The most bytes that a line may have.
pub(super) const LONGEST_LINE: usize = 16 << 20;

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
    cause: String,
    about: About,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum About {
    Text,
    /// A rule is malformed, or not known.
    Rules,
    /// There is a sign of this variant.
    Sign(Box<Variant>),
}

impl ParseError {
    /// Any text from the input must be in `cause` escaped, as by `{:?}`, and cut short.
    pub(super) fn new(location: Location, cause: impl fmt::Display) -> Self {
        Self { location, cause: cause.to_string(), about: About::Text }
    }

    pub(super) fn in_rules(location: Location, cause: impl fmt::Display) -> Self {
        Self { about: About::Rules, ..Self::new(location, cause) }
    }

    /// It is no fault if the puzzle proves to be of this `variant`.
    pub(super) fn for_want_of(self, variant: Variant) -> Self {
        Self { about: About::Sign(Box::new(variant)), ..self }
    }

    pub(super) fn variant(&self) -> Option<&Variant> {
        match &self.about {
            About::Sign(variant) => Some(variant),
            _ => None,
        }
    }

    /// Whether the record is a variant whose rules are malformed, not known, or behind a short link.
    pub fn is_in_rules(&self) -> bool {
        self.about == About::Rules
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

/// The input cannot be read any further: it failed, it is of a kind that is not read, it is past
/// a limit, or it has two readings.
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
            _ => None,
        }
    }

    /// For text in memory, which can be refused but cannot fail.
    pub(super) fn into_parse_error(self) -> ParseError {
        match self.0 {
            Failure::Refused(refusal @ Refusal::LongLine(line)) => {
                ParseError::new(Location::line_start(line), refusal)
            }
            Failure::Refused(refusal) => ParseError::new(Location::START, refusal),
            Failure::Fatal(error) => error,
            Failure::Io(error) => ParseError::new(Location::START, error),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Io(io::Error),
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A fault that leaves no way to find the next record, or an input with two readings.
    #[error(transparent)]
    Fatal(#[from] ParseError),
}

/// A refusal passes through [`io::Read`] as an error of its own kind.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        error.downcast().map_or_else(Self::Io, Self::Refused)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("this is binary data, not text")]
    Binary,
    #[error("this may be UTF-16 with no byte order mark; give --encoding utf-16le or utf-16be")]
    UnmarkedUtf16,
    #[error("this is {what}, which is not read; {advice}")]
    Foreign { what: &'static str, advice: &'static str },
    #[error("reading {what} needs the `{feature}` feature of the ninefold crate")]
    #[cfg_attr(feature = "formats", expect(dead_code))]
    NoFeature { what: &'static str, feature: &'static str },
    #[error("line {0} is too long: the limit is {limit} MiB", limit = LONGEST_LINE >> 20)]
    LongLine(u64),
    #[error("the reading was interrupted")]
    Interrupted,
    /// Damage to a container, a limit on it, or why a picture gives no puzzle.
    #[error("{0}")]
    Other(String),
}

impl Refusal {
    pub(super) fn other(cause: impl Into<String>) -> Self {
        Self::Other(cause.into())
    }
}

/// Text from the input as it may stand in a message: quoted, escaped and cut short.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
