//! The shortest chains from one assumption, breadth first.

use super::chain::Strong;
use super::graph::{Graph, Id, Links};
use crate::logic::classic::Cells;
use crate::puzzle::set::Member;
use crate::{Candidate, Shape};

/// The last strong link of a chain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tip {
    off: Id,
    pub(super) on: Id,
    /// The place of the link's group among those of its nodes.
    group: u8,
    /// The tip before it.
    parent: Option<u16>,
    /// How many strong links the chain has.
    pub(super) length: usize,
}

/// One chain to each node that the assumption makes true, and every way back to the origin from
/// the end of one of them. No chain has a candidate twice, but for the origin at both ends.
#[derive(Debug)]
pub(super) struct Tree {
    pub(super) origin: Id,
    /// Shortest first.
    pub(super) tips: Vec<Tip>,
}

/// A tree as it grows.
struct ChainSearch<'a> {
    graph: &'a Graph,
    links: Links,
    tree: Tree,
    is_reached: [bool; 729],
    /// By node: whether some tip starts from it.
    is_off: [bool; 729],
    /// By digit: the cells where it could, if false, still make something new true.
    open: [Cells; 9],
}

impl Tree {
    /// The chains of up to `longest` strong links that follow if `origin` is true.
    pub(super) fn if_true(graph: &Graph, links: Links, origin: Id, longest: usize) -> Self {
        let mut search = ChainSearch::new(graph, links, origin);
        search.turn_on(origin, None);
        search.grow(longest)
    }

    /// The chains of up to `longest` strong links that follow if `origin` is false.
    pub(super) fn if_false(graph: &Graph, links: Links, origin: Id, longest: usize) -> Self {
        let mut search = ChainSearch::new(graph, links, origin);
        search.turn_off(origin, None);
        search.grow(longest)
    }

    /// The chains that end by making the origin true, other than by going straight back.
    pub(super) fn returns(&self) -> impl Iterator<Item = Tip> {
        self.tips.iter().copied().filter(|tip| tip.on == self.origin && tip.length > 1)
    }

    pub(super) fn chain_to(&self, tip: Tip, graph: &Graph) -> Vec<Strong> {
        let strong = |tip: Tip| {
            let (off, on) = (graph.candidate(tip.off), graph.candidate(tip.on));
            let unit = usize::from(tip.group).checked_sub(1);
            let unit = unit.and_then(|unit| Shape::CLASSIC.units_of(on.cell).nth(unit));
            Strong { off, on, unit }
        };
        let mut chain = Vec::from_iter(self.back_from(Some(tip)).map(strong));
        chain.reverse();
        chain
    }

    /// The false and the true end of each strong link, from the last.
    pub(super) fn links_to(&self, tip: Tip, graph: &Graph) -> impl Iterator<Item = [Candidate; 2]> {
        self.back_from(Some(tip)).map(|tip| [graph.candidate(tip.off), graph.candidate(tip.on)])
    }

    fn back_from(&self, tip: Option<Tip>) -> impl Iterator<Item = Tip> {
        std::iter::successors(tip, |tip| Some(self.tips[usize::from(tip.parent?)]))
    }
}

impl<'a> ChainSearch<'a> {
    fn new(graph: &'a Graph, links: Links, origin: Id) -> Self {
        let tree = Tree { origin, tips: Vec::with_capacity(64) };
        Self {
            graph,
            links,
            tree,
            is_reached: [false; 729],
            is_off: [false; 729],
            open: graph.linked_cells(links),
        }
    }

    fn grow(mut self, longest: usize) -> Tree {
        let origin = self.tree.origin;
        for next in 0.. {
            match self.tree.tips.get(usize::from(next)) {
                Some(tip) if tip.on == origin => {}
                Some(tip) if tip.length < longest => self.turn_on(tip.on, Some(next)),
                _ => break,
            }
        }
        self.tree
    }

    #[inline]
    fn turn_on(&mut self, on: Id, tip: Option<u16>) {
        let open = self.open[usize::from(self.graph.candidate(on).digit.bit())];
        self.graph.for_each_weak_link(on, self.links, open, |off| {
            if off != self.tree.origin {
                self.turn_off(off, tip);
            }
        });
    }

    #[inline]
    fn turn_off(&mut self, off: Id, parent: Option<u16>) {
        let (before, mut is_spent) =
            (parent.map(|parent| self.tree.tips[usize::from(parent)]), true);
        let was_met = self.is_off[usize::from(off)] | self.is_reached[usize::from(off)];
        for (on, group) in self.graph.partners(off, self.links) {
            if self.is_reached[usize::from(on)] {
                continue;
            }
            let is_return = on == self.tree.origin;
            let repeats = |tip: Tip| tip.off == off || tip.on == off || tip.off == on && !is_return;
            if !((was_met | self.is_off[usize::from(on)])
                && self.tree.back_from(before).any(repeats))
            {
                let length = before.map_or(1, |tip| tip.length + 1);
                self.tree.tips.push(Tip { off, on, group: group as u8, parent, length });
                (self.is_reached[usize::from(on)], self.is_off[usize::from(off)]) =
                    (!is_return, true);
            }
            is_spent &= self.is_reached[usize::from(on)];
        }
        let Candidate { cell, digit } = self.graph.candidate(off);
        let open = &mut self.open[usize::from(digit.bit())];
        *open = *open - if is_spent { Cells::only(cell) } else { Cells::EMPTY };
    }
}
