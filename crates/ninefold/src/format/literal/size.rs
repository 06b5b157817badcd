//! The limits on what one record may hold in memory.

use super::value::{Kind, Value};
use crate::format::error::LONGEST_LINE;
use crate::format::{Location, ParseError};

/// A 64×64 grid with every pencil mark has 270,000.
pub(super) const MOST_VALUES: usize = 1_000_000;

/// The most bytes of text in its values.
pub(super) const LARGEST_RECORD: usize = LONGEST_LINE;

#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    values: usize,
    bytes: usize,
}

impl Size {
    /// With one more value, which has this `text`.
    pub(super) fn and(self, text: &str) -> Self {
        Self { values: self.values + 1, bytes: self.bytes + text.len() }
    }

    /// With `value` and all that is in it.
    pub(super) fn with_all(self, value: &Value) -> Self {
        let size = self.and(value.scalar().unwrap_or_default());
        match &value.kind {
            Kind::List(items) => items.iter().fold(size, Self::with_all),
            Kind::Object(members) => {
                members.iter().fold(size, |size, (key, value)| size.and(key).with_all(value))
            }
            _ => size,
        }
    }

    pub(super) fn check(self, start: Location) -> Result<(), ParseError> {
        let limit = if self.values > MOST_VALUES {
            format!("{MOST_VALUES} values")
        } else if self.bytes > LARGEST_RECORD {
            format!("{} MiB", LARGEST_RECORD >> 20)
        } else {
            return Ok(());
        };
        Err(ParseError::new(start, format!("this record is too large: the limit is {limit}")))
    }
}
