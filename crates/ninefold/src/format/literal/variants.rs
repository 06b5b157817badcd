//! Objects that are variants: ours with its `rules`, and those of f-puzzles and SudokuPad.

use super::object::{Members, member};
use super::value::{Kind, Value};
use crate::format::ParseError;
use crate::format::notation::{Draft, fpuzzles, scl};
use crate::format::parser::{Parsed, Puzzle};
use crate::format::variant::{self, Claim};
use crate::puzzle::remarks::Remarks;
use crate::puzzle::rule::cell_named;
use crate::{Grid, Rule, RuleKind};

/// The puzzle, if the object is a file of f-puzzles or SudokuPad. Their cells are objects.
pub(super) fn foreign(object: &Value, members: &Members) -> Option<Parsed> {
    let is_cell =
        |it: &Value| matches!(it.kind, Kind::Object(_)) || it.items().is_some_and(<[_]>::is_empty);
    let is_row =
        |row: &Value| row.items().is_some_and(|it| !it.is_empty() && it.iter().all(is_cell));
    let has_rows = |key| {
        member(members, key).and_then(Value::items).is_some_and(|it| it.first().is_some_and(is_row))
    };
    let read = match () {
        _ if has_rows("grid") && member(members, "size").is_some() => fpuzzles::read,
        _ if has_rows("cells")
            && ["regions", "cages", "cellSize"].iter().any(|it| member(members, it).is_some()) =>
        {
            scl::read
        }
        _ => return None,
    };
    let draft = json(object).and_then(|file| read(&file).map_err(|fault| object.error(fault)));
    Some(draft.and_then(|draft| draft.finish(object.start)))
}

fn json(value: &Value) -> Result<serde_json::Value, ParseError> {
    Ok(match &value.kind {
        Kind::Text(text) => text.as_str().into(),
        Kind::Word(word) => serde_json::from_str(&word.to_lowercase().replace("none", "null"))
            .unwrap_or_else(|_| word.as_str().into()),
        Kind::List(items) => items.iter().map(json).collect::<Result<_, _>>()?,
        Kind::Object(members) => members
            .iter()
            .map(|(key, it)| Ok((key.clone(), json(it)?)))
            .collect::<Result<_, ParseError>>()?,
        Kind::Streamed | Kind::Damaged(..) => return Err(value.error("this list is too long")),
    })
}

/// What the object's `rules` say, if they are in our notation. Other words are left to be a sign.
pub(super) fn rules(members: &Members) -> Option<Result<(Vec<Rule>, &Value), ParseError>> {
    let value = member(members, "rules")?;
    let items = value.items().unwrap_or(std::slice::from_ref(value));
    let mut rules = Vec::new();
    for item in items {
        let text = match words(item) {
            Ok(text) => text,
            Err(error) => return Some(Err(error)),
        };
        let has_cells = || text.split([' ', ',']).any(|word| cell_named(word).is_some());
        let is_ordinary =
            || variant::of_field("rules", &text).is_none_or(|it| it == Claim::Classic);
        match Rule::parse_list(&text) {
            Ok(found) => rules.extend(found),
            Err(_) if is_ordinary() && !has_cells() => {}
            Err(error) if value.items().is_some() || has_cells() => {
                return Some(Err(item.error(error)));
            }
            Err(_) => return None,
        }
    }
    (!rules.is_empty()).then_some(Ok((rules, value)))
}

/// A rule may also be an object or a list, whose values are its words. The name must be among them.
fn words(item: &Value) -> Result<String, ParseError> {
    let is_name = |key: &str| ["rule", "type", "kind"].contains(&key);
    let parts = match &item.kind {
        Kind::Text(text) | Kind::Word(text) => return Ok(text.clone()),
        Kind::List(items) => Vec::from_iter(items),
        Kind::Object(members) => {
            let (names, rest): (Vec<_>, Vec<_>) = members.iter().partition(|(key, _)| is_name(key));
            if names.is_empty() {
                let on = members.iter().filter(|it| !it.1.scalar().is_some_and(variant::is_off));
                let flags =
                    on.map(|(key, it)| Ok(format!("{key} {}", words(it)?.replace("true", ""))));
                return flags.collect::<Result<Vec<_>, _>>().map(|it| it.join(";"));
            }
            names.into_iter().chain(rest).map(|(_, value)| value).collect()
        }
        _ => return Err(item.error("expected a rule")),
    };
    Ok(parts.into_iter().map(words).collect::<Result<Vec<_>, _>>()?.join(" "))
}

/// The grid of an object that has only rules. It is 9×9 unless a `size` or a jigsaw says otherwise.
pub(super) fn blank(object: &Value, members: &Members, rules: &[Rule]) -> Parsed {
    let jigsaw = rules.iter().find(|rule| rule.kind() == RuleKind::Jigsaw);
    let size = member(members, "size").and_then(|it| it.scalar()?.parse().ok());
    let side = size.or(jigsaw.map(|it| it.cells().len().isqrt())).unwrap_or(9);
    let grid = match super::object::shape(members)? {
        Some(shape) => Grid::empty(shape),
        None => Draft::with_side(side).map_err(|fault| object.error(fault))?.grid,
    };
    Ok(Puzzle::new(grid, object.start))
}

/// Adds what we wrote of another file's remarks.
pub(super) fn with_remarks(mut puzzle: Puzzle, members: &Members) -> Parsed {
    let text = |key| member(members, key).filter(|it| matches!(it.kind, Kind::Text(_)));
    let stored = text("stored_solution").map(|it| super::object::digits(it, puzzle.grid.shape()));
    let remarks = Remarks {
        text: text("rules_text").and_then(Value::scalar).unwrap_or_default().into(),
        has_drawings: member(members, "unread_drawings").and_then(Value::scalar) == Some("true"),
        solution: stored.transpose()?.map_or(Vec::new(), |grid| grid.values().into()),
    };
    if remarks != Remarks::default() {
        puzzle.replace_grid(puzzle.grid.with_remarks(remarks));
    }
    Ok(puzzle)
}
