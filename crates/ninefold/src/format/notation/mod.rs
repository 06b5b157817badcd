//! The notations of programs for variants: links, and strings that hold a whole puzzle.
//!
//! Each reader makes a `Draft`, or says in a phrase what is wrong. Solo's ids are in `text::whole`.

mod draft;
#[cfg(feature = "json")]
pub(super) mod fpuzzles;
pub(super) mod iss;
mod killers;
pub(super) mod names;
#[cfg(feature = "json")]
mod packed;
#[cfg(feature = "json")]
pub(super) mod scl;
mod sudokupad;
mod sudokuwiki;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub(super) use draft::{Draft, Fault, connected};

use super::parser::Parsed;
use super::{Location, ParseError};

/// No notation is shorter.
const SHORTEST: usize = 6;

/// The puzzle in `line`, if it has one in any of these notations. Words around it are its name.
pub(super) fn read(line: &[u8], start: Location) -> Option<Parsed> {
    let is_plain = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b' ' | b'\t' | b',' | b'|');
    if line.iter().all(is_plain) || line.trim_ascii_start().starts_with(b"#") {
        return None;
    }
    let line = str::from_utf8(line).ok()?.trim_start_matches('\u{FEFF}').trim_end();
    let offset = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    let mut words = line.split_whitespace().filter(|word| word.len() >= SHORTEST);
    words.find_map(|word| {
        let (before, rest) = line.split_at(offset(word));
        let start = || start.right(before.chars().count());
        let parsed = match of_word(word, rest)? {
            Ok(draft) => draft.finish(start()),
            Err(cause) => Err(ParseError::in_rules(start(), cause)),
        };
        let around =
            [before, &rest[word.len()..]].map(|it| it.trim_matches([' ', '\t', ':', '>', '-']));
        let name = around.into_iter().find(|it| it.contains(char::is_alphabetic) && it.len() < 100);
        Some(parsed.map(|mut puzzle| {
            let name = name.filter(|it| !it.contains('~')).map(String::from);
            puzzle.details.name = puzzle.details.name.or(name);
            puzzle
        }))
    })
}

/// `rest` is the line from `word` on, for notations that may have spaces in them.
fn of_word(word: &str, rest: &str) -> Option<Result<Draft, Fault>> {
    if let Some(draft) = killers::forum(word) {
        return Some(draft);
    }
    let opens = |it| "\"'`<(".contains(it);
    let closes = |it| "\"'`>),;".contains(it);
    let (word, rest) =
        (word.trim_start_matches(opens).trim_end_matches(closes), rest.trim_start_matches(opens));
    sudokupad::read(word, rest)
        .or_else(|| iss::read_link(word))
        .or_else(|| iss::begins(word).then(|| iss::read(iss::extent(rest))))
        .or_else(|| sudokuwiki::read(word))
        .or_else(|| killers::jsudoku(word))
        .or_else(|| killers::sumocue(word))
}

fn unescaped(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}

/// What follows `key=` in a link's query, up to the next key.
fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    // Most links have no query, and are long.
    memchr::memchr(b'=', link.trim_end_matches('=').as_bytes())?;
    link.split(['?', '&', '#']).find_map(|part| {
        let (own, value) = part.split_once('=')?;
        own.trim_start_matches("amp;").eq_ignore_ascii_case(key).then_some(value)
    })
}
