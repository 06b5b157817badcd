//! Numbers and lists in sentences.

use std::fmt::Display;

use indicatif::HumanCount;

/// Such as `1 puzzle`, `1,000 puzzles` or `2 guesses`.
pub(crate) fn quantity(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", HumanCount(count))
}

/// Such as `row 1, row 5 and box 2`.
pub(crate) fn list(items: &[impl Display]) -> String {
    let mut items: Vec<_> = items.iter().map(ToString::to_string).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
