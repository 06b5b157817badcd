//! Signs of life on standard error, if that is a terminal: a bar or a spinner, and later some advice.
//!
//! A thread of its own draws them, since one puzzle or one read may take minutes. It keeps off the
//! screen while the program only waits, for then a pager or a typist may be using it.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use ninefold_text::words;

const TICK: Duration = Duration::from_millis(100);
/// A shorter run is over before a bar could be read.
const BAR_DELAY: Duration = Duration::from_millis(500);
const ADVICE_DELAY: Duration = Duration::from_secs(10);

static PROGRESS: OnceLock<Mutex<Progress>> = OnceLock::new();

#[derive(Default)]
struct Progress {
    bar: Option<ProgressBar>,
    advice: Option<&'static str>,
    /// Where the bar is full, and how far it has come.
    extent: Option<u64>,
    reach: u64,
    records: u64,
    /// How many batches are being worked on.
    batches: usize,
    /// When the read or write began that has not returned yet.
    reading: Option<Instant>,
    writing: Option<Instant>,
    /// The time since the program last only waited.
    busy: Duration,
    is_over: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Wait {
    Input,
    Output,
}

/// `advice` tells how to bound the work, if the command has a way.
pub(crate) fn start(advice: Option<&'static str>) {
    if !io::stderr().is_terminal() {
        return;
    }
    PROGRESS.get_or_init(|| Mutex::new(Progress { advice, ..Progress::default() }));
    let _ = thread::Builder::new().spawn(|| {
        loop {
            thread::sleep(TICK);
            update(Progress::tick);
        }
    });
}

/// Clears the bar for good.
pub(crate) fn end() {
    update(|progress| {
        progress.is_over = true;
        progress.hide();
    });
}

pub(crate) fn set_extent(extent: Option<u64>) {
    update(|progress| progress.extent = extent);
}

pub(crate) fn advance(reach: u64, records: u64) {
    update(|progress| (progress.reach, progress.records) = (reach.max(progress.reach), records));
}

pub(crate) fn work_on_batch<T>(work: impl FnOnce() -> T) -> T {
    update(|progress| progress.batches += 1);
    let result = work();
    update(|progress| progress.batches -= 1);
    result
}

/// Makes a `call` that may block on another program or a person.
pub(crate) fn wait_for<T>(wait: Wait, call: impl FnOnce() -> T) -> T {
    let note = |since: fn() -> Option<Instant>| {
        update(|progress| match wait {
            Wait::Input => progress.reading = since(),
            Wait::Output => progress.writing = since(),
        });
    };
    note(|| Some(Instant::now()));
    let result = call();
    note(|| None);
    result
}

/// Takes the bar off the screen while `write` runs. It must not come back to this module.
pub(crate) fn suspend<T>(write: impl FnOnce() -> T) -> T {
    match lock().as_ref().map(|progress| &progress.bar) {
        Some(Some(bar)) => bar.suspend(write),
        _ => write(),
    }
}

fn lock() -> Option<MutexGuard<'static, Progress>> {
    Some(PROGRESS.get()?.lock().unwrap_or_else(PoisonError::into_inner))
}

fn update(change: impl FnOnce(&mut Progress)) {
    if let Some(mut progress) = lock() {
        change(&mut progress);
    }
}

impl Progress {
    fn tick(&mut self) {
        let is_long = |since: Option<Instant>| since.is_some_and(|it| it.elapsed() > 2 * TICK);
        if self.is_over || is_long(self.writing) || self.batches == 0 && is_long(self.reading) {
            return self.hide();
        }
        self.busy += TICK;
        if self.busy < BAR_DELAY {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let target = ProgressDrawTarget::stderr();
            let bar = ProgressBar::with_draw_target(None, target).with_elapsed(self.busy);
            // Otherwise the work before the bar appeared would seem to have taken no time.
            let bar = bar.with_position(self.reach);
            bar.reset_eta();
            bar
        });
        let template = match self.extent.filter(|_| self.reach > 0) {
            Some(extent) if self.reach < extent => {
                "{spinner} {wide_bar} {percent:>3}%  {msg} in {elapsed}, {eta} left"
            }
            _ => "{spinner} {msg} in {elapsed}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is sound"));
        bar.set_length(self.extent.unwrap_or(0));
        bar.set_message(words::quantity(self.records, "puzzle"));
        bar.set_position(self.reach);
        bar.tick();
        if let Some(advice) = self.advice.take_if(|_| self.busy >= ADVICE_DELAY) {
            bar.println(format!("Still working. {advice}"));
        }
    }

    fn hide(&mut self) {
        self.busy = Duration::ZERO;
        self.bar.take().iter().for_each(ProgressBar::finish_and_clear);
    }
}
