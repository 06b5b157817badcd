//! `ninefold check`.

use anyhow::Result;
use clap::value_parser;
use ninefold::Status;
use ninefold::diagnose::Checker;
use ninefold::format::Batch;

use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::Source;
use crate::pipeline::{self, Job, Report, Stopped};
use ninefold_text::check::{CheckFormat, Renderer};
use ninefold_text::message;

const EXAMPLES: &str = "\
Examples:
  ninefold check ........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58
  ninefold check draft.txt --candidates
  ninefold check puzzles.txt --format json

A fix is only a suggestion: compare it with the printed puzzle.

Exit codes:
  0  every puzzle has one solution
  1  some puzzle has several or none, or time ran out before that was known
  2  bad usage, unreadable input or a failed write";

/// Find the mistyped clue in a puzzle that has several solutions or none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Stop counting at N solutions of a puzzle
    #[arg(long, value_name = "N", default_value_t = Checker::DEFAULT_LIMIT)]
    #[arg(value_parser = value_parser!(u64).range(2..))]
    limit: u64,

    /// Give each cell's true candidates: the digits that it has in some solution
    #[arg(long)]
    candidates: bool,

    /// How to write results [default: by the ending of -o, else grid on a terminal, else line]
    #[arg(long)]
    format: Option<CheckFormat>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let Arguments { limit, candidates, format, files, effort } = arguments;
    let format = files.format(*format)?;
    let (inputs, output) = files.open()?;
    let checker = Checker::new().limit(*limit).candidates(*candidates);
    let checker = effort.timeout.into_iter().fold(checker, Checker::timeout);
    let job = Check { checker, render: Renderer::new(format, output.screen()) };
    let counts = pipeline::run(job, inputs, output, effort.threads())?;
    Ok(counts.exit(|status| status == Status::Unique))
}

struct Check {
    checker: Checker,
    render: Renderer,
}

impl Job for Check {
    const LARGEST_BATCH: usize = 16;

    fn shows_messages(&self) -> bool {
        self.render.format == CheckFormat::Grid
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        for record in batch.records() {
            report.begin_record(&self.render.look, &record, source);
            match record.puzzle() {
                Ok(puzzle) => {
                    let diagnosis = self.checker.diagnose(puzzle);
                    let message = message::checked(source, &record, &diagnosis);
                    let text = message.as_deref();
                    self.render.diagnosis(report.out(), &record, puzzle, &diagnosis, text);
                    report.end_puzzle(diagnosis.status(), message);
                }
                Err(error) => {
                    let message = message::unreadable(source, error);
                    self.render.unreadable(report.out(), &record, &message);
                    report.end_unreadable(message);
                }
            }
            report.spill()?;
        }
        Ok(())
    }
}
