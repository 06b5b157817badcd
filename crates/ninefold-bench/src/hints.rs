//! How long a player waits for a hint.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result};
use ninefold::Position;
use ninefold::logic::Teacher;

use crate::rated::Collection;
use crate::table::{self, figure, percentiles};

/// Milliseconds for a hint, with its sentence and picture, at each position on each puzzle's path
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    collection: Collection,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (teacher, mut times) = (Teacher::new(), Vec::new());
    for (puzzle, _) in arguments.collection.read()? {
        let mut position = Position::new(&puzzle);
        while !position.is_full() {
            let start = Instant::now();
            let lesson = teacher.hint(&position);
            let step = lesson.steps().first().with_context(|| format!("no hint for {puzzle}"))?;
            black_box((step.to_string(), step.picture()));
            times.push(start.elapsed().as_secs_f64() * 1e3);
            position.apply(step);
        }
    }
    table::header(["Positions", "Median, ms", "99%, ms", "99.9%, ms", "Slowest, ms"]);
    let count = times.len().to_string();
    table::row([count].into_iter().chain(percentiles(times, [0.5, 0.99, 0.999, 1.0]).map(figure)));
    Ok(())
}
