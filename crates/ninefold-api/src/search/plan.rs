//! Runs a step-by-step search, and keeps what its verdict leaves out: which limit ended it, and when.

use std::time::Duration;

use ninefold::logic::Logic;
use ninefold::search::{Event, Method, Search, Stats};
use ninefold::{Conflict, Doubt, Grid, Outcome, Status};
use web_time::Instant;

/// Random guessing has no bound of its own.
const RANDOM_GUESSES: u64 = 100_000;

/// A search as the user has asked for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub method: Method,
    pub logic: Logic,
    pub seed: u64,
    pub max_guesses: Option<u64>,
    pub timeout: Option<Duration>,
}

/// The options of a search, less its method.
#[derive(Clone, Copy, Default)]
pub struct Tuning {
    pub logic: Logic,
    pub seed: u64,
    pub max_guesses: Option<u64>,
    pub timeout: Option<Duration>,
}

/// How a search went.
pub struct Run {
    pub method: Method,
    pub status: Status,
    pub conflict: Option<Conflict>,
    /// Why the status is unknown.
    pub cut: Option<Cut>,
    pub stats: Stats,
    pub took: Duration,
}

/// What ended a search before it had a verdict.
#[derive(Clone, Copy)]
pub enum Cut {
    Timeout(Duration),
    MaxGuesses(u64),
    /// Random guessing met a dead end before its first guess, which no new start can avoid.
    Stuck,
    Doubt(Doubt),
}

impl Tuning {
    pub fn plan(self, method: Method) -> Plan {
        let Self { logic, seed, max_guesses, timeout } = self;
        let max_guesses = max_guesses.or((method == Method::Random).then_some(RANDOM_GUESSES));
        Plan { method, logic, seed, max_guesses, timeout }
    }

    /// Unless there is a limit, each method gets one that keeps it from holding the others up. It is
    /// on guesses and not on time, so that a comparison can be repeated. Each is a few seconds of work.
    pub fn compare(self, methods: &[Method], puzzle: &Grid) -> Vec<Run> {
        let run = |&method| {
            let usual = match (method, puzzle.shape().side()) {
                (Method::Backtrack, _) => 100_000_000,
                (_, ..=9) => RANDOM_GUESSES,
                (_, ..=16) => 20_000,
                _ => 5000,
            };
            let max_guesses = self.max_guesses.or(self.timeout.is_none().then_some(usual));
            Self { max_guesses, ..self }.plan(method).solve(puzzle).1
        };
        methods.iter().map(run).collect()
    }
}

impl Plan {
    pub fn solve(&self, puzzle: &Grid) -> (Outcome, Run) {
        let start = Instant::now();
        let (outcome, stats) = self.search().solve(puzzle);
        let run = self.run(&outcome, stats, start.elapsed());
        (outcome, run)
    }

    /// Hands each event to `watch`, which returns how long it had to wait for its reader. Those waits
    /// do not count against the timeout.
    pub fn follow<E>(
        &self,
        puzzle: &Grid,
        mut watch: impl FnMut(Event) -> Result<Duration, E>,
    ) -> Result<Run, E> {
        let (start, mut waited) = (Instant::now(), Duration::ZERO);
        let mut events = self.search().events(puzzle);
        while let Some(event) = events.next() {
            let wait = watch(event)?;
            events.extend_timeout(wait);
            waited += wait;
        }
        let (outcome, stats) = events.finish();
        let took = start.elapsed().saturating_sub(waited);
        Ok(self.run(&outcome, stats, took))
    }

    pub fn search(&self) -> Search {
        let search = Search::new(self.method).logic(self.logic).seed(self.seed);
        let search = search.max_guesses(self.max_guesses.unwrap_or(u64::MAX));
        self.timeout.into_iter().fold(search, Search::timeout)
    }

    fn run(&self, outcome: &Outcome, stats: Stats, took: Duration) -> Run {
        let (status, conflict) = (outcome.status(), outcome.conflict());
        let cut = (status == Status::Unknown).then(|| match (self.max_guesses, self.timeout) {
            (Some(limit), _) if stats.guesses() == limit => Cut::MaxGuesses(limit),
            (_, Some(limit)) if took >= limit => Cut::Timeout(limit),
            _ => Cut::Stuck,
        });
        let cut = outcome.doubt().map(Cut::Doubt).or(cut);
        Run { method: self.method, status, conflict, cut, stats, took }
    }
}

impl Run {
    pub fn doubt(&self) -> Option<Doubt> {
        if let Some(Cut::Doubt(doubt)) = self.cut { Some(doubt) } else { None }
    }
}

impl Cut {
    /// The option that set the limit.
    pub fn limit(self) -> Option<&'static str> {
        match self {
            Self::Timeout(_) => Some("timeout"),
            Self::MaxGuesses(_) => Some("max-guesses"),
            Self::Stuck | Self::Doubt(_) => None,
        }
    }
}

/// The verdict of any method that reached one. They cannot disagree.
pub fn joint_status(runs: &[Run]) -> Status {
    runs.iter().find(|run| run.cut.is_none()).map_or(Status::Unknown, |run| run.status)
}
