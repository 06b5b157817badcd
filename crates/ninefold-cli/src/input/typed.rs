//! Decides which error an argument gets that names no file: a puzzle's or a file's.

use std::ffi::OsStr;
use std::path::Path;

use ninefold::format::{Batch, Options, ParseError, Reader};

/// No common file system allows a longer name.
const LONGEST_FILE_NAME: usize = 255;

pub(super) fn is_meant_as_puzzle(text: &str, options: &Options) -> bool {
    let (length, cells) = (text.chars().count(), cell_count(text));
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or("");
    let has_extension =
        (2..=10).contains(&extension.len()) && extension.chars().all(char::is_alphabetic);
    let is_too_long = text.split(['/', '\\']).any(|name| name.len() > LONGEST_FILE_NAME);
    let looks_like_puzzle = if has_extension || text.contains(['/', '\\']) {
        cells >= 60 && cells * 2 > length
    } else {
        // The second case is a whole puzzle with some other sign for its blanks.
        cells * 2 > length || (length >= 72 && cells >= 17) || is_solo_id(text)
    };
    looks_like_puzzle
        || is_too_long
        || text.trim().is_empty()
        || text.contains('\n')
        || is_link(text)
        || (!has_extension && is_code(text))
        || (!has_extension && length >= 36 && text.contains(['~', '=', ':', '<']))
        || holds_puzzle(text, options)
}

/// Whether `text` is a link that has no puzzle in it, not even a damaged one.
pub(super) fn is_link_to_a_file(text: &str, options: &Options) -> bool {
    const LONGEST_ADDRESS: usize = 160;
    is_link(text)
        && cell_count(text) < 40
        && text.len() < LONGEST_ADDRESS
        && !holds_puzzle(text, options)
}

fn cell_count(text: &str) -> usize {
    text.chars().filter(|&c| c.is_ascii_digit() || c == '.').count()
}

fn is_link(text: &str) -> bool {
    let scheme = text.trim_start().split_once("://").map_or("", |(scheme, _)| scheme);
    ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
}

/// It begins like `3x3:`.
fn is_solo_id(text: &str) -> bool {
    let size = text.split_once(':').and_then(|(size, _)| size.split_once(['x', 'j']));
    size.is_some_and(|(height, _)| height.parse::<u8>().is_ok())
}

/// An array, an object or XML. A pattern that the shell left alone, such as `set[12]`, is not.
fn is_code(text: &str) -> bool {
    text.trim_start().starts_with('<')
        || ["[[", "[\"", "['", "{\""].iter().any(|opening| text.contains(opening))
        || (text.contains(['[', '{', '(']) && text.matches(',').count() >= 8)
}

fn holds_puzzle(text: &str, options: &Options) -> bool {
    let mut batch = Batch::new();
    let read = Reader::with_options(text.as_bytes(), options.clone()).read_batch(&mut batch, 1);
    read.is_ok()
        && batch.records().any(|it| it.puzzle().map_or_else(ParseError::is_in_rules, |_| true))
}
