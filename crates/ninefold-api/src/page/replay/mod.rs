//! Any moment of a search, by the number of its event.
//!
//! A search is the same each time it is run, so the page needs no handle, and a restart of the
//! server loses nothing. Bookmarks only save running it again from the start.

mod cursor;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ninefold::{Grid, Interrupt};
use web_time::Instant;

use super::{Answer, Refusal, json};
use crate::search::Plan;
use cursor::Cursor;

/// A far goal is reached over many calls, each of which shows how far it has come.
const SLICE: Duration = Duration::from_millis(50);
const MOST_SEARCHES: usize = 4;
const MOST_BOOKMARKS: usize = 64;
/// The least work between two bookmarks.
const BOOKMARK_GAP: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct Replays(Mutex<VecDeque<Replay>>);

struct Replay {
    puzzle: Grid,
    plan: Plan,
    /// In order, and never empty. The first is the start.
    bookmarks: Vec<Cursor>,
    /// Where the last call ended.
    latest: Cursor,
}

impl Replays {
    /// The frame after event `number`, or after the last that a slice of time reaches.
    pub(super) fn frame(&self, puzzle: &Grid, plan: Plan, number: u64, stop: &Interrupt) -> Answer {
        let mut cursor =
            self.nearest(puzzle, plan, number).unwrap_or_else(|| Cursor::new(puzzle, plan));
        let first = (cursor.number() == 0).then(|| cursor.clone());
        cursor.advance(number, Instant::now() + SLICE);
        // An interrupted search has ended before its time, so it must not be kept.
        if stop.is_raised() {
            return Err(Refusal::Stopped);
        }
        let frame = json(&cursor.frame(puzzle, plan));
        self.keep(puzzle, plan, first, cursor);
        frame
    }

    fn nearest(&self, puzzle: &Grid, plan: Plan, number: u64) -> Option<Cursor> {
        let replays = self.lock();
        let replay = replays.iter().find(|replay| replay.is_of(puzzle, plan))?;
        let cursors = replay.bookmarks.iter().chain([&replay.latest]);
        cursors.filter(|it| it.number() <= number).max_by_key(|it| it.number()).cloned()
    }

    fn keep(&self, puzzle: &Grid, plan: Plan, first: Option<Cursor>, cursor: Cursor) {
        let mut replays = self.lock();
        let known = replays.iter().position(|replay| replay.is_of(puzzle, plan));
        let bookmarks =
            known.and_then(|index| replays.remove(index)).map(|replay| replay.bookmarks);
        let Some(mut bookmarks) = bookmarks.or(first.map(|first| vec![first])) else { return };
        bookmark(&mut bookmarks, &cursor);
        replays.push_front(Replay { puzzle: puzzle.clone(), plan, bookmarks, latest: cursor });
        replays.truncate(MOST_SEARCHES);
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Replay>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Replay {
    fn is_of(&self, puzzle: &Grid, plan: Plan) -> bool {
        self.puzzle == *puzzle && self.plan == plan
    }
}

/// Bookmarks stay close together near `cursor`, where the next step back will be, and thin out
/// with distance from it.
fn bookmark(bookmarks: &mut Vec<Cursor>, cursor: &Cursor) {
    let place = bookmarks.partition_point(|it| it.number() <= cursor.number());
    if cursor.work().saturating_sub(bookmarks[place - 1].work()) < BOOKMARK_GAP {
        return;
    }
    bookmarks.insert(place, cursor.clone());
    let worth = |index: usize| {
        let [before, this, after] = [index - 1, index, index + 1].map(|i| bookmarks[i].number());
        (after - before) as f64 / this.abs_diff(cursor.number()) as f64
    };
    if bookmarks.len() > MOST_BOOKMARKS
        && let Some(least) = (1..bookmarks.len() - 1).min_by(|&a, &b| worth(a).total_cmp(&worth(b)))
    {
        bookmarks.remove(least);
    }
}
