//! How `ninefold solve` grows with threads and with the size of its input.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::program::Program;
use crate::sets::{Set, Sets};
use crate::table::{self, figure};

/// The gain from a second thread; or, with --millions, time and memory on longer inputs
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// Repeat each set to one million puzzles, and to this many millions
    #[arg(long, value_name = "N")]
    millions: Option<usize>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let folder = tempfile::tempdir()?;
    match arguments.millions {
        None => threads(&arguments.sets, folder.path()),
        Some(millions) => lengths(&arguments.sets, millions, folder.path()),
    }
}

fn threads(sets: &Sets, folder: &Path) -> Result<()> {
    table::header(["Set", "One thread, ms", "Two threads, ms", "Gain"]);
    for set in sets.list()? {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..sets.runs {
            for (threads, best) in (1..).zip(&mut best) {
                let program =
                    Program::ninefold(&format!("solve --threads {threads} {{in}} -o {{out}}"))?;
                *best =
                    best.min(program.measure(&set.path, &folder.join("out"))?.wall_seconds * 1e3);
            }
        }
        table::row([
            set.name,
            figure(best[0]),
            figure(best[1]),
            format!("{:.2}×", best[0] / best[1]),
        ]);
    }
    Ok(())
}

fn lengths(sets: &Sets, millions: usize, folder: &Path) -> Result<()> {
    let long = format!("{millions} million, CPU s");
    table::header(["Set", "1 million, CPU s", &long, "Ratio", "Peak memory, MB"]);
    let program = Program::ninefold("solve {in} -o {out}")?;
    let inputs = [folder.join("short"), folder.join("long")];
    for set in sets.list()? {
        repeat(&set, 1_000_000, &inputs[0])?;
        repeat(&set, millions * 1_000_000, &inputs[1])?;
        let (mut best, mut peak_bytes) = ([f64::INFINITY; 2], 0);
        for _ in 0..sets.runs {
            for (input, best) in inputs.iter().zip(&mut best) {
                let usage = program.measure(input, &folder.join("out"))?;
                *best = best.min(usage.cpu_seconds);
                peak_bytes = peak_bytes.max(usage.peak_bytes);
            }
        }
        let figures = [best[0], best[1], best[1] / best[0], peak_bytes as f64 / 1e6];
        table::row([set.name].into_iter().chain(figures.map(figure)));
    }
    Ok(())
}

/// Streams, because a child's peak memory starts from its parent's.
fn repeat(set: &Set, mut lines: usize, path: &Path) -> Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    while lines > 0 {
        let before = lines;
        for line in BufReader::new(File::open(&set.path)?).lines().take(before) {
            writeln!(out, "{}", line?)?;
            lines -= 1;
        }
        ensure!(lines < before, "{} is empty", set.path.display());
    }
    Ok(out.flush()?)
}
