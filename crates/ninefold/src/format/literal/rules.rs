//! Signs of other rules among the members of an object.

use super::finder::Finder;
use super::maps::{flat, of_map};
use super::object::{Member, Members};
use super::value::{Kind, Value};
use crate::format::variant::{self, Claim, Variant};
use crate::format::{ParseError, keys};

/// Keys of our own results, and of others' records of play, whose values list cells.
const LISTS_OF_CELLS: &[&str] = &[
    "marks",
    "notes",
    "entries",
    "steps",
    "conflicts",
    "fixes",
    "removals",
    "mistake_details",
    "tally",
    "methods",
    "stats",
    "candidates",
    "moves",
    "history",
    "hints",
    "units",
    "houses",
    "peers",
    "highlight",
    "highlights",
    "selected",
    "selection",
];

/// Keys whose words are no sign where the rules are listed in full.
const BESIDE_RULES: &[&str] = &["rules", "name", "title", "id"];

/// The signs that the object's puzzles have other rules. `has_rules` if its `rules` have been read.
pub(super) fn of_members(members: &Members, finder: Finder, has_rules: bool) -> Vec<ParseError> {
    let mut signs = Vec::new();
    for member @ (key, value) in members {
        let is_known = key == "puzzle"
            || LISTS_OF_CELLS.contains(&key.as_str())
            || has_rules && BESIDE_RULES.iter().any(|it| it.eq_ignore_ascii_case(key));
        let is_plain_text = |text: &str| text.len() < 16 && variant::is_plain(text);
        let is_plain = value.scalar().is_some_and(is_plain_text) && variant::is_plain(key);
        if is_known
            || is_plain
            || finder.is_for(key)
            || variant::is_harmless(key)
            || keys::is_solution(key)
            || has_rules && key.ends_with("_rules")
        {
            continue;
        }
        match (of_member(member), &value.kind) {
            (Some(variant), _) => signs.push(variant.at(value.start)),
            // An object that holds a puzzle speaks for that one alone.
            (None, Kind::Object(inner)) if !finder.under(key).holds_puzzle(value) => {
                signs.extend(of_members(inner, finder, false));
            }
            _ => {}
        }
    }
    signs
}

/// Whether the member is the rules or a map, though it may have as many digits as a puzzle.
pub(super) fn is_about_rules((key, value): &Member) -> bool {
    key.starts_with("rules") || of_map(value).is_some()
}

fn of_member((key, value): &Member) -> Option<Variant> {
    let is_about_rules = variant::may_tell_of_rules(key);
    let has_totals = value.items().is_some_and(|items| items.iter().any(is_cage));
    if keys::is_puzzle(key) && !is_about_rules && !has_totals {
        return variant::of_prose(value.scalar()?);
    }
    match variant::of_field(key, &flat(value)) {
        None if has_totals => Some(Variant::KILLER),
        None if !is_about_rules && lists_groups_of_cells(value) => Some(Variant::quoting(key)),
        claim => claim.and_then(Claim::variant),
    }
}

/// Whether `value` is such as `{"cells": […], "sum": 7}`.
fn is_cage(value: &Value) -> bool {
    let Kind::Object(members) = &value.kind else { return false };
    let has = |keys: &[&str]| members.iter().any(|(key, _)| keys.contains(&key.as_str()));
    has(&["cells"]) && has(&["sum", "total"])
}

/// Whether `value` is such as `[{"cells": […]}]` or `[["R1C1", "R1C2"]]`: the clues of some rule,
/// whatever it is called. Data sets may hold such a list as a string.
fn lists_groups_of_cells(value: &Value) -> bool {
    if let Some(text) = value.scalar() {
        return text.starts_with("[{") && (text.contains("\"r1c") || text.contains("\"cells\""));
    }
    let is_cell = |value: &Value| match (&value.kind, value.scalar().map(str::as_bytes)) {
        (_, Some([b'r' | b'R', b'0'..=b'9', .., b'c' | b'C', b'0'..=b'9'])) => true,
        (Kind::List(pair), _) => pair.len() == 2 && pair.iter().all(Value::is_cell),
        _ => false,
    };
    let is_group = |value: &Value| match &value.kind {
        Kind::List(cells) => cells.len() > 1 && cells.iter().all(is_cell),
        Kind::Object(members) => members.iter().any(|(key, cells)| {
            matches!(key.as_str(), "cells" | "lines")
                && cells
                    .items()
                    .is_some_and(|it| it.len() < 16 && it.iter().any(|it| !it.is_cell()))
        }),
        _ => false,
    };
    value.items().is_some_and(|items| !items.is_empty() && items.iter().all(is_group))
}
