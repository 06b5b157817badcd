//! Builds a search's tree from its events, in bounded memory.
//!
//! Nobody knows which path wins until the end, so the whole path is kept, and of each subtree that
//! dies, the top: more than a picture has room for. Sizes are counted before anything is dropped.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use ninefold::search::{Event, EventKind};
use ninefold::{Candidate, Grid};

use super::SMALL;
use crate::plan::{Plan, Run};

/// A dead subtree is cut back to this many nodes when it has several times as many.
const KEPT: usize = 128;
const MOST_KEPT: usize = 4 * KEPT;

/// A guess, or the puzzle at the root, with all that was tried below it.
#[derive(Default)]
pub(crate) struct Node {
    pub(crate) guess: Option<Candidate>,
    /// The logical moves that followed the guess.
    pub(crate) moves: u32,
    /// The dead end or the solution that those led to.
    pub(crate) ending: Option<Event>,
    /// Whether it still stood when the search ended.
    pub(crate) stands: bool,
    /// The guesses in the subtree, its own included, whether they are kept or not.
    pub(super) size: u64,
    /// The children that it has had.
    pub(super) branches: u64,
    /// The first of those, then the one that stands.
    pub(super) children: Vec<Node>,
    /// No fewer than the descendants that are kept.
    kept: usize,
}

pub(crate) fn record_tree(plan: &Plan, puzzle: &Grid) -> (Node, Run) {
    let mut recorder = Recorder::default();
    let Ok(run) = plan.follow::<Infallible>(puzzle, |event| {
        recorder.record(event);
        Ok(Duration::ZERO)
    });
    (recorder.finish(), run)
}

#[derive(Default)]
struct Recorder {
    root: Node,
    path: Vec<Node>,
}

impl Recorder {
    #[inline]
    fn record(&mut self, event: Event) {
        match event.kind() {
            EventKind::Guess => {
                let guess = event.cell().zip(event.digit());
                let guess = guess.map(|(cell, digit)| Candidate::new(cell, digit));
                self.path.push(Node { guess, size: 1, ..Node::default() });
            }
            // Each new start repeats the root's moves, which are counted once.
            EventKind::Deduce if self.tip().branches == 0 => self.tip().moves += 1,
            EventKind::DeadEnd | EventKind::Solved => self.tip().ending = Some(event),
            EventKind::Backtrack => self.close(),
            EventKind::Restart => (0..self.path.len()).for_each(|_| self.close()),
            _ => {}
        }
    }

    fn finish(mut self) -> Node {
        while !self.path.is_empty() {
            self.tip().stands = true;
            self.close();
        }
        self.root
    }

    fn tip(&mut self) -> &mut Node {
        self.path.last_mut().unwrap_or(&mut self.root)
    }

    /// Hands the last node of the path to its parent.
    #[inline]
    fn close(&mut self) {
        let Some(mut node) = self.path.pop() else { return };
        if !node.stands && node.kept > MOST_KEPT {
            node.cut_back();
        }
        let parent = self.tip();
        parent.size += node.size;
        parent.branches += 1;
        if node.stands || parent.branches <= SMALL {
            parent.kept += node.kept + 1;
            parent.children.push(node);
        }
    }
}

impl Node {
    fn cut_back(&mut self) {
        self.kept = KEPT;
        let (mut room, mut queue) = (KEPT, VecDeque::from([self]));
        while let Some(node) = queue.pop_front() {
            match room.checked_sub(node.children.len()) {
                Some(left) => room = left,
                None => node.children = Vec::new(),
            }
            queue.extend(&mut node.children);
        }
    }
}
