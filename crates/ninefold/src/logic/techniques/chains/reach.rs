//! Where every chain leads, for all starts at once and one strong link further each round.
//!
//! This tells which candidates have a chain of a given length, but not the chain. A round is a few
//! passes over the nodes with no branch that depends on the data, and so costs less than one search
//! from one start.

use std::ops::Range;

use super::graph::{GROUPS, Graph, Links, Node};
use super::nodes::Nodes;
use crate::puzzle::set::Member;

/// What the members of a group lead to if they are false.
#[derive(Clone, Copy)]
struct ReachCount<const WORDS: usize> {
    by_any: Nodes<WORDS>,
    by_several: Nodes<WORDS>,
}

#[derive(Clone, Copy)]
struct Row<const WORDS: usize> {
    /// The nodes that it has a weak link to.
    weak_links: Nodes<WORDS>,
    /// What is true if it is true.
    if_true: Nodes<WORDS>,
    /// What is true if it is false.
    if_false: Nodes<WORDS>,
    /// As `if_false`, one round ahead.
    next: Nodes<WORDS>,
}

/// Its sets hold only nodes that have a strong link, and all of those must fit.
pub(super) struct Reach<'a, const WORDS: usize> {
    graph: &'a Graph,
    links: Links,
    /// By node.
    rows: Vec<Row<WORDS>>,
    /// By group.
    counts: [ReachCount<WORDS>; GROUPS],
    by_digit: [Nodes<WORDS>; 9],
    /// `if_false` and `if_true` after each round, for the nodes that have a strong link.
    history: [Vec<Nodes<WORDS>>; 2],
    rounds: usize,
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    const NO_COUNT: ReachCount<WORDS> =
        ReachCount { by_any: Nodes::EMPTY, by_several: Nodes::EMPTY };

    pub(super) fn new(graph: &'a Graph) -> Self {
        let (mut members, mut by_digit) = ([Nodes::EMPTY; GROUPS], [Nodes::EMPTY; 9]);
        for (id, node) in graph.nodes[..graph.linked(Links::Mixed)].iter().enumerate() {
            node.groups.iter().for_each(|&group| members[usize::from(group)] |= Nodes::only(id));
            by_digit[usize::from(node.candidate.digit.bit())] |= Nodes::only(id);
        }
        let row = |(id, node): (usize, &Node)| {
            let [a, b, c, d] = node.groups.map(|group| members[usize::from(group)]);
            let (weak_links, none) = ((a | b | c | d) - Nodes::only(id), Nodes::EMPTY);
            Row { weak_links, if_true: none, if_false: none, next: none }
        };
        let rows = graph.nodes.iter().enumerate().map(row).collect();
        let (counts, history) =
            ([Self::NO_COUNT; GROUPS], [(); 2].map(|()| Vec::with_capacity(1024)));
        Self { graph, links: Links::Mixed, rows, counts, by_digit, history, rounds: 0 }
    }

    /// Forgets all chains. The next round finds those of one strong link.
    pub(super) fn restart(&mut self, links: Links) {
        if self.rounds > 0 {
            self.history.iter_mut().for_each(Vec::clear);
            self.counts.fill(Self::NO_COUNT);
            for row in &mut self.rows {
                (row.if_true, row.if_false, row.next) = (Nodes::EMPTY, Nodes::EMPTY, Nodes::EMPTY);
            }
        }
        (self.links, self.rounds) = (links, 0);
        for &pair in self.graph.pairs(links) {
            let [a, b] = pair.map(usize::from);
            self.rows[a].next |= Nodes::only(b);
            self.rows[b].next |= Nodes::only(a);
        }
    }

    /// Allows one more strong link, and tells whether any chain got further.
    pub(super) fn extend(&mut self) -> bool {
        for &pair in self.graph.pairs(self.links) {
            let [a, b] = pair.map(usize::from);
            let (if_a, if_b) = (self.rows[a].if_true, self.rows[b].if_true);
            self.rows[a].next |= if_b;
            self.rows[b].next |= if_a;
        }
        let linked = self.graph.linked(self.links);
        let has_grown = match self.links {
            Links::Mixed => self.count_reach::<0>(linked),
            _ => self.count_reach::<1>(linked),
        };
        if has_grown {
            self.follow_weak_links(0..linked);
        }
        self.history[0].extend(self.rows[..linked].iter().map(|row| row.if_false));
        self.history[1].extend(self.rows[..linked].iter().map(|row| row.if_true));
        self.rounds += 1;
        has_grown
    }

    /// Takes what is new this round into each node's groups, from its `FIRST` group on.
    fn count_reach<const FIRST: usize>(&mut self, linked: usize) -> bool {
        let mut all_news = Nodes::EMPTY;
        for (node, row) in self.graph.nodes[..linked].iter().zip(&mut self.rows) {
            let news = row.next - row.if_false;
            row.if_false = row.next;
            all_news |= news;
            for &group in &node.groups[FIRST..] {
                let count = &mut self.counts[usize::from(group)];
                count.by_several |= count.by_any & news;
                count.by_any |= news;
            }
        }
        !all_news.is_empty()
    }

    /// A true node makes the rest of its groups false.
    fn follow_weak_links(&mut self, ids: Range<usize>) {
        for (node, row) in self.graph.nodes[ids.clone()].iter().zip(&mut self.rows[ids]) {
            let mut sum = Self::NO_COUNT;
            for &group in &node.groups {
                sum.by_any |= self.counts[usize::from(group)].by_any;
                sum.by_several |= self.counts[usize::from(group)].by_several;
            }
            // What only the node itself leads to does not count.
            row.if_true = sum.by_several | (sum.by_any - row.if_false);
        }
    }

    /// Brings up to date the nodes that have no strong link, which a round leaves out.
    pub(super) fn catch_up(&mut self) {
        self.follow_weak_links(self.graph.linked(self.links)..self.rows.len());
    }

    /// The nodes that, if true, lead to a candidate that they see.
    pub(super) fn refuted(&self) -> impl Iterator<Item = usize> {
        let rows = self.rows.iter().enumerate();
        rows.filter(|(_, row)| !(row.if_true & row.weak_links).is_empty()).map(|(id, _)| id)
    }

    /// The nodes that, if false, lead to themselves.
    pub(super) fn proved(&self) -> impl Iterator<Item = usize> {
        (0..self.graph.linked(self.links)).filter(|&id| self.rows[id].if_false.contains(id))
    }

    /// At least the nodes of every loop, no longer than the chains so far, that removes something
    /// from outside its cells.
    pub(super) fn on_loops(&self) -> Nodes<WORDS> {
        self.refuted().fold(Nodes::EMPTY, |nodes, victim| nodes | self.loops_against(victim))
    }

    /// Such a loop has two candidates that see `victim`, with its digit, of which exactly one is true.
    pub(super) fn loops_against(&self, victim: usize) -> Nodes<WORDS> {
        let digit = self.graph.nodes[victim].candidate.digit;
        let Row { weak_links, if_true, .. } = self.rows[victim];
        let ends = weak_links & if_true & self.by_digit[usize::from(digit.bit())];
        let mut suspects = Nodes::EMPTY;
        for off in ends.iter() {
            let if_false = self.rows[off].if_false;
            for on in (ends & if_false).iter().filter(|&on| self.has_round_trip(off, on)) {
                let on_loop = |&id: &usize| id == on || self.rows[id].if_true.contains(on);
                if_false.iter().filter(on_loop).for_each(|id| suspects |= Nodes::only(id));
            }
        }
        suspects
    }

    /// Whether the chains from `off` false to `on` true, and back, are together short enough.
    fn has_round_trip(&self, off: usize, on: usize) -> bool {
        let leads_back =
            |if_on| !((Nodes::only(on) | if_on) & self.rows[off].weak_links).is_empty();
        let linked = self.graph.linked(self.links);
        let after = |rounds: usize, id| match rounds {
            0 => [Nodes::EMPTY; 2],
            _ => [0, 1].map(|kind| self.history[kind][(rounds - 1) * linked + id]),
        };
        leads_back(self.rows[on].if_true)
            && (1..=self.rounds)
                .find(|&there| after(there, off)[0].contains(on))
                .is_some_and(|there| leads_back(after(self.rounds - there, on)[1]))
    }
}
