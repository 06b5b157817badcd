//! One puzzle a library call.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use ninefold::Grid;

use crate::program::Program;
use crate::sets::Sets;
use crate::table;

/// Microseconds for one library call on one puzzle, uniqueness proved
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// A program that times another library on {in}, and prints the mean nanoseconds a call
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let names = arguments.peers.iter().map(|peer| peer.name.as_str());
    table::header(["Set", "ninefold"].into_iter().chain(names).chain(["Ratio"]));
    for set in arguments.sets.list()? {
        let puzzles = set.puzzles()?;
        let mut best = vec![f64::INFINITY; 1 + arguments.peers.len()];
        for _ in 0..arguments.sets.runs {
            best[0] = best[0].min(one_by_one(&puzzles));
            for (peer, best) in arguments.peers.iter().zip(&mut best[1..]) {
                *best = best.min(peer.ask(&set.path)? / 1e3);
            }
        }
        table::race(&set.name, &best);
    }
    Ok(())
}

/// Microseconds a puzzle.
pub(crate) fn one_by_one(puzzles: &[Grid]) -> f64 {
    time(puzzles, || puzzles.iter().for_each(|it| drop(black_box(ninefold::solve(black_box(it))))))
}

/// Microseconds a puzzle for `work`, not counting the time to free its result.
pub(crate) fn time<T>(puzzles: &[Grid], work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64() * 1e6 / puzzles.len() as f64
}
