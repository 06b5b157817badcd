//! Numbers in sentences.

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
