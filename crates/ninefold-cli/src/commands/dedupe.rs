//! `ninefold dedupe`.

use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};
use clap::ValueHint;
use indicatif::HumanCount;
use ninefold::equivalence::{Key, KeySet};
use ninefold::format::Batch;
use ninefold_api::dedupe::{Dedupe, Fate};
use ninefold_text::{message, words};

use super::rewrite::{Options, Rewrite, Writer};
use crate::exit::Exit;
use crate::input::Inputs;
use crate::pipeline::Stopped;
use crate::terminal;

const EXAMPLES: &str = "\
Examples:
  ninefold dedupe data.csv -o distinct.csv
  ninefold dedupe test.csv --against train.csv -o clean.csv

The first of each set of equivalent puzzles is kept. Classic 9×9 puzzles are compared by their minlex
forms, and all others exactly. By default a table becomes CSV and JSON stays JSON, with their other fields.

Exit codes:
  0  every puzzle was read, however many were dropped
  2  bad usage, unreadable input or a failed write";

/// Drop repeated puzzles, even if relabelled, permuted or transposed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Also drop puzzles that are equivalent to one in FILE; may be given more than once
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    against: Vec<OsString>,

    #[command(flatten)]
    options: Options,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let Arguments { against, options } = arguments;
    let (opened, others) = options.files.open_with(against)?;
    let mut state = State::default();
    state.dedupe.against = keys_of(others).context("--against")?;
    let command = Arc::new(Mutex::new(state));
    let exit = options.run_on(&command, opened)?;
    let state = command.lock().unwrap_or_else(PoisonError::into_inner);
    terminal::say(&state.summary(!against.is_empty()));
    Ok(exit)
}

/// A puzzle that was passed over could leak, so all must be read.
fn keys_of(mut inputs: Inputs) -> Result<KeySet> {
    let (mut keys, mut batch) = (KeySet::new(), Batch::new());
    while let Some(source) = inputs.read(&mut batch, 1024)? {
        for record in batch.records() {
            let puzzle =
                record.puzzle().map_err(|error| anyhow!(message::unreadable(&*source, error)))?;
            keys.insert(Key::of(puzzle));
        }
    }
    Ok(keys)
}

#[derive(Default)]
struct State {
    dedupe: Dedupe,
    kept: u64,
    repeated: u64,
    leaked: u64,
    compared_exactly: u64,
}

impl Rewrite for Mutex<State> {
    const KEEPS_FIELDS: bool = true;

    fn run(&self, batch: &Batch, writer: &mut Writer) -> Result<(), Stopped> {
        let mut keys = Vec::from_iter(batch.puzzles().iter().map(Key::of)).into_iter();
        // Which is the first must not depend on the threads.
        writer.report.wait_for_turn()?;
        let mut state = self.lock().map_err(|_| Stopped)?;
        for record in batch.records() {
            let key = record.puzzle().ok().and_then(|_| keys.next());
            if key.is_some_and(|key| state.keeps(key)) {
                writer.write(&record, None);
            }
            writer.end(&record);
        }
        Ok(())
    }
}

impl State {
    fn keeps(&mut self, key: Key) -> bool {
        self.compared_exactly += u64::from(key.is_exact());
        let fate = self.dedupe.fate(key);
        match fate {
            Fate::Kept => self.kept += 1,
            Fate::Repeated => self.repeated += 1,
            Fate::Leaked => self.leaked += 1,
        }
        fate == Fate::Kept
    }

    fn summary(&self, has_against: bool) -> String {
        let gone = self.repeated + self.leaked;
        let [kept, dropped, repeated, leaked] =
            [self.kept, gone, self.repeated, self.leaked].map(HumanCount);
        let mut text = format!(
            "Kept {kept} of {}, and dropped {dropped}",
            words::quantity(self.kept + gone, "puzzle")
        );
        if has_against {
            text += &format!(": {leaked} for --against, and {repeated} for an earlier one");
        }
        if self.compared_exactly > 0 {
            let puzzles = words::quantity(self.compared_exactly, "puzzle");
            text += &format!(
                ".\nCompared exactly, and not by equivalence: {puzzles} of another size, or with other rules or pencil marks"
            );
        }
        text + ".\n"
    }
}
