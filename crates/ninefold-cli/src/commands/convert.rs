//! `ninefold convert`.

use anyhow::Result;
use ninefold::format::Batch;

use super::rewrite::{Options, Rewrite, Writer};
use crate::exit::Exit;
use crate::pipeline::Stopped;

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
    #[command(flatten)]
    options: Options,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.options.run(Convert)
}

struct Convert;

impl Rewrite for Convert {
    const KEEPS_FIELDS: bool = false;

    fn run(&self, batch: &Batch, writer: &mut Writer) -> Result<(), Stopped> {
        for record in batch.records() {
            if record.puzzle().is_ok() {
                writer.write(&record, None);
            }
            writer.end(&record);
        }
        Ok(())
    }
}
