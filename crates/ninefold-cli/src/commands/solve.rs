//! `ninefold solve`.

use anyhow::Result;
use ninefold::format::Batch;
use ninefold::{Solver, Status};

use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::Source;
use crate::pipeline::{self, Job, Report, Stopped};
use crate::render::{Format, Look, message, solve as render};

const EXAMPLES: &str = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.txt -o solutions.txt
  ninefold solve --first --format json < puzzles.txt

Exit codes:
  0  every puzzle has one solution (with --first, any solution)
  1  some puzzle has several or none, or ran out of time
  2  bad usage, unreadable input or a failed write";

/// Solve puzzles, and prove whether each solution is unique
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Stop at the first solution, and do not look for others
    #[arg(long)]
    first: bool,

    /// How to write results [default: grid on a terminal, else line]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let (inputs, output) = arguments.files.open()?;
    let job = Solve {
        solver: arguments.effort.solver().first_only(arguments.first),
        look: Look::new(arguments.format, &output),
    };
    let tally = pipeline::run(job, inputs, output, arguments.effort.threads())?;
    Ok(tally.exit(|status| matches!(status, Status::Unique | Status::Solved)))
}

struct Solve {
    solver: Solver,
    look: Look,
}

impl Job for Solve {
    fn header(&self) -> &str {
        render::header(&self.look)
    }

    fn shows_messages(&self) -> bool {
        self.look.format == Format::Grid
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        let mut outcomes = self.solver.solve_batch(batch.puzzles());
        for record in batch.records() {
            self.look.begin_record(&record, source, report);
            match record.puzzle() {
                Ok(puzzle) => {
                    let outcome = outcomes.next().expect("each puzzle has an outcome");
                    let message =
                        outcome.conflict().map(|clash| message::invalid(source, &record, clash));
                    render::outcome(report.out(), &self.look, puzzle, &outcome, message.as_deref());
                    report.end_puzzle(outcome.status(), message);
                }
                Err(error) => {
                    let message = message::unreadable(source, error);
                    render::unreadable(report.out(), &self.look, &message);
                    report.end_unreadable(message);
                }
            }
        }
        Ok(())
    }
}
