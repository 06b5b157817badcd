//! Each method's work over all the puzzles.

use std::collections::BTreeMap;
use std::time::Duration;

use indicatif::HumanCount;
use ninefold::Status;
use ninefold::search::Method;

use super::table;
use crate::{Look, push, run, words};
use ninefold_api::search::Run;

/// Times are kept only as finely as they are shown.
const TICK: Duration = Duration::from_micros(10);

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
    /// Each count of a run, and then its time in ticks.
    work: [Sample; 7],
}

#[derive(Default)]
struct Sample {
    /// How often each value came.
    values: BTreeMap<u64, u64>,
    /// The least value of a run that gave up, and would have gone higher.
    least_cut: Option<u64>,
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
        push(out, format_args!("\nSummary of {puzzles} searched.\n"));
        for (name, average) in
            [("mean", Sample::mean as fn(&_, _) -> _), ("median", Sample::median)]
        {
            push(out, format_args!("\nThe {name} work for a puzzle:\n"));
            let row = |(method, totals): &(_, Totals)| {
                totals.row(*method, |it| average(it, self.puzzles))
            };
            table::draw(out, look, &["solved", "none", "gave up"], self.methods.iter().map(row));
        }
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
        let is_cut = !matches!(run.status, Status::Solved | Status::NoSolution);
        let ticks = run.took.div_duration_f64(TICK).round() as u64;
        for (sample, value) in
            self.work.iter_mut().zip(run::counts(run.stats).into_iter().chain([ticks]))
        {
            *sample.values.entry(value).or_default() += 1;
            sample.least_cut = sample.least_cut.into_iter().chain(is_cut.then_some(value)).min();
        }
    }

    /// `average` also says whether it is only a lower bound.
    fn row(&self, method: Method, average: impl Fn(&Sample) -> (f64, bool)) -> Vec<String> {
        let results =
            [self.solved, self.no_solution, self.gave_up].map(|n| HumanCount(n).to_string());
        let work = self.work.iter().map(average).enumerate().map(|(column, (value, is_bound))| {
            let bound = if is_bound { "≥" } else { "" };
            match value {
                _ if column == self.work.len() - 1 => {
                    format!("{bound}{}", table::time(TICK.mul_f64(value)))
                }
                0.0 => "0".into(),
                // Tenths are shown only where they matter.
                ..999.95 => format!("{bound}{value:.1}"),
                _ => format!("{bound}{}", HumanCount(value.round() as u64)),
            }
        });
        [method.name().to_owned()].into_iter().chain(results).chain(work).collect()
    }
}

impl Sample {
    fn mean(&self, count: u64) -> (f64, bool) {
        let sum: f64 = self.values.iter().map(|(&value, &times)| value as f64 * times as f64).sum();
        (sum / count as f64, self.least_cut.is_some())
    }

    fn median(&self, count: u64) -> (f64, bool) {
        let sorted = self.values.iter().flat_map(|(&value, &times)| (0..times).map(move |_| value));
        let [low, high] =
            [count - 1, count].map(|it| sorted.clone().nth(it as usize / 2).unwrap_or(0));
        (f64::midpoint(low as f64, high as f64), self.least_cut.is_some_and(|cut| cut <= high))
    }
}
