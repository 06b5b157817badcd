//! Puts the results of numbered batches back in order, and decides when the run is over.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Error, Result};

use super::report::{Chunk, Stopped};
use super::sink::Sink;

/// Results that are early are parked, so that their workers need not idle behind a slow batch.
/// Past this many bytes of them, workers do wait.
const MOST_PARKED: usize = 12 << 20;

pub(super) struct Sequencer {
    state: Mutex<State>,
    turn_passed: Condvar,
    ended: Condvar,
}

struct State {
    /// Taken away when the run is over.
    sink: Option<Sink>,
    /// The number of the batch to be written next.
    turn: u64,
    parked: BTreeMap<u64, Chunk>,
    parked_bytes: usize,
    /// The run is over when `turn` reaches this.
    last_turn: u64,
    failure: Option<Error>,
}

impl Sequencer {
    pub(super) fn new(sink: Sink) -> Self {
        let state = State {
            sink: Some(sink),
            turn: 0,
            parked: BTreeMap::new(),
            parked_bytes: 0,
            last_turn: u64::MAX,
            failure: None,
        };
        Self { state: Mutex::new(state), turn_passed: Condvar::new(), ended: Condvar::new() }
    }

    pub(super) fn wait_for_turn(&self, number: u64) -> Result<(), Stopped> {
        self.wait_until(|state| state.turn == number).map(drop)
    }

    /// Waits for the turn of batch `number`, writes `chunk`, and keeps the turn.
    pub(super) fn write_part(&self, number: u64, chunk: &Chunk) -> Result<(), Stopped> {
        let mut state = self.wait_until(|state| state.turn == number)?;
        state.write(chunk);
        self.announce(&state)
    }

    /// Writes or parks the last `chunk` of batch `number`.
    pub(super) fn write_last(&self, number: u64, chunk: &Chunk) -> Result<(), Stopped> {
        let mut guard =
            self.wait_until(|state| state.turn == number || state.parked_bytes < MOST_PARKED)?;
        let state = &mut *guard;
        if state.turn != number {
            state.parked_bytes += chunk.size();
            state.parked.insert(number, chunk.clone());
            return Ok(());
        }
        state.write(chunk);
        state.turn += 1;
        while let Some(chunk) = state.parked.remove(&state.turn) {
            state.parked_bytes -= chunk.size();
            state.write(&chunk);
            state.turn += 1;
        }
        self.announce(state)
    }

    /// The inputs gave so many `batches`, and then had this `ending`. Those are still written.
    pub(super) fn end_after(&self, batches: u64, ending: Result<()>) {
        let mut state = self.lock();
        if !state.is_over() {
            (state.last_turn, state.failure) = (batches, ending.err());
            let _ = self.announce(&state);
        }
    }

    /// Ends the run now.
    pub(super) fn abort(&self, error: Error) {
        let mut state = self.lock();
        state.fail(error);
        let _ = self.announce(&state);
    }

    /// Gives the sink back if the run succeeds, and drops it if not.
    pub(super) fn wait_for_end(&self) -> Result<Sink> {
        let waited = self.ended.wait_while(self.lock(), |state| !state.is_over());
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        let sink = state.sink.take().context("internal error: the run ended twice");
        state.failure.take().map_or(sink, Err)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_until(&self, ready: impl Fn(&State) -> bool) -> Result<MutexGuard<'_, State>, Stopped> {
        let waited =
            self.turn_passed.wait_while(self.lock(), |state| !state.is_over() && !ready(state));
        waited.ok().filter(|state| !state.is_over()).ok_or(Stopped)
    }

    fn announce(&self, state: &State) -> Result<(), Stopped> {
        self.turn_passed.notify_all();
        if state.is_over() {
            self.ended.notify_one();
            return Err(Stopped);
        }
        Ok(())
    }
}

impl State {
    fn is_over(&self) -> bool {
        self.turn >= self.last_turn
    }

    fn write(&mut self, chunk: &Chunk) {
        if self.is_over() {
            return;
        }
        match self.sink.as_mut().map(|sink| sink.write(chunk)) {
            Some(Err(error)) => self.fail(error),
            _ if chunk.ends_run => self.last_turn = self.turn,
            _ => {}
        }
    }

    fn fail(&mut self, error: Error) {
        (self.last_turn, self.failure) = (0, Some(error));
    }
}
