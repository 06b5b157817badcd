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
use crate::plan::Plan;
use crate::render::compare::{self as render, Summary};
use crate::render::{Format, Look, message};

const EXAMPLES: &str = "\
Examples:
  ninefold compare 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold compare puzzles.txt --method tree,guided --logic singles
  ninefold compare puzzles.txt --timeout 10s --format csv -o methods.csv

Without --timeout or --max-guesses, each method gets 2 s for each puzzle.

Exit codes:
  0  every puzzle was solved by some method
  1  some puzzle has no solution, or every method gave up on it
  2  bad usage, unreadable input or a failed write";

/// Run the step-by-step methods on the same puzzles, and compare their work
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The methods to run, with commas between [default: all]
    #[arg(long, value_delimiter = ',', value_parser = method::step_by_step())]
    method: Vec<Method>,

    #[command(flatten)]
    tuning: Tuning,

    /// How to write results: grid (a table), line, json, or csv (a row a method)
    #[arg(long, default_value = "grid", hide_possible_values = true)]
    format: Format,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let Arguments { method: chosen, tuning, effort, .. } = arguments;
    let timeout =
        effort.timeout.or(tuning.max_guesses.is_none().then_some(Plan::COMPARING_TIMEOUT));
    let methods = Method::ALL.iter().filter(|method| chosen.is_empty() || chosen.contains(method));
    let (inputs, output) = arguments.files.open()?;
    let job = Compare {
        plans: methods.clone().map(|&method| tuning.plan(method, timeout)).collect(),
        look: Look::new(Some(arguments.format), &output),
        summary: Mutex::new(Summary::new(methods.copied())),
    };
    let tally = pipeline::run(job, inputs, output, effort.threads())?;
    Ok(tally.exit(|status| status == Status::Solved))
}

struct Compare {
    plans: Vec<Plan>,
    look: Look,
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
        for record in batch.records() {
            self.look.begin_record(&record, source, report);
            match record.puzzle() {
                Ok(puzzle) => {
                    let runs: Vec<_> = self.plans.iter().map(|plan| plan.solve(puzzle).1).collect();
                    let message = message::improper(source, &record, render::status(&runs));
                    self.summary().add(&runs);
                    let look = self.look.of(&record);
                    render::runs(
                        report.out(),
                        &look,
                        record.name(),
                        puzzle,
                        &runs,
                        message.as_deref(),
                    );
                    report.end_puzzle(render::status(&runs), message);
                }
                Err(error) => {
                    let message = message::unreadable(source, error);
                    render::unreadable(report.out(), &self.look, record.name(), &message);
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
