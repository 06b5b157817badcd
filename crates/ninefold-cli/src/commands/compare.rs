//! `ninefold compare`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use ninefold::Status;
use ninefold::format::Batch;
use ninefold::search::Method;

use super::method::{self, Tuning};
use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::Source;
use crate::pipeline::{self, Job, Report, Stopped};
use ninefold_api::search::{self, joint_status};
use ninefold_text::compare::{self as render, Summary};
use ninefold_text::{Format, Look, message};

/// More tables than this would bury the summary.
const TABLES_SHOWN: u64 = 3;

const EXAMPLES: &str = "\
Examples:
  ninefold compare 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold compare puzzles.txt --method tree,guided --logic singles
  ninefold compare puzzles.txt --timeout 10s --format csv -o methods.csv

Without --timeout or --max-guesses, backtrack gets 100 million guesses for each puzzle. The other
methods get 100,000; above 9×9 they get 20,000, and above 16×16 5,000.

Exit codes:
  0  every puzzle was solved by some method
  1  some puzzle has no solution, or every method gave up on it
  2  bad usage, unreadable input or a failed write";

/// Compare the work of backtracking, random guessing and two guess trees
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The methods to run, with commas between [default: all]
    #[arg(long, value_delimiter = ',', value_parser = method::step_by_step())]
    method: Vec<Method>,

    #[command(flatten)]
    tuning: Tuning,

    /// Give a table for every puzzle, and not only for the first three
    #[arg(long)]
    each: bool,

    /// How to write results: grid (a table), line, json or csv [default: by the ending of -o, else grid]
    #[arg(long, hide_possible_values = true)]
    format: Option<Format>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let Arguments { method: chosen, tuning, effort, .. } = arguments;
    let format = arguments.files.format(arguments.format)?.unwrap_or(Format::Grid);
    let methods = Method::ALL.iter().filter(|method| chosen.is_empty() || chosen.contains(method));
    let (inputs, output) = arguments.files.open()?;
    let job = Compare {
        methods: methods.clone().copied().collect(),
        tuning: tuning.with(effort.timeout),
        look: Look::new(Some(format), output.screen()),
        tables: if arguments.each || format != Format::Grid { u64::MAX } else { TABLES_SHOWN },
        summary: Mutex::new(Summary::new(methods.copied())),
    };
    let counts = pipeline::run(job, inputs, output, effort.threads())?;
    Ok(counts.exit(|status| status == Status::Solved))
}

struct Compare {
    methods: Vec<Method>,
    tuning: search::Tuning,
    look: Look,
    /// So many puzzles have results of their own.
    tables: u64,
    summary: Mutex<Summary>,
}

impl Job for Compare {
    fn header(&self) -> &str {
        render::header(&self.look)
    }

    fn footer(&self) -> Vec<u8> {
        let mut out = Vec::new();
        if self.look.format == Format::Grid {
            self.summary().write(&mut out, &self.look);
        }
        out
    }

    fn shows_messages(&self) -> bool {
        self.look.format == Format::Grid
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        for (number, record) in (report.first_record()..).zip(batch.records()) {
            let is_shown = number <= self.tables;
            if is_shown {
                report.begin_record(&self.look, &record, source);
            } else if number - 1 == self.tables {
                report.out().extend(
                    b"\nThe other puzzles are only summed up. --each gives a table for each.\n",
                );
            }
            match record.puzzle() {
                Ok(puzzle) => {
                    let runs = self.tuning.compare(&self.methods, puzzle);
                    let message = message::compared(source, &record, &runs);
                    self.summary().add(&runs);
                    let look = self.look.of(&record);
                    if is_shown {
                        render::runs(
                            report.out(),
                            &look,
                            &record,
                            puzzle,
                            &runs,
                            message.as_deref(),
                        );
                    } else if let Some(message) = &message {
                        report.out().extend(format!("{message}\n").bytes());
                    }
                    report.end_puzzle(joint_status(&runs), message);
                }
                Err(error) => {
                    let message = message::unreadable(source, error);
                    render::unreadable(report.out(), &self.look, &record, &message);
                    report.end_unreadable(message);
                }
            }
        }
        Ok(())
    }
}

impl Compare {
    fn summary(&self) -> MutexGuard<'_, Summary> {
        self.summary.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
