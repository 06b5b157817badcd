//! `ninefold count`.

use anyhow::Result;
use clap::value_parser;
use ninefold::format::Batch;
use ninefold::{Grid, Solver};

use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::Source;
use crate::pipeline::{self, Job, Report, Stopped};
use ninefold_api::count::Finding;
use ninefold_text::count::Renderer;
use ninefold_text::entry::Entry;
use ninefold_text::sheet::Sheet;
use ninefold_text::{Format, Look, message};

const EXAMPLES: &str = "\
Examples:
  ninefold count 53.......6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8....
  ninefold count puzzles.txt --limit 2 --format csv -o counts.csv
  ninefold count puzzle.txt --list --limit 10

In the line format, 1000+ means at least 1000.

Exit codes:
  0  every puzzle was read, whatever its count
  2  bad usage, unreadable input or a failed write";

/// Count the solutions of puzzles, or list them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Stop counting at N solutions of a puzzle
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    limit: u64,

    /// Write the solutions too, as they are found
    #[arg(long)]
    list: bool,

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
    let render = Renderer { look: Look::new(format, output.screen()), list: arguments.list };
    let job = Count {
        solver: arguments.effort.solver(),
        limit: arguments.limit,
        sheet: render.sheet(),
        render,
    };
    let counts = pipeline::run(job, inputs, output, arguments.effort.threads())?;
    Ok(counts.exit_if_unreadable())
}

struct Count {
    solver: Solver,
    limit: u64,
    render: Renderer,
    sheet: Sheet,
}

impl Job for Count {
    fn sheet(&self) -> Option<&Sheet> {
        Some(&self.sheet)
    }

    fn shows_messages(&self) -> bool {
        self.render.look.format == Format::Grid
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        let mut counts =
            (!self.render.list).then(|| self.solver.count_batch(batch.puzzles(), self.limit));
        let placement = self.sheet.placement(batch);
        for record in batch.records() {
            report.begin_record(&self.render.look, &record, source);
            let mut entry = Entry::new(record, source, &placement);
            match record.puzzle() {
                Ok(puzzle) => {
                    let finding = match counts.as_mut().and_then(Iterator::next) {
                        Some(count) => Finding::of(puzzle, count),
                        None => {
                            let doubt =
                                puzzle.has_remarks().then(|| self.solver.solve(puzzle).doubt());
                            self.list(&entry, puzzle, report)?.with_doubt(doubt.flatten())
                        }
                    };
                    let message = message::counted(source, &record, &finding);
                    entry.judge(puzzle, None, message);
                    self.render.finding(report.out(), &entry, puzzle, &finding);
                    report.end_entry(entry, finding.status());
                }
                Err(error) => {
                    let entry = entry.unreadable(error);
                    self.render.unreadable(report.out(), &entry);
                    report.end_unreadable(entry.into_message().unwrap_or_default());
                }
            }
        }
        Ok(())
    }
}

impl Count {
    /// Writes the solutions as they are found, and counts them.
    fn list(&self, entry: &Entry, puzzle: &Grid, report: &mut Report) -> Result<Finding, Stopped> {
        self.render.begin_list(report.out(), puzzle);
        let (mut solutions, mut count) = (self.solver.solutions(puzzle), 0);
        while let Some(solution) = solutions.next() {
            if count == self.limit {
                return Ok(Finding::new(puzzle, count, false, false));
            }
            self.render.solution(report.out(), entry, puzzle, &solution, count);
            count += 1;
            solutions.extend_timeout(report.spill()?);
        }
        Ok(Finding::new(puzzle, count, !solutions.timed_out(), solutions.timed_out()))
    }
}
