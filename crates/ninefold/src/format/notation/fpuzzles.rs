//! The JSON of f-puzzles, with the keys that its user scripts add.

use serde_json::Value;

use super::names::FPUZZLES_KEYS;
use super::{Draft, Fault};
use crate::format::error::excerpt;
use crate::puzzle::rule::{Form, Number, cell_named, groups_of};
use crate::{Candidate, Cell, Position, Rule, RuleKind};

const HARMLESS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight",
    "successMessage",
];

const DRAWINGS: &[&str] = &["line", "circle", "rectangle", "text", "cage", "bgimage", "metadata"];

/// A drawing with one of these shows a rule that has its own key too.
const COPY_TAGS: &[&str] =
    &["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

const CELL_KEYS: &[&str] = &[
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "highlight",
    "candidates",
];

pub(in crate::format) fn read(file: &Value) -> Result<Draft, Fault> {
    let cells = square(&file["grid"])?;
    let mut draft = Draft::with_side(cells.len().isqrt())?;
    if number(&file["size"]).is_some_and(|size| size as usize != draft.side()) {
        return Err(Fault::new(format!("the size is not that of the grid, {}", draft.side())));
    }
    let entries = read_cells(&mut draft, &cells)?;
    let members = || file.as_object().into_iter().flatten().filter(|(_, value)| is_on(value));
    for (key, value) in members().filter(|(key, _)| !HARMLESS.contains(&key.as_str())) {
        match FPUZZLES_KEYS.iter().find(|(known, _)| known == key) {
            Some(&(_, kind)) if kind.is_whole_grid() => draft.switch_on(kind),
            Some(&(_, kind)) if value.is_array() => {
                let named = |fault| Fault::new(format!("under {key}, {fault}"));
                items(value)
                    .iter()
                    .try_for_each(|item| add(&mut draft, kind, item))
                    .map_err(named)?;
            }
            None if key == "negative" || DRAWINGS.contains(&key.as_str()) => {}
            _ => return Err(Fault::unknown_rule(key)),
        }
    }
    for (_, value) in members().filter(|(key, _)| DRAWINGS.contains(&key.as_str())) {
        draft.remarks.has_drawings |= !value.is_array();
        for drawing in items(value) {
            draft.remarks.has_drawings |= !note(&mut draft, drawing) && !is_copy(drawing, &draft);
        }
    }
    add_negatives(&mut draft, &file["negative"])?;
    split_disjoint_groups(&mut draft);
    for (key, own) in [("title", "title"), ("rules", "ruleset"), ("solution", "solution")] {
        remark(&mut draft, key, &file[own]);
    }
    keep_entries(&mut draft, &entries);
    Ok(draft)
}

/// The cells of a list of rows, in reading order.
pub(super) fn square(rows: &Value) -> Result<Vec<&Value>, Fault> {
    let rows = rows.as_array().ok_or_else(|| Fault::new("this link holds no grid"))?;
    match rows.iter().find(|row| items(row).len() != rows.len()) {
        Some(row) => Err(Fault::not_square(rows.len(), items(row).len())),
        None => Ok(rows.iter().flat_map(items).collect()),
    }
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn is_on(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
        _ => true,
    }
}

/// A number or a string, as text.
pub(super) fn text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| if is_on(value) { value.to_string() } else { String::new() }, String::from)
}

pub(super) fn number(value: &Value) -> Option<u32> {
    text(value).trim().parse().ok()
}

/// Returns the digits that are written but not given.
fn read_cells(draft: &mut Draft, cells: &[&Value]) -> Result<Vec<Candidate>, Fault> {
    let (shape, mut entries, mut regions) = (draft.grid.shape(), Vec::new(), Vec::new());
    for (cell, &own) in shape.cells().zip(cells) {
        match (
            is_on(&own["value"]).then(|| draft.digit(&text(&own["value"]))),
            is_on(&own["given"]),
        ) {
            (Some(digit), true) => draft.grid.set(cell, Some(digit?)),
            (Some(Ok(digit)), false) => entries.push(Candidate { cell, digit }),
            _ => {}
        }
        if is_on(&own["givenPencilMarks"]) {
            let marks = items(&own["givenPencilMarks"]).iter().map(|it| draft.digit(&text(it)));
            draft.allow_only(cell, &marks.collect::<Result<Vec<_>, _>>()?);
        }
        let usual = shape.units_of(cell).next().map(|unit| unit.index().into());
        regions.push(own.get("region").map_or(usual, |it| number(it).map(u64::from)));
        let mut members = own.as_object().into_iter().flatten();
        draft.remarks.has_drawings |=
            members.any(|(key, it)| is_on(it) && !CELL_KEYS.contains(&key.as_str()));
    }
    if cells.iter().any(|cell| cell.get("region").is_some()) {
        draft.set_regions(&regions)?;
    }
    Ok(entries)
}

/// Digits in all the blanks are the file's solution, and fewer are a player's.
fn keep_entries(draft: &mut Draft, entries: &[Candidate]) {
    let mut position = Position::new(&draft.grid);
    entries.iter().for_each(|&entry| drop(position.enter(entry)));
    match entries {
        [] => {}
        _ if !position.is_full() => draft.position = Some(Box::new(position)),
        _ if draft.remarks.solution.is_empty() => {
            draft.remarks.solution = position.grid().values().into()
        }
        _ => {}
    }
}

fn cell(name: &Value) -> Result<Cell, Fault> {
    let fault =
        || Fault::new(format!("expected a cell such as R1C2, found {}", excerpt(&text(name))));
    name.as_str().and_then(cell_named).ok_or_else(fault)
}

fn cells(list: &Value) -> Result<Vec<Cell>, Fault> {
    items(list).iter().map(cell).collect()
}

fn add(draft: &mut Draft, kind: RuleKind, item: &Value) -> Result<(), Fault> {
    let (value, mut own) = (number(&item["value"]), cells(&item["cells"])?);
    let lines = items(&item["lines"]).iter().map(cells).collect::<Result<Vec<_>, _>>()?;
    let has_other_value = value.is_none() && is_on(&item["value"]);
    let before = draft.rules.len();
    match kind {
        RuleKind::Cage if note(draft, item) => return Ok(()),
        RuleKind::Cage => draft.add_cage(own, value.unwrap_or(0)),
        RuleKind::Arrow => {
            own.sort_unstable();
            let shafts = lines.iter().filter_map(|line| line.get(1..).filter(|it| !it.is_empty()));
            draft.rules.extend(shafts.map(|shaft| Rule::of_sides(kind, &own, shaft)));
        }
        RuleKind::Clone => {
            draft.rules.push(Rule::of_sides(kind, &own, &cells(&item["cloneCells"])?))
        }
        RuleKind::Quadruple => {
            let digits = items(&item["values"]).iter().map(|it| draft.digit(&text(it)));
            let digits = digits.collect::<Result<Vec<_>, _>>()?;
            let corner = own.into_iter().min().filter(|_| !digits.is_empty());
            draft.rules.extend(corner.map(|corner| Rule::quadruple(corner, digits)));
        }
        RuleKind::X | RuleKind::V => {
            let kind = text(&item["value"])
                .parse()
                .ok()
                .filter(|it| [RuleKind::X, RuleKind::V].contains(it));
            draft.rules.extend(kind.map(|kind| Rule::new(kind, own)));
            draft.remarks.has_drawings |= kind.is_none();
            return Ok(());
        }
        RuleKind::LittleKiller | RuleKind::Sandwich => {
            let line = across(draft, kind, item)?;
            draft.rules.extend(value.map(|total| Rule::new(kind, line).with_number(total)));
        }
        _ if item.get("cell").is_some() => {
            draft.rules.push(Rule::new(kind, [cell(&item["cell"])?]))
        }
        _ => {
            let value = value.filter(|_| kind.number() != Number::Never);
            let paths = match kind.form() {
                Form::Line(fewest) => lines.into_iter().filter(|it| it.len() >= fewest).collect(),
                _ => vec![own],
            };
            draft.rules.extend(paths.into_iter().map(|it| Rule::new(kind, it).with_number(value)));
        }
    }
    draft.remarks.has_drawings |= has_other_value || draft.rules.len() == before;
    Ok(())
}

/// The cells that a clue outside the grid looks along.
fn across(draft: &Draft, kind: RuleKind, item: &Value) -> Result<Vec<Cell>, Fault> {
    let (outside, shape) = (cell(&item["cell"])?, draft.grid.shape());
    // Row or column 0 has wrapped round.
    let [row, column] = [outside.row(), outside.column()].map(|it| i16::from(it as i8));
    let inward = |at: i16| i16::from(at < 0) - i16::from(at >= shape.side().into());
    let (down, right) = match text(&item["direction"]).as_str() {
        _ if kind == RuleKind::Sandwich => (inward(row), inward(column)),
        "UL" => (-1, -1),
        "UR" => (-1, 1),
        "DL" => (1, -1),
        "DR" => (1, 1),
        other => return Err(Fault::new(format!("expected a direction, found {}", excerpt(other)))),
    };
    let cells = (1..=shape.side().into()).map_while(|steps: i16| {
        Cell::new(0, 0).moved((row + down * steps, column + right * steps))
    });
    let mut line = Vec::from_iter(cells.take_while(|&cell| shape.contains(cell)));
    if kind == RuleKind::Sandwich {
        line.sort_unstable();
    }
    Ok(line)
}

fn is_copy(drawing: &Value, draft: &Draft) -> bool {
    let paths = items(&drawing["lines"]).iter().chain([&drawing["cells"]]);
    let shown = Vec::from_iter(paths.flat_map(|path| cells(path).unwrap_or_default()));
    let is_of = |rule: &Rule| {
        let is_line = matches!(rule.kind().form(), Form::Line(_));
        is_line && shown.first().is_some_and(|cell| rule.cells().contains(cell))
    };
    COPY_TAGS.iter().any(|tag| is_on(&drawing[tag])) && draft.rules.iter().any(is_of)
}

/// Takes a cage whose value is such as `title: Monday`. Returns whether it was one.
pub(super) fn note(draft: &mut Draft, cage: &Value) -> bool {
    let value = text(&cage["value"]);
    let found =
        value.split_once(':').filter(|(key, _)| key.bytes().all(|it| it.is_ascii_lowercase()));
    found.inspect(|(key, value)| remark(draft, key, &value.trim().into())).is_some()
}

pub(super) fn remark(draft: &mut Draft, key: &str, value: &Value) {
    let parts = if value.is_array() { items(value) } else { std::slice::from_ref(value) };
    let parts = Vec::from_iter(parts.iter().map(text));
    match key {
        _ if !is_on(value) => {}
        "title" => draft.name = Some(parts.concat()),
        "rules" if !draft.remarks.text.contains(&parts.join("\n")) => {
            draft.remarks.text.extend(["\n", &parts.join("\n")]);
        }
        "solution" => {
            let numbers = match value.is_array() {
                true => Vec::from_iter(parts.iter().map(|it| it.parse::<u32>().ok())),
                false => Vec::from_iter(parts.concat().chars().map(|it| it.to_digit(36))),
            };
            let digit = |number: &Option<u32>| number.filter(|&it| it as usize <= draft.side());
            let digits = Vec::from_iter(numbers.iter().map(|it| digit(it).unwrap_or(0) as u8));
            if digits.len() == draft.side().pow(2) && digits.iter().any(|&it| it != 0) {
                draft.remarks.solution = digits;
            }
        }
        _ => {}
    }
}

/// Here a dot of either colour exempts its cells from `nonconsecutive`.
fn add_negatives(draft: &mut Draft, negative: &Value) -> Result<(), Fault> {
    let is_dot = |rule: &Rule| matches!(rule.kind(), RuleKind::WhiteDot | RuleKind::BlackDot);
    if draft.rules.iter().any(is_dot) {
        let stated = draft.rules.iter_mut().filter(|rule| rule.kind() == RuleKind::NonConsecutive);
        stated.for_each(|rule| *rule = Rule::whole(RuleKind::WhiteDotNegative));
    }
    let is_other_ratio =
        |it: &Rule| it.kind() == RuleKind::BlackDot && it.number().is_some_and(|it| it != 2);
    for name in items(negative).iter().map(text) {
        match name.as_str() {
            "xv" => draft.switch_on(RuleKind::XvNegative),
            "ratio" if !draft.rules.iter().any(is_other_ratio) => {
                draft.switch_on(RuleKind::BlackDotNegative)
            }
            "foglight" => {}
            _ => return Err(Fault::unknown_rule(&format!("negative {name}"))),
        }
    }
    Ok(())
}

/// In a jigsaw, a cell's place is that in the reading order of its region.
fn split_disjoint_groups(draft: &mut Draft) {
    let find = |kind| draft.rules.iter().position(|rule| rule.kind() == kind);
    let (Some(jigsaw), Some(groups)) = (find(RuleKind::Jigsaw), find(RuleKind::DisjointGroups))
    else {
        return;
    };
    let mut places = vec![0; draft.side().pow(2)];
    for (index, &cell) in draft.rules[jigsaw].cells().iter().enumerate() {
        places[draft.grid.shape().index_of(cell)] = index % draft.side();
    }
    draft.rules.remove(groups);
    draft
        .rules
        .extend(groups_of(&places).into_iter().map(|it| Rule::new(RuleKind::ExtraRegion, it)));
}
