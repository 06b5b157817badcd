//! `ninefold minimize`.

use anyhow::Result;
use ninefold::Status;
use ninefold::format::Batch;
use ninefold::generate::{ErrorKind, Generator};
use ninefold_text::rewrite::Changed;

use super::generate::Goals;
use super::rewrite::{Options, Rewrite, Writer};
use crate::exit::Exit;
use crate::pipeline::Stopped;

const EXAMPLES: &str = "\
Examples:
  ninefold minimize puzzle.txt
  ninefold minimize puzzle.txt --symmetry rotate180 --difficulty medium

With --difficulty or --rating, a clue goes only if the puzzle gets no harder than that.

Exit codes:
  0  every puzzle was minimized
  1  some puzzle has several solutions or none, or cannot have what was asked for
  2  bad usage, unreadable input or a failed write";

/// Remove the clues that a puzzle does not need
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The difficulty that the result must have, as `rate` gives it
    #[arg(long, value_name = "NAME", value_parser = super::generate::difficulty(), ignore_case = true)]
    difficulty: Option<ninefold::logic::Difficulty>,

    #[command(flatten)]
    goals: Goals,

    /// The seed of the order in which clues are tried
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    options: Options,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let generator = arguments.goals.generator(arguments.seed).difficulties(arguments.difficulty);
    arguments.options.run(Minimize(generator))
}

struct Minimize(Generator);

impl Rewrite for Minimize {
    const KEEPS_FIELDS: bool = false;
    const LARGEST_BATCH: usize = 16;

    fn run(&self, batch: &Batch, writer: &mut Writer) -> Result<(), Stopped> {
        for record in batch.records() {
            match record.puzzle().map(|puzzle| self.0.minimize(puzzle)) {
                Ok(Ok(made)) => {
                    let solution = record.solution().map(|_| made.solution());
                    writer.write(&record, Some(Changed { puzzle: made.puzzle(), solution }));
                    writer.end(&record);
                }
                Ok(Err(error)) => {
                    let (status, cause) = match error.kind() {
                        ErrorKind::Improper(status) => (status, error.to_string()),
                        ErrorKind::GaveUp => (
                            Status::Unknown,
                            "no order of its clues gave a puzzle in that range".into(),
                        ),
                        _ => (Status::Unknown, error.to_string()),
                    };
                    writer.decline(&record, Some(status), &cause);
                }
                Err(_) => writer.end(&record),
            }
        }
        Ok(())
    }
}
