//! The speed of `ninefold rate`, and its agreement with known ratings.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::program::Program;
use crate::rated::Collection;
use crate::table::{self, figure};

/// Puzzles rated a CPU second, on one thread, and the share of ratings that agree
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    collection: Collection,

    /// Another rater. It writes a line for each puzzle, whose first number like 7.2 is the rating
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let rated = arguments.collection.read()?;
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("puzzles.txt"), folder.path().join("ratings.txt"));
    fs::write(&input, String::from_iter(rated.iter().map(|(puzzle, _)| format!("{puzzle}\n"))))?;
    println!("{} puzzles\n", rated.len());
    table::header(["Rater", "Puzzles a second", "Equal", "Equal, up to 6.2", "Within 0.2"]);
    let ours = Program::ninefold("rate --threads 1 {in} -o {out}")?;
    for program in [&ours].into_iter().chain(&arguments.peers) {
        let seconds = program.measure(&input, &output)?.cpu_seconds;
        let found: Option<Vec<_>> = fs::read_to_string(&output)?.lines().map(rating_in).collect();
        let found =
            found.with_context(|| format!("{} wrote a line with no rating", program.name))?;
        ensure!(found.len() == rated.len(), "{} did not rate each puzzle", program.name);
        let share = |up_to: f64, tolerance: f64| {
            let pairs = rated.iter().zip(&found).filter(|((_, known), _)| *known <= up_to);
            let agree = pairs
                .clone()
                .filter(|((_, known), found)| (known - *found).abs() < tolerance + 0.05);
            match pairs.count() {
                0 => "-".into(),
                count => format!("{:.2}%", 100.0 * agree.count() as f64 / count as f64),
            }
        };
        let speed = figure(rated.len() as f64 / seconds);
        table::row([
            program.name.clone(),
            speed,
            share(f64::MAX, 0.0),
            share(6.2, 0.0),
            share(f64::MAX, 0.2),
        ]);
    }
    Ok(())
}

fn rating_in(line: &str) -> Option<f64> {
    let mut words = line.split(|character: char| !character.is_ascii_digit() && character != '.');
    words.find_map(|word| word.parse().ok().filter(|_| word.len() <= 4 && word.contains('.')))
}
