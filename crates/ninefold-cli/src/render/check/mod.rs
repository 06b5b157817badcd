//! The results of `check`.

mod line;
mod people;
mod signs;

use ninefold::Grid;
use ninefold::diagnose::Diagnosis;
use ninefold::format::Record;

use super::json::{self, Checked};
use super::lesson::Page;
use super::{Format, Look, UNREADABLE, push};
use crate::input::Source;
use crate::output::Output;
use crate::pipeline::Report;

pub(super) const PARTIAL: &str = "Time ran out, so this answer is partial.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum CheckFormat {
    /// For people: a marked grid and sentences
    Grid,
    /// One line a puzzle
    Line,
    /// JSON Lines: one object a puzzle
    Json,
}

pub(crate) struct Renderer {
    pub(crate) format: CheckFormat,
    look: Look,
    width: Option<usize>,
}

impl Renderer {
    pub(crate) fn new(format: Option<CheckFormat>, output: &Output) -> Self {
        let default = if output.is_terminal() { CheckFormat::Grid } else { CheckFormat::Line };
        let format = format.unwrap_or(default);
        let look = if format == CheckFormat::Grid { Format::Grid } else { Format::Line };
        Self { format, look: Look::new(Some(look), output), width: output.width() }
    }

    pub(crate) fn begin_record(&self, record: &Record, source: &Source, report: &mut Report) {
        self.look.begin_record(record, source, report);
    }

    pub(crate) fn diagnosis(
        &self,
        out: &mut Vec<u8>,
        record: &Record,
        puzzle: &Grid,
        diagnosis: &Diagnosis,
        message: Option<&str>,
    ) {
        match self.format {
            CheckFormat::Line => line::write(out, puzzle, diagnosis),
            CheckFormat::Json => {
                let checked = Checked::new(puzzle, diagnosis, message);
                json::write_line(out, &json::remarked(checked, record));
            }
            CheckFormat::Grid => {
                let palette = &self.look.of(record).palette;
                let page = Page { out, palette, width: self.width, has_grids: true };
                record.alphabet().spell(|| people::write(page, puzzle, diagnosis));
            }
        }
    }

    pub(crate) fn unreadable(&self, out: &mut Vec<u8>, record: &Record, message: &str) {
        match self.format {
            CheckFormat::Line => push(out, format_args!("{UNREADABLE}\n")),
            CheckFormat::Json => {
                json::write_line(out, &json::remarked(Checked::unreadable(message), record))
            }
            CheckFormat::Grid => push(out, format_args!("{message}\n")),
        }
    }
}
