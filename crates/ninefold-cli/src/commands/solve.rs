//! `ninefold solve`.

use anyhow::Result;
use ninefold::format::Batch;
use ninefold::search::Method;
use ninefold::{Grid, Outcome, Solver, Status};

use super::method::{self, Tuning};
use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::Source;
use crate::pipeline::{self, Job, Report, Stopped};
use ninefold_api::search::{Plan, Run};
use ninefold_text::entry::Entry;
use ninefold_text::sheet::Sheet;
use ninefold_text::solve::{self, Renderer};
use ninefold_text::{Format, Look, message};

const EXAMPLES: &str = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.txt -o solutions.txt
  ninefold solve --first --format json < puzzles.txt
  ninefold solve data.csv --format csv -o checked.csv
  ninefold solve puzzle.txt --method tree --logic singles

Exit codes:
  0  every puzzle has one solution (at least one, with --first or a step-by-step method)
  1  some puzzle has several or none, a limit ran out, or a table's solution is wrong
  2  bad usage, unreadable input or a failed write";

/// Solve puzzles, and prove whether each solution is unique
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Stop at the first solution, and do not look for others
    #[arg(long)]
    first: bool,

    /// How to search. All but fast go step by step, and stop at the first solution
    #[arg(long, default_value = method::FAST, value_parser = method::any())]
    // By its full path, because clap would take a plain `Option` to mean that it may be left out.
    method: std::option::Option<Method>,

    #[command(flatten)]
    tuning: Tuning,

    /// How to write results [default: by the ending of -o, else grid on a terminal, else line]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let engine = match arguments.method {
        Some(method) => {
            Engine::StepByStep(arguments.tuning.with(arguments.effort.timeout).plan(method))
        }
        None => {
            arguments.tuning.refuse_for_fast()?;
            Engine::Fast(arguments.effort.solver().first_only(arguments.first))
        }
    };
    let format = arguments.files.format(arguments.format)?;
    let (inputs, output) = arguments.files.open()?;
    let look = Look::new(format, output.screen());
    let render = Renderer { look, has_stats: arguments.method.is_some() };
    let job = Solve { engine, sheet: render.sheet(), render };
    let counts = pipeline::run(job, inputs, output, arguments.effort.threads())?;
    Ok(counts.exit(|status| matches!(status, Status::Unique | Status::Solved)))
}

struct Solve {
    engine: Engine,
    render: Renderer,
    sheet: Sheet,
}

enum Engine {
    Fast(Solver),
    StepByStep(Plan),
}

impl Job for Solve {
    fn sheet(&self) -> Option<&Sheet> {
        Some(&self.sheet)
    }

    fn shows_messages(&self) -> bool {
        self.render.look.format == Format::Grid
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        match &self.engine {
            Engine::Fast(solver) if self.needs_only_lines(batch) => {
                answer_with_lines(solver, batch, source, report);
            }
            Engine::Fast(solver) => {
                let mut outcomes = solver.solve_batch(batch.puzzles());
                self.answer(batch, source, report, |_| {
                    (outcomes.next().expect("each puzzle has an outcome"), None)
                });
            }
            Engine::StepByStep(plan) => self.answer(batch, source, report, |puzzle| {
                let (outcome, run) = plan.solve(puzzle);
                (outcome, Some(run))
            }),
        }
        Ok(())
    }
}

/// The short cut for puzzles that come by the million.
fn answer_with_lines(solver: &Solver, batch: &Batch, source: &Source, report: &mut Report) {
    let (mut records, mut passed) = (batch.records(), 0);
    for (index, outcome) in solver.solve_batch(batch.puzzles()).enumerate() {
        let may_need_message = outcome.solution().is_none()
            || outcome.status() == Status::Unknown
            || batch.puzzles()[index].has_remarks();
        let message = may_need_message.then(|| {
            let record = records.nth(index - std::mem::replace(&mut passed, index + 1))?;
            message::solved(source, &record, &outcome)
        });
        solve::line(report.out(), &outcome);
        report.end_puzzle(outcome.status(), message.flatten());
    }
}

impl Solve {
    /// Whether there is nothing to say of any record but its outcome, in one line.
    fn needs_only_lines(&self, batch: &Batch) -> bool {
        let row = batch.records().next().and_then(|record| record.row());
        self.render.look.format == Format::Line
            && batch.len() == batch.puzzles().len()
            && !row.is_some_and(|row| row.has_solution_column())
    }

    /// Generic, so that the fast engine's loop has no trace of a [`Run`].
    fn answer(
        &self,
        batch: &Batch,
        source: &Source,
        report: &mut Report,
        mut solve: impl FnMut(&Grid) -> (Outcome, Option<Run>),
    ) {
        let placement = self.sheet.placement(batch);
        for record in batch.records() {
            report.begin_record(&self.render.look, &record, source);
            let mut entry = Entry::new(record, source, &placement);
            match record.puzzle() {
                Ok(puzzle) => {
                    let (outcome, run) = solve(puzzle);
                    let message = match &run {
                        Some(run) if run.cut.is_some() => message::unsolved(source, &record, run),
                        _ => message::solved(source, &record, &outcome),
                    };
                    entry.judge(puzzle, outcome.solution(), message);
                    self.render.outcome(report.out(), &entry, puzzle, &outcome, run.as_ref());
                    report.end_entry(entry, outcome.status());
                }
                Err(error) => {
                    let entry = entry.unreadable(error);
                    self.render.unreadable(report.out(), &entry);
                    report.end_unreadable(entry.into_message().unwrap_or_default());
                }
            }
        }
    }
}
