//! Results as bytes. Each command has a module; the others are shared parts.

pub(crate) mod compare;
pub(crate) mod count;
mod csv;
mod grid;
mod json;
pub(crate) mod lesson;
pub(crate) mod message;
pub(crate) mod picture;
pub(crate) mod rate;
pub(crate) mod refusal;
mod run;
pub(crate) mod solve;
pub(crate) mod trace;
pub(crate) mod words;

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use ninefold::format::Record;

use crate::input::Source;
use crate::output::Output;
use crate::pipeline::Report;

/// The status of a record that is no puzzle. The others are [`ninefold::Status`].
pub(crate) const UNREADABLE: &str = "unreadable";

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
            };
        }
        Self { format, palette }
    }

    /// In the format for people, sets a record apart and says where in its file a puzzle is.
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
        if source.is_named_file() && record.puzzle().is_ok() {
            let (faint, line) = (self.palette.faint, record.location().line());
            push(report.out(), format_args!("{faint}{source}:{line}{faint:#}\n"));
        }
    }
}

fn push(out: &mut Vec<u8>, text: impl Display) {
    // Writing to memory cannot fail.
    let _ = write!(out, "{text}");
}
