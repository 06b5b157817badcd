//! The chain that Sudoku Explainer would take, of all its cycles and simple forcing chains.

use super::chain::{Chain, Ending, Strong, are_rivals};
use super::graph::{Graph, Id, Links};
use super::nodes::Nodes;
use super::reach::Reach;
use super::tree::Tree;
use crate::logic::classic::{Cells, Marks};
use crate::logic::scale::{Rated, length_bonus};
use crate::logic::{Step, Technique};
use crate::position::Position;
use crate::set::Member;
use crate::{Candidate, Shape};

/// What a chain does for the candidate that it starts from and comes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Loop,
    Refutation,
    Proof,
}

/// A chain that is known to exist. The order of the fields is the order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    tenths: u8,
    complexity: usize,
    links: Links,
    origin: Candidate,
    form: Form,
    /// In strong links.
    length: usize,
}

pub(in crate::logic) fn easiest(position: &Position) -> Option<Rated> {
    let graph = Graph::of(position);
    let choice = choose(&graph)?;
    Some((choice.step(&graph)?, choice.tenths))
}

pub(super) fn choose(graph: &Graph) -> Option<Choice> {
    match graph.linked(Links::Mixed) {
        ..=128 => choose_with::<2>(graph),
        129..=256 => choose_with::<4>(graph),
        _ => choose_with::<12>(graph),
    }
}

pub(super) fn choose_with<const WORDS: usize>(graph: &Graph) -> Option<Choice> {
    let (mut reach, mut best) = (Reach::<WORDS>::new(graph), None::<Choice>);
    for links in [Links::X, Links::Y, Links::Mixed] {
        // Nothing of some length is easier than a loop of that length.
        let is_hopeless = |length, best: Option<Choice>| {
            let (tenths, complexity) = cost(links, Form::Loop, length);
            best.is_some_and(|best| {
                (best.tenths, best.complexity, best.links) < (tenths, complexity, links)
            })
        };
        if is_hopeless(1, best) {
            break;
        }
        reach.restart(links);
        for length in 1.. {
            let has_grown = reach.extend();
            improve(&mut best, graph, &reach, links, length);
            if !has_grown || is_hopeless(length + 1, best) {
                break;
            }
        }
    }
    best
}

/// Tries the chains of `length` strong links, which is as far as `reach` has got.
fn improve<const WORDS: usize>(
    best: &mut Option<Choice>,
    graph: &Graph,
    reach: &Reach<'_, WORDS>,
    links: Links,
    length: usize,
) {
    let choice = |form, id: usize| Choice::new(links, form, length, graph.nodes[id].candidate);
    let mut offer = |choice: Choice| {
        if best.is_none_or(|best| choice < best)
            && (choice.form != Form::Loop || choice.step(graph).is_some())
        {
            *best = Some(choice);
        }
    };
    let (mut first, mut suspects) = (None::<usize>, Nodes::EMPTY);
    for victim in reach.refuted() {
        suspects |= reach.loops_against(victim);
        if first.is_none_or(|first| graph.nodes[victim].candidate < graph.nodes[first].candidate) {
            first = Some(victim);
        }
    }
    // An open chain of two-candidate cells counts as mixed.
    if let Some(victim) = first.filter(|_| links != Links::Y) {
        offer(choice(Form::Refutation, victim));
        reach.proved().for_each(|id| offer(choice(Form::Proof, id)));
    }
    let mut loops = Vec::from_iter(suspects.iter().map(|id| choice(Form::Loop, id)));
    loops.sort_unstable();
    loops.into_iter().for_each(offer);
}

/// The rating in tenths, and the complexity.
fn cost(links: Links, form: Form, length: usize) -> (u8, usize) {
    // A refuted candidate is on no strong link, and counts once as true and once as false.
    let complexity = 2 * length + if form == Form::Refutation { 2 } else { 0 };
    let base = match (links, form) {
        (Links::Mixed, _) => 70,
        (_, Form::Loop) => 65,
        _ => 66,
    };
    (base + length_bonus(complexity), complexity)
}

impl Choice {
    pub(super) fn new(links: Links, form: Form, length: usize, origin: Candidate) -> Self {
        let (tenths, complexity) = cost(links, form, length);
        Self { tenths, complexity, links, origin, form, length }
    }

    /// Finds the chain itself. `None` for a loop that is not there, or removes nothing.
    pub(super) fn step(self, graph: &Graph) -> Option<Step> {
        let Self { links, origin, length, .. } = self;
        let id: Id = graph.id(origin);
        match self.form {
            Form::Loop => {
                let tree = Tree::if_true(graph, links, id, length);
                tree.returns().filter(|tip| tip.length == length).find_map(|tip| {
                    let chain = tree.chain_to(tip, graph);
                    let victims = seen_both_ways(&chain, &graph.marks);
                    Step::eliminate(Chain::new(Technique::Cycle, chain, Ending::Loop), victims)
                })
            }
            Form::Refutation => {
                let tree = Tree::if_true(graph, links, id, length);
                let tip = tree.tips.iter().find(|tip| are_rivals(graph.candidate(tip.on), origin));
                let chain = tree.chain_to(*tip?, graph);
                Step::eliminate(named(chain, Ending::Refutes(origin)), [origin])
            }
            Form::Proof => {
                let tree = Tree::if_false(graph, links, id, length);
                let chain = tree.chain_to(tree.returns().next()?, graph);
                Some(Step::place(named(chain, Ending::Proves), origin))
            }
        }
    }
}

/// The candidates outside a loop's cells whose digit is in a peer whichever way the loop falls.
fn seen_both_ways(chain: &[Strong], marks: &Marks) -> Vec<Candidate> {
    let (mut inside, mut seen) = (Cells::EMPTY, [[Cells::EMPTY; 2]; 9]);
    for link in chain {
        for (way, Candidate { cell, digit }) in [link.off, link.on].into_iter().enumerate() {
            let seen = &mut seen[usize::from(digit.bit())][way];
            *seen = *seen | Cells::peers(cell);
            inside = inside | Cells::only(cell);
        }
    }
    let digits = Shape::CLASSIC.digits().zip(seen);
    digits.flat_map(|(digit, [a, b])| ((a & b & marks.cells(digit)) - inside).with(digit)).collect()
}

/// An open chain under the plainest name that fits it.
fn named(chain: Vec<Strong>, ending: Ending) -> Chain {
    let technique = match chain[..] {
        [first, ..] if chain.iter().all(|link| link.has_only(first.on.digit)) => Technique::XChain,
        [first, .., last]
            if first.off.digit == last.on.digit && chain.iter().all(|link| link.unit.is_none()) =>
        {
            Technique::XyChain
        }
        _ => Technique::Aic,
    };
    Chain::new(technique, chain, ending)
}
