//! `ninefold explain`.

use anyhow::Result;

use super::lesson;
use crate::exit::Exit;
use ninefold_api::teaching::Question;

const EXAMPLES: &str = "\
Examples:
  ninefold explain 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold explain puzzle.txt --entries mine.txt
  ninefold explain puzzle.txt --logic basic
  ninefold explain puzzle.txt --format grid | less

Exit codes:
  0  every puzzle has one solution, even if --logic is too low to reach it
  1  there is a mistake, some puzzle has several solutions or none, or time ran out
  2  bad usage, unreadable input or a failed write";

/// Solve by logic alone, in few steps, and give the reason for each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    options: lesson::Options,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    lesson::run(Question::Explain, &arguments.options)
}
