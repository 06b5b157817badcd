//! Reads the name of a technique, however it is spelt.

use std::ffi::OsStr;
use std::str::FromStr;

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
        Technique::from_str.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let value = |&it: &Technique| PossibleValue::new(it.name()).help(it.summary());
        Some(Box::new(Technique::ALL.iter().map(value)))
    }
}
