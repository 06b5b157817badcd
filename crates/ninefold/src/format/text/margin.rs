//! Erases what mail, forums and source code put around a line.

use super::chars::{Chars, FOREIGN};
use super::cut::is_separator;
use crate::Shape;

/// Erases quoting, tags and the sign that starts a comment. Returns whether there was such a sign.
pub(super) fn erase_prefix(chars: &mut Chars) -> bool {
    if chars.bytes.iter().any(|byte| matches!(byte, b'[' | b'<')) {
        for tag in ["[code]", "[/code]", "[quote]", "[/quote]", "<pre>", "</pre>", "<br>"] {
            if let Some(start) = chars.find(tag.as_bytes()) {
                chars.erase(start..start + tag.len());
            }
        }
    }
    // A line break in Markdown or LaTeX.
    let text = chars.bytes.trim_ascii_end();
    let backslashes = text.iter().rev().take_while(|&&byte| byte == b'\\').count();
    chars.erase(text.len() - backslashes.min(2)..text.len());
    let (mut end, mut is_comment) = (0, false);
    loop {
        let rest = &chars.bytes[end..];
        let indent = rest.len() - rest.trim_ascii_start().len();
        let text = &rest[indent..];
        let initials = text.iter().take(12).take_while(|it| it.is_ascii_alphabetic()).count();
        let length = match text {
            _ if text.get(initials) == Some(&b'>') => initials + 1,
            [b'#' | b'%', ..] => 1,
            [b'/', b'/' | b'*', ..] => 2,
            // More of them are a sheet's delimiters.
            [b';', after @ ..]
                if !is_comment && after.iter().filter(|&&it| it == b';').count() < 2 =>
            {
                1
            }
            [b'/' | b'!' | b';', after @ ..]
                if is_comment && indent == 0 && after.starts_with(b" ") =>
            {
                1
            }
            _ => break,
        };
        is_comment |= text[length - 1] != b'>';
        end += indent + length;
    }
    chars.erase(0..end);
    is_comment
}

/// Erases the `box=3x2` with which a line or a link tells its boxes, and returns them.
pub(super) fn take_boxes(chars: &mut Chars) -> Option<Shape> {
    let start = memchr::memmem::rfind(&chars.bytes, b"box=")?;
    let value = chars.bytes[start + 4..].split(|byte| !byte.is_ascii_alphanumeric()).next()?;
    let (shape, end) = (str::from_utf8(value).ok()?.parse().ok()?, start + 4 + value.len());
    chars.erase(start..end);
    Some(shape)
}

/// Erases what may stand beside a row: the `Row` of `Row 1`, a comment, and a note outside a frame.
pub(super) fn erase_notes(chars: &mut Chars) {
    let (indent, length) = (chars.indent(), chars.bytes.len());
    if let Some(word) = row_word(chars.content()) {
        chars.erase(indent..indent + word);
    }
    erase_tags(chars);
    let comment =
        (0..length).find(|&at| matches!(chars.bytes[at..], [b'#', ..] | [b'/', b'/', ..]));
    chars.bytes.truncate(comment.unwrap_or(length));
    let last_bar = chars.bytes.iter().rposition(|&byte| byte == b'|');
    if let Some(bar) = last_bar.filter(|_| chars.content().starts_with(b"|")) {
        let is_letter = |byte: &u8| byte.is_ascii_lowercase() && *byte != b'x' || *byte == FOREIGN;
        let note = &chars.bytes[bar + 1..];
        let has_word = note.windows(3).any(|it| it.iter().all(is_letter));
        let has_note = has_word && note.starts_with(b" ") || note.contains(&b'<');
        chars.bytes.truncate(if has_note { bar + 1 } else { length });
        erase_in_frame(chars, bar);
    }
}

/// Erases the signs and letters with which a forum post points at a pattern among the pencil marks
/// of a 9×9 grid: `*124`, `2-6`, `a35`.
fn erase_tags(chars: &mut Chars) {
    let words = Vec::from_iter(chars.runs(|byte| !b" \t|".contains(&byte)).take(11));
    let digits = |word: &[u8]| word.iter().filter(|it| matches!(it, b'1'..=b'9')).count();
    let is_tag = |byte: &u8| b"*#-+^@%~()[]".contains(byte) || matches!(byte | 0x20, b'a'..=b't');
    let is_cell = |word: &[u8]| {
        let tags = word.iter().filter(|it| is_tag(it)).count();
        let is_signed_digit = matches!(word, [b'+' | b'-', _]);
        digits(word) > 0 && digits(word) + tags == word.len() && tags <= 3 && !is_signed_digit
    };
    let texts = || words.iter().map(|word| &chars.bytes[word.clone()]);
    let is_framed = chars.bytes.iter().filter(|&&byte| byte == b'|').count() >= 2;
    if is_framed && words.len() == 9 && texts().all(is_cell) && texts().any(|it| digits(it) > 1) {
        for word in words {
            let kept = Vec::from_iter(
                chars.bytes[word.clone()].iter().copied().filter(u8::is_ascii_digit),
            );
            chars.erase(word.clone());
            chars.bytes[word.start..][..kept.len()].copy_from_slice(&kept);
        }
    }
}

/// Takes a colon between cells for a bar, and erases the signs with which `check` marks a digit.
fn erase_in_frame(chars: &mut Chars, bar: usize) {
    let words = Vec::from_iter(chars.runs(|byte| !b" |".contains(&byte)));
    let is_ours = chars.original(bar) == '│' && words.len() >= 4;
    for word in words {
        match chars.bytes[word.clone()] {
            [b':'] => chars.bytes[word.start] = b'|',
            [.., symbol, sign]
                if is_ours && symbol.is_ascii_alphanumeric() && b"-*?!+^".contains(&sign) =>
            {
                let is_cell = word.len() == 2 || word.len() == 3 && chars.bytes.len() > 40;
                chars.erase(word.end - usize::from(is_cell)..word.end)
            }
            _ => {}
        }
    }
}

/// The length of `r` or `row`, if that and a number start `text`.
fn row_word(text: &[u8]) -> Option<usize> {
    let before = text.iter().take_while(|byte| b"\"| ".contains(byte)).count();
    let length = text[before..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
    let (word, rest) = text[before..].split_at(length);
    let is_row = word.eq_ignore_ascii_case(b"row");
    let rest = if is_row { rest.trim_ascii_start() } else { rest };
    let digits = rest.iter().take_while(|it| it.is_ascii_digit()).count();
    let is_apart = rest.get(digits).is_some_and(|&byte| is_separator(byte) || byte == b':');
    ((is_row || word.eq_ignore_ascii_case(b"r")) && matches!(digits, 1 | 2) && is_apart)
        .then_some(before + length)
}
