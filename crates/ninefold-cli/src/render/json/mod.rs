//! The JSON objects. They know nothing of the command line, so any front end can send them.

mod check;
mod lesson;
mod search;
mod step;

use std::fmt::Display;

use ninefold::Grid;
use serde::{Serialize, Serializer};

pub(crate) use check::Checked;
pub(crate) use lesson::{Explained, Hinted, Rated};
pub(crate) use search::{Compared, Counts, EventObject, Methods, Traced};

/// A value as the string that it displays as. For a grid, that is its canonical line.
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// The result of `solve`.
#[derive(Serialize)]
pub(crate) struct Solved<'a> {
    pub(crate) puzzle: Option<Text<&'a Grid>>,
    pub(crate) status: &'static str,
    pub(crate) solution: Option<Text<&'a Grid>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stats: Option<Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<&'a str>,
}

/// The result of `count`.
#[derive(Serialize)]
pub(crate) struct Counted<'a> {
    pub(crate) puzzle: Option<Text<&'a Grid>>,
    #[serde(flatten)]
    pub(crate) total: Total<'a>,
}

/// The part of [`Counted`] that is known only after the search.
#[derive(Serialize)]
pub(crate) struct Total<'a> {
    pub(crate) status: &'static str,
    pub(crate) count: Option<u64>,
    pub(crate) exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<&'a str>,
}

/// A record that `convert` could not read.
#[derive(Serialize)]
pub(crate) struct Unconverted<'a> {
    pub(crate) puzzle: (),
    pub(crate) status: &'static str,
    pub(crate) message: &'a str,
}

pub(super) fn write_line(out: &mut Vec<u8>, object: &impl Serialize) {
    // Memory takes every write, and these types have only text for keys.
    let _ = serde_json::to_writer(&mut *out, object);
    out.push(b'\n');
}

/// Ends an object that is partly written with the keys of `rest`, which must have some.
pub(super) fn end_line(out: &mut Vec<u8>, rest: &impl Serialize) {
    let opening_brace = out.len();
    write_line(out, rest);
    out[opening_brace] = b',';
}
