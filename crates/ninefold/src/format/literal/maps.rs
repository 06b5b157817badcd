//! Values that are a map of regions or cages, and no puzzle.

use super::value::{Kind, Value};
use crate::format::variant::{self, Variant};

/// The rule that `value` draws, if it is a map of regions or cages.
pub(super) fn of_map(value: &Value) -> Option<Variant> {
    if let Some(text) = value.scalar() {
        return variant::of_labels(text)?;
    }
    // The short way out for a puzzle.
    let is_lone_blank =
        |it: &Value| it.scalar().is_some_and(|it| matches!(it, "." | "" | "null" | "None"));
    let first_row =
        value.items().map(|items| items.first().and_then(Value::items).unwrap_or(items));
    let is_zero = |it: &&Value| it.scalar() == Some("0");
    let zeros = |row: &Value| {
        row.items().unwrap_or(std::slice::from_ref(row)).iter().filter(is_zero).count()
    };
    let has_blanks = value.items()?.iter().map(zeros).sum::<usize>() * 5 > value.weight() * 2;
    if has_blanks || first_row.is_some_and(|row| row.iter().any(is_lone_blank)) {
        return None;
    }
    variant::of_labels(&flat(value))?
}

/// The scalars in `value`, and the key of each member that is not turned off.
pub(super) fn flat(value: &Value) -> String {
    const LONGEST: usize = 8 << 10;
    fn add(value: &Value, out: &mut String) {
        match &value.kind {
            _ if out.len() > LONGEST => {}
            Kind::Word(text) | Kind::Text(text) => {
                out.extend(text.chars().take(LONGEST).chain([' ']))
            }
            Kind::List(items) => items.iter().for_each(|item| add(item, out)),
            Kind::Object(members) => {
                for (key, value) in members {
                    let inner = flat(value);
                    if !variant::is_off(inner.trim()) {
                        out.extend([key, " ", &inner]);
                    }
                }
            }
            Kind::Streamed | Kind::Damaged(..) => out.push_str("… "),
        }
    }
    let mut out = String::new();
    add(value, &mut out);
    out
}
