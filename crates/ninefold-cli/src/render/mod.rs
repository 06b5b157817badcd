//! Results as bytes. Each command has a module; the others are shared parts.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod convert;
pub(crate) mod count;
mod csv;
pub(crate) mod entry;
pub(crate) mod generate;
mod grid;
pub(crate) mod json;
pub(crate) mod lesson;
pub(crate) mod line;
pub(crate) mod message;
pub(crate) mod picture;
pub(crate) mod rate;
pub(crate) mod refusal;
mod run;
pub(crate) mod sheet;
pub(crate) mod solve;
pub(crate) mod trace;
pub(crate) mod words;

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use ninefold::format::{Alphabet, Record};
use ninefold::{Digit, Grid, Shape};

use crate::input::Source;
use crate::output::Output;
use crate::pipeline::Report;
use crate::terminal;

/// The status of a record that is no puzzle. The others are [`ninefold::Status`].
pub(crate) const UNREADABLE: &str = "unreadable";

/// A grid shows only the givens, which alone may have other solutions.
const CONSTRAINED: &str = "The pencil marks of the input are taken into account.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// For people: a framed grid and a sentence
    Grid,
    /// One line a puzzle
    Line,
    /// JSON Lines: one object a puzzle
    Json,
    /// A header, then one row a puzzle
    Csv,
}

/// How results are to look.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) format: Format,
    palette: Palette,
}

/// Without colour every style is empty, and writes nothing.
#[derive(Clone, Copy, Default)]
struct Palette {
    given: Style,
    solved: Style,
    clash: Style,
    faint: Style,
    strong: Style,
    dead_end: Style,
    has_colour: bool,
    alphabet: Alphabet,
}

impl Palette {
    fn symbol(&self, shape: Shape, digit: Digit) -> String {
        self.alphabet.for_shape(shape).symbol(digit)
    }

    /// That of the widest symbol.
    fn symbol_width(&self, shape: Shape) -> usize {
        shape.digits().last().map_or(1, |digit| self.symbol(shape, digit).len())
    }
}

impl Look {
    pub(crate) fn new(format: Option<Format>, output: &Output) -> Self {
        let format = format
            .unwrap_or_else(|| if output.is_terminal() { Format::Grid } else { Format::Line });
        let mut palette = Palette::default();
        if format == Format::Grid && output.wants_colour() {
            palette = Palette {
                given: Style::new().bold(),
                solved: AnsiColor::Red.on_default(),
                clash: Style::new().bold().invert(),
                faint: Style::new().dimmed(),
                strong: Style::new().bold(),
                dead_end: AnsiColor::Red.on_default(),
                has_colour: true,
                ..palette
            };
        }
        Self { format, palette }
    }

    /// The same, drawing digits in the symbols that `record` was written in.
    #[inline]
    pub(crate) fn of(mut self, record: &Record) -> Self {
        self.palette.alphabet = record.alphabet();
        self
    }

    /// In the format for people, sets a record apart, and gives its name and its place in its file.
    #[inline]
    pub(crate) fn begin_record(&self, record: &Record, source: &Source, report: &mut Report) {
        if self.format == Format::Grid {
            self.heading(record, source, report);
        }
    }

    fn heading(&self, record: &Record, source: &Source, report: &mut Report) {
        if !report.is_at_start() {
            report.out().push(b'\n');
        }
        let Palette { strong, faint, .. } = self.palette;
        let name =
            record.name().map(|name| format!("{strong}{}{strong:#}", terminal::printable(name)));
        let place = (source.is_named_file() && record.puzzle().is_ok())
            .then(|| format!("{faint}{source}:{}{faint:#}", record.location().line()));
        let parts = Vec::from_iter(name.into_iter().chain(place));
        if !parts.is_empty() {
            push(report.out(), format_args!("{}\n", parts.join("  ")));
        }
        if record.puzzle().is_ok_and(Grid::forbids_any) {
            push(report.out(), format_args!("{faint}{CONSTRAINED}{faint:#}\n"));
        }
    }
}

fn push(out: &mut Vec<u8>, text: impl Display) {
    // Writing to memory cannot fail.
    let _ = write!(out, "{text}");
}
