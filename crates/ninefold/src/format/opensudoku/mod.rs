//! OpenSudoku's XML: a collection of puzzles, or an export of folders of games in play.

#[cfg(feature = "opensudoku")]
mod document;
#[cfg(feature = "opensudoku")]
mod game;
#[cfg(test)]
mod tests;

use super::parser::Parser;
use super::{Family, Options};

/// A parser, if input that begins with `sample` is of this family or `options` say that it is.
pub(super) fn parser_for(sample: &[u8], options: &Options) -> Option<Box<dyn Parser>> {
    if !options.family.map_or_else(|| is_markup(sample), |family| family == Family::OpenSudoku) {
        return None;
    }
    #[cfg(feature = "opensudoku")]
    return Some(Box::new(document::Document::new(options)));
    #[cfg(not(feature = "opensudoku"))]
    Some(Box::new(super::error::Refusal::NoFeature { what: "XML", feature: "opensudoku" }))
}

/// Other XML and web pages are claimed too, to be refused once and not line by line.
fn is_markup(sample: &[u8]) -> bool {
    let sample = sample.trim_ascii_start();
    ["<?xml", "<opensudoku", "<folder", "<game ", "<!doctype", "<html"].iter().any(|opening| {
        sample.get(..opening.len()).is_some_and(|it| it.eq_ignore_ascii_case(opening.as_bytes()))
    }) || sample.strip_prefix(b"<!--").is_some_and(|rest| {
        ["<opensudoku", "<game "]
            .iter()
            .any(|tag| memchr::memmem::find(rest, tag.as_bytes()).is_some())
    })
}
