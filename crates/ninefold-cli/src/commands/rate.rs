//! `ninefold rate`.

use std::time::Duration;

use anyhow::Result;
use ninefold::Status;
use ninefold::format::Batch;
use ninefold::logic::Teacher;

use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::Source;
use crate::pipeline::{self, Job, Report, Stopped};
use ninefold_text::entry::Entry;
use ninefold_text::refusal::Refusal;
use ninefold_text::sheet::Sheet;
use ninefold_text::{Format, Look, message, rate as render};

const EXAMPLES: &str = "\
Examples:
  ninefold rate 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold rate puzzles.txt | sort -k2 -n
  ninefold rate puzzles.txt --timeout 10s --format csv -o ratings.csv

A classic 9×9 puzzle gets a rating on the scale of Sudoku Explainer 1.2.1. It is easy up to 1.5,
medium to 2.8, hard to 5.4, expert to 7.4, and extreme above. Any other gets only a difficulty.

Exit codes:
  0  every puzzle was rated
  1  some puzzle has several solutions or none, time ran out,
     or a table's solution is wrong
  2  bad usage, unreadable input or a failed write";

/// Tell how hard each puzzle is, on Sudoku Explainer's scale
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// How to write results [default: by the ending of -o, else grid on a terminal, else line]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let format = arguments.files.format(arguments.format)?;
    let (inputs, output) = arguments.files.open()?;
    let timeout = arguments.effort.timeout;
    let teacher = timeout.into_iter().fold(Teacher::new(), Teacher::timeout);
    let look = Look::new(format, output.screen());
    let job = Rate { teacher, timeout, look, sheet: render::sheet(&look) };
    let counts = pipeline::run(job, inputs, output, arguments.effort.threads())?;
    Ok(counts.exit(|status| status == Status::Unique))
}

struct Rate {
    teacher: Teacher,
    timeout: Option<Duration>,
    look: Look,
    sheet: Sheet,
}

impl Job for Rate {
    const LARGEST_BATCH: usize = 16;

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
            let (mut entry, look) = (Entry::new(record, source, &placement), self.look.of(&record));
            match record.puzzle().map(|puzzle| (puzzle, self.teacher.grade(puzzle))) {
                Ok((puzzle, Ok(rating))) => {
                    entry.judge(puzzle, None, None);
                    render::rating(report.out(), &look, &entry, puzzle, rating);
                    report.end_entry(entry, Status::Unique);
                }
                Ok((puzzle, Err(status))) => {
                    let refusal = Refusal::new(puzzle, status, self.timeout);
                    entry.judge(puzzle, None, Some(message::refused(source, &record, &refusal)));
                    render::refusal(report.out(), &look, &entry, puzzle, &refusal);
                    report.end_entry(entry, status);
                }
                Err(error) => {
                    let entry = entry.unreadable(error);
                    render::unreadable(report.out(), &look, &entry);
                    report.end_unreadable(entry.into_message().unwrap_or_default());
                }
            }
        }
        Ok(())
    }
}
