//! The Python package, beside the library that it wraps.

use std::hint::black_box;

use anyhow::Result;
use ninefold::{Grid, Solver};

use crate::calls::{one_by_one, time};
use crate::program::Program;
use crate::sets::Sets;
use crate::table::{self, figure};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/python/time_package.py");

type Timer = fn(&[Grid]) -> f64;

const RUST: [(&str, Timer); 3] = [
    ("batch, results kept", |it| time(it, || Vec::from_iter(Solver::new().solve_batch(it)))),
    ("batch, results dropped", |it| {
        time(it, || Solver::new().solve_batch(it).for_each(|outcome| _ = black_box(&outcome)))
    }),
    ("one a call", one_by_one),
];

/// The ways that the script knows.
const PYTHON: [&str; 6] =
    ["batch-uint8", "batch-int64", "batch-strings", "one-string", "one-array", "one-lists"];

/// Microseconds a puzzle on one thread, from Rust and from Python
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// A Python that has a release build of the package
    #[arg(long, default_value = "python3")]
    python: String,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let script = shlex::try_join([&arguments.python, SCRIPT, "{way}", "{in}"])?;
    let script: Program = format!("Python={script}").parse()?;
    table::header(["Set", "From", "Way", "µs a puzzle"]);
    for set in arguments.sets.list()? {
        let puzzles = set.puzzles()?;
        let (mut rust, mut python) = (RUST.map(|_| f64::INFINITY), PYTHON.map(|_| f64::INFINITY));
        for _ in 0..arguments.sets.runs {
            for ((_, timer), best) in RUST.iter().zip(&mut rust) {
                *best = best.min(timer(&puzzles));
            }
            for (way, best) in PYTHON.iter().zip(&mut python) {
                *best = best.min(script.with("{way}", way).ask(&set.path)? / 1e3);
            }
        }
        let rust = RUST.iter().zip(rust).map(|(&(way, _), best)| ("Rust", way, best));
        let python = PYTHON.iter().zip(python).map(|(&way, best)| ("Python", way, best));
        for (language, way, best) in rust.chain(python) {
            table::row([set.name.clone(), language.into(), way.into(), figure(best)]);
        }
    }
    Ok(())
}
