//! Each method's work over all the puzzles.

use std::time::Duration;

use indicatif::HumanCount;
use ninefold::Status;
use ninefold::search::Method;

use super::table;
use crate::{Look, push, run, words};
use ninefold_api::search::Run;

pub struct Summary {
    /// Those that were searched, which leaves out any whose givens clash.
    puzzles: u64,
    methods: Vec<(Method, Totals)>,
}

#[derive(Default)]
struct Totals {
    solved: u64,
    no_solution: u64,
    gave_up: u64,
    counts: [u64; 6],
    took: Duration,
}

impl Summary {
    pub fn new(methods: impl Iterator<Item = Method>) -> Self {
        Self { puzzles: 0, methods: methods.map(|method| (method, Totals::default())).collect() }
    }

    /// `runs` are one puzzle's, in the order of the methods.
    pub fn add(&mut self, runs: &[Run]) {
        if ninefold_api::search::joint_status(runs) != Status::Invalid {
            self.puzzles += 1;
            self.methods.iter_mut().zip(runs).for_each(|((_, totals), run)| totals.add(run));
        }
    }

    /// Writes nothing unless there are several puzzles to sum up.
    pub fn write(&self, out: &mut Vec<u8>, look: &Look) {
        if self.puzzles < 2 {
            return;
        }
        let puzzles = words::quantity(self.puzzles, "puzzle");
        push(
            out,
            format_args!("\nSummary of {puzzles} searched. The work is the mean for a puzzle.\n"),
        );
        let rows = self.methods.iter().map(|(method, totals)| totals.row(*method, self.puzzles));
        table::draw(out, look, &["solved", "none", "gave up"], rows);
        if self.methods.iter().any(|(_, totals)| totals.gave_up > 0) {
            push(out, "≥ marks a lower bound: a run that gave up counts only as far as it got.\n");
        }
    }
}

impl Totals {
    fn add(&mut self, run: &Run) {
        match run.status {
            Status::Solved => self.solved += 1,
            Status::NoSolution => self.no_solution += 1,
            _ => self.gave_up += 1,
        }
        self.counts.iter_mut().zip(run::counts(run.stats)).for_each(|(sum, more)| *sum += more);
        self.took += run.took;
    }

    fn row(&self, method: Method, puzzles: u64) -> Vec<String> {
        let bound = if self.gave_up > 0 { "≥" } else { "" };
        let mut row = vec![method.name().to_owned()];
        row.extend(
            [self.solved, self.no_solution, self.gave_up].map(|n| HumanCount(n).to_string()),
        );
        row.extend(self.counts.map(|sum| match sum {
            0 => "0".into(),
            _ => format!("{bound}{}", mean(sum, puzzles)),
        }));
        row.push(format!("{bound}{}", table::time(self.took.div_f64(puzzles as f64))));
        row
    }
}

/// Tenths are shown only where they matter.
fn mean(sum: u64, count: u64) -> String {
    let tenths = (sum as f64 * 10.0 / count as f64).round() as u64;
    match tenths {
        ..10_000 => format!("{}.{}", tenths / 10, tenths % 10),
        _ => HumanCount((tenths + 5) / 10).to_string(),
    }
}
