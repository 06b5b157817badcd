//! Reads the name of a technique, however it is spelt.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use ninefold::logic::Technique;

/// Unlike clap's own parser of a list, it takes more spellings than help and completion offer.
#[derive(Clone)]
pub(super) struct Parser;

impl TypedValueParser for Parser {
    type Value = Technique;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Technique, clap::Error> {
        parse.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let value = |&it: &Technique| PossibleValue::new(it.name()).help(it.summary());
        Some(Box::new(Technique::ALL.iter().map(value)))
    }
}

fn parse(name: &str) -> Result<Technique, String> {
    let wanted = plain(name);
    let likeness = |technique: &Technique| {
        let known = plain(technique.name());
        // A part of a name, such as `kite`, is nearer than any slip of the fingers.
        f64::from(known.contains(&wanted)) + strsim::normalized_damerau_levenshtein(&wanted, &known)
    };
    // Backwards, so that a tie goes to the easier technique.
    match Technique::ALL.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(&nearest) if plain(nearest.name()) == wanted => Ok(nearest),
        Some(nearest) => Err(format!("no such technique; the nearest is {nearest}")),
        None => Err("no such technique".into()),
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "").replace("colour", "color")
}
