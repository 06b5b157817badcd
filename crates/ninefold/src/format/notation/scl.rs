//! SudokuPad's own JSON. It describes a picture, so only its regions, cages and whole-grid rules are
//! sure to mean something.

use serde_json::Value;

use super::fpuzzles::{is_on, items, note, number, remark, square, text};
use super::{Draft, Fault};
use crate::{Cell, Rule, RuleKind};

const SHORT_KEYS: &[(&str, &str)] = &[
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("t", "title"),
];

const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];

const WHOLE_GRID: [(&str, RuleKind); 4] = [
    ("antiknight", RuleKind::AntiKnight),
    ("antiking", RuleKind::AntiKing),
    ("nonconsecutive", RuleKind::NonConsecutive),
    ("disjoint", RuleKind::DisjointGroups),
];

pub(in crate::format) fn read(file: &Value) -> Result<Draft, Fault> {
    let cells = square(&file["cells"])?;
    let mut draft = Draft::with_side(cells.len().isqrt())?;
    for (cell, own) in draft.grid.shape().cells().zip(cells) {
        if is_on(&own["value"]) {
            draft.grid.set(cell, Some(draft.digit(&text(&own["value"]))?));
        }
    }
    read_regions(&mut draft, items(&file["regions"]))?;
    items(&file["cages"]).iter().try_for_each(|cage| add_cage(&mut draft, cage))?;
    let metadata = file.get("metadata").unwrap_or(&file["metaData"]);
    for source in [file, metadata] {
        ["title", "rules", "solution"].iter().for_each(|key| remark(&mut draft, key, &source[key]));
    }
    draft.remarks.has_drawings |=
        DRAWINGS.iter().any(|key| is_on(&file[key])) || is_on(&metadata["bgimage"]);
    let flagged =
        WHOLE_GRID.iter().map(|it| it.0).chain(["norowcol"]).filter(|key| is_on(&metadata[key]));
    for name in items(&file["global"]).iter().map(text).chain(flagged.map(String::from)) {
        match WHOLE_GRID.iter().find(|(known, _)| name.starts_with(known)) {
            // Dots and letters are only drawings, and would exempt their cells.
            Some((_, RuleKind::NonConsecutive)) if is_on(&file["overlays"]) => {}
            Some(&(_, kind)) => draft.switch_on(kind),
            None if name.ends_with("xv") || name.ends_with("ratio") => {
                draft.remarks.has_drawings = true
            }
            None => return Err(Fault::unknown_rule(&name)),
        }
    }
    Ok(draft)
}

/// Each is `[row, column]`, from 0.
fn cells(list: &Value) -> Result<Vec<Cell>, Fault> {
    let index = |value: &Value| u8::try_from(value.as_u64()?).ok();
    let cell = |pair: &Value| Some(Cell::new(index(&pair[0])?, index(&pair[1])?));
    let cells = items(list).iter().map(cell).collect::<Option<_>>();
    cells.ok_or_else(|| Fault::new("a cage or a region has a cell that is off the grid"))
}

fn read_regions(draft: &mut Draft, regions: &[Value]) -> Result<(), Fault> {
    let (shape, side) = (draft.grid.shape(), draft.side());
    if !regions.is_empty() && regions.iter().all(|region| items(region).len() != side) {
        let cause =
            format!("no region has {side} cells, so this grid has cells outside its Sudoku");
        return Err(Fault::new(cause));
    }
    let mut labels = vec![None; side * side];
    for (label, region) in (0..).zip(regions) {
        for cell in cells(region)? {
            let own = shape.contains(cell).then(|| labels[shape.index_of(cell)].replace(label));
            if own != Some(None) {
                return Err(Fault::new(format!("{cell} is off the grid, or in two regions")));
            }
        }
    }
    draft.set_regions(&labels)
}

fn add_cage(draft: &mut Draft, cage: &Value) -> Result<(), Fault> {
    if note(draft, cage) || !is_on(&cage["cells"]) {
        return Ok(());
    }
    let (own, total) = (cells(&cage["cells"])?, number(&cage["sum"]).or(number(&cage["value"])));
    let is_said = cage["unique"] == true;
    match (cage["unique"].as_bool(), total) {
        (Some(true), None) if own.len() == draft.side() => {
            draft.rules.push(Rule::new(RuleKind::ExtraRegion, own));
        }
        (Some(true), _) => draft.add_cage(own, total.unwrap_or(0)),
        (None, Some(total)) if own.len() <= draft.side() => draft.add_cage(own, total),
        (Some(false), Some(total)) if is_on(&cage["sum"]) => {
            draft.rules.push(Rule::new(RuleKind::Sum, own).with_number(total));
        }
        _ => {}
    }
    // A cage that is not said to be a killer's may mean anything.
    draft.remarks.has_drawings |= !is_said || total.is_none() && is_on(&cage["value"]);
    Ok(())
}

/// The abbreviated dialect as JSON. It has bare short keys, single quotes, `t` and `f`, bare colours,
/// and nothing for an empty object in a list.
pub(super) fn expanded(short: &str) -> String {
    if short.starts_with("{\"") {
        return short.into();
    }
    let (mut json, mut rest) = (String::with_capacity(2 * short.len()), short);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => copy_string(rest, first, &mut json),
            ',' | ']' => {
                let is_slot = json.ends_with(',') || json.ends_with('[') && first == ',';
                json.extend(is_slot.then_some("{}"));
                json.push(first);
                1
            }
            '[' | '{' | '}' | ':' | ' ' => {
                json.push(first);
                1
            }
            _ => {
                let (word, after) =
                    rest.split_at(rest.find([',', ']', '}', ':']).unwrap_or(rest.len()));
                let long =
                    SHORT_KEYS.iter().find(|(short, _)| *short == word).map_or(word, |it| it.1);
                json += &match (word, after.starts_with(':')) {
                    (_, true) => Value::from(long),
                    ("t", _) => Value::Bool(true),
                    ("f", _) => Value::Bool(false),
                    _ => serde_json::from_str(word).unwrap_or(word.into()),
                }
                .to_string();
                word.len()
            }
        };
        rest = &rest[length..];
    }
    json
}

/// Returns how much of `text` the string takes.
fn copy_string(text: &str, quote: char, json: &mut String) -> usize {
    let mut characters = text.char_indices().skip(1);
    json.push('"');
    while let Some((at, character)) = characters.next() {
        match character {
            _ if character == quote => {
                json.push('"');
                return at + 1;
            }
            '\\' => match characters.next().map_or('\\', |(_, it)| it) {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            '"' => json.push_str("\\\""),
            '\n' => json.push_str("\\n"),
            _ => json.push(character),
        }
    }
    text.len()
}
