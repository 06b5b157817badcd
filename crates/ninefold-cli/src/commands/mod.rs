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
  ninefold solve puzzles.txt -o solutions.txt
  ninefold gui
  ninefold count puzzles.txt
  ninefold check puzzle.txt
  ninefold hint puzzle.txt --entries mine.txt
  ninefold explain puzzle.txt
  ninefold rate puzzles.txt
  ninefold generate -n 12 --difficulty hard
  ninefold convert puzzles.xlsx --format json
  ninefold print puzzles.txt --solutions -o book.pdf
  ninefold trace puzzle.txt --format svg -o tree.svg
  ninefold compare puzzles.txt

`ninefold COMMAND --help` has each command's options and more examples.";

/// A very fast Sudoku solver
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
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
    let matches = Cli::command().version(&*version.leak()).try_get_matches();
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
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

/// Prints help, the version or a usage error.
fn show(reply: &clap::Error) -> Result<Exit> {
    let printed = reply.print();
    if reply.use_stderr() {
        return Ok(Exit::Failure);
    }
    printed.context("cannot write to standard output")?;
    Ok(Exit::Success)
}
