//! The plain chains and loops that a branch of a nested chain may use.

use std::sync::Arc;

use super::board::{Board, Choice, Literal, Literals, Mark, Membership, is_two};
use super::proof::{Claim, Form, Lemma, Proof, Reason};
use crate::logic::classic::{Cells, index_of};
use crate::logic::techniques::rated::length_bonus;
use crate::puzzle::set::Member;

/// The strong links that a chain may use, in the order that settles ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Links {
    OneDigit,
    InCells,
    Mixed,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    rating: u8,
    complexity: usize,
    links: Links,
    start: Mark,
}

struct Chain {
    cost: Cost,
    form: Form,
    claims: Vec<Claim>,
    eliminations: Vec<Mark>,
}

/// A literal that a breadth-first walk has reached.
#[derive(Clone, Copy)]
struct Node {
    literal: Literal,
    /// The choice that links it to its parent.
    link: Choice,
    parent: u16,
    depth: u16,
}

struct Finder<'a> {
    board: &'a Board,
    /// The candidates that have a strong link. No other can carry a chain on.
    linked: Board,
    /// The last walk.
    nodes: Vec<Node>,
    /// The candidates that some chain eliminates.
    doomed: Board,
    chains: Vec<Chain>,
    /// By candidate: the place of the easiest chain that eliminates it.
    easiest: [u16; Mark::COUNT],
}

/// The easiest chain against each candidate that has one, from the easiest.
pub(super) fn lemmas(board: &Board) -> Vec<Arc<Lemma>> {
    let mut finder = Finder::new(board);
    // Whatever any chain or loop eliminates, a mixed chain from that candidate eliminates too.
    let doomed = finder.find_doomed();
    for &mark in &doomed {
        finder.refute(mark.on(), Links::OneDigit);
    }
    if !doomed.is_empty() {
        for mark in finder.linked.clone().marks() {
            finder.find_placements(mark);
            finder.find_loops(mark);
        }
    }
    let Finder { chains, easiest, .. } = finder;
    let is_needed = |(place, chain): &(u16, Chain)| {
        chain.eliminations.iter().any(|mark| easiest[mark.index()] == *place)
    };
    let mut chains = Vec::from_iter((0..).zip(chains).filter(is_needed).map(|(_, chain)| chain));
    chains.sort_by_cached_key(|chain| chain.cost);
    let lemma = |Chain { cost, form, claims, eliminations }| {
        let proof = Proof { form, branches: vec![claims], complexity: cost.complexity };
        proof.into_lemma(board, eliminations)
    };
    chains.into_iter().map(lemma).collect()
}

impl Links {
    fn weak(self, mark: Mark) -> &'static [Membership] {
        &mark.memberships()[usize::from(self == Self::OneDigit)..]
    }

    fn strong(self, mark: Mark) -> &'static [Membership] {
        if self == Self::InCells { &mark.memberships()[..1] } else { self.weak(mark) }
    }

    fn cost(self, form: Form, complexity: usize, start: Mark) -> Cost {
        let base = match (self, form) {
            (Self::Mixed, _) => 70,
            (_, Form::Loop) => 65,
            _ => 66,
        };
        Cost { rating: base + length_bonus(complexity), complexity, links: self, start }
    }
}

impl<'a> Finder<'a> {
    fn new(board: &'a Board) -> Self {
        let mut linked = Board::EMPTY;
        for choice in Choice::all().filter(|&choice| is_two(board.bits(choice))) {
            board.options(choice).for_each(|mark| linked.insert(mark));
        }
        let (nodes, chains) = (Vec::with_capacity(256), Vec::new());
        let easiest = [u16::MAX; Mark::COUNT];
        Self { board, linked, nodes, doomed: Board::EMPTY, chains, easiest }
    }

    fn find_doomed(&mut self) -> Vec<Mark> {
        let (mut doomed, mut harmless) = (Vec::new(), Literals::default());
        for mark in self.board.open_marks() {
            if harmless.contains(mark.on()) {
                continue;
            }
            if self.refute(mark.on(), Links::Mixed) {
                doomed.push(mark);
                self.doomed.insert(mark);
            } else {
                self.nodes.iter().for_each(|node| _ = harmless.insert(node.literal));
            }
        }
        doomed
    }

    fn find_placements(&mut self, mark: Mark) {
        let Membership { choice, bit } = mark.memberships()[0];
        if self.board.bits(choice) & !self.doomed.bits(choice) & !bit == 0 {
            self.refute(mark.off(), Links::Mixed);
            self.refute(mark.off(), Links::OneDigit);
        }
    }

    /// Looks for the shortest chain from `assumption` to its opposite.
    fn refute(&mut self, assumption: Literal, links: Links) -> bool {
        let mark = assumption.mark();
        let is_last = |on: Mark| {
            if assumption.is_on() { on.shared_choice(mark).is_some() } else { on == mark }
        };
        let Some(end) = self.walk(assumption, links, u16::MAX, is_last) else { return false };
        let complexity = usize::from(end.depth) + usize::from(assumption.is_on());
        let cost = links.cost(Form::Contradiction, complexity, mark);
        let eliminations = self.board.struck_by(assumption.opposite());
        if eliminations.clone().any(|mark| self.is_easiest(cost, mark)) {
            let mut claims = self.claims(end);
            if assumption.is_on() {
                claims.push(Claim {
                    literal: mark.off(),
                    reason: Reason::WeakLink(end.literal.mark()),
                });
            }
            let eliminations = eliminations.collect();
            self.keep(Chain { cost, form: Form::Contradiction, claims, eliminations });
        }
        true
    }

    /// Looks for loops through `start` that might be the easiest chain against a candidate that it sees.
    fn find_loops(&mut self, start: Mark) {
        let weak_links =
            start.memberships()[1..].iter().flat_map(|&member| self.doomed.weak_links(member));
        let costs = weak_links.filter_map(|weak_link| self.cost_against(weak_link));
        let Some(longest) = costs.map(|cost| cost.complexity as u16).max() else { return };
        for links in [Links::OneDigit, Links::InCells, Links::Mixed] {
            let board = self.board;
            let strong = links.strong(start).iter();
            let partners =
                strong.filter_map(|&member| Some((board.partner(member)?, member.choice)));
            if partners.clone().next().is_none() {
                continue;
            }
            let most = if links == Links::Mixed { longest } else { u16::MAX };
            self.walk(start.on(), links, most, |_| false);
            for (partner, link) in partners {
                for index in 1..self.nodes.len() {
                    let end = self.nodes[index];
                    if end.literal.is_on()
                        && end.literal.mark().shared_choice(partner).is_some()
                        && self.path(end).all(|node| node.literal.mark() != partner)
                    {
                        self.close_loop(end, partner, link, links);
                    }
                }
            }
        }
    }

    /// The loop runs to `end`, on to `partner`, and by `link` back to where the walk began.
    fn close_loop(&mut self, end: Node, partner: Mark, link: Choice, links: Links) {
        let literals = self.path(end).map(|node| node.literal).chain([partner.off()]);
        // By digit: the cells that see a candidate of the loop that is on, and one that is off.
        let (mut cells, mut sights, mut first) = (Cells::EMPTY, [[Cells::EMPTY; 2]; 9], partner);
        for literal in literals {
            let mark = literal.mark();
            let sight = &mut sights[usize::from(mark.digit().bit())][usize::from(literal.is_on())];
            *sight = *sight | Cells::peers(mark.cell());
            cells = cells | Cells::only(mark.cell());
            first = first.min(mark);
        }
        let seen = sights.iter().enumerate().flat_map(|(digit, &[off, on])| {
            ((on & off) - cells)
                .iter()
                .map(move |cell| Choice::of_cell(index_of(cell)).option(digit))
        });
        let eliminations = seen.filter(|&mark| self.doomed.contains(mark));
        let cost = links.cost(Form::Loop, usize::from(end.depth) + 1, first);
        if eliminations.clone().any(|mark| self.is_easiest(cost, mark)) {
            let mut eliminations = Vec::from_iter(eliminations);
            eliminations.sort_unstable();
            let mut claims = self.claims(end);
            claims.push(Claim {
                literal: partner.off(),
                reason: Reason::WeakLink(end.literal.mark()),
            });
            claims.push(Claim { literal: self.nodes[0].literal, reason: Reason::Last(link) });
            self.keep(Chain { cost, form: Form::Loop, claims, eliminations });
        }
    }

    /// Walks breadth first, no deeper than `most`, until a candidate that `is_last` turns on.
    fn walk(
        &mut self,
        literal: Literal,
        links: Links,
        most: u16,
        is_last: impl Fn(Mark) -> bool,
    ) -> Option<Node> {
        let mut reached = Literals::default();
        reached.insert(literal);
        self.nodes.clear();
        self.nodes.push(Node { literal, link: literal.mark().home(), parent: 0, depth: 1 });
        let mut parent = 0;
        while let Some(&from) = self.nodes.get(usize::from(parent)).filter(|it| it.depth < most) {
            let node = |literal, link| Node { literal, link, parent, depth: from.depth + 1 };
            if from.literal.is_on() {
                for &member in links.weak(from.literal.mark()) {
                    let weak_links =
                        self.linked.weak_links(member).filter(|it| reached.insert(it.off()));
                    self.nodes
                        .extend(weak_links.map(|weak_link| node(weak_link.off(), member.choice)));
                }
            } else {
                for &member in links.strong(from.literal.mark()) {
                    let Some(on) = self.board.partner(member) else { continue };
                    if is_last(on) {
                        return Some(node(on.on(), member.choice));
                    } else if reached.insert(on.on()) {
                        self.nodes.push(node(on.on(), member.choice));
                    }
                }
            }
            parent += 1;
        }
        None
    }

    /// From `end` back to where the walk began.
    fn path(&self, end: Node) -> impl Iterator<Item = Node> {
        let parent = |node: &Node| (node.depth > 1).then(|| self.nodes[usize::from(node.parent)]);
        std::iter::successors(Some(end), parent)
    }

    fn claims(&self, end: Node) -> Vec<Claim> {
        let claim = |Node { literal, link, parent, depth }| {
            let reason = match depth {
                1 => Reason::Assumed,
                _ if literal.is_on() => Reason::Last(link),
                _ => Reason::WeakLink(self.nodes[usize::from(parent)].literal.mark()),
            };
            Claim { literal, reason }
        };
        let mut claims = Vec::with_capacity(usize::from(end.depth) + 2);
        claims.extend(self.path(end).map(claim));
        claims.reverse();
        claims
    }

    fn cost_against(&self, mark: Mark) -> Option<Cost> {
        Some(self.chains.get(usize::from(self.easiest[mark.index()]))?.cost)
    }

    fn is_easiest(&self, cost: Cost, mark: Mark) -> bool {
        self.cost_against(mark).is_none_or(|known| cost < known)
    }

    fn keep(&mut self, chain: Chain) {
        for &mark in &chain.eliminations {
            if self.is_easiest(chain.cost, mark) {
                self.easiest[mark.index()] = self.chains.len() as u16;
            }
        }
        self.chains.push(chain);
    }
}
