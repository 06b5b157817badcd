//! Where every chain leads, for all starts at once and one strong link further each round.
//!
//! This tells which candidates have a chain of a given length, but not the chain. A round is a few
//! passes over the nodes with no branch that depends on the data, and so costs less than one search
//! from one start.

use super::graph::{GROUPS, Graph, Links, Node};
use super::nodes::Nodes;
use crate::set::Member;

/// What the members of a group lead to if they are false.
#[derive(Clone, Copy)]
struct Tally<const WORDS: usize> {
    by_any: Nodes<WORDS>,
    by_several: Nodes<WORDS>,
}

#[derive(Clone, Copy)]
struct Row<const WORDS: usize> {
    /// The nodes that it has a weak link to.
    rivals: Nodes<WORDS>,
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
    tallies: [Tally<WORDS>; GROUPS],
    by_digit: [Nodes<WORDS>; 9],
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    const NO_TALLY: Tally<WORDS> = Tally { by_any: Nodes::EMPTY, by_several: Nodes::EMPTY };

    pub(super) fn new(graph: &'a Graph) -> Self {
        let (mut members, mut by_digit) = ([Nodes::EMPTY; GROUPS], [Nodes::EMPTY; 9]);
        for (id, node) in graph.nodes[..graph.linked(Links::Mixed)].iter().enumerate() {
            node.groups.iter().for_each(|&group| members[usize::from(group)] |= Nodes::only(id));
            by_digit[usize::from(node.candidate.digit.bit())] |= Nodes::only(id);
        }
        let row = |(id, node): (usize, &Node)| {
            let [a, b, c, d] = node.groups.map(|group| members[usize::from(group)]);
            let (rivals, none) = ((a | b | c | d) - Nodes::only(id), Nodes::EMPTY);
            Row { rivals, if_true: none, if_false: none, next: none }
        };
        let rows = graph.nodes.iter().enumerate().map(row).collect();
        Self { graph, links: Links::Mixed, rows, tallies: [Self::NO_TALLY; GROUPS], by_digit }
    }

    /// Forgets all chains. The next round finds those of one strong link.
    pub(super) fn restart(&mut self, links: Links) {
        self.links = links;
        self.tallies.fill(Self::NO_TALLY);
        for row in &mut self.rows {
            (row.if_true, row.if_false, row.next) = (Nodes::EMPTY, Nodes::EMPTY, Nodes::EMPTY);
        }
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
        match self.links {
            Links::Mixed => self.follow_weak_links::<0>(),
            _ => self.follow_weak_links::<1>(),
        }
    }

    /// A true node makes the rest of its groups false, from its `FIRST` group on.
    fn follow_weak_links<const FIRST: usize>(&mut self) -> bool {
        let mut all_news = Nodes::EMPTY;
        let linked = &self.graph.nodes[..self.graph.linked(self.links)];
        for (node, row) in linked.iter().zip(&mut self.rows) {
            let news = row.next - row.if_false;
            row.if_false = row.next;
            all_news |= news;
            for &group in &node.groups[FIRST..] {
                let tally = &mut self.tallies[usize::from(group)];
                tally.by_several |= tally.by_any & news;
                tally.by_any |= news;
            }
        }
        if all_news.is_empty() {
            return false;
        }
        for (node, row) in self.graph.nodes.iter().zip(&mut self.rows) {
            let mut sum = Self::NO_TALLY;
            for &group in &node.groups[FIRST..] {
                sum.by_any |= self.tallies[usize::from(group)].by_any;
                sum.by_several |= self.tallies[usize::from(group)].by_several;
            }
            // What only the node itself leads to does not count.
            row.if_true = sum.by_several | (sum.by_any - row.if_false);
        }
        true
    }

    /// The nodes that, if true, lead to a rival.
    pub(super) fn refuted(&self) -> impl Iterator<Item = usize> {
        let rows = self.rows.iter().enumerate();
        rows.filter(|(_, row)| !(row.if_true & row.rivals).is_empty()).map(|(id, _)| id)
    }

    /// The nodes that, if false, lead to themselves.
    pub(super) fn proved(&self) -> impl Iterator<Item = usize> {
        (0..self.graph.linked(self.links)).filter(|&id| self.rows[id].if_false.contains(id))
    }

    /// At least the nodes of every loop that removes `victim` from outside its cells. Such a loop
    /// has two rivals of the victim, with its digit, of which exactly one is true.
    pub(super) fn loops_against(&self, victim: usize) -> Nodes<WORDS> {
        let digit = self.graph.nodes[victim].candidate.digit;
        let Row { rivals, if_true, .. } = self.rows[victim];
        let ends = rivals & if_true & self.by_digit[usize::from(digit.bit())];
        let mut suspects = Nodes::EMPTY;
        for off in ends.iter() {
            let Row { rivals, if_false, .. } = self.rows[off];
            let leads_back =
                |&on: &usize| !((self.rows[on].if_true | Nodes::only(on)) & rivals).is_empty();
            for on in (ends & if_false).iter().filter(leads_back) {
                let on_loop = |&id: &usize| id == on || self.rows[id].if_true.contains(on);
                if_false.iter().filter(on_loop).for_each(|id| suspects |= Nodes::only(id));
            }
        }
        suspects
    }
}
