//! Phrases that explanations share.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use crate::{Candidate, Cell, Digit, Unit, UnitKind};

/// "1", "1 and 2", "1, 2 and 3".
pub(super) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// "1", "1 or 2", "1, 2 or 3".
pub(super) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// "row 1", "rows 1 and 2", "rows 1 to 4", "boxes 1, 2 and 4". They are of one kind.
pub(super) fn units(units: &[Unit]) -> String {
    let (kind, numbers) = (units[0].kind(), Vec::from_iter(units.iter().map(|it| it.index() + 1)));
    let plural = if kind == UnitKind::Box { "boxes".into() } else { format!("{kind}s") };
    match numbers[..] {
        [only] => format!("{kind} {only}"),
        [first, _, .., last] if usize::from(last - first) + 1 == numbers.len() => {
            format!("{plural} {first} to {last}")
        }
        _ => format!("{plural} {}", and(numbers)),
    }
}

pub(super) fn capital(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// A count, in a word if it is small.
pub(super) fn number(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or_else(|| count.to_string(), ToString::to_string)
}

/// From 1.
pub(super) fn ordinal(place: usize) -> String {
    let names =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    let ending =
        ["th", "st", "nd", "rd"].get(place % 10).filter(|_| place / 10 % 10 != 1).unwrap_or(&"th");
    names.get(place - 1).map_or_else(|| format!("{place}{ending}"), ToString::to_string)
}

/// "remove 3 from r1c2 and r1c5", or "remove 3 from r1c2, and 4 and 7 from r2c2".
pub(super) fn remove(candidates: &[Candidate]) -> String {
    let by_cell = grouped(candidates.iter().map(|candidate| (candidate.cell, candidate.digit)));
    let by_digit = grouped(candidates.iter().map(|candidate| (candidate.digit, candidate.cell)));
    let from = |digits: &BTreeSet<Digit>, cells: &BTreeSet<Cell>| {
        format!("{} from {}", and(digits), and(cells))
    };
    let parts: Vec<_> = if by_cell.len() < by_digit.len() {
        by_cell.iter().map(|(cells, digits)| from(digits, cells)).collect()
    } else {
        by_digit.iter().map(|(digits, cells)| from(digits, cells)).collect()
    };
    match &parts[..] {
        [first, second] => format!("remove {first}, and {second}"),
        _ => format!("remove {}", parts.join("; ")),
    }
}

/// The values of each key, with keys that have the same values put together.
fn grouped<K: Ord, V: Ord>(
    pairs: impl Iterator<Item = (K, V)>,
) -> BTreeMap<BTreeSet<K>, BTreeSet<V>> {
    let mut values = BTreeMap::<K, BTreeSet<V>>::new();
    for (key, value) in pairs {
        values.entry(key).or_default().insert(value);
    }
    let mut keys = BTreeMap::<BTreeSet<V>, BTreeSet<K>>::new();
    for (key, values) in values {
        keys.entry(values).or_default().insert(key);
    }
    keys.into_iter().map(|(values, keys)| (keys, values)).collect()
}
