//! The JSON objects. They know nothing of the command line, so any front end can send them.

mod check;
mod lesson;
mod rules;
mod search;
mod step;

use std::fmt::Display;
use std::io::{self, Write};

use ninefold::format::Record;
use ninefold::format::write::{Item, Target};
use ninefold::{Cell, Digit, Grid, Position, Shape, generate};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

#[cfg(feature = "page")]
pub(crate) use check::BreachObject;
pub use check::Checked;
pub use lesson::{Explained, Hinted, Rated};
pub use rules::RuleKeys;
pub use search::{Compared, Counts, EventObject, Methods, Traced};
pub use step::{CandidateObject, UnitObject, candidate, unit};

/// A value as the string that it displays as. For a grid, that is its plain line.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A result, with what is known of its record. With `box`, `rules` and `marks` it reads back as the same
/// puzzle.
#[derive(Serialize)]
pub struct WithRecord<'a, T> {
    #[serde(flatten)]
    result: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    shape: Option<Text<Shape>>,
    #[serde(flatten)]
    rules: Option<RuleKeys<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Vec<u8>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<Text<Cell>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_check: Option<&'static str>,
}

pub fn with_record<'a, T>(result: T, record: &Record<'a>) -> WithRecord<'a, T> {
    let puzzle = record.puzzle().ok();
    WithRecord {
        result,
        name: record.name(),
        shape: puzzle.and_then(unusual_boxes),
        rules: puzzle.and_then(RuleKeys::of),
        marks: puzzle.filter(|it| it.forbids_any()).map(|it| marks(&Position::new(it))),
        doubtful: record.doubtful().map(|cells| cells.iter().copied().map(Text).collect()),
        solution_check: None,
    }
}

fn unusual_boxes(puzzle: &Grid) -> Option<Text<Shape>> {
    (!puzzle.shape().is_default()).then(|| Text(puzzle.shape()))
}

/// Each cell's candidates.
pub fn marks(position: &Position) -> Vec<Vec<u8>> {
    let cells = position.grid().shape().cells();
    cells.map(|cell| position.marks(cell).map(Digit::get).collect()).collect()
}

/// The result of `solve`.
#[derive(Serialize)]
pub struct Solved<'a> {
    pub puzzle: Option<Text<&'a Grid>>,
    pub status: &'static str,
    pub solution: Option<Text<&'a Grid>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
}

/// The result of `count`.
#[derive(Serialize)]
pub struct Counted<'a> {
    pub puzzle: Option<Text<&'a Grid>>,
    #[serde(flatten)]
    pub total: Total<'a>,
}

/// The part of [`Counted`] that is known only after the search.
#[derive(Serialize)]
pub struct Total<'a> {
    pub status: &'static str,
    pub count: Option<u64>,
    pub exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
}

/// A puzzle from `generate`.
#[derive(Serialize)]
pub struct Generated<'a> {
    pub puzzle: Text<&'a Grid>,
    pub solution: Text<&'a Grid>,
    pub index: u64,
    pub clues: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<&'static str>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub shape: Option<Text<Shape>>,
    #[serde(flatten)]
    pub rules: Option<RuleKeys<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Vec<Vec<u8>>>,
}

impl<'a> From<&'a generate::Generated> for Generated<'a> {
    fn from(made: &'a generate::Generated) -> Self {
        Self {
            puzzle: Text(made.puzzle()),
            solution: Text(made.solution()),
            index: made.index(),
            clues: made.clue_count(),
            rating: made.rating().map(|rating| rating.value()),
            difficulty: made.difficulty().map(|difficulty| difficulty.name()),
            rules: RuleKeys::of(made.puzzle()),
            shape: unusual_boxes(made.puzzle()),
            marks: made.puzzle().needs_marks().then(|| marks(&Position::new(made.puzzle()))),
        }
    }
}

/// The result of `minlex`.
#[derive(Serialize)]
pub struct Minlexed<'a> {
    pub puzzle: Option<Text<&'a Grid>>,
    pub minlex: Option<Text<&'a Grid>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
}

/// A record in whose place no puzzle could be written.
#[derive(Serialize)]
pub struct Unconverted<'a> {
    pub puzzle: (),
    pub status: &'static str,
    pub message: &'a str,
}

/// The object that reads back as `puzzle`, with no line end.
pub fn puzzle(puzzle: &Grid) -> String {
    Target::Json.document([Item::new(puzzle)]).0.trim_end().into()
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_line(&mut bytes, value);
    bytes
}

pub fn write_line(out: &mut Vec<u8>, object: &impl Serialize) {
    // Memory takes every write, and these types have only text for keys.
    let _ = object.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, NoControls));
    out.push(b'\n');
}

/// JSON allows some control characters in a string, which a terminal would act on.
struct NoControls;

impl Formatter for NoControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().fold(true, |all, byte| all & (byte < 0x7F)) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match character.is_control() {
            true => write!(out, "\\u{:04x}", u32::from(character)),
            false => write!(out, "{character}"),
        })
    }
}

/// Ends an object that is partly written with the keys of `rest`, which must have some.
pub fn end_line(out: &mut Vec<u8>, rest: &impl Serialize) {
    let opening_brace = out.len();
    write_line(out, rest);
    out[opening_brace] = b',';
}
