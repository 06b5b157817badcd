//! What ends a field, and what ends a row.

use memchr::memchr2;

pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

/// How much of the text a row takes up.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) bytes: usize,
    pub(super) lines: usize,
    /// The offset of a quote that nothing closes. The row is then one line, and quotes are text.
    pub(super) stray_quote: Option<usize>,
}

/// The first line without its end, and its length with it.
pub(super) fn first_line(text: &[u8], at_end: bool) -> Option<(&[u8], usize)> {
    match memchr2(b'\n', b'\r', text) {
        Some(end) => Some((&text[..end], after_line_end(text, end))),
        None => (at_end && !text.is_empty()).then_some((text, text.len())),
    }
}

#[inline]
pub(super) fn after_line_end(text: &[u8], end: usize) -> usize {
    end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 }
}
