//! The events and counts of the step-by-step methods.

use ninefold::search::{Event, Stats};
use ninefold::{Cell, Digit, Grid};
use serde::{Serialize, Serializer};

use super::Text;
use super::step::StepObject;
use crate::search::{Cut, Run};

#[derive(Serialize)]
pub struct EventObject<'a> {
    event: &'static str,
    cell: Option<Text<Cell>>,
    digit: Option<u8>,
    depth: u32,
    text: Text<&'a Event>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<StepObject<'a>>,
}

impl<'a> EventObject<'a> {
    pub fn new(event: &'a Event) -> Self {
        Self {
            event: event.kind().name(),
            cell: event.cell().map(Text),
            digit: event.digit().map(Digit::get),
            depth: event.depth(),
            text: Text(event),
            step: event.step().map(StepObject::new),
        }
    }
}

/// A line of `trace`.
#[derive(Serialize)]
pub struct Traced<'a> {
    #[serde(flatten)]
    pub event: EventObject<'a>,
    pub record: u64,
}

#[derive(Serialize)]
pub struct Counts {
    logic_steps: u64,
    guesses: u64,
    backtracks: u64,
    restarts: u64,
    max_depth: u32,
    peak_nodes: u32,
}

impl From<Stats> for Counts {
    fn from(stats: Stats) -> Self {
        Self {
            logic_steps: stats.logic_steps(),
            guesses: stats.guesses(),
            backtracks: stats.backtracks(),
            restarts: stats.restarts(),
            max_depth: stats.max_depth(),
            peak_nodes: stats.peak_nodes(),
        }
    }
}

/// The result of `compare`.
#[derive(Serialize)]
pub struct Compared<'a> {
    pub puzzle: Option<Text<&'a Grid>>,
    pub status: &'static str,
    pub methods: Methods<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
}

/// An object keyed by the name of each run's method.
pub struct Methods<'a>(pub &'a [Run]);

#[derive(Serialize)]
struct RunObject {
    status: &'static str,
    stats: Counts,
    seconds: f64,
    limit: Option<&'static str>,
}

impl Serialize for Methods<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|run| {
            let object = RunObject {
                status: run.status.name(),
                stats: run.stats.into(),
                seconds: run.took.as_secs_f64(),
                limit: run.cut.and_then(Cut::limit),
            };
            (run.method.name(), object)
        }))
    }
}
