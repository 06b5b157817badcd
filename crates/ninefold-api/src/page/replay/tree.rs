//! The part of a search's tree that is on the screen: the path that stands, and the guesses that
//! were last taken back.
//!
//! Children die before their parents, so the oldest dead node is always a leaf. Freeing it first
//! folds a dead branch up from its tips.

use std::collections::VecDeque;

use ninefold::Position;
use ninefold::logic::Step;
use ninefold::search::{Event, EventKind};
use serde::Serialize;

use crate::json::{CandidateObject, candidate};
use crate::search::{Keeper, Node, Recorder};

pub(super) const MOST_DEAD: usize = 28;

#[derive(Clone, Default)]
pub(super) struct Tree(Recorder<Latest>);

#[derive(Clone, Default)]
struct Latest {
    /// Each with the id of its parent, oldest first.
    dead: VecDeque<(u64, Node)>,
    /// The logical moves on the path, each with its depth.
    steps: Vec<(usize, Step)>,
}

impl Keeper for Latest {
    fn keep(&mut self, parent: &mut Node, node: Node) {
        if self.dead.len() == MOST_DEAD {
            self.dead.pop_front();
        }
        self.dead.push_back((parent.id, node));
    }

    fn note_step(&mut self, depth: usize, step: &Step) {
        self.steps.push((depth, step.clone()));
    }
}

#[derive(Serialize)]
pub(super) struct NodeObject {
    id: u64,
    parent: Option<u64>,
    guess: Option<CandidateObject>,
    number: u64,
    logic_steps: u32,
    freed: u64,
    dead_end: bool,
    fade: Option<f32>,
}

impl Tree {
    pub(super) fn follow(&mut self, event: &Event) {
        self.0.record(event);
        let (depth, steps) = (self.0.path.len(), &mut self.0.keeper.steps);
        match event.kind() {
            EventKind::Backtrack => steps.truncate(steps.partition_point(|it| it.0 <= depth)),
            EventKind::Restart => steps.clear(),
            _ => {}
        }
    }

    pub(super) fn event_count(&self) -> u64 {
        self.0.count
    }

    /// Makes the guesses and the steps that stand.
    pub(super) fn play_path(&self, position: &mut Position) {
        let mut steps = self.0.keeper.steps.iter().peekable();
        for (depth, node) in self.standing().enumerate() {
            node.guess.into_iter().for_each(|guess| drop(position.enter(guess)));
            while let Some((_, step)) = steps.next_if(|it| it.0 == depth) {
                position.apply(step);
            }
        }
    }

    /// Parents first.
    pub(super) fn nodes(&self) -> Vec<NodeObject> {
        let dead = &self.0.keeper.dead;
        let object = |parent: u64, node: &Node, fade| {
            let kept = dead.iter().filter(|it| it.0 == node.id).map(|it| it.1.size);
            let is_dead_end =
                node.ending.as_ref().is_some_and(|it| it.kind() == EventKind::DeadEnd);
            let has_children = node.branches > 0;
            NodeObject {
                id: node.id,
                parent: node.guess.map(|_| parent),
                guess: node.guess.map(candidate),
                number: node.number,
                logic_steps: node.moves,
                freed: node.size - u64::from(node.guess.is_some()) - kept.sum::<u64>(),
                dead_end: is_dead_end && !has_children,
                fade,
            }
        };
        let parents = [0].into_iter().chain(self.standing().map(|node| node.id));
        let standing =
            parents.zip(self.standing()).map(|(parent, node)| object(parent, node, None));
        let fading = (0u8..).zip(dead.iter().rev());
        let fading = fading.map(|(age, (parent, node))| {
            object(*parent, node, Some(f32::from(age) / MOST_DEAD as f32))
        });
        let mut nodes = Vec::from_iter(standing.chain(fading));
        nodes.sort_by_key(|node| node.id);
        nodes
    }

    fn standing(&self) -> impl Iterator<Item = &Node> {
        [&self.0.root].into_iter().chain(&self.0.path)
    }
}
