//! `ninefold minlex`.

use anyhow::Result;
use ninefold::equivalence::minlex;
use ninefold::format::Batch;
use ninefold_api::{NO_MINLEX, UNREADABLE};
use ninefold_text::entry::Entry;
use ninefold_text::sheet::Sheet;
use ninefold_text::{Format, Look, message, minlex as render};

use super::options::{Files, Threads};
use crate::exit::Exit;
use crate::input::Source;
use crate::pipeline::{self, Job, Report, Stopped};

const EXAMPLES: &str = "\
Examples:
  ninefold minlex 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold minlex data.csv -o keyed.csv

Two puzzles are equivalent if one becomes the other by relabelling, transposing, and permuting bands,
stacks, and the rows and columns within them. The minlex (minimal lexicographic) form is the least
such line, with blanks lowest. It is only for classic 9×9 puzzles.

Exit codes:
  0  every puzzle has its form
  2  bad usage, unreadable input, a puzzle that is not classic 9×9, or a failed write";

/// Write the canonical form that equivalent puzzles share
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// How to write results [default: by the ending of -o, else line]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let format = arguments.files.format(arguments.format)?.unwrap_or(Format::Line);
    let (inputs, output) = arguments.files.open()?;
    let look = Look::new(Some(format), output.screen());
    let job = Minlex { look, sheet: render::sheet(&look) };
    Ok(pipeline::run(job, inputs, output, arguments.threads.count())?.exit_if_unreadable())
}

struct Minlex {
    look: Look,
    sheet: Sheet,
}

impl Job for Minlex {
    fn sheet(&self) -> Option<&Sheet> {
        Some(&self.sheet)
    }

    fn shows_messages(&self) -> bool {
        self.look.format == Format::Grid
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        let placement = self.sheet.placement(batch);
        for record in batch.records() {
            report.begin_record(&self.look, &record, source);
            let (mut entry, form) =
                (Entry::new(record, source, &placement), record.puzzle().ok().and_then(minlex));
            match record.puzzle() {
                Ok(puzzle) => {
                    let fault = form
                        .is_none()
                        .then(|| message::declined(source, &record, UNREADABLE, NO_MINLEX));
                    entry.judge(puzzle, None, fault);
                }
                Err(error) => entry = entry.unreadable(error),
            }
            render::form(report.out(), &self.look, &entry, form.as_ref());
            match (form, entry.into_message()) {
                (Some(_), message) => report.end_with_message(message),
                (None, message) => report.end_unreadable(message.unwrap_or_default()),
            }
        }
        Ok(())
    }
}
