//! `ninefold print`.

use std::collections::BTreeMap;
use std::mem;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use indicatif::HumanCount;
use ninefold::Status;
use ninefold::format::Batch;

use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::{Inputs, Source};
use crate::pipeline::{self, Job, Report, Stopped};
use crate::{output, terminal};
use ninefold_print::{Booklet, Design, Paper, PerPage, Puzzle, pdf, svg};
use ninefold_text::message;

const EXAMPLES: &str = "\
Examples:
  ninefold generate -n 12 --difficulty hard | ninefold print -o book.pdf
  ninefold print puzzles.txt --per-page 6 --paper letter --solutions -o book.pdf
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
    /// Puzzles on each page [default: 4, or fewer if they need the room]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,

    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,

    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,

    /// The heading of the puzzles' pages [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// What to write [default: as the name of the output file ends, else pdf]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Pdf,
    Svg,
}

impl Format {
    fn of(path: Option<&Path>) -> Result<Self> {
        let Some(ending) = path.and_then(output::ending) else { return Ok(Self::Pdf) };
        Self::from_str(&ending, true).ok().with_context(|| {
            format!(
                "cannot print to a .{ending} file: end its name in .pdf or .svg, or give --format"
            )
        })
    }

    /// A booklet is made in memory.
    fn most_puzzles(self) -> u64 {
        match self {
            Self::Pdf => 10_000,
            Self::Svg => 1000,
        }
    }

    /// A cell takes up to a kilobyte in an SVG. These are as many 16×16 grids as may be printed.
    fn most_cells(self) -> u64 {
        self.most_puzzles() * 16 * 16
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let format = arguments.format.map_or_else(|| Format::of(arguments.files.output()), Ok)?;
    let (mut inputs, output) = arguments.files.open()?;
    ensure!(
        format == Format::Svg || !output.is_terminal(),
        "a terminal cannot show a PDF: name a file, as in -o puzzles.pdf"
    );
    admit(&mut inputs, format)?;
    let Arguments { paper, per_page, solutions, .. } = *arguments;
    let design = Design { paper, per_page, solutions, title: arguments.title.clone() };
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
    let most = format.most_puzzles();
    let records = inputs.read_ahead(most, Print::LARGEST_BATCH)?.with_context(|| {
        format!("there are more than {} puzzles: print them in parts", HumanCount(most))
    })?;
    let (mut cells, mut first_fault) = (0, None);
    for (record, source) in records {
        match record.puzzle() {
            Ok(puzzle) => cells += puzzle.values().len() as u64,
            Err(error) => {
                first_fault.get_or_insert_with(|| message::unreadable(source, error));
            }
        }
    }
    ensure!(cells > 0, "there is no puzzle to print: {}", first_fault.unwrap_or_default());
    let (found, most) = (HumanCount(cells), HumanCount(format.most_cells()));
    ensure!(
        cells <= most.0,
        "the puzzles have {found} cells, and the limit is {most}: print them in parts"
    );
    Ok(())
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
        self.notes.get_or_init(|| booklet.lacking().into_iter().chain(stacked).collect());
        match self.format {
            Format::Pdf => pdf::write(&booklet),
            Format::Svg => svg::write(&booklet),
        }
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
