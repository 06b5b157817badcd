//! Cuts the text inside brackets into tokens.

use memchr::{memchr2, memmem};

use super::detect::is_opener;
use crate::format::line_buffer::is_line_end;

/// A longer word is cut in pieces, so that none is searched over and over while it arrives.
pub(super) const LONGEST_WORD: usize = 16 << 10;

pub(super) enum Token<'a> {
    /// White space, a comment, or a word that only names a type.
    Gap,
    /// With any name that stands right before the bracket, as in `array(`.
    Open(u8),
    Close(u8),
    Comma,
    /// `:` or `=`.
    Colon,
    /// Anything that is not in quotes: a number, `None`, `.`.
    Word(&'a [u8]),
    /// What is between quotes, with its escapes as they are.
    Text(&'a [u8]),
    /// A string that lacks its closing quote.
    Unquoted {
        ends_line: bool,
    },
}

/// The token at the start of `bytes`, and its length; or `None` if that needs more bytes to tell.
pub(super) fn next(bytes: &[u8], at_end: bool) -> Option<(Token<'_>, usize)> {
    let until = |found: Option<usize>| found.or(at_end.then_some(bytes.len()));
    Some(match *bytes {
        [] => return None,
        [b'#', ..] | [b'/', b'/', ..] => (Token::Gap, until(memchr2(b'\n', b'\r', bytes))?),
        [b'/', b'*', ref rest @ ..] => {
            (Token::Gap, until(memmem::find(rest, b"*/").map(|end| end + 4))?)
        }
        [b'"' | b'\'', ..] => string(bytes, at_end)?,
        [b',' | b';', ..] => (Token::Comma, 1),
        [b':' | b'=', ..] => (Token::Colon, 1),
        [bracket, ..] if is_opener(bracket) => (Token::Open(bracket), 1),
        [bracket, ..] if is_closer(bracket) => (Token::Close(bracket), 1),
        _ if gap(bytes) > 0 => (Token::Gap, gap(bytes)),
        _ => word(bytes, at_end)?,
    })
}

/// The length of the white space character that `bytes` begin with, if any. Quoted mail has `>`
/// on each line, and joined files have a byte order mark each.
pub(super) fn gap(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b'\t'..=b'\r' | b'>', ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => 3,
        _ => 0,
    }
}

pub(super) fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

fn word(bytes: &[u8], at_end: bool) -> Option<(Token<'_>, usize)> {
    let ends = |at: usize| {
        let byte = bytes[at];
        b",;:=\"'#".contains(&byte)
            || is_opener(byte)
            || is_closer(byte)
            || (gap(&bytes[at..]) > 0 && byte != b'>')
            || matches!(bytes[at..], [b'/', b'/' | b'*', ..])
            || at == LONGEST_WORD
    };
    let length = (1..bytes.len()).find(|&at| ends(at)).or(at_end.then_some(bytes.len()))?;
    let (word, mut rest) = bytes.split_at(length);
    if !word[0].is_ascii_alphabetic() {
        return Some((Token::Word(word), length));
    }
    while let Some(after) = rest.strip_prefix(b"[]") {
        rest = after;
    }
    let end = bytes.len() - rest.len();
    Some(match *rest {
        [] | [b'['] if !at_end => return None,
        [bracket, ..] if is_opener(bracket) => (Token::Open(bracket), end + 1),
        _ if end > length || word == b"new" => (Token::Gap, end),
        _ => (Token::Word(word), length),
    })
}

fn string(bytes: &[u8], at_end: bool) -> Option<(Token<'_>, usize)> {
    let (quote, mut offset) = (bytes[0], 1);
    let end = loop {
        let rest = bytes.get(offset..).unwrap_or_default();
        let found = memchr::memchr3(quote, b'\n', b'\r', rest).map(|at| offset + at);
        let Some(end) = found else {
            return at_end.then_some((Token::Unquoted { ends_line: true }, bytes.len()));
        };
        if is_line_end(bytes[end]) {
            return Some((Token::Unquoted { ends_line: true }, end));
        }
        if bytes[..end].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 {
            break end;
        }
        offset = end + 1;
    };
    // In `"53..},{"puzzle` the quote belongs to the next record, which must not be lost.
    if let Some(closer) = memchr2(b'}', b']', &bytes[..end]) {
        match bytes.get(end + 1) {
            None if !at_end => return None,
            Some(&next) if next.is_ascii_alphanumeric() || next == b'.' => {
                return Some((Token::Unquoted { ends_line: false }, closer));
            }
            _ => {}
        }
    }
    Some((Token::Text(&bytes[1..end]), end + 1))
}

/// The text of a string. An escape that JSON does not have stays as it is written.
pub(super) fn unescape(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let unescaped = text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    unescaped.flatten().unwrap_or_else(|| text.into_owned())
}

/// How a line that begins with brackets looks: how many there are, and whether they end it.
/// Siblings look alike, and a parent and its child do not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Opening {
    bracket: u8,
    brackets: usize,
    ends_line: bool,
}

impl Opening {
    /// `None` if that needs more bytes to tell.
    pub(super) fn of(bytes: &[u8], at_end: bool) -> Option<Self> {
        const LONGEST: usize = 256;
        let run = bytes.iter().take(LONGEST).take_while(|&&byte| is_opener(byte) || byte == b' ');
        let next = bytes.get(run.clone().count()).or(at_end.then_some(&b'\n'))?;
        let brackets = run.filter(|&&byte| byte != b' ').count();
        Some(Self { bracket: *bytes.first()?, brackets, ends_line: is_line_end(*next) })
    }
}
