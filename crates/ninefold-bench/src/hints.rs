//! How long a player waits for a hint or an explanation, and how much there is to read.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result};
use ninefold::Position;
use ninefold::logic::{Lesson, Teacher};

use crate::rated::Collection;
use crate::table::{self, figure, percentiles};

/// Milliseconds for each puzzle's explanation, and for its hints if only their digits are written
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    collection: Collection,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (teacher, puzzles) = (Teacher::new(), arguments.collection.read()?);
    let (mut hints, mut explanations, mut key_steps) = (Vec::new(), Vec::new(), Vec::new());
    for (puzzle, _) in &puzzles {
        let mut position = Position::new(puzzle);
        let lesson = timed(&mut explanations, || teacher.explain(&position));
        let keys = lesson.steps().iter().filter(|step| step.is_key());
        key_steps.extend(keys.map(|step| step.to_string().split_whitespace().count()));
        while !position.is_full() {
            let lesson = timed(&mut hints, || teacher.hint(&position));
            let digit = lesson.steps().last().and_then(|step| step.placements().first());
            position.enter(*digit.with_context(|| format!("no hint for {puzzle}"))?)?;
        }
    }
    table::header(["Lesson", "Count", "Median, ms", "99%, ms", "99.9%, ms", "Slowest, ms"]);
    for (name, times) in [("Hint", hints), ("Explanation", explanations)] {
        let start = [name.into(), times.len().to_string()];
        table::row(
            start.into_iter().chain(percentiles(times, [0.5, 0.99, 0.999, 1.0]).map(figure)),
        );
    }
    let mean = |total: usize| figure(total as f64 / puzzles.len() as f64);
    let (steps, words) = (mean(key_steps.len()), mean(key_steps.iter().sum()));
    println!("\nAn explanation has {steps} steps beyond singles, in {words} words.");
    Ok(())
}

/// The time includes making the sentences and the pictures.
fn timed(milliseconds: &mut Vec<f64>, teach: impl FnOnce() -> Lesson) -> Lesson {
    let start = Instant::now();
    let lesson = teach();
    lesson.steps().iter().for_each(|step| drop(black_box((step.to_string(), step.picture()))));
    milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    lesson
}
