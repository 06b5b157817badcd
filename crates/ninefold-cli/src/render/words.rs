//! Numbers in sentences.

use indicatif::HumanCount;

/// Such as `1 puzzle` or `1,000 puzzles`.
pub(crate) fn quantity(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}
