//! A search, paused after some event.

use std::time::Duration;

use ninefold::logic::Logic;
use ninefold::search::{Event, EventKind, Events, Method};
use ninefold::{Grid, Position, Status};
use serde::Serialize;
use web_time::Instant;

use super::tree::{NodeObject, Tree};
use crate::json::marks;
use crate::json::{Counts, EventObject, Text};
use crate::search::Plan;

/// Reading the time costs more than an event that needs no logic.
const EVENTS_PER_CLOCK_READ: u64 = 256;

#[derive(Clone)]
pub(super) struct Cursor {
    events: Events,
    tree: Tree,
    last: Option<Event>,
    status: Option<Status>,
    work: Duration,
}

/// All that the page draws of one moment.
#[derive(Serialize)]
pub(super) struct Frame<'a> {
    number: u64,
    event: Option<EventObject<'a>>,
    status: Option<&'static str>,
    stats: Counts,
    grid: Text<Grid>,
    /// Only where the method looks at them.
    marks: Option<Vec<Vec<u8>>>,
    nodes: Vec<NodeObject>,
}

impl Cursor {
    pub(super) fn new(puzzle: &Grid, plan: Plan) -> Self {
        Self {
            events: plan.search().events(puzzle),
            tree: Tree::default(),
            last: None,
            status: puzzle.conflict().map(|_| Status::Invalid),
            work: Duration::ZERO,
        }
    }

    /// The events so far.
    pub(super) fn number(&self) -> u64 {
        self.tree.event_count()
    }

    /// The time that it took to come here from the start.
    pub(super) fn work(&self) -> Duration {
        self.work
    }

    /// Goes on to event `goal`, the end, or the first event after `deadline`.
    pub(super) fn advance(&mut self, goal: u64, deadline: Instant) {
        let start = Instant::now();
        while self.number() < goal && self.status.is_none() {
            let Some(event) = self.events.next() else {
                self.status = Some(self.events.clone().finish().0.status());
                break;
            };
            self.tree.follow(&event);
            let kind = event.kind();
            self.last = Some(event);
            self.status = (kind == EventKind::Solved).then_some(Status::Solved);
            let may_be_slow = kind == EventKind::Deduce;
            if (may_be_slow || self.number().is_multiple_of(EVENTS_PER_CLOCK_READ))
                && Instant::now() >= deadline
            {
                break;
            }
        }
        self.work += start.elapsed();
    }

    pub(super) fn frame(&self, puzzle: &Grid, plan: Plan) -> Frame<'_> {
        let mut position = Position::new(puzzle);
        self.tree.play_path(&mut position);
        let has_marks = plan.method != Method::Backtrack && plan.logic != Logic::None;
        Frame {
            number: self.number(),
            event: self.last.as_ref().map(EventObject::new),
            status: self.status.map(Status::name),
            stats: self.events.stats().into(),
            grid: Text(position.grid().clone()),
            marks: has_marks.then(|| marks(&position)),
            nodes: self.tree.nodes(),
        }
    }
}
