//! The speed of `ninefold generate`, beside other generators.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{Grid, Status};

use crate::program::Program;
use crate::table::{self, figure};

/// Puzzles made a CPU second: whole process, one thread
#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Options for `ninefold generate`, as one word each, such as difficulty=hard,clues=30
    #[arg(value_name = "REQUEST")]
    requests: Vec<String>,

    /// Another generator. It makes {n} puzzles, and writes each on a line
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,

    /// Each count is raised until a run takes this many CPU seconds
    #[arg(long, default_value_t = 2.0)]
    seconds: f64,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut programs = Vec::new();
    for request in &arguments.requests {
        let options = String::from_iter(request.split(',').map(|option| format!(" --{option}")));
        let mut program =
            Program::ninefold(&format!("generate --seed 1 --threads 1 -n {{n}}{options}"))?;
        program.name += &options;
        programs.push(program);
    }
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("empty"), folder.path().join("puzzles.txt"));
    fs::write(&input, "")?;
    table::header(["Generator", "Puzzles", "A second", "Milliseconds each", "Clues", "Repeats"]);
    for program in programs.iter().chain(&arguments.peers) {
        let mut count = 1.0;
        let seconds = loop {
            let run = program.with("{n}", &format!("{count}"));
            let seconds = run.measure(&input, &output)?.cpu_seconds;
            if seconds >= arguments.seconds {
                break seconds;
            }
            count = (count * (1.5 * arguments.seconds / seconds).min(10.0)).ceil();
        };
        let puzzles = checked(program, &output, count as usize)?;
        let clues = |puzzle: &Grid| puzzle.shape().cells().filter_map(|it| puzzle.get(it)).count();
        table::row([
            program.name.clone(),
            count.to_string(),
            figure(count / seconds),
            figure(1e3 * seconds / count),
            figure(puzzles.iter().map(clues).sum::<usize>() as f64 / count),
            (puzzles.len() - HashSet::<&Grid>::from_iter(&puzzles).len()).to_string(),
        ]);
    }
    Ok(())
}

/// Makes sure that a program did the job: so many puzzles, each with one solution.
fn checked(program: &Program, output: &Path, count: usize) -> Result<Vec<Grid>> {
    let text = fs::read_to_string(output)?;
    let puzzles: Vec<Grid> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    let outcomes = puzzles.iter().map(ninefold::solve);
    let unique = outcomes.filter(|outcome| outcome.status() == Status::Unique).count();
    ensure!(unique == count, "{} made {unique} proper puzzles of {count}", program.name);
    Ok(puzzles)
}
