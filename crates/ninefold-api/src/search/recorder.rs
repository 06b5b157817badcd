//! Builds a search's tree from its events, in bounded memory.
//!
//! The path that stands is kept whole, and a [`Keeper`] chooses what stays of each node that leaves
//! it. Sizes are counted before anything is dropped.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use ninefold::logic::Step;
use ninefold::search::{Event, EventKind};
use ninefold::{Candidate, Grid};

use super::{Plan, Run};

/// A tree with no more guesses than this is kept whole.
pub const SMALL: u64 = 48;

/// A dead subtree is cut back to this many nodes when it has several times as many.
const KEPT: usize = 128;
const MOST_KEPT: usize = 4 * KEPT;

/// A guess, or the puzzle at the root, with all that was tried below it.
#[derive(Clone, Default)]
pub struct Node {
    /// The number of the event that made it.
    pub id: u64,
    /// That of the last event before its first child.
    pub number: u64,
    pub guess: Option<Candidate>,
    /// The logical moves that followed the guess.
    pub moves: u32,
    /// The dead end or the solution that it came to.
    pub ending: Option<Event>,
    /// Whether it still stood when the search ended.
    pub stands: bool,
    /// The guesses in the subtree, its own included, whether they are kept or not.
    pub size: u64,
    /// The children that it has had.
    pub branches: u64,
    /// The first of those, then the one that stands.
    pub children: Vec<Node>,
    /// No fewer than the descendants that are kept.
    kept: usize,
}

pub(crate) trait Keeper {
    /// `node` has left the path, and is counted in `parent`.
    fn keep(&mut self, parent: &mut Node, node: Node);

    /// A logical move was made at this depth, from 0.
    fn note_step(&mut self, _depth: usize, _step: &Step) {}
}

#[derive(Clone, Default)]
pub(crate) struct Recorder<K> {
    pub(crate) root: Node,
    pub(crate) path: Vec<Node>,
    /// The events so far.
    pub(crate) count: u64,
    pub(crate) keeper: K,
}

impl<K: Keeper> Recorder<K> {
    #[inline]
    pub(crate) fn record(&mut self, event: &Event) {
        self.count += 1;
        let number = self.count;
        match event.kind() {
            EventKind::Guess => {
                let guess = event.cell().zip(event.digit());
                let guess = guess.map(|(cell, digit)| Candidate::new(cell, digit));
                self.path.push(Node { id: number, number, guess, size: 1, ..Node::default() });
            }
            EventKind::Backtrack => self.close(),
            EventKind::Restart => (0..self.path.len()).for_each(|_| self.close()),
            kind => {
                event
                    .step()
                    .into_iter()
                    .for_each(|step| self.keeper.note_step(self.path.len(), step));
                let tip = self.path.last_mut().unwrap_or(&mut self.root);
                if kind != EventKind::Deduce {
                    tip.ending = Some(event.clone());
                }
                // Each new start repeats the root's moves, which are counted once.
                if tip.branches == 0 {
                    (tip.number, tip.moves) =
                        (number, tip.moves + u32::from(kind == EventKind::Deduce));
                }
            }
        }
    }

    /// Hands the last node of the path to its parent.
    #[inline]
    fn close(&mut self) {
        let Some(node) = self.path.pop() else { return };
        let parent = self.path.last_mut().unwrap_or(&mut self.root);
        parent.size += node.size;
        parent.branches += 1;
        self.keeper.keep(parent, node);
    }
}

/// The whole path, and the top of each dead subtree: more than a picture has room for.
pub fn record_tree(plan: &Plan, puzzle: &Grid) -> (Node, Run) {
    let mut recorder = Recorder::<Tops>::default();
    let Ok(run) = plan.follow::<Infallible>(puzzle, |event| {
        recorder.record(&event);
        Ok(Duration::ZERO)
    });
    while let Some(tip) = recorder.path.last_mut() {
        tip.stands = true;
        recorder.close();
    }
    (recorder.root, run)
}

#[derive(Default)]
struct Tops;

impl Keeper for Tops {
    #[inline]
    fn keep(&mut self, parent: &mut Node, mut node: Node) {
        if !node.stands && node.kept > MOST_KEPT {
            node.cut_back();
        }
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
