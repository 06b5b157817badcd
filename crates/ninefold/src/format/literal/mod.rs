//! JSON, JSON Lines, and arrays as programs write and print them.
//!
//! Most of that is not JSON, and a damaged record must not end the reading, so the brackets are
//! matched here: `token` cuts the text up, `tree` builds values, `finder` finds the puzzles in a
//! value, `grid` and `object` read one, and `stream` drives them.

mod detect;
#[cfg(feature = "json")]
mod fields;
#[cfg(feature = "json")]
mod finder;
#[cfg(feature = "json")]
mod frame;
#[cfg(feature = "json")]
mod grid;
#[cfg(feature = "json")]
mod maps;
#[cfg(feature = "json")]
mod members;
#[cfg(feature = "json")]
mod object;
#[cfg(feature = "json")]
mod rows;
#[cfg(feature = "json")]
mod rules;
#[cfg(feature = "json")]
mod size;
#[cfg(feature = "json")]
mod stream;
#[cfg(test)]
mod tests;
#[cfg(feature = "json")]
mod token;
#[cfg(feature = "json")]
mod tree;
#[cfg(feature = "json")]
mod value;
#[cfg(feature = "json")]
mod variants;

use super::parser::Parser;
use super::{Family, Options};

/// A parser, if input that begins with `sample` is of this family or `options` say that it is.
pub(super) fn parser_for(sample: &[u8], options: &Options) -> Option<Box<dyn Parser>> {
    let setting = match options.family {
        None => detect::setting(sample)?,
        Some(Family::Json) => detect::setting(sample).unwrap_or(detect::Setting::Data),
        Some(_) => return None,
    };
    #[cfg(feature = "json")]
    return Some(Box::new(stream::Stream::new(setting, options)));
    #[cfg(not(feature = "json"))]
    {
        let what = if setting == detect::Setting::Code { "an array in code" } else { "JSON" };
        Some(Box::new(super::error::Refusal::NoFeature { what, feature: "json" }))
    }
}
