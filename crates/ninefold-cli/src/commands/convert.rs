//! `ninefold convert`.

use std::sync::Arc;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::Grid;
use ninefold::format::write::{Item, Loss, Target};
use ninefold::format::{Batch, Record};

use super::options::{Files, Threads};
use crate::exit::{self, Exit};
use crate::input::Source;
use crate::output::format_of;
use crate::pipeline::{self, Job, Report, Stopped};
use crate::terminal;
use ninefold_text::convert::{self as render, LossTally};
use ninefold_text::message;

const EXAMPLES: &str = "\
Examples:
  ninefold convert forum-post.txt --format line
  ninefold convert puzzles.xlsx --format opensudoku -o puzzles.opensudoku
  ninefold convert data.csv.gz --column quizzes --format json
  ninefold convert killer.txt --format sudokupad

Whatever the format cannot hold is counted on standard error.

Exit codes:
  0  every puzzle was written, whatever its solutions
  2  bad usage, unreadable input, a size or rules that the format cannot hold,
     or a failed write";

/// Write puzzles in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// How to write the puzzles [default: as FILE ends, else grid on a terminal, else line]
    #[arg(long, value_parser = target(), ignore_case = true)]
    format: Option<Target>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let chosen = match (arguments.format, arguments.files.output()) {
        (None, Some(path)) => format_of(path, |name| name.parse().ok())?,
        (given, _) => given,
    };
    let (inputs, output) = arguments.files.open()?;
    let default = if output.is_terminal() { Target::Grid } else { Target::Line };
    let (target, lost) = (chosen.unwrap_or(default), Arc::<LossTally>::default());
    let job = Convert { target, is_chosen: chosen.is_some(), lost: Arc::clone(&lost) };
    let counts = pipeline::run(job, inputs, output, arguments.threads.count());
    // What was written before a failure is still there to be used.
    if !counts.as_ref().is_err_and(exit::is_closed_pipe) {
        terminal::say(&lost.messages(target));
    }
    let exit = counts?.exit(|_| true);
    Ok(if lost.count(Loss::Size) + lost.count(Loss::Rules) > 0 { Exit::Failure } else { exit })
}

struct Convert {
    target: Target,
    is_chosen: bool,
    lost: Arc<LossTally>,
}

impl Job for Convert {
    fn header(&self) -> &str {
        self.target.header()
    }

    fn footer(&self) -> Vec<u8> {
        self.target.footer().into()
    }

    fn shows_messages(&self) -> bool {
        false
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        let (separator, mut losses) = (self.target.separator(), Vec::new());
        for record in batch.records() {
            match Item::of(&record) {
                Ok(item) => {
                    if !separator.is_empty() && !report.is_at_start() {
                        report.out().extend(separator.bytes());
                    }
                    let lost = self.target_for(&record).write(item, report.out());
                    losses.extend((!lost.is_empty()).then_some(lost));
                    report.end_without_verdict();
                }
                Err(error) => {
                    let message = message::unreadable(source, error);
                    render::unreadable(report.out(), self.target, &message);
                    report.end_unreadable(message);
                }
            }
        }
        self.lost.add(&losses);
        Ok(())
    }
}

impl Convert {
    /// By default no puzzle loses the rules or the candidates that it is set by.
    #[inline]
    fn target_for(&self, record: &Record) -> Target {
        let is_set_by_candidates = |it: &Grid| it.shape().side() <= 35 && it.needs_marks();
        let has_rules = |it: &Grid| it.is_variant() || it.has_remarks();
        match self.target {
            _ if !self.is_chosen && record.puzzle().is_ok_and(has_rules) => Target::Json,
            target if self.is_chosen || !record.puzzle().is_ok_and(is_set_by_candidates) => target,
            Target::Grid => Target::PencilMarks,
            _ => Target::Sukaku,
        }
    }
}

fn target() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(Target::ALL.iter().copied().map(possible_value)).try_map(|name| {
        let named = Target::ALL.iter().copied().find(|&it| possible_value(it).matches(&name, true));
        named.ok_or("no such format")
    })
}

fn possible_value(target: Target) -> PossibleValue {
    let (help, aliases): (_, &[_]) = match target {
        Target::Line => ("The plain line: one line a record", &["lines", "sdm"]),
        Target::Grid => ("For people: rows in a frame", &[]),
        Target::Sdk => ("Bare rows, as in an .sdk file", &["rows"]),
        Target::Csv => ("A data set with the columns puzzle and name", &[]),
        Target::Json => ("JSON Lines, with names, rules, entries and marks", &["jsonl", "ndjson"]),
        Target::PencilMarks => ("Each cell's candidates", &["pencilmarks", "candidates"]),
        Target::LeetCode => ("An array of rows of strings, on one line", &[]),
        Target::OpenSudoku => ("OpenSudoku's XML, for 9×9 only", &["xml"]),
        Target::Sukaku => ("One line, with a place for each candidate of each cell", &[]),
        Target::Iss => ("The string of Interactive Sudoku Solver, with rules", &[]),
        Target::SudokuPad => ("A link to play in SudokuPad, with rules", &[]),
        _ => return PossibleValue::new(target.name()),
    };
    PossibleValue::new(target.name()).help(help).aliases(aliases)
}
