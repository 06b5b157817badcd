//! The progress bar. It is redrawn as results are written, and has no thread of its own.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::render::words;

/// A shorter run is over before a bar could be read.
const DELAY: Duration = Duration::from_millis(500);

/// Dropping it clears the bar.
pub(super) enum Progress {
    Off,
    Waiting { extent: Option<u64> },
    Shown(ProgressBar),
}

impl Progress {
    pub(super) fn new(extent: Option<u64>) -> Self {
        if io::stderr().is_terminal() { Self::Waiting { extent } } else { Self::Off }
    }

    pub(super) fn update(&mut self, started: Instant, reach: u64, records: u64) {
        if let Self::Waiting { extent } = *self
            && started.elapsed() >= DELAY
        {
            *self = Self::Shown(bar(extent, reach, started.elapsed()));
        }
        if let Self::Shown(bar) = self {
            bar.set_position(reach.max(bar.position()));
            bar.set_message(words::quantity(records, "puzzle"));
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub(super) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match self {
            Self::Shown(bar) => bar.suspend(write),
            _ => write(),
        }
    }
}

fn bar(extent: Option<u64>, reach: u64, elapsed: Duration) -> ProgressBar {
    let template = match extent {
        Some(_) => "{wide_bar} {percent:>3}%  {msg}, {eta} left",
        None => "{spinner} {msg} in {elapsed}",
    };
    let style = ProgressStyle::with_template(template);
    let bar = ProgressBar::with_draw_target(extent, ProgressDrawTarget::stderr_with_hz(10))
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
        .with_position(reach)
        .with_elapsed(elapsed);
    // Otherwise the work before the bar appeared would seem to have taken no time.
    bar.reset_eta();
    bar
}
