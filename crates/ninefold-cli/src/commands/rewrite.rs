//! What the commands share whose results are puzzles: `convert`, `dedupe`, `shuffle` and `minimize`.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::Status;
use ninefold::format::write::Target;
use ninefold::format::{Batch, Record};
use ninefold_api::UNREADABLE;
use ninefold_text::losses::LossTally;
use ninefold_text::message;
use ninefold_text::rewrite::{Changed, Rewriter, Rewriting};

use super::options::{Files, Threads};
use crate::exit::{self, Exit};
use crate::input::{Inputs, Source};
use crate::output::{Output, format_of};
use crate::pipeline::{self, Job, Report, Stopped};
use crate::terminal;

#[derive(clap::Args)]
pub(super) struct Options {
    /// How to write the puzzles [default: by the ending of -o, else grid on a terminal, else line]
    #[arg(long, value_parser = target(), ignore_case = true)]
    format: Option<Target>,

    #[command(flatten)]
    pub(super) files: Files,

    #[command(flatten)]
    pub(super) threads: Threads,
}

/// What a command makes of its records.
pub(super) trait Rewrite: Send + Sync + 'static {
    /// Whether a record's other columns or keys hold for what is written of it.
    const KEEPS_FIELDS: bool;
    const LARGEST_BATCH: usize = usize::MAX;

    fn run(&self, batch: &Batch, writer: &mut Writer) -> Result<(), Stopped>;
}

/// Takes the puzzles that come of one batch.
pub(super) struct Writer<'a, 'r> {
    rewriting: Rewriting<'a>,
    separator: &'static str,
    source: &'a Source,
    pub(super) report: &'a mut Report<'r>,
}

struct Rewrites<R> {
    command: Arc<R>,
    chosen: Option<Target>,
    default: Target,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    rewriter: OnceLock<Rewriter>,
    lost: Mutex<LossTally>,
}

impl Options {
    pub(super) fn run(&self, command: impl Rewrite) -> Result<Exit> {
        self.run_on(&Arc::new(command), self.files.open()?)
    }

    pub(super) fn run_on<R: Rewrite>(
        &self,
        command: &Arc<R>,
        (inputs, output): (Inputs, Output),
    ) -> Result<Exit> {
        let chosen = match (self.format, self.files.output()) {
            (None, Some(path)) => format_of(path, |name| name.parse().ok())?,
            (given, _) => given,
        };
        let holds_solutions = matches!(chosen, Some(Target::Csv | Target::Json));
        let default = if output.is_terminal() { Target::Grid } else { Target::Line };
        let (inputs, shared) = (
            if R::KEEPS_FIELDS || holds_solutions { inputs.keep_fields() } else { inputs },
            Arc::<Shared>::default(),
        );
        let job =
            Rewrites { command: Arc::clone(command), chosen, default, shared: Arc::clone(&shared) };
        let counts = pipeline::run(job, inputs, output, self.threads.count());
        let lost = shared.lost.lock().unwrap_or_else(PoisonError::into_inner);
        // What was written before a failure is still there to be used.
        if !counts.as_ref().is_err_and(exit::is_closed_pipe) {
            shared
                .rewriter
                .get()
                .into_iter()
                .for_each(|it| terminal::say(&lost.messages(it.target)));
        }
        let exit = counts?.exit(|status| status == Status::Unique);
        Ok(if lost.has_whole_puzzles() { Exit::Failure } else { exit })
    }
}

impl<R: Rewrite> Job for Rewrites<R> {
    const LARGEST_BATCH: usize = R::LARGEST_BATCH;

    fn prepare(&self, first: &Batch, inputs: &Inputs) {
        let Self { chosen, default, .. } = self;
        // A workbook is slow to open, so the inputs are looked at only if the form depends on them.
        let is_open = R::KEEPS_FIELDS || *chosen == Some(Target::Csv);
        let previews = if is_open { inputs.previews().collect() } else { Vec::new() };
        let _ = self.shared.rewriter.set(Rewriter::new(
            *chosen,
            *default,
            R::KEEPS_FIELDS,
            first,
            previews,
        ));
    }

    fn header(&self) -> &str {
        self.shared.rewriter.get().map_or("", Rewriter::header)
    }

    fn footer(&self) -> Vec<u8> {
        self.shared.rewriter.get().map_or("", |it| it.target.footer()).into()
    }

    fn shows_messages(&self) -> bool {
        false
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        let rewriter = self.shared.rewriter.get().ok_or(Stopped)?;
        let separator = rewriter.target.separator();
        let mut writer = Writer { rewriting: rewriter.begin(), separator, source, report };
        self.command.run(batch, &mut writer)?;
        self.shared.lost.lock().map_err(|_| Stopped)?.merge(&writer.rewriting.lost);
        Ok(())
    }
}

impl Writer<'_, '_> {
    /// Writes the puzzle of `record`, or the `changed` one in its place.
    #[inline]
    pub(super) fn write(&mut self, record: &Record, changed: Option<Changed>) {
        if !self.separator.is_empty() && !self.report.is_at_start() {
            self.report.out().extend(self.separator.bytes());
        }
        self.rewriting.puzzle(self.report.out(), record, changed);
    }

    /// Ends a record, which is reported if it is unreadable.
    #[inline]
    pub(super) fn end(&mut self, record: &Record) {
        match record.puzzle() {
            Ok(_) => self.report.end_without_verdict(),
            Err(error) => self.fail(record, None, message::unreadable(self.source, error)),
        }
    }

    /// Ends a record that the command cannot take. With no `status`, it counts as unreadable.
    pub(super) fn decline(&mut self, record: &Record, status: Option<Status>, cause: &str) {
        let name = status.map_or(UNREADABLE, Status::name);
        self.fail(record, status, message::declined(self.source, record, name, cause));
    }

    fn fail(&mut self, record: &Record, status: Option<Status>, message: String) {
        let name = status.map_or(UNREADABLE, Status::name);
        self.rewriting.failure(self.report.out(), record, name, &message);
        match status {
            Some(status) => self.report.end_puzzle(status, Some(message)),
            None => self.report.end_unreadable(message),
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
        Target::Line => ("One line a puzzle", &["lines", "sdm"]),
        Target::Grid => ("For people: rows in a frame", &[]),
        Target::Sdk => ("Bare rows, as in an .sdk file", &["rows"]),
        Target::Csv => ("A header, then one row a puzzle, with its name and any solution", &[]),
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
