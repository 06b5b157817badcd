//! A diagnosis as one line: the status, then `key=value` for all that there is to say.

use std::fmt::Display;

use ninefold::diagnose::{Diagnosis, Fix};
use ninefold::{Grid, Rule, Status};

use crate::push;

pub(super) fn write(out: &mut Vec<u8>, puzzle: &Grid, diagnosis: &Diagnosis) {
    push(out, diagnosis.status());
    if !diagnosis.is_complete() {
        push(out, " partial");
    }
    match diagnosis.status() {
        Status::Unique => {
            field(out, "clues", [diagnosis.clue_count()]);
            field(out, "symmetry", [diagnosis.symmetry()]);
        }
        Status::Multiple => {
            let count = diagnosis.count();
            let more = if count.is_exact() { "" } else { "+" };
            field(out, "count", [format!("{}{more}", count.get())]);
        }
        _ => {}
    }
    let shape = ninefold_api::likelier_shape(puzzle, diagnosis.status());
    field(out, "likelier_box", shape);
    let pairs = diagnosis.conflicts().iter().map(|conflict| conflict.cells());
    field(out, "conflicts", pairs.map(|[first, second]| format!("{first}/{second}")));
    let rules = |rules: &[Rule]| Vec::from_iter(rules.iter().map(word));
    field(out, "broken_rules", diagnosis.breaches().iter().map(|it| word(it.rule())));
    field(out, "suspect_rules", rules(diagnosis.suspect_rules()));
    field(out, "suspects", diagnosis.suspects());
    field(out, "suspect_marks", diagnosis.suspect_marks());
    field(out, "core", diagnosis.core());
    field(out, "core_rules", rules(diagnosis.core_rules()));
    field(out, "fixes", diagnosis.fixes().iter().map(|fix| edits(puzzle, fix)));
    field(out, "undecided", diagnosis.undecided());
    field(out, "redundant", diagnosis.redundant());
    field(out, "redundant_rules", rules(diagnosis.redundant_rules()));
    field(out, "candidates", super::candidates::words(puzzle, diagnosis));
    out.push(b'\n');
}

fn field(out: &mut Vec<u8>, key: &str, values: impl IntoIterator<Item: Display>) {
    let values = Vec::from_iter(values.into_iter().map(|value| value.to_string()));
    if !values.is_empty() {
        push(out, format_args!(" {key}={}", values.join(",")));
    }
}

/// Such as `cage@r1c1`.
fn word(rule: &Rule) -> String {
    let cell = rule.cells().first().map(|cell| format!("@{cell}")).unwrap_or_default();
    format!("{}{cell}", rule.kind())
}

/// Such as `-r6c2:5+r6c3:5`, or `cage@r1c1:17`.
fn edits(puzzle: &Grid, fix: &Fix) -> String {
    if let Some((index, total)) = fix.total() {
        return format!("{}:{total}", word(&puzzle.rules()[index]));
    }
    let edits = [('-', fix.erases()), ('+', fix.writes())].into_iter();
    edits
        .flat_map(|(sign, it)| it.map(|it| format!("{sign}{}:{}", it.cell(), it.digit())))
        .collect()
}
