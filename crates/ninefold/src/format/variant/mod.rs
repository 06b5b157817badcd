//! Signs that a puzzle has other rules than the ordinary ones.
//!
//! Without its rules such a puzzle would get a wrong verdict, so each parser asks here before it
//! sets text aside. `names` knows the rules' names, `fields` what a key and its value say, and
//! `grids` what the cells themselves show.

mod fields;
mod grids;
mod names;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub(super) use fields::may_tell_of_rules;
pub(super) use fields::{Claim, of_field, of_line, of_line_with_cells};
#[cfg(feature = "json")]
pub(super) use fields::{is_harmless, is_off};
pub(super) use grids::{of_labels, of_map, of_overlap};
#[cfg(any(feature = "json", feature = "xlsx"))]
pub(super) use names::of_prose;
pub(super) use names::{is_plain, of_name, of_payload};

use super::{Location, ParseError};

/// The name of the other rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Variant(Cow<'static, str>);

impl Variant {
    pub(super) const DIAGONAL: Self = Self::named("diagonal");
    pub(super) const JIGSAW: Self = Self::named("jigsaw regions");
    pub(super) const KILLER: Self = Self::named("killer cages");
    pub(super) const SAMURAI: Self = Self::named("overlapping grids, as in samurai");

    const fn named(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }

    /// Rules that are known only by the input's own words.
    pub(super) fn quoting(text: &str) -> Self {
        Self(super::error::excerpt(text.trim()).into())
    }

    pub(super) fn at(&self, location: Location) -> ParseError {
        let name = &self.0;
        let cause = format!("this variant has other rules ({name}); only classic Sudoku is read");
        ParseError::new(location, cause)
    }
}
