//! The first puzzles of an input, for the user to choose from.

use ninefold::format::{Batch, ParseError, Reader};
use serde::Serialize;

use super::game::{Game, LARGEST_SIDE};

const MOST_RECORDS: usize = 1000;

#[derive(Default, Serialize)]
pub struct PuzzleList {
    puzzles: Vec<Game>,
    faults: Vec<String>,
    /// Whether the input goes on.
    more: bool,
}

impl PuzzleList {
    pub(super) fn read(bytes: &[u8]) -> Self {
        let (mut list, mut batch) = (Self::default(), Batch::new());
        let mut reader = Reader::new(bytes);
        while let Some(room) = list.room() {
            match reader.read_batch(&mut batch, room) {
                Ok(true) => list.add(&batch, ParseError::to_string),
                Ok(false) => break,
                Err(error) => list.faults.push(error.to_string()),
            }
        }
        list
    }

    /// How many records to read next: one more than fit, to learn if there are more.
    pub fn room(&self) -> Option<usize> {
        (!self.more).then(|| (MOST_RECORDS + 1).saturating_sub(self.len()).max(1))
    }

    pub fn add(&mut self, batch: &Batch, describe: impl Fn(&ParseError) -> String) {
        for record in batch.records() {
            self.more = self.len() >= MOST_RECORDS;
            match record.position() {
                _ if self.more => return,
                Ok(position) if position.grid().shape().side() > LARGEST_SIDE => {
                    let (place, side) = (record.location(), position.grid().shape().side());
                    self.faults.push(format!(
                        "{place}: this grid is {side}×{side}, and the page shows up to \
                         {LARGEST_SIDE}×{LARGEST_SIDE}; ninefold solve takes it"
                    ));
                }
                Ok(position) => {
                    self.puzzles.push(Game::of_record(&record, &position, self.len() + 1))
                }
                Err(error) => self.faults.push(describe(error)),
            }
        }
    }

    pub fn fault_if_empty(&self) -> Option<&str> {
        self.faults.first().filter(|_| self.puzzles.is_empty()).map(String::as_str)
    }

    fn len(&self) -> usize {
        self.puzzles.len() + self.faults.len()
    }
}
