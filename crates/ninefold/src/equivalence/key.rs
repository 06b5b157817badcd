//! Telling repeated puzzles, by the million.

use std::collections::HashSet;
use std::fmt::Write;

use crate::{Grid, Position};

/// Each grows on its own, so the memory of all is never held twice.
const SHARDS: usize = 64;

/// What a puzzle shares with its repeats, and with no other puzzle.
///
/// It is the [`minlex`](super::minlex) form where there is one. Any other puzzle is compared exactly:
/// by its boxes, its givens, its rules in any order, and the pencil marks that it needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// Each row is a decimal number.
    Minlex([u32; 9]),
    Exact(Box<str>),
}

/// A set of [`Key`]s. Those of classic puzzles take 42 to 85 bytes each.
#[derive(Clone, Debug)]
pub struct KeySet {
    classic: Vec<HashSet<[u32; 9]>>,
    exact: HashSet<Box<str>>,
}

impl Key {
    /// That of `puzzle`.
    pub fn of(puzzle: &Grid) -> Self {
        let Some(form) = super::minlex(puzzle) else { return Self::exact(puzzle) };
        let number = |row: &[u8]| row.iter().fold(0, |sum, &digit| sum * 10 + u32::from(digit));
        Self(Kind::Minlex(std::array::from_fn(|row| number(&form.values()[9 * row..][..9]))))
    }

    fn exact(puzzle: &Grid) -> Self {
        let mut rules = Vec::from_iter(puzzle.rules().iter().map(ToString::to_string));
        rules.sort_unstable();
        let (words, drawings) = (puzzle.rules_text(), puzzle.has_unread_drawings());
        let mut text = format!("{} {puzzle} {rules:?} {words:?} {drawings}", puzzle.shape());
        if puzzle.needs_marks() {
            let position = Position::new(puzzle);
            for cell in position.blank_cells() {
                let _ = write!(text, " {:x}", position.candidates(cell).bits());
            }
        }
        Self(Kind::Exact(text.into()))
    }

    /// Whether it is shared only by the very same puzzle, and not by equivalent ones.
    pub fn is_exact(&self) -> bool {
        matches!(self.0, Kind::Exact(_))
    }
}

impl Default for KeySet {
    fn default() -> Self {
        Self { classic: vec![HashSet::new(); SHARDS], exact: HashSet::new() }
    }
}

impl KeySet {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `key`, and says whether it is new.
    pub fn insert(&mut self, key: Key) -> bool {
        match key.0 {
            Kind::Minlex(rows) => self.classic[shard(&rows)].insert(rows),
            Kind::Exact(text) => self.exact.insert(text),
        }
    }

    /// Whether it has `key`.
    pub fn contains(&self, key: &Key) -> bool {
        match &key.0 {
            Kind::Minlex(rows) => self.classic[shard(rows)].contains(rows),
            Kind::Exact(text) => self.exact.contains(text),
        }
    }
}

fn shard(rows: &[u32; 9]) -> usize {
    let mixed = rows.iter().fold(0u32, |sum, row| (sum ^ row).wrapping_mul(0x9E37_79B1));
    (mixed >> 16) as usize % SHARDS
}
