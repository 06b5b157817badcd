//! Signs that a puzzle has other rules than the ordinary ones.
//!
//! Without its rules such a puzzle would get a wrong verdict, so each parser asks here before it
//! sets text aside. `names` knows the rules' names, `fields` what a key and its value say, and
//! `grids` what the cells themselves show. A sign is an error, unless the puzzle turns out to have
//! the rule that it names.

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
pub(super) use grids::{Label, of_labels, of_letters, of_map, of_overlap};
#[cfg(any(feature = "json", feature = "xlsx"))]
pub(super) use names::of_prose;
pub(super) use names::{is_plain, of_name};

use super::parser::Parsed;
use super::{Location, ParseError};
use crate::{Grid, Rule, RuleKind};

/// The name of the other rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Variant {
    name: Cow<'static, str>,
    /// A puzzle that has any of these has the rule.
    kinds: &'static [RuleKind],
    /// If the sign is a map, each cell's label.
    pub(super) labels: Vec<String>,
}

impl Variant {
    pub(super) const DIAGONAL: Self = Self::named(
        "diagonal",
        &[
            RuleKind::Diagonal,
            RuleKind::FallingDiagonal,
            RuleKind::RisingDiagonal,
            RuleKind::LittleKiller,
        ],
    );
    pub(super) const JIGSAW: Self = Self::named("jigsaw regions", &[RuleKind::Jigsaw]);
    pub(super) const KILLER: Self =
        Self::named("killer cages", &[RuleKind::Cage, RuleKind::LittleKiller]);
    pub(super) const SAMURAI: Self = Self::named("overlapping grids, as in samurai", &[]);

    const fn named(name: &'static str, kinds: &'static [RuleKind]) -> Self {
        Self { name: Cow::Borrowed(name), kinds, labels: Vec::new() }
    }

    /// Rules that are known only by the input's own words.
    pub(super) fn quoting(text: &str) -> Self {
        Self { name: super::error::excerpt(text.trim()).into(), kinds: &[], labels: Vec::new() }
    }

    /// Whether it is a map with as many labels as a row has cells.
    pub(super) fn is_region_map(&self) -> bool {
        let first_times =
            (0..self.labels.len()).filter(|&at| !self.labels[..at].contains(&self.labels[at]));
        !self.labels.is_empty() && first_times.count() == self.labels.len().isqrt()
    }

    pub(super) fn at(&self, location: Location) -> ParseError {
        let advice = match self.kinds.first() {
            Some(kind) if kind.is_whole_grid() => format!("; if that is so, give --rules {kind}"),
            Some(_) => ", but their clues are not in a form that is read".into(),
            None => ", which ninefold does not know".into(),
        };
        let cause = format!("this variant has other rules ({}){advice}", self.name);
        ParseError::new(location, cause).for_want_of(self.clone())
    }
}

impl ParseError {
    /// What this sign makes of a record. A map of regions is added to it, and a rule that it may yet
    /// prove to have is noted.
    pub(super) fn applied_to(&self, record: Parsed) -> Parsed {
        match (self.variant(), record) {
            (Some(map), Ok(puzzle)) if map.is_region_map() => Rule::jigsaw(&map.labels)
                .and_then(|jigsaw| puzzle.with_rules([jigsaw]))
                .map_err(|error| Self::in_rules(self.location(), error)),
            (Some(variant), Ok(mut puzzle)) if !variant.kinds.is_empty() => {
                // Each line of a long list of clues is the same sign.
                let signs = &mut puzzle.details.signs;
                if signs.iter().all(|it| it.variant() != Some(variant)) {
                    signs.push(self.clone());
                }
                Ok(puzzle)
            }
            // A fault in the clues that were read says more.
            (_, Err(own)) if own.is_in_rules() => Err(own),
            _ => Err(self.clone()),
        }
    }

    /// Whether `puzzle` has the rule of which this is a sign.
    pub(super) fn is_met_by(&self, puzzle: &Grid) -> bool {
        self.variant().is_some_and(|it| it.kinds.iter().any(|&kind| puzzle.has_rule(kind)))
    }
}
