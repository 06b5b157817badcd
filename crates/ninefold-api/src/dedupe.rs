//! Which puzzles of a series are kept.

use ninefold::equivalence::{Key, KeySet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Kept,
    /// An earlier one is equivalent.
    Repeated,
    /// One of the other set is.
    Leaked,
}

#[derive(Default)]
pub struct Dedupe {
    pub against: KeySet,
    seen: KeySet,
}

impl Dedupe {
    /// That of the next puzzle.
    pub fn fate(&mut self, key: Key) -> Fate {
        if self.against.contains(&key) {
            Fate::Leaked
        } else if self.seen.insert(key) {
            Fate::Kept
        } else {
            Fate::Repeated
        }
    }
}
