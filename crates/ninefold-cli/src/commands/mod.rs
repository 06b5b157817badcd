//! The command line. Each command has a file.

mod check;
mod compare;
mod completions;
mod convert;
mod count;
mod dedupe;
mod design;
mod explain;
mod generate;
mod gui;
mod help;
mod hint;
mod lesson;
mod method;
mod minimize;
mod minlex;
mod options;
mod print;
mod rate;
mod reading;
mod rewrite;
mod shuffle;
mod solve;
mod technique;
mod trace;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::exit::Exit;
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold gui
  ninefold hint puzzle.txt --entries mine.txt
  ninefold solve puzzles.txt -o solutions.txt
  ninefold trace puzzle.txt --format svg -o tree.svg
  ninefold generate -n 12 --difficulty hard | ninefold print --solutions -o book.pdf
  ninefold dedupe test.csv --against train.csv -o clean.csv

Type a puzzle row by row, with . or 0 for a blank. Or name a file, or a photo of it.
`ninefold COMMAND --help` has each command's options and more examples.";

/// Solve, explain, rate, make and print Sudoku puzzles
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Building the options of every command would take a sixth of the start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(solve::Arguments),
    Count(count::Arguments),
    Check(check::Arguments),
    Hint(hint::Arguments),
    Explain(explain::Arguments),
    Rate(rate::Arguments),
    Generate(generate::Arguments),
    Minimize(minimize::Arguments),
    Convert(convert::Arguments),
    Minlex(minlex::Arguments),
    Dedupe(dedupe::Arguments),
    Shuffle(shuffle::Arguments),
    Print(print::Arguments),
    Trace(trace::Arguments),
    Compare(compare::Arguments),
    Gui(gui::Arguments),
    Completions(completions::Arguments),
}

pub(crate) fn run() -> Result<Exit> {
    let simd = ninefold::simd_name();
    let version = format!("{} (SIMD: {})", env!("CARGO_PKG_VERSION"), simd.as_ref().unwrap_or(&""));
    let cli = match parse(version.leak()) {
        Ok(cli) => cli,
        Err(reply) => {
            if reply.kind() == ErrorKind::DisplayVersion {
                simd?;
            }
            return show(&reply);
        }
    };
    simd?;
    match cli.command {
        Command::Gui(_) | Command::Completions(_) => {}
        Command::Convert(_) | Command::Minlex(_) | Command::Dedupe(_) | Command::Shuffle(_) => {
            progress::start(None)
        }
        Command::Generate(_) | Command::Minimize(_) => progress::start(Some(generate::ADVICE)),
        _ => progress::start(Some("--timeout TIME gives up on a puzzle after that long.")),
    }
    match cli.command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Count(arguments) => count::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Hint(arguments) => hint::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Rate(arguments) => rate::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Minimize(arguments) => minimize::run(&arguments),
        Command::Minlex(arguments) => minlex::run(&arguments),
        Command::Dedupe(arguments) => dedupe::run(&arguments),
        Command::Shuffle(arguments) => shuffle::run(&arguments),
        Command::Print(arguments) => print::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Compare(arguments) => compare::run(&arguments),
        Command::Gui(arguments) => gui::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments),
    }
}

fn parse(version: &'static str) -> Result<Cli, clap::Error> {
    let command = || Cli::command().version(version);
    // Only a reply such as help shows the groups, so a run does not pay for them.
    let matches =
        command().try_get_matches().or_else(|_| help::grouped(command()).try_get_matches())?;
    Cli::from_arg_matches(&matches)
}

/// Prints help, the version or a usage error.
fn show(reply: &clap::Error) -> Result<Exit> {
    let printed = reply.print();
    if reply.use_stderr() {
        return Ok(Exit::Failure);
    }
    printed.context("cannot write to standard output")?;
    Ok(Exit::Success)
}
