//! Numbers and lists in sentences.

use std::fmt::Display;

use indicatif::HumanCount;

/// Such as `1 puzzle`, `1,000 puzzles` or `2 guesses`.
pub fn quantity(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", HumanCount(count))
}

/// Such as `row 1, row 5 and box 2`.
pub fn list(items: &[impl Display]) -> String {
    let mut items: Vec<_> = items.iter().map(ToString::to_string).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `text` with everything escaped that a terminal would act on or that reorders a line.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            safe.extend(character.escape_debug());
        } else {
            safe.push(character);
        }
    }
    safe
}
