//! Whole processes, from file to file.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{Outcome, Solver, Status};

use crate::program::{Program, race};
use crate::sets::Sets;
use crate::table;

/// CPU microseconds a puzzle: whole process, one thread, file to file, uniqueness proved
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// Another solver, such as 'tdoku=./tdoku {in} {out}'. It writes a line for each puzzle
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut programs = vec![Program::ninefold("solve --threads 1 {in} -o {out}")?];
    programs.extend_from_slice(&arguments.peers);
    let folder = tempfile::tempdir()?;
    let output = folder.path().join("solutions.txt");
    let names = programs.iter().map(|program| program.name.as_str());
    table::header(["Set"].into_iter().chain(names).chain(["Ratio"]));
    for set in arguments.sets.list()? {
        let outcomes: Vec<_> = Solver::new().solve_batch(&set.puzzles()?).collect();
        let (count, runs) = (outcomes.len(), arguments.sets.runs);
        let best = race(&programs, &set.path, &output, count, runs, |run, program| {
            if run == 0 { check(program, &output, &outcomes) } else { Ok(()) }
        })?;
        table::race(&set.name, &best);
    }
    Ok(())
}

/// Makes sure that a program did the job: a line for each puzzle, with any unique solution in it.
fn check(program: &Program, output: &Path, outcomes: &[Outcome]) -> Result<()> {
    let (text, name) = (fs::read_to_string(output)?, &program.name);
    ensure!(text.lines().count() == outcomes.len(), "{name} did not write a line for each puzzle");
    for (index, (line, outcome)) in text.lines().zip(outcomes).enumerate() {
        let unique = outcome.solution().filter(|_| outcome.status() == Status::Unique);
        let agrees = unique.is_none_or(|solution| line.contains(&solution.to_string()));
        ensure!(agrees, "{name} and the library disagree on puzzle {}", index + 1);
    }
    Ok(())
}
