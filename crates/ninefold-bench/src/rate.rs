//! The speed of `ninefold rate`, and its agreement with known ratings.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::program::{Program, race};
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

    /// Run each program this many times, in turn, and keep its best
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let rated = arguments.collection.read()?;
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("puzzles.txt"), folder.path().join("ratings.txt"));
    fs::write(&input, String::from_iter(rated.iter().map(|(puzzle, _)| format!("{puzzle}\n"))))?;
    println!("{} puzzles\n", rated.len());
    table::header(["Rater", "Puzzles a second", "Equal", "Equal, up to 6.2", "Within 0.2"]);
    let mut programs = vec![Program::ninefold("rate --threads 1 {in} -o {out}")?];
    programs.extend_from_slice(&arguments.peers);
    let mut ratings = Vec::new();
    let best = race(&programs, &input, &output, rated.len(), arguments.runs, |run, program| {
        if run == 0 {
            ratings.push(ratings_in(&fs::read_to_string(&output)?, rated.len(), &program.name)?);
        }
        Ok(())
    })?;
    for ((program, found), microseconds) in programs.iter().zip(ratings).zip(best) {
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
        let speed = figure(1e6 / microseconds);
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

fn ratings_in(text: &str, puzzles: usize, rater: &str) -> Result<Vec<f64>> {
    let found: Option<Vec<_>> = text.lines().map(rating_in).collect();
    let found = found.with_context(|| format!("{rater} wrote a line with no rating"))?;
    ensure!(found.len() == puzzles, "{rater} did not rate each puzzle");
    Ok(found)
}

fn rating_in(line: &str) -> Option<f64> {
    let mut words = line.split(|character: char| !character.is_ascii_digit() && character != '.');
    words.find_map(|word| word.parse().ok().filter(|_| word.len() <= 4 && word.contains('.')))
}
