//! Finds chains. Each starts and ends with a strong link, so one of its ends is true.

use std::iter::once;

use super::graph::{Graph, Links, Strong};
use crate::logic::classic::{Cells, Marks};
use crate::{Candidate, Digit, Shape};

/// The shortest chain against each candidate that has one, the simplest first.
pub(in super::super) fn shortest_chains(
    marks: Marks,
    links: Links,
) -> impl Iterator<Item = Vec<Strong>> {
    let graph = Graph::new(marks, links);
    let chain = |Candidate { cell, digit }| {
        let is_end = |id: &usize| graph.against(*id, digit).contains(cell);
        let tree = Tree::grow(&graph, (0..graph.nodes.len()).filter(is_end));
        tree.reached.iter().find(|id| is_end(id)).map(|&end| tree.chain_to(end, &graph))
    };
    let victims = Shape::CLASSIC.digits().flat_map(|digit| refuted(&graph, digit).with(digit));
    let mut chains = Vec::from_iter(victims.filter_map(chain));
    chains.sort_by_cached_key(|links| size(links));
    chains.into_iter()
}

/// The shortest chain between each two nodes, if it may eliminate something. No work is done until
/// the first is asked for.
pub(in super::super) fn all_chains(
    marks: Marks,
    links: Links,
) -> impl Iterator<Item = Vec<Strong>> {
    once(marks).flat_map(move |marks| {
        let graph = Graph::new(marks, links);
        let victims = Vec::from_iter(Shape::CLASSIC.digits().map(|it| (it, refuted(&graph, it))));
        let share_a_victim = |a, b| {
            let shared = |&(digit, cells): &(Digit, Cells)| {
                cells & graph.against(a, digit) & graph.against(b, digit)
            };
            victims.iter().any(|it| !shared(it).is_empty())
        };
        let mut chains = Vec::new();
        for start in (0..graph.nodes.len()).filter(|&id| share_a_victim(id, id)) {
            let tree = Tree::grow(&graph, once(start));
            let ends = tree
                .reached
                .iter()
                .filter(|&&end| share_a_victim(start, end) || graph.weak[start].contains(&end));
            chains.extend(ends.map(|&end| tree.chain_to(end, &graph)));
        }
        chains.sort_by_cached_key(|links| size(links));
        chains
    })
}

fn size(links: &[Strong]) -> usize {
    links.iter().map(|link| 2 + link.cells().len()).sum()
}

/// The places where `digit` would lead to a node that rules it out. All are followed at once.
fn refuted(graph: &Graph, digit: Digit) -> Cells {
    // By node: the places whose digit would make it false, and those that would make it true.
    let mut off = Vec::from_iter((0..graph.nodes.len()).map(|id| graph.against(id, digit)));
    let mut on = vec![Cells::EMPTY; off.len()];
    let (mut off_news, mut on_news) = (off.clone(), on.clone());
    while off_news.iter().any(|news| !news.is_empty()) {
        spread(
            &mut off_news,
            |id| graph.strong[id].iter().map(|link| link.0),
            &mut on,
            &mut on_news,
        );
        spread(&mut on_news, |id| graph.weak[id].iter().copied(), &mut off, &mut off_news);
    }
    (0..on.len()).fold(Cells::EMPTY, |all, id| all | (on[id] & graph.against(id, digit)))
}

fn spread<I: Iterator<Item = usize>>(
    sources: &mut [Cells],
    links: impl Fn(usize) -> I,
    known: &mut [Cells],
    news: &mut [Cells],
) {
    for (id, source) in sources.iter_mut().enumerate().filter(|(_, cells)| !cells.is_empty()) {
        links(id).for_each(|next| news[next] = news[next] | *source);
        *source = Cells::EMPTY;
    }
    for (known, news) in known.iter_mut().zip(news) {
        (*known, *news) = (*known | *news, *news - *known);
    }
}

/// What follows if some nodes are false, breadth first.
struct Tree {
    /// The nodes that become true, nearest first.
    reached: Vec<usize>,
    /// For each of those, by node: the false node before it, and which of its strong links it is.
    made_true_by: Vec<Option<(usize, usize)>>,
    /// For each false node but the first ones, the true node before it.
    made_false_by: Vec<Option<usize>>,
    is_false: Vec<bool>,
}

impl Tree {
    fn grow(graph: &Graph, starts: impl Iterator<Item = usize>) -> Self {
        let count = graph.nodes.len();
        let (made_true_by, made_false_by) = (vec![None; count], vec![None; count]);
        let mut tree =
            Self { reached: Vec::new(), made_true_by, made_false_by, is_false: vec![false; count] };
        starts.for_each(|start| tree.make_false(start, None, graph));
        for next in 0.. {
            let Some(&on) = tree.reached.get(next) else { break };
            graph.weak[on].iter().for_each(|&off| tree.make_false(off, Some(on), graph));
        }
        tree
    }

    #[inline]
    fn make_false(&mut self, off: usize, cause: Option<usize>, graph: &Graph) {
        if std::mem::replace(&mut self.is_false[off], true) {
            return;
        }
        self.made_false_by[off] = cause;
        for (index, &(on, _)) in graph.strong[off].iter().enumerate() {
            if self.made_true_by[on].is_none() {
                self.made_true_by[on] = Some((off, index));
                self.reached.push(on);
            }
        }
    }

    fn chain_to(&self, end: usize, graph: &Graph) -> Vec<Strong> {
        let (mut links, mut next) = (Vec::new(), Some(end));
        while let Some((on, (off, index))) = next.and_then(|on| Some((on, self.made_true_by[on]?)))
        {
            let because = graph.strong[off][index].1.clone();
            links.push(Strong { off: graph.nodes[off], on: graph.nodes[on], because });
            next = self.made_false_by[off];
        }
        links.reverse();
        links
    }
}
