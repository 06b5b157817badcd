//! Options that commands share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum, ValueHint, value_parser};
use ninefold::Solver;

use super::reading::Reading;
use crate::input::{Inputs, Source};
use crate::output::{Output, format_of};
use crate::terminal;

#[derive(Args)]
pub(super) struct Files {
    /// A file, a picture, a puzzle typed in place, or - for standard input [default: -]
    ///
    /// Type a puzzle row by row, with . or 0 for a blank. A picture is a JPEG, a PNG or a WebP.
    /// A file's format is told from its content: a puzzle on each line, rows, pencil marks, a table,
    /// JSON, an array in code, OpenSudoku, a link or an .xlsx workbook, plain or in gzip.
    /// Killers and other variants are read from f-puzzles, SudokuPad, ISS, Solo and more.
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath, verbatim_doc_comment)]
    inputs: Vec<OsString>,

    /// Write to FILE, which is replaced only at the end of the run
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,
}

impl Files {
    pub(super) fn output(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub(super) fn format<F: ValueEnum>(&self, given: Option<F>) -> Result<Option<F>> {
        format(given, self.output())
    }

    pub(super) fn open(&self) -> Result<(Inputs, Output)> {
        self.open_beside(None)
    }

    /// Also opens `others`, which are read in the same way.
    pub(super) fn open_with(&self, others: &[OsString]) -> Result<((Inputs, Output), Inputs)> {
        let others = Inputs::named(others, "other", self.reading.options())?;
        Ok((self.open_beside(others.sources())?, others))
    }

    /// `other` is read too, and so must not be written over.
    pub(super) fn open_beside<'a>(
        &self,
        other: impl IntoIterator<Item = &'a Source>,
    ) -> Result<(Inputs, Output)> {
        let inputs = Inputs::new(&self.inputs, self.reading.options())?;
        let mut sources = Vec::from_iter(other);
        sources.extend(inputs.sources());
        let output = Output::open(self.output.as_deref(), sources.into_iter())?;
        Ok((inputs, output))
    }
}

/// The format that is `given`, or else the one that the name of the `output` asks for.
pub(super) fn format<F: ValueEnum>(given: Option<F>, output: Option<&Path>) -> Result<Option<F>> {
    match (given, output) {
        (None, Some(path)) => format_of(path, |name| F::from_str(name, false).ok()),
        (given, _) => Ok(given),
    }
}

#[derive(Args)]
pub(super) struct Seed {
    /// The same seed gives the same puzzles [default: a new seed, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub(super) fn drawn(&self) -> Result<u64> {
        let fault = |error| anyhow!("cannot draw a seed ({error}); give one with --seed");
        self.seed.map_or_else(|| getrandom::u64().map_err(fault), Ok)
    }

    pub(super) fn tell(&self, drawn: u64) {
        if self.seed.is_none() {
            terminal::say(&format!("To repeat this run, add --seed {drawn}\n"));
        }
    }
}

#[derive(Args)]
pub(super) struct Threads {
    /// Use N threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Args)]
pub(super) struct Effort {
    #[command(flatten)]
    threads: Threads,

    /// Give up on a puzzle after this long, such as 10s or 500ms
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    pub(super) timeout: Option<Duration>,
}

impl Effort {
    pub(super) fn threads(&self) -> usize {
        self.threads.count()
    }

    pub(super) fn solver(&self) -> Solver {
        self.timeout.map_or_else(Solver::new, |timeout| Solver::new().timeout(timeout))
    }
}

/// A bare number is seconds.
fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration.ok_or("expected a time such as 10s, 500ms or 2m")
}
