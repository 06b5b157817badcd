//! Puzzles of any size, beside SAT solvers.

use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use ninefold::{Grid, Solver, Status};

use crate::dimacs::SatPeer;
use crate::program::Program;
use crate::sets::Sets;
use crate::table::{self, figure};

/// A run that takes more CPU seconds than this is steady enough, and is not repeated.
const LONG_RUN: f64 = 0.02;

/// CPU milliseconds a puzzle of any size, uniqueness proved, beside SAT solvers
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// A SAT solver that reads DIMACS and stops itself, such as 'CaDiCaL=cadical -q -t 10 {in}'
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,

    /// A puzzle that needs more CPU seconds than this is undecided, and counts as this many
    #[arg(long, default_value_t = 10)]
    limit: u32,

    /// Stop ninefold after this many seconds. A busy machine needs more [default: the limit]
    #[arg(long)]
    timeout: Option<u32>,
}

/// What one solver made of a set.
#[derive(Clone, Default)]
struct Score {
    seconds: f64,
    slowest: f64,
    decided: usize,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let peers = arguments.peers.iter().map(SatPeer::new).collect::<Result<Vec<_>>>()?;
    let names = ["ninefold"].into_iter().chain(arguments.peers.iter().map(|peer| &*peer.name));
    let columns = names.flat_map(|name| [name, "Slowest", "Decided"]);
    table::header(["Set", "Puzzles"].into_iter().chain(columns).chain(["Ratio"]));
    for set in arguments.sets.list()? {
        let puzzles = set.puzzles()?;
        let mut scores = vec![Score::default(); 1 + peers.len()];
        for (number, puzzle) in (1..).zip(&puzzles) {
            let ours = arguments.score(&mut scores[0], || Ok(arguments.decide(puzzle)))?;
            for (peer, score) in peers.iter().zip(&mut scores[1..]) {
                let theirs =
                    arguments.score(score, || peer.decide(puzzle, arguments.limit.into()))?;
                let agree = ours == theirs || [ours, theirs].contains(&Status::Unknown);
                ensure!(agree, "puzzle {number} of {}: {ours}, but {theirs} to a peer", set.name);
            }
        }
        let best_peer = scores[1..].iter().map(|score| score.seconds).reduce(f64::min);
        let ratio = best_peer.map_or("-".into(), |best| figure(best / scores[0].seconds) + "×");
        let cells = scores.iter().flat_map(|Score { seconds, slowest, decided }| {
            let mean = seconds / puzzles.len() as f64;
            [figure(mean * 1e3), figure(slowest * 1e3), decided.to_string()]
        });
        table::row([set.name, puzzles.len().to_string()].into_iter().chain(cells).chain([ratio]));
    }
    Ok(())
}

impl Arguments {
    fn decide(&self, puzzle: &Grid) -> (Status, f64) {
        let timeout = Duration::from_secs(self.timeout.unwrap_or(self.limit).into());
        let start = ThreadTime::now();
        let status = Solver::new().timeout(timeout).solve(puzzle).status();
        (status, start.elapsed().as_secs_f64())
    }

    /// Adds the middle one of several runs to `score`, since a peer's start-up is a median too.
    fn score(
        &self,
        score: &mut Score,
        decide: impl Fn() -> Result<(Status, f64)>,
    ) -> Result<Status> {
        let (status, first) = decide()?;
        let repeats = if first > LONG_RUN { 0 } else { self.sets.runs - 1 };
        let times = (0..repeats).map(|_| Ok(decide()?.1)).chain([Ok(first)]);
        let [seconds] = table::percentiles(times.collect::<Result<_>>()?, [0.5]);
        let is_decided = status != Status::Unknown && seconds <= self.limit.into();
        let seconds = if is_decided { seconds } else { self.limit.into() };
        score.seconds += seconds;
        score.slowest = score.slowest.max(seconds);
        score.decided += usize::from(is_decided);
        Ok(status)
    }
}
