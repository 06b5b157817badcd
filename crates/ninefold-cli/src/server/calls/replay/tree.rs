//! The part of a search's tree that is on the screen: the path that stands, and the guesses that
//! were last taken back.
//!
//! Children die before their parents, so the oldest dead node is always a leaf. Freeing it first
//! folds a dead branch up from its tips.

use std::collections::VecDeque;

use ninefold::logic::Step;
use ninefold::search::{Event, EventKind};
use ninefold::{Candidate, Position};
use serde::Serialize;

use crate::render::json::{CandidateObject, candidate};

pub(super) const MOST_DEAD: usize = 28;

#[derive(Clone)]
pub(super) struct Tree {
    root: Standing,
    path: Vec<Standing>,
    /// Oldest first.
    dead: VecDeque<Node>,
}

#[derive(Clone, Default)]
struct Standing {
    node: Node,
    steps: Vec<Step>,
    has_children: bool,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The number of the event that made it.
    id: u64,
    parent: u64,
    guess: Option<Candidate>,
    /// The last event before its first child.
    number: u64,
    logic_steps: usize,
    /// The guesses below it, kept or not.
    descendants: u64,
    dead_end: bool,
}

#[derive(Serialize)]
pub(super) struct NodeObject {
    id: u64,
    parent: Option<u64>,
    guess: Option<CandidateObject>,
    number: u64,
    logic_steps: usize,
    freed: u64,
    dead_end: bool,
    fade: Option<f32>,
}

impl Tree {
    pub(super) fn new() -> Self {
        Self { root: Standing::default(), path: Vec::new(), dead: VecDeque::new() }
    }

    pub(super) fn follow(&mut self, event: &Event, number: u64) {
        match event.kind() {
            EventKind::Guess => {
                let tip = self.tip();
                tip.has_children = true;
                let guess = event.cell().zip(event.digit()).map(|(c, d)| Candidate::new(c, d));
                let node =
                    Node { id: number, parent: tip.node.id, guess, number, ..Node::default() };
                self.path.push(Standing { node, ..Standing::default() });
            }
            EventKind::Backtrack => self.take_back(),
            EventKind::Restart => {
                (0..self.path.len()).for_each(|_| self.take_back());
                self.root.steps.clear();
            }
            kind => {
                let Standing { node, steps, has_children } = self.tip();
                steps.extend(event.step().cloned());
                if !*has_children {
                    (node.number, node.logic_steps) = (number, steps.len());
                    node.dead_end = kind == EventKind::DeadEnd;
                }
            }
        }
    }

    /// Makes the guesses and the steps that stand.
    pub(super) fn play_path(&self, position: &mut Position) {
        for Standing { node, steps, .. } in self.standing() {
            node.guess.into_iter().for_each(|guess| drop(position.enter(guess)));
            steps.iter().for_each(|step| position.apply(step));
        }
    }

    /// Parents first.
    pub(super) fn nodes(&self) -> Vec<NodeObject> {
        let dead = self.dead.iter().rev().enumerate();
        let dead = dead.map(|(age, node)| (node, Some(age as f32 / MOST_DEAD as f32)));
        let mut nodes = Vec::from_iter(self.standing().map(|it| (&it.node, None)).chain(dead));
        nodes.sort_by_key(|(node, _)| node.id);
        let object = |&(node, fade): &(&Node, _)| {
            let kept = self.dead.iter().filter(|child| child.parent == node.id);
            NodeObject {
                id: node.id,
                parent: node.guess.map(|_| node.parent),
                guess: node.guess.map(candidate),
                number: node.number,
                logic_steps: node.logic_steps,
                freed: node.descendants - kept.map(|child| child.descendants + 1).sum::<u64>(),
                dead_end: node.dead_end,
                fade,
            }
        };
        nodes.iter().map(object).collect()
    }

    fn standing(&self) -> impl Iterator<Item = &Standing> {
        [&self.root].into_iter().chain(&self.path)
    }

    fn tip(&mut self) -> &mut Standing {
        self.path.last_mut().unwrap_or(&mut self.root)
    }

    /// A branch is counted into its parent when it dies.
    fn take_back(&mut self) {
        let Some(Standing { node, .. }) = self.path.pop() else { return };
        self.tip().node.descendants += node.descendants + 1;
        if self.dead.len() == MOST_DEAD {
            self.dead.pop_front();
        }
        self.dead.push_back(node);
    }
}
