//! Talking to the user on standard error.

use std::io::{self, Write};

use crate::progress;

/// Writes `text` to standard error. If that fails there is nobody left to tell.
pub(crate) fn say(text: &str) {
    if !text.is_empty() {
        let _ = progress::suspend(|| io::stderr().write_all(text.as_bytes()));
    }
}

/// `text` with everything escaped that a terminal would act on or that reorders a line.
pub(crate) fn printable(text: &str) -> String {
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
