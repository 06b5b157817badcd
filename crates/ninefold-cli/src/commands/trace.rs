//! `ninefold trace`.

use anyhow::{Context, Result, bail};
use ninefold::format::{Batch, Record};
use ninefold::search::Method;
use ninefold::{Grid, Status};

use super::method::{self, Tuning};
use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::{Inputs, Source};
use crate::output::Output;
use crate::pipeline::{self, Job, Report, Stopped};
use crate::terminal;
use ninefold_api::search::{Plan, Run, record_tree};
use ninefold_text::picture::Picture;
use ninefold_text::{Format, Look, message, trace as render};

const EXAMPLES: &str = "\
Examples:
  ninefold trace 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold trace puzzle.txt --method backtrack | less
  ninefold trace puzzle.txt --method guided --format svg -o tree.svg
  ninefold trace puzzle.txt --format dot | dot -Tpdf -o tree.pdf

Exit codes:
  0  every puzzle was solved
  1  some puzzle has no solution, or a limit ran out
  2  bad usage, unreadable input or a failed write";

/// Show each step of a search, or draw its tree
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// How to search
    #[arg(long, default_value = "tree", value_parser = method::step_by_step())]
    method: Method,

    #[command(flatten)]
    tuning: Tuning,

    /// How to write the search [default: by the ending of -o, else text]
    #[arg(long)]
    format: Option<TraceFormat>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum TraceFormat {
    /// A sentence for each event, indented by depth
    Text,
    /// JSON Lines: one object for each event
    Json,
    /// The search tree, for Graphviz
    Dot,
    /// A picture of the search tree of one puzzle
    Svg,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let plan = arguments.tuning.with(arguments.effort.timeout).plan(arguments.method);
    let format = arguments.files.format(arguments.format)?.unwrap_or(TraceFormat::Text);
    let (inputs, output) = arguments.files.open()?;
    if format == TraceFormat::Svg {
        return draw_svg(&plan, inputs, output);
    }
    let look = if format == TraceFormat::Text { Format::Grid } else { Format::Json };
    let job = Trace { plan, format, look: Look::new(Some(look), output.screen()) };
    let counts = pipeline::run(job, inputs, output, arguments.effort.threads())?;
    Ok(counts.exit(|status| status == Status::Solved))
}

/// Not a [`Job`], because all the input must be seen before the search, and a former picture must
/// not be replaced by an empty file if there is nothing to draw.
fn draw_svg(plan: &Plan, mut inputs: Inputs, mut output: Output) -> Result<Exit> {
    let (record, source) = inputs.only_record()?.context(
        "an SVG holds one search, but the input has more: give one puzzle, or use --format dot",
    )?;
    let puzzle = match record.puzzle() {
        Ok(puzzle) => puzzle,
        Err(error) => bail!(message::unreadable(source, error)),
    };
    let (tree, run) = record_tree(plan, puzzle);
    if run.conflict.is_none() {
        output
            .write(Picture::new(&tree, plan, puzzle, record.alphabet(), &run).svg().as_bytes())?;
        output.commit()?;
    }
    let Some(message) = message::unsolved(source, &record, &run) else { return Ok(Exit::Success) };
    terminal::say(&format!("{message}\n"));
    Ok(Exit::ImproperPuzzle)
}

struct Trace {
    plan: Plan,
    format: TraceFormat,
    look: Look,
}

impl Job for Trace {
    fn shows_messages(&self) -> bool {
        self.format == TraceFormat::Text
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        for (number, record) in (report.first_record()..).zip(batch.records()) {
            report.begin_record(&self.look, &record, source);
            match record.puzzle() {
                Ok(puzzle) => {
                    let run = self.trace(&record, puzzle, number, report)?;
                    let message = message::unsolved(source, &record, &run);
                    if self.format == TraceFormat::Text {
                        render::ending(report.out(), &run, message.as_deref());
                    }
                    report.end_puzzle(run.status, message);
                }
                Err(error) => {
                    let message = message::unreadable(source, error);
                    if self.format == TraceFormat::Text {
                        render::unreadable(report.out(), &message);
                    }
                    report.end_unreadable(message);
                }
            }
        }
        Ok(())
    }
}

impl Trace {
    fn trace(
        &self,
        record: &Record,
        puzzle: &Grid,
        number: u64,
        report: &mut Report,
    ) -> Result<Run, Stopped> {
        if self.format == TraceFormat::Dot {
            let (tree, run) = record_tree(&self.plan, puzzle);
            if run.conflict.is_none() {
                let picture = Picture::new(&tree, &self.plan, puzzle, record.alphabet(), &run);
                report.out().extend(picture.dot().bytes());
            }
            return Ok(run);
        }
        let look = &self.look.of(record);
        render::beginning(report.out(), look, puzzle);
        self.plan.follow(puzzle, |event| {
            render::event(report.out(), look, &event, number);
            report.spill()
        })
    }
}
