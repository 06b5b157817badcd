//! Talking to the user on standard error.

use std::io::{self, Write};

pub(crate) use ninefold_text::words::printable;

use crate::progress;

/// Writes `text` to standard error. If that fails there is nobody left to tell.
pub(crate) fn say(text: &str) {
    if !text.is_empty() {
        let _ = progress::suspend(|| io::stderr().write_all(text.as_bytes()));
    }
}
