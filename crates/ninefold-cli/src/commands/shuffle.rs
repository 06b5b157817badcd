//! `ninefold shuffle`.

use anyhow::Result;
use clap::value_parser;
use ninefold::Grid;
use ninefold::equivalence::Transformation;
use ninefold::format::Batch;
use ninefold_api::NO_SHUFFLE;
use ninefold_text::rewrite::Changed;

use super::options::Seed;
use super::rewrite::{Options, Rewrite, Writer};
use crate::exit::Exit;
use crate::pipeline::Stopped;

const EXAMPLES: &str = "\
Examples:
  ninefold shuffle puzzles.txt --seed 1
  ninefold shuffle train.csv --seed 1 -n 10 -o augmented.csv

By default a table becomes CSV and JSON stays JSON, with their other fields. A solution is shuffled
with its puzzle.

Exit codes:
  0  every puzzle was shuffled
  2  bad usage, unreadable input, a variant, or a failed write";

/// Make equivalent puzzles: relabel, permute and transpose at random
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// How many to write for each puzzle
    #[arg(short = 'n', long, value_name = "COPIES", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    copies: u64,

    #[command(flatten)]
    seed: Seed,

    #[command(flatten)]
    options: Options,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let (seed, opened) = (arguments.seed.drawn()?, arguments.options.files.open()?);
    arguments.seed.tell(seed);
    arguments.options.run_on(&Shuffle { seed, copies: arguments.copies }.into(), opened)
}

struct Shuffle {
    seed: u64,
    copies: u64,
}

impl Rewrite for Shuffle {
    const KEEPS_FIELDS: bool = true;

    fn run(&self, batch: &Batch, writer: &mut Writer) -> Result<(), Stopped> {
        'records: for (index, record) in (writer.report.first_record() - 1..).zip(batch.records()) {
            // A solution does not say how its boxes lie.
            let claim = record.solution().and_then(Result::ok).zip(record.puzzle().ok());
            let solution =
                claim.and_then(|(it, own)| Grid::from_values(own.shape(), it.values()).ok());
            for (own, copy) in record.puzzle().into_iter().cycle().zip(0..self.copies) {
                let change = Transformation::random(own.shape(), self.seed, index, copy);
                let Some(puzzle) = change.apply(own) else {
                    writer.decline(&record, None, NO_SHUFFLE);
                    continue 'records;
                };
                let solution = solution.as_ref().and_then(|it| change.apply(it));
                writer
                    .write(&record, Some(Changed { puzzle: &puzzle, solution: solution.as_ref() }));
                writer.report.spill()?;
            }
            writer.end(&record);
        }
        Ok(())
    }
}
