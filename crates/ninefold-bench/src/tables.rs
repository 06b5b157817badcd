//! What reading a data set costs, beside plain lines.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::Solver;

use crate::program::Program;
use crate::sets::Sets;
use crate::table::{self, figure};

/// CPU microseconds a puzzle as plain lines and as CSV, and the memory that a long CSV takes
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// An earlier build, timed on plain lines, such as 'old=./old solve --threads 1 {in} -o {out}'
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,

    /// The rows of the long CSV, which repeats the first set. Ten million take 1.6 GB of disk
    #[arg(long, default_value_t = 10_000_000)]
    rows: usize,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (csv, output) = (folder.path().join("puzzles.csv"), folder.path().join("solutions.txt"));
    let ours = Program::ninefold("solve --threads 1 {in} -o {out}")?;
    let sets = arguments.sets.list()?;
    // First, because a child's peak memory is no less than its parent's has been.
    repeat_as_csv(&sets[0].path, &csv, arguments.rows)?;
    table::header(["CSV rows", "Output", "Peak memory, MB"]);
    for format in ["line", "csv"] {
        let program = Program::ninefold(&format!("solve --format {format} {{in}} -o {{out}}"))?;
        let peak = program.measure(&csv, &output)?.peak_bytes as f64 / 1e6;
        table::row([arguments.rows.to_string(), format.into(), figure(peak)]);
    }
    println!();
    let peers = arguments.peers.iter().flat_map(|peer| [peer.name.as_str(), "Lines ÷ that"]);
    table::header(["Set", "Lines", "CSV", "CSV ÷ lines"].into_iter().chain(peers));
    for set in &sets {
        let puzzles = set.puzzles()?.len();
        write_csv(&csv, rows(&fs::read_to_string(&set.path)?)?.iter())?;
        let mut runs = vec![(&ours, &set.path), (&ours, &csv)];
        runs.extend(arguments.peers.iter().map(|peer| (peer, &set.path)));
        let (mut best, mut expected) = (vec![f64::INFINITY; runs.len()], None);
        for _ in 0..arguments.sets.runs {
            for ((program, input), best) in runs.iter().zip(&mut best) {
                let seconds = program.measure(input, &output)?.cpu_seconds;
                *best = best.min(seconds * 1e6 / puzzles as f64);
                let written = fs::read(&output)?;
                let agrees = *expected.get_or_insert_with(|| written.clone()) == written;
                ensure!(agrees, "{} gave other results on {}", program.name, input.display());
            }
        }
        let ratio = |time: f64, base: f64| format!("{:.2}", time / base);
        let ours = [set.name.clone(), figure(best[0]), figure(best[1]), ratio(best[1], best[0])];
        let peers = best[2..].iter().flat_map(|&time| [figure(time), ratio(best[0], time)]);
        table::row(ours.into_iter().chain(peers));
    }
    Ok(())
}

/// Writes so many rows, made of the first puzzles of `set` over and over.
fn repeat_as_csv(set: &Path, csv: &Path, count: usize) -> Result<()> {
    let lines = BufReader::new(File::open(set)?).lines().take(1000);
    let rows = rows(&lines.collect::<Result<Vec<_>, _>>()?.join("\n"))?;
    write_csv(csv, rows.iter().cycle().take(count))
}

/// Each puzzle with zeros for blanks, as data sets have it, and its solution.
fn rows(lines: &str) -> Result<Vec<String>> {
    let puzzles = lines.lines().map(str::parse).collect::<Result<Vec<_>, _>>()?;
    let rows = Solver::new().solve_batch(&puzzles).zip(&puzzles).map(|(outcome, puzzle)| {
        let solution = outcome.solution().map(ToString::to_string).unwrap_or_default();
        format!("{},{solution}\n", puzzle.to_string().replace('.', "0"))
    });
    Ok(rows.collect())
}

fn write_csv<'a>(path: &Path, mut rows: impl Iterator<Item = &'a String>) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    file.write_all(b"puzzle,solution\n")?;
    rows.try_for_each(|row| file.write_all(row.as_bytes()))?;
    Ok(file.flush()?)
}
