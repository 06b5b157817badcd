//! The results of `check`.

mod candidates;
mod line;
mod sentences;
mod signs;

use ninefold::Grid;
use ninefold::diagnose::Diagnosis;
use ninefold::format::Record;

use super::lesson::Page;
use super::{Format, Look, UNREADABLE, push};
use crate::Screen;
use ninefold_api::json::{self, Checked};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum CheckFormat {
    /// For people: a marked grid and sentences
    Grid,
    /// One line a puzzle
    Line,
    /// JSON Lines: one object a puzzle
    Json,
}

pub struct Renderer {
    pub format: CheckFormat,
    pub look: Look,
    width: Option<usize>,
}

impl Renderer {
    pub fn new(format: Option<CheckFormat>, screen: Screen) -> Self {
        let default = if screen.is_terminal { CheckFormat::Grid } else { CheckFormat::Line };
        let format = format.unwrap_or(default);
        let look = if format == CheckFormat::Grid { Format::Grid } else { Format::Line };
        Self { format, look: Look::new(Some(look), screen), width: screen.width }
    }

    pub fn diagnosis(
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
                json::write_line(out, &json::with_record(checked, record));
            }
            CheckFormat::Grid => {
                let palette = &self.look.of(record).palette;
                let mut page = Page { out, palette, width: self.width, has_grids: true };
                record.alphabet().spell(|| sentences::write(&mut page, puzzle, diagnosis));
                candidates::write(&mut page, puzzle, diagnosis);
                if let Some(remark) =
                    message.filter(|_| puzzle.has_remarks()).and_then(|it| it.lines().last())
                {
                    push(out, format_args!("{remark}\n"));
                }
            }
        }
    }

    pub fn unreadable(&self, out: &mut Vec<u8>, record: &Record, message: &str) {
        match self.format {
            CheckFormat::Line => push(out, format_args!("{UNREADABLE}\n")),
            CheckFormat::Json => {
                json::write_line(out, &json::with_record(Checked::unreadable(message), record))
            }
            CheckFormat::Grid => push(out, format_args!("{message}\n")),
        }
    }
}
