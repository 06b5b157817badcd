//! The chain that Sudoku Explainer would take, of all its cycles and simple forcing chains.

use super::chain::{Chain, Ending, Strong, are_weakly_linked};
use super::graph::{Graph, Links};
use super::nodes::Nodes;
use super::quick_checks::{Memory, may_loop_against};
use super::reach::Reach;
use super::tree::Tree;
use crate::logic::classic::{Cells, Marks};
use crate::logic::techniques::rated::{Rated, length_bonus};
use crate::logic::{Step, Technique};
use crate::puzzle::set::Member;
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

/// A chain that is rated no higher than `so_far` is not traced, and so has no technique.
pub(in crate::logic) fn easiest(marks: &Marks, so_far: u8, memory: &mut Memory) -> Option<Rated> {
    let graph = Graph::new(marks);
    let choice @ Choice { tenths, origin, .. } = choose(&graph, memory)?;
    let (placement, eliminations) = match choice.form {
        Form::Refutation if tenths <= so_far => (None, vec![origin]),
        Form::Proof if tenths <= so_far => (Some(origin), Vec::new()),
        _ => return Some(Rated::new(&choice.step(&graph)?, tenths)),
    };
    Some(Rated { tenths, technique: None, placement, eliminations })
}

pub(super) fn choose(graph: &Graph, memory: &mut Memory) -> Option<Choice> {
    match graph.linked(Links::Mixed) {
        ..=128 => choose_with::<2>(graph, memory),
        129..=256 => choose_with::<4>(graph, memory),
        _ => choose_with::<12>(graph, memory),
    }
}

pub(super) fn choose_with<const WORDS: usize>(
    graph: &Graph,
    memory: &mut Memory,
) -> Option<Choice> {
    let mut contest = Contest { graph, best: None };
    let mut reach = Reach::<WORDS>::new(graph);
    if memory.has_x_chain(graph) {
        contest.try_all(&mut reach, Links::X);
    }
    if memory.may_have_loop_of_cells(&graph.marks) && contest.has_suspects_in_cells(&mut reach) {
        contest.try_all(&mut reach, Links::Y);
    }
    if contest.best.is_none() {
        memory.pairs = graph.marks.cells_with_count(2);
    }
    contest.try_all(&mut reach, Links::Mixed);
    contest.best
}

struct Contest<'a> {
    graph: &'a Graph,
    best: Option<Choice>,
}

impl Contest<'_> {
    fn try_all<const WORDS: usize>(&mut self, reach: &mut Reach<'_, WORDS>, links: Links) {
        if !self.is_open_to(links, 1) {
            return;
        }
        reach.restart(links);
        let (graph, mut searched) = (self.graph, Nodes::EMPTY);
        let candidate = |id: usize| graph.nodes[id].candidate;
        for length in 1.. {
            let has_grown = reach.extend();
            reach.catch_up();
            let choice = |form, id| Choice::new(links, form, length, candidate(id));
            // A proof refutes its origin's partner, and a loop its victims, by chains no longer.
            if let Some(refuted) = reach.refuted().min_by_key(|&id| candidate(id)) {
                // An open chain of two-candidate cells counts as mixed.
                if links != Links::Y {
                    let proofs = reach.proved().map(|id| choice(Form::Proof, id));
                    self.offer(proofs.fold(choice(Form::Refutation, refuted), Ord::min));
                }
                let suspects = reach.on_loops() - searched;
                searched |= suspects;
                // In the order of preference, so that the first loop spares the other searches.
                let mut suspects = Vec::from_iter(suspects.iter());
                suspects.sort_unstable_by_key(|&id| candidate(id));
                suspects.into_iter().for_each(|id| self.try_loops(links, length, id));
            }
            if !has_grown || !self.is_open_to(links, length + 1) {
                break;
            }
        }
    }

    /// Loops of two-candidate cells are rare, so they are first looked for once, at full length.
    fn has_suspects_in_cells<const WORDS: usize>(&self, reach: &mut Reach<'_, WORDS>) -> bool {
        if !self.is_open_to(Links::Y, 1) {
            return false;
        }
        reach.restart(Links::Y);
        let mut length = 1;
        while self.is_open_to(Links::Y, length) && reach.extend() {
            length += 1;
        }
        reach.catch_up();
        let candidate = |id: usize| self.graph.nodes[id].candidate;
        reach.refuted().any(|victim| {
            let cells =
                Cells::from_iter(reach.loops_against(victim).iter().map(|id| candidate(id).cell));
            !cells.is_empty() && may_loop_against(&self.graph.marks, cells, candidate(victim))
        })
    }

    /// Whether a chain this long could win. None is easier than a loop of its length.
    fn is_open_to(&self, links: Links, length: usize) -> bool {
        let (tenths, complexity) = cost(links, Form::Loop, length);
        self.best.is_none_or(|best| {
            (tenths, complexity, links) <= (best.tenths, best.complexity, best.links)
        })
    }

    fn would_win(&self, choice: Choice) -> bool {
        self.best.is_none_or(|best| choice < best)
    }

    fn offer(&mut self, choice: Choice) {
        if self.would_win(choice) {
            self.best = Some(choice);
        }
    }

    /// Offers the shortest loop from a node that removes something. None is under `shortest`.
    fn try_loops(&mut self, links: Links, shortest: usize, id: usize) {
        let choice =
            |length| Choice::new(links, Form::Loop, length, self.graph.nodes[id].candidate);
        let lengths = shortest..=self.graph.linked(links) / 2;
        let longest = match self.best {
            Some(_) => lengths.take_while(|&length| self.would_win(choice(length))).last(),
            None => lengths.last(),
        };
        if let Some((chain, _)) = longest.and_then(|longest| choice(longest).find_loop(self.graph))
        {
            self.offer(choice(chain.len()));
        }
    }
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

    /// The first loop from the origin that removes something, if it is no longer than this one,
    /// and what it removes.
    fn find_loop(self, graph: &Graph) -> Option<(Vec<Strong>, Vec<Candidate>)> {
        let tree = Tree::if_true(graph, self.links, graph.id(self.origin), self.length);
        tree.returns().find_map(|tip| {
            let victims = seen_both_ways(tree.links_to(tip, graph), &graph.marks);
            victims.iter().find(|cells| !cells.is_empty())?;
            let victims =
                Shape::CLASSIC.digits().zip(victims).flat_map(|(digit, it)| it.with(digit));
            Some((tree.chain_to(tip, graph), victims.collect()))
        })
    }

    /// Finds the chain itself.
    pub(super) fn step(self, graph: &Graph) -> Option<Step> {
        let Self { links, origin, length, .. } = self;
        let id = graph.id(origin);
        match self.form {
            Form::Loop => {
                let (chain, victims) = self.find_loop(graph)?;
                Step::eliminate(Chain::new(Technique::Cycle, chain, Ending::Loop), victims)
            }
            Form::Refutation => {
                let tree = Tree::if_true(graph, links, id, length);
                let tip =
                    tree.tips.iter().find(|tip| are_weakly_linked(graph.candidate(tip.on), origin));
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

/// By digit: its places outside a loop's cells that see it whichever way the loop falls.
fn seen_both_ways(links: impl Iterator<Item = [Candidate; 2]>, marks: &Marks) -> [Cells; 9] {
    let (mut inside, mut seen) = (Cells::EMPTY, [[Cells::EMPTY; 2]; 9]);
    for link in links {
        for (way, Candidate { cell, digit }) in link.into_iter().enumerate() {
            let seen = &mut seen[usize::from(digit.bit())][way];
            *seen = *seen | Cells::peers(cell);
            inside = inside | Cells::only(cell);
        }
    }
    std::array::from_fn(|digit| {
        (seen[digit][0] & seen[digit][1] & marks.cells(Member::from_bit(digit as u8))) - inside
    })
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
