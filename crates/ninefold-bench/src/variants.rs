//! Variants, beside a solver that times itself.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold::Solver;

use crate::table::{self, figure};

/// A puzzle is solved again, so many times at most, until it has taken so long.
const RUNS: usize = 5;
const ENOUGH: Duration = Duration::from_millis(200);

/// Milliseconds for each family of variants, read and proved unique, beside a peer
#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The corpus's variants/cases.tsv
    cases: PathBuf,

    /// A command that answers each of ISS's strings, on a line, with its solutions up to 2 and its best milliseconds
    #[arg(long, value_name = "COMMAND")]
    peer: String,

    /// Leave out the ids that begin with this
    #[arg(long)]
    skip: Vec<String>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut peer = Command::new("sh")
        .args(["-c", &arguments.peer])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = peer.stdin.take().context("no pipe")?;
    let mut answers = BufReader::new(peer.stdout.take().context("no pipe")?).lines();
    let mut families = BTreeMap::<String, Vec<[f64; 2]>>::new();
    for row in std::fs::read_to_string(&arguments.cases)?.lines().skip(1) {
        let [id, _, _, expected, _, _, text, iss] = Vec::from_iter(row.split('\t'))[..] else {
            bail!("expected eight columns: {row:.40}");
        };
        if expected == "refused" || arguments.skip.iter().any(|it| id.starts_with(it)) {
            continue;
        }
        let (count, ours) = time(text)?;
        writeln!(input, "{iss}")?;
        let answer = answers.next().context("the peer has ended")??;
        let (found, theirs) = answer.split_once(' ').context("expected a count and a time")?;
        ensure!(found == count.to_string(), "{id}: {count} solutions, but {found} to the peer");
        let family = id.split('-').next().unwrap_or(id);
        let family =
            if family == "hard" { id.rsplit_once('-').map_or(id, |it| it.0) } else { family };
        families.entry(family.into()).or_default().push([ours, theirs.parse()?]);
    }
    drop(input);
    peer.wait()?;
    let all = Vec::from_iter(families.values().flatten().copied());
    table::header(["Family", "Puzzles", "ninefold", "Peer", "Ratio", "Median ratio"]);
    for (name, times) in families.into_iter().chain([("all".into(), all)]) {
        let [ours, theirs] = [0, 1].map(|side| times.iter().map(|it| it[side]).sum::<f64>());
        let [median] = table::percentiles(times.iter().map(|it| it[1] / it[0]).collect(), [0.5]);
        let ratios = [theirs / ours, median].map(|it| format!("{it:.1}×"));
        table::row(
            [name, times.len().to_string(), figure(ours), figure(theirs)].into_iter().chain(ratios),
        );
    }
    Ok(())
}

/// The solutions up to 2, and the least milliseconds.
fn time(text: &str) -> Result<(u64, f64)> {
    let (began, mut count, mut best) = (Instant::now(), 0, Duration::MAX);
    for _ in (0..RUNS).take_while(|_| began.elapsed() < ENOUGH) {
        let start = Instant::now();
        let counted = Solver::new().count(&text.parse()?, 1);
        best = best.min(start.elapsed());
        count = counted.get() + u64::from(!counted.is_exact());
    }
    Ok((count, best.as_secs_f64() * 1e3))
}
