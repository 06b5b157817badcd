//! `ninefold minlex`, from file to file.

use std::collections::HashSet;
use std::fs;

use anyhow::{Result, ensure};

use crate::program::{Program, race};
use crate::sets::Sets;
use crate::table;

/// CPU microseconds for a puzzle's canonical form: whole process, one thread, file to file
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// Another program that writes a canonical line for each puzzle
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut programs = vec![Program::ninefold("minlex --threads 1 {in} -o {out}")?];
    programs.extend_from_slice(&arguments.peers);
    let folder = tempfile::tempdir()?;
    let output = folder.path().join("forms.txt");
    table::header(
        ["Set"].into_iter().chain(programs.iter().map(|it| it.name.as_str())).chain(["Ratio"]),
    );
    for set in arguments.sets.list()? {
        let (count, mut classes) = (set.puzzles()?.len(), None);
        let best =
            race(&programs, &set.path, &output, count, arguments.sets.runs, |_, program| {
                // Their forms may differ, but not which puzzles share one.
                let found = HashSet::<_>::from_iter(fs::read_to_string(&output)?.lines()).len();
                ensure!(
                    *classes.get_or_insert(found) == found,
                    "{} found other classes",
                    program.name
                );
                Ok(())
            })?;
        table::race(&set.name, &best);
    }
    Ok(())
}
