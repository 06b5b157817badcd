//! `ninefold print`.

use std::collections::BTreeMap;
use std::mem;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::Status;
use ninefold::format::Batch;

use super::design::DesignOptions;
use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::{Inputs, Source};
use crate::pipeline::{self, Job, Report, Stopped};
use crate::{output, terminal};
use ninefold_print::{Booklet, Design, Format, Puzzle};
use ninefold_text::message;

const EXAMPLES: &str = "\
Examples:
  ninefold generate -n 12 --difficulty hard | ninefold print -o book.pdf
  ninefold print puzzles.txt --per-page 6 --paper letter --solutions -o book.pdf
  ninefold print puzzles.txt --book --paper 6x9in --title Commuting -o book.pdf
  ninefold print puzzle.txt -o puzzle.svg

A PDF takes up to 10,000 puzzles, and an SVG 1,000; fewer above 16×16. The default --timeout is 10s.

Exit codes:
  0  every puzzle was printed, and has one solution
  1  some puzzle is printed as having several solutions or none, or time ran out
  2  bad usage, unreadable input, too many puzzles or a failed write";

/// Lay puzzles out for printing, as a PDF or an SVG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    design: DesignOptions,

    /// What to write [default: by the ending of -o, else pdf]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Format::NAMES).try_map(|it| it.parse::<Format>()))]
    format: Option<Format>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

fn format_of(path: Option<&Path>) -> Result<Format> {
    let Some(ending) = path.and_then(output::ending) else { return Ok(Format::Pdf) };
    ending.parse().ok().with_context(|| {
        format!("cannot print to a .{ending} file: end its name in .pdf or .svg, or give --format")
    })
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let format = arguments.format.map_or_else(|| format_of(arguments.files.output()), Ok)?;
    let design = arguments.design.design()?;
    let (mut inputs, output) = arguments.files.open()?;
    ensure!(
        format == Format::Svg || !output.is_terminal(),
        "a terminal cannot show a PDF: name a file, as in -o puzzles.pdf"
    );
    admit(&mut inputs, format)?;
    let timeout = arguments.effort.timeout.unwrap_or(Puzzle::TIMEOUT);
    let notes = Arc::new(OnceLock::new());
    let job =
        Print { format, design, timeout, puzzles: Mutex::default(), notes: Arc::clone(&notes) };
    let counts = pipeline::run(job, inputs, output, arguments.effort.threads())?;
    notes.get().into_iter().flatten().for_each(|note| terminal::say(&format!("{note}\n")));
    Ok(counts.exit(|status| status == Status::Unique))
}

/// Refuses too many puzzles, or none, before any is rated.
fn admit(inputs: &mut Inputs, format: Format) -> Result<()> {
    let records = inputs.read_ahead(format.most_puzzles(), Print::LARGEST_BATCH)?;
    let records = Vec::from_iter(records.with_context(|| format.too_many_puzzles())?);
    let grids = || records.iter().filter_map(|(record, _)| record.puzzle().ok());
    let fault = records
        .first()
        .and_then(|(it, source)| Some(message::unreadable(*source, it.puzzle().err()?)));
    match (format.admit(grids()), fault.filter(|_| grids().next().is_none())) {
        (Ok(()), _) => Ok(()),
        (Err(cause), Some(fault)) => bail!("{cause}: {fault}"),
        (Err(cause), None) => bail!(cause),
    }
}

/// It gathers the puzzles, and writes them all as its footer.
struct Print {
    format: Format,
    design: Design,
    timeout: Duration,
    /// By their numbers in the input.
    puzzles: Mutex<BTreeMap<u64, Puzzle>>,
    /// They wait until the file is written, and the progress bar is gone.
    notes: Arc<OnceLock<Vec<String>>>,
}

impl Job for Print {
    const LARGEST_BATCH: usize = 4;

    fn footer(&self) -> Vec<u8> {
        let puzzles = mem::take(&mut *self.puzzles.lock().unwrap_or_else(PoisonError::into_inner));
        let booklet = Booklet::new(&self.design, puzzles.into_iter().collect());
        let pages = booklet.page_count();
        let stacked = (self.format == Format::Svg && pages > 1).then(|| {
            format!("The SVG has {pages} pages, one below another. For separate sheets, use PDF.")
        });
        self.notes.get_or_init(|| booklet.notes().into_iter().chain(stacked).collect());
        self.format.write(&booklet)
    }

    fn shows_messages(&self) -> bool {
        false
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        for (number, record) in (report.first_record()..).zip(batch.records()) {
            match record.puzzle() {
                Ok(grid) => {
                    let name = record.name().unwrap_or_default();
                    let puzzle = Puzzle::new(grid, name, record.alphabet(), self.timeout);
                    let message = puzzle
                        .caveat()
                        .and_then(|it| message::printed(source, &record, puzzle.status(), &it));
                    report.end_puzzle(puzzle.status(), message);
                    self.puzzles.lock().map_err(|_| Stopped)?.insert(number, puzzle);
                }
                Err(error) => report.end_unreadable(message::unreadable(source, error)),
            }
        }
        Ok(())
    }
}
