//! A link that opens the puzzle in SudokuPad. It holds the JSON of f-puzzles.

use std::collections::BTreeMap;

use super::{Item, Loss, Losses, name};
use crate::format::notation::names::FPUZZLES_KEYS;
use crate::puzzle::rule::{Form, lower};
use crate::{Cell, Grid, Rule, RuleKind, UnitKind};

/// SudokuPad shows these kinds only if they are drawn too.
const COLOURS: &[(RuleKind, &str)] = &[
    (RuleKind::DoubleArrow, "#A0A0A0"),
    (RuleKind::RegionSum, "#2ECBFF"),
    (RuleKind::Zipper, "#CCAAFF"),
    (RuleKind::SlowThermo, "#CFCFCF"),
    (RuleKind::Whisper, "#67F067"),
    (RuleKind::Renban, "#F067F0"),
    (RuleKind::Entropic, "#FFCCAA"),
    (RuleKind::Modular, "#33BBAA"),
];

pub(super) fn write(item: Item, out: &mut Vec<u8>) -> Losses {
    let Some(puzzle) = super::with_usual_boxes(item.puzzle) else { return Loss::Size.when(true) };
    let Some(puzzle) = in_known_kinds(&puzzle) else { return Loss::Rules.when(true) };
    let mut json = format!(r#"{{"size":{},"grid":{}"#, puzzle.shape().side(), grid(&puzzle));
    let own_text = ["Normal sudoku rules apply.".into()].into_iter().chain(puzzle.rule_sentences());
    let text =
        item.puzzle.rules_text().map_or_else(|| Vec::from_iter(own_text).join("\n"), String::from);
    for (key, text) in
        item.name.map(|name| ("title", name)).into_iter().chain([("ruleset", &*text)])
    {
        let mut quoted = Vec::new();
        name::json(&mut quoted, text);
        json += &format!(r#","{key}":{}"#, String::from_utf8_lossy(&quoted));
    }
    if let Some(solution) = item.puzzle.stored_solution() {
        json += &format!(r#","solution":{}"#, list(solution.values().iter().map(u8::to_string)));
    }
    for (key, items) in members(&puzzle) {
        json +=
            &format!(r#","{key}":{}"#, if items.is_empty() { "true".into() } else { list(items) });
    }
    let packed = lz_str::compress_to_base64(&(json + "}"));
    let packed = packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F");
    out.extend(format!("https://sudokupad.app/fpuzzles{packed}\n").bytes());
    let kept = [Loss::Name, Loss::Boxes, Loss::Candidates, Loss::Remarks];
    item.extras().but(&kept) | Loss::Remarks.when(item.puzzle.has_unread_drawings())
}

/// The same puzzle, in just the kinds that reading it back gives. `None` if some rule has no such form.
fn in_known_kinds(puzzle: &Grid) -> Option<Grid> {
    use RuleKind::*;
    let (shape, mut rules) = (puzzle.shape(), Vec::new());
    let has_dots = lower::DOTS.iter().any(|&kind| puzzle.has_rule(kind));
    let is_jigsaw = puzzle.has_rule(Jigsaw) && !puzzle.has_rule(Boxes);
    for rule in puzzle.rules() {
        let (kind, cells) = (rule.kind(), rule.cells());
        let extra_regions = || rule.regions(shape).into_iter().map(|it| Rule::new(ExtraRegion, it));
        let are_peers = |(at, &a): (usize, &Cell)| {
            cells[..at].iter().all(|&b| a != b && puzzle.geometry().are_peers(a, b))
        };
        match kind {
            Boxes => {}
            Windoku => rules.extend(extra_regions()),
            Jigsaw if !is_jigsaw => rules.extend(extra_regions()),
            DisjointGroups if !puzzle.rule_set().has_boxes() => rules.extend(extra_regions()),
            GreaterThan => rules.push(Rule::new(Thermo, [cells[1], cells[0]])),
            WhiteDotNegative if !has_dots => rules.push(Rule::whole(NonConsecutive)),
            Sum if cells.iter().enumerate().all(are_peers) => {
                rules.push(
                    Rule::new(Cage, cells.to_vec())
                        .with_number(rule.number().filter(|&it| it > 0)?),
                );
            }
            Sum => return None,
            NonConsecutive if has_dots => return None,
            Cage if rule.number() == Some(0) => return None,
            BlackDot if rule.written_number().is_some() && puzzle.has_rule(BlackDotNegative) => {
                return None;
            }
            Arrow if !rule.sides().0.is_sorted() => return None,
            _ => rules.push(rule.clone()),
        }
    }
    puzzle.with_fitted(Vec::new()).with_rules(rules).ok()
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

fn names(cells: &[Cell]) -> String {
    list(cells.iter().map(|cell| format!(r#""{cell}""#).to_uppercase()))
}

fn grid(puzzle: &Grid) -> String {
    let (shape, has_boxes) = (puzzle.shape(), puzzle.rule_set().has_boxes());
    let cell = |cell: Cell| {
        let (mut members, forbidden) = (Vec::new(), puzzle.forbidden(cell));
        members.extend(
            puzzle.get(cell).map(|digit| format!(r#""value":{},"given":true"#, digit.get())),
        );
        if members.is_empty() && !forbidden.is_empty() {
            let marks = shape.digits().filter(|&it| !forbidden.contains(it));
            members.push(format!(
                r#""givenPencilMarks":{}"#,
                list(marks.map(|it| it.get().to_string()))
            ));
        }
        if !has_boxes {
            let mut units = puzzle.geometry().memberships(cell).iter().map(|it| it.unit);
            let region =
                units.find(|it| it.kind() == UnitKind::Region && puzzle.has_rule(RuleKind::Jigsaw));
            members.push(format!(
                r#""region":{}"#,
                region.map_or("null".into(), |it| it.index().to_string())
            ));
        }
        format!("{{{}}}", members.join(","))
    };
    list(
        (0..shape.side())
            .map(|row| list((0..shape.side()).map(|column| cell(Cell::new(row, column))))),
    )
}

/// The items under each key. One with none is a flag.
fn members(puzzle: &Grid) -> BTreeMap<&'static str, Vec<String>> {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for rule in puzzle.rules() {
        let mut add = |key, items: Vec<String>| members.entry(key).or_default().extend(items);
        match rule.kind() {
            RuleKind::Diagonal => {
                ["diagonal-", "diagonal+"].into_iter().for_each(|key| add(key, vec![]))
            }
            RuleKind::WhiteDotNegative => add("nonconsecutive", vec![]),
            RuleKind::BlackDotNegative => add("negative", vec![r#""ratio""#.into()]),
            RuleKind::XvNegative => add("negative", vec![r#""xv""#.into()]),
            kind => FPUZZLES_KEYS
                .iter()
                .filter(|it| it.1 == kind)
                .for_each(|(key, _)| add(key, items(rule))),
        }
        let Some((kind, colour)) = COLOURS.iter().find(|it| it.0 == rule.kind()) else { continue };
        let (cells, style) =
            (rule.cells(), format!(r#""outlineC":"{colour}","fromConstraint":"{kind}""#));
        add("line", vec![format!(r#"{{"lines":[{}],"width":0.25,{style}}}"#, names(cells))]);
        let circled = match kind {
            RuleKind::DoubleArrow => vec![cells[0], cells[cells.len() - 1]],
            RuleKind::SlowThermo => vec![cells[0]],
            _ => continue,
        };
        let look = r##""baseC":"#FFFFFF","width":0.8,"height":0.8"##;
        let circle = |&cell| format!(r#"{{"cells":{},{look},{style}}}"#, names(&[cell]));
        add("circle", circled.iter().map(circle).collect());
    }
    members
}

fn items(rule: &Rule) -> Vec<String> {
    let (kind, cells, (head, tail)) = (rule.kind(), rule.cells(), rule.sides());
    let value = rule.written_number().map_or(String::new(), |it| format!(r#","value":"{it}""#));
    let body = match (kind, kind.form()) {
        (_, Form::Whole) => return Vec::new(),
        (RuleKind::Minimum | RuleKind::Maximum | RuleKind::Odd | RuleKind::Even, _) => {
            return cells
                .iter()
                .map(|it| format!(r#"{{"cell":"{}"}}"#, it.to_string().to_uppercase()))
                .collect();
        }
        (RuleKind::X | RuleKind::V, _) => {
            format!(r#""cells":{},"value":"{}""#, names(cells), kind.name().to_uppercase())
        }
        (RuleKind::Arrow, _) => {
            let distance =
                |cell: &&Cell| cell.offset_to(tail[0]).0.abs() + cell.offset_to(tail[0]).1.abs();
            let line = [&[*head.iter().min_by_key(distance).unwrap_or(&head[0])], tail].concat();
            format!(r#""cells":{},"lines":[{}]"#, names(head), names(&line))
        }
        (RuleKind::Clone, _) => format!(r#""cells":{},"cloneCells":{}"#, names(head), names(tail)),
        (RuleKind::Quadruple, _) => {
            let digits = list(rule.digits().iter().map(|digit| digit.get().to_string()));
            format!(r#""cells":{},"values":{digits}"#, names(cells))
        }
        (_, Form::Across) => outside(rule),
        (_, Form::Line(_)) => format!(r#""lines":[{}]"#, names(cells)),
        _ => format!(r#""cells":{}"#, names(cells)),
    };
    vec![format!("{{{body}{value}}}")]
}

/// The clue stands one step before the first cell.
fn outside(rule: &Rule) -> String {
    let ((down, right), first) = (rule.direction(), rule.cells()[0]);
    let (row, column) = (i16::from(first.row()) + 1 - down, i16::from(first.column()) + 1 - right);
    let cell = format!(r#""cell":"R{row}C{column}""#);
    if rule.kind() == RuleKind::Sandwich {
        return cell;
    }
    let direction = [if down > 0 { "D" } else { "U" }, if right > 0 { "R" } else { "L" }].concat();
    format!(r#"{cell},"cells":{},"direction":"{direction}""#, names(rule.cells()))
}
