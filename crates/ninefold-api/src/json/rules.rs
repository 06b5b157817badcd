//! What every answer about a variant says of its rules.

use ninefold::{Grid, Rule};
use serde::Serialize;

use super::Text;

#[derive(Serialize)]
pub struct RuleKeys<'a> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<Text<&'a Rule>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules_text: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unread_drawings: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stored_solution: Option<Text<Grid>>,
}

impl<'a> RuleKeys<'a> {
    #[inline]
    pub fn of(puzzle: &'a Grid) -> Option<Self> {
        (puzzle.is_variant() || puzzle.has_remarks()).then(|| Self {
            rules: puzzle.rules().iter().map(Text).collect(),
            rules_text: puzzle.rules_text(),
            unread_drawings: puzzle.has_unread_drawings(),
            stored_solution: puzzle.stored_solution().map(Text),
        })
    }
}
