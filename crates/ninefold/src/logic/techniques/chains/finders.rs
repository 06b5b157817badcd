//! Every chain of each technique, shortest first.

use std::collections::HashSet;

use super::chain::{Chain, Ending, Strong};
use super::graph::{Graph, Id, Links};
use super::tree::Tree;
use crate::Candidate;
use crate::logic::classic::{Cells, Marks};
use crate::logic::{Step, Technique};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

/// A chain, and what it eliminates.
struct Find {
    links: Vec<Strong>,
    ending: Ending,
    victims: Vec<Candidate>,
}

pub(in crate::logic) fn remote_pairs(position: &Position) -> impl Iterator<Item = Step> {
    let graph = Graph::of(position);
    let mut finds = Vec::new();
    // A cell's two candidates are numbered together, and one of them will do.
    for tree in origins(&graph, Links::Twins).step_by(2).map(if_false(&graph, Links::Twins)) {
        for &tip in tree.tips.iter().filter(|tip| tip.length >= 4 && tip.length % 2 == 0) {
            let links = tree.chain_to(tip, &graph);
            let victims = between_twins(&links, &graph.marks);
            finds.push(Find { links, ending: Ending::RemotePair, victims });
        }
    }
    steps(Technique::RemotePair, finds)
}

pub(in crate::logic) fn x_chains(position: &Position) -> impl Iterator<Item = Step> {
    steps(Technique::XChain, open_chains(&Graph::of(position), Links::X))
}

pub(in crate::logic) fn xy_chains(position: &Position) -> impl Iterator<Item = Step> {
    steps(Technique::XyChain, open_chains(&Graph::of(position), Links::Y))
}

pub(in crate::logic) fn cycles(position: &Position) -> impl Iterator<Item = Step> {
    steps(Technique::Cycle, loops(&Graph::of(position)))
}

/// Open chains, and loops both continuous and discontinuous.
pub(in crate::logic) fn alternating(position: &Position) -> impl Iterator<Item = Step> {
    let graph = Graph::of(position);
    let mut finds = open_chains(&graph, Links::Mixed);
    finds.extend(refutations(&finds));
    finds.extend(loops(&graph));
    steps(Technique::Aic, finds)
}

/// Chains whose ends both see some candidate, and for mixed links also those that end where they start.
fn open_chains(graph: &Graph, links: Links) -> Vec<Find> {
    let mut finds = Vec::new();
    for tree in origins(graph, links).map(if_false(graph, links)) {
        let first = graph.candidate(tree.origin);
        // One strong link alone is pointing or claiming.
        for &tip in tree.tips.iter().filter(|tip| tip.length > 1) {
            let last = graph.candidate(tip.on);
            if links != Links::Mixed && (first == last || first.digit != last.digit) {
                continue;
            }
            let victims = common_weak_links(first, last, &graph.marks);
            if !victims.is_empty() {
                let ending = if first == last { Ending::Proves } else { Ending::Open };
                finds.push(Find { links: tree.chain_to(tip, graph), ending, victims });
            }
        }
    }
    finds
}

/// Discontinuous loops: an open chain closed through one of its victims, which alone is removed.
/// Each candidate gets its shortest.
fn refutations(open: &[Find]) -> Vec<Find> {
    let mut open = Vec::from_iter(open.iter().filter(|find| find.ending == Ending::Open));
    open.sort_by_cached_key(|find| find.links.len());
    let (mut finds, mut refuted) = (Vec::new(), HashSet::new());
    for Find { links, victims, .. } in open {
        for &victim in victims {
            let is_outside = links.iter().all(|link| link.off != victim && link.on != victim);
            if is_outside && refuted.insert(victim) {
                let ending = Ending::Refutes(victim);
                finds.push(Find { links: links.clone(), ending, victims: vec![victim] });
            }
        }
    }
    finds
}

/// Continuous loops.
fn loops(graph: &Graph) -> Vec<Find> {
    let mut finds = Vec::new();
    for origin in origins(graph, Links::Mixed) {
        let tree = Tree::if_true(graph, Links::Mixed, origin, usize::MAX);
        for links in tree.returns().map(|tip| tree.chain_to(tip, graph)) {
            let victims = along_weak_links(&links, &graph.marks);
            finds.push(Find { links, ending: Ending::Loop, victims });
        }
    }
    finds
}

fn origins(graph: &Graph, links: Links) -> impl Iterator<Item = Id> {
    0..graph.linked(links) as Id
}

fn if_false(graph: &Graph, links: Links) -> impl Fn(Id) -> Tree {
    move |origin| Tree::if_false(graph, links, origin, usize::MAX)
}

/// What is false if either `a` or `b` is true. If they are the same, only its own cell is counted.
fn common_weak_links(a: Candidate, b: Candidate, marks: &Marks) -> Vec<Candidate> {
    if a.cell == b.cell {
        let others = marks.digits(a.cell) - Digits::from_iter([a.digit, b.digit]);
        others.iter().map(|digit| Candidate::new(a.cell, digit)).collect()
    } else if a.digit == b.digit {
        (Cells::peers(a.cell) & Cells::peers(b.cell) & marks.cells(a.digit)).with(a.digit).collect()
    } else if Cells::peers(a.cell).contains(b.cell) {
        let crossed = [Candidate::new(a.cell, b.digit), Candidate::new(b.cell, a.digit)];
        crossed.into_iter().filter(|mark| marks.cells(mark.digit).contains(mark.cell)).collect()
    } else {
        Vec::new()
    }
}

/// One end of each weak link of a loop is true. As is usual for nice loops, a link in a unit acts
/// only on cells outside the loop.
fn along_weak_links(links: &[Strong], marks: &Marks) -> Vec<Candidate> {
    let inside = Cells::from_iter(links.iter().flat_map(|link| [link.off.cell, link.on.cell]));
    let mut victims = Vec::new();
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        let weak_links = common_weak_links(link.on, next.off, marks).into_iter();
        victims.extend(weak_links.filter(|weak_link| {
            weak_link.cell == link.on.cell || !inside.contains(weak_link.cell)
        }));
    }
    victims
}

/// The two digits, where a cell sees two of the chain's that are 3, 5, 7, … apart. Neighbours are
/// only a naked pair.
fn between_twins(links: &[Strong], marks: &Marks) -> Vec<Candidate> {
    let mut victims = Vec::new();
    for (index, near) in links.iter().enumerate() {
        for far in links.iter().skip(index + 3).step_by(2) {
            victims.extend(common_weak_links(near.off, far.on, marks));
            victims.extend(common_weak_links(near.on, far.off, marks));
        }
    }
    victims
}

/// Shortest first, then those that remove most, and each effect only once.
fn steps(technique: Technique, mut finds: Vec<Find>) -> impl Iterator<Item = Step> {
    finds.retain(|find| !find.victims.is_empty());
    for find in &mut finds {
        find.victims.sort_unstable();
        find.victims.dedup();
    }
    finds.sort_by_cached_key(|find| (find.size(), std::cmp::Reverse(find.victims.len())));
    let mut effects = HashSet::new();
    finds.into_iter().filter_map(move |Find { links, ending, victims }| {
        let is_new = effects.insert(victims.clone());
        is_new.then(|| Step::eliminate(Chain::new(technique, links, ending), victims))?
    })
}

impl Find {
    /// How many links a reader has to follow, strong and weak.
    fn size(&self) -> usize {
        match self.ending {
            Ending::Open | Ending::Proves | Ending::RemotePair => 2 * self.links.len() - 1,
            Ending::Loop => 2 * self.links.len(),
            Ending::Refutes(_) => 2 * self.links.len() + 1,
        }
    }
}
