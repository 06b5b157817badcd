//! `ninefold generate`.

mod request;

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueHint;
use ninefold::Status;
use ninefold::generate::Generator;

use self::request::Request;
pub(super) use self::request::{Goals, difficulty};
use super::options::{self, Seed, Threads};
use crate::exit::Exit;
use crate::output::Output;
use crate::pipeline::{self, Report, Series};
use ninefold_text::{Format, Look, generate as render, words};

const EXAMPLES: &str = "\
Examples:
  ninefold generate --difficulty easy --symmetry rotate180 --clues 32-36
  ninefold generate -n 12 --difficulty hard | ninefold print -o book.pdf
  ninefold generate --technique x-wing
  ninefold generate --size 16
  ninefold generate -n 3000 --difficulty easy,medium,hard -o balanced.csv
  ninefold generate --pattern pattern.txt --difficulty hard
  ninefold generate --from-draft draft.txt --symmetry rotate180
  ninefold generate --rules killer -n 4 | ninefold print -o killers.pdf
  ninefold generate -n 1000000 --seed 7 --start 2000000 --format csv -o third.csv

A variant takes no --rating, --technique or --clues, and is at most 16×16.

Every puzzle has exactly one solution. It depends only on the seed, its index and the options that
describe it, on any machine. Seeds give the same classic 9×9 puzzles in later releases too, except
with --technique, --pattern or --from-draft.

Exit codes:
  0  every puzzle was made
  1  --max-tries ran out on a puzzle; those before it are kept
  2  bad usage, a request that cannot be met, or a failed write";

pub(super) const ADVICE: &str = "--max-tries N gives up sooner on puzzles that are rare.";

/// Make new puzzles, of a difficulty or to practise a technique
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Make N puzzles in all [default: 1, or one for each difficulty]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<u64>,

    #[command(flatten)]
    request: Request,

    #[command(flatten)]
    seed: Seed,

    /// Begin at this puzzle of the seed's series, which counts from 0
    #[arg(long, value_name = "INDEX", default_value_t = 0)]
    start: u64,

    /// How to write results [default: by the ending of -o, else grid on a terminal, else line]
    #[arg(long)]
    format: Option<Format>,

    /// Write to FILE, which is replaced only at the end of the run
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let (request, start) = (&arguments.request, arguments.start);
    let count = arguments.count.unwrap_or(request.difficulty_count().max(1));
    let end = start.checked_add(count).context("--start and -n together must be below 2^64")?;
    let (seed, own) = (arguments.seed.drawn()?, request.own_grid()?);
    let generator = request.generator(seed, own.as_ref())?;
    generator.validate()?;
    let format = options::format(arguments.format, arguments.output.as_deref())?;
    let output = Output::open(arguments.output.as_deref(), own.iter().map(|it| &*it.source))?;
    arguments.seed.tell(seed);
    let look = Look::new(format, output.screen());
    let shape = own.map_or(request.shape(), |own| own.grid.shape());
    let header = render::header(&look, request.is_rated(), shape);
    let series = Generate { generator, look, header, start };
    let made = pipeline::run_series(series, start..end, output, arguments.threads.count())?;
    Ok(if made == count { Exit::Success } else { Exit::ImproperPuzzle })
}

struct Generate {
    generator: Generator,
    look: Look,
    header: String,
    start: u64,
}

impl Series for Generate {
    fn header(&self) -> &str {
        &self.header
    }

    fn run(&self, indices: Range<u64>, report: &mut Report) {
        for (index, puzzle) in indices.clone().zip(self.generator.generate_batch(indices)) {
            match puzzle {
                Ok(puzzle) => {
                    render::puzzle(report.out(), &self.look, &puzzle);
                    report.end_puzzle(Status::Unique, None);
                }
                Err(error) => report.end_run(format!(
                    "ninefold: {error}, having made {}. What you ask for is rare or impossible: \
                     ask for less, or raise --max-tries.",
                    words::quantity(index - self.start, "puzzle")
                )),
            }
        }
    }
}
