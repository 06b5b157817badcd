//! A collection whose ratings are known.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ninefold::Grid;

#[derive(clap::Args)]
pub(crate) struct Collection {
    /// A file with a puzzle, a space and its rating on each line
    file: PathBuf,

    /// Leave out this many lines at the start
    #[arg(long, default_value_t = 0)]
    skip: usize,

    /// Take at most this many puzzles
    #[arg(long)]
    take: Option<usize>,

    /// Take only the puzzles rated at least this
    #[arg(long, value_name = "RATING", default_value_t = 0.0)]
    from: f64,

    /// Take only the puzzles rated up to this
    #[arg(long, value_name = "RATING")]
    up_to: Option<f64>,
}

impl Collection {
    pub(crate) fn read(&self) -> Result<Vec<(Grid, f64)>> {
        let name = self.file.display();
        let text = fs::read_to_string(&self.file).with_context(|| format!("cannot read {name}"))?;
        let parse = |line: &str| {
            let (puzzle, rating) = line.split_once(' ')?;
            Some((puzzle.parse().ok()?, rating.trim().parse().ok()?))
        };
        let lines = (1..).zip(text.lines()).skip(self.skip);
        let mut rated = lines
            .map(|(number, line)| {
                parse(line)
                    .with_context(|| format!("{name}:{number}: expected a puzzle and a rating"))
            })
            .collect::<Result<Vec<(Grid, f64)>>>()?;
        rated.retain(|(_, rating)| (self.from..=self.up_to.unwrap_or(f64::MAX)).contains(rating));
        rated.truncate(self.take.unwrap_or(usize::MAX));
        ensure!(!rated.is_empty(), "{name} has no such puzzles");
        Ok(rated)
    }
}
