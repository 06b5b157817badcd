//! The candidates of a position, numbered, and the links between them.

use std::ops::Range;

use crate::logic::classic::{Cells, Marks, index_of};
use crate::puzzle::position::Position;
use crate::puzzle::set::Member;
use crate::{Candidate, Cell};

/// A candidate's place in [`Graph::nodes`].
pub(super) type Id = u16;

const NONE: Id = Id::MAX;

/// A group is a cell's candidates, or a digit's candidates in a unit. Exactly one member is true.
pub(super) const GROUPS: usize = 81 + 27 * 9;

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Every link is in a unit, so the digit never changes.
    X,
    /// Strong links are in cells, and weak links in units.
    Y,
    /// As `Y`, among cells that have the same two candidates.
    Twins,
    Mixed,
}

impl Links {
    /// The strong links allowed, as places in [`Node::groups`].
    fn strong(self) -> Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y | Self::Twins => 0..1,
            Self::Mixed => 0..4,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) candidate: Candidate,
    /// Those of its cell, its box, its row and its column.
    pub(super) groups: [u16; 4],
    /// The other member of each of its groups that has just two.
    partners: [Id; 4],
}

#[derive(Debug)]
pub(super) struct Graph {
    pub(super) marks: Marks,
    /// First those with a strong link in their cell, then those with one in a unit, then the rest.
    pub(super) nodes: Vec<Node>,
    /// By cell, then digit.
    ids: [[Id; 9]; 81],
    /// The strong links: first those in cells, then those in units.
    pairs: Vec<[Id; 2]>,
    pairs_in_cells: usize,
    linked: usize,
    /// By digit, the cells where it has a strong link.
    linked_cells: [Cells; 9],
}

impl Graph {
    pub(super) fn of(position: &Position) -> Self {
        let mut graph = Self {
            marks: Marks::of(position),
            nodes: Vec::with_capacity(256),
            ids: [[NONE; 9]; 81],
            pairs: Vec::with_capacity(128),
            pairs_in_cells: 0,
            linked: 0,
            linked_cells: [Cells::EMPTY; 9],
        };
        graph.link_cells(position);
        graph.pairs_in_cells = graph.pairs.len();
        graph.link_units(position);
        graph.linked = graph.nodes.len();
        for digit in position.shape().digits() {
            let unlinked = graph.marks.cells(digit) - graph.linked_cells[usize::from(digit.bit())];
            unlinked.with(digit).for_each(|candidate| _ = graph.add(candidate));
        }
        graph
    }

    fn link_cells(&mut self, position: &Position) {
        for cell in position.geometry().cells() {
            if let Some(digits) = two(self.marks.digits(cell).bits()) {
                self.link(digits.map(|bit| Candidate::new(cell, Member::from_bit(bit))), 0);
            }
        }
    }

    fn link_units(&mut self, position: &Position) {
        for unit in position.units() {
            let cells = position.geometry().cells_of(unit);
            for digit in position.missing(unit) {
                if let Some(places) = two(position.places(digit, unit).bits()) {
                    let pair = places.map(|place| Candidate::new(cells[usize::from(place)], digit));
                    self.link(pair, 1 + unit.kind() as usize);
                }
            }
        }
    }

    fn link(&mut self, pair: [Candidate; 2], group: usize) {
        let [a, b] = [self.add_linked(pair[0]), self.add_linked(pair[1])];
        // A pair in a line may be known already from its box.
        if self.nodes[usize::from(a)].partners[1] != b {
            self.nodes[usize::from(a)].partners[group] = b;
            self.nodes[usize::from(b)].partners[group] = a;
            self.pairs.push([a, b]);
        }
    }

    #[inline]
    fn add_linked(&mut self, candidate: Candidate) -> Id {
        let cells = &mut self.linked_cells[usize::from(candidate.digit.bit())];
        *cells = *cells | Cells::only(candidate.cell);
        match self.id(candidate) {
            NONE => self.add(candidate),
            id => id,
        }
    }

    #[inline]
    fn add(&mut self, candidate: Candidate) -> Id {
        let Candidate { cell, digit } = candidate;
        let (row, column) = (u16::from(cell.row()), u16::from(cell.column()));
        let in_unit = |unit| 81 + 9 * unit + u16::from(digit.bit());
        let in_box = in_unit(row / 3 * 3 + column / 3);
        let groups = [9 * row + column, in_box, in_unit(9 + row), in_unit(18 + column)];
        let id = self.nodes.len() as Id;
        self.nodes.push(Node { candidate, groups, partners: [NONE; 4] });
        self.ids[index_of(cell)][usize::from(digit.bit())] = id;
        id
    }

    #[inline]
    pub(super) fn id(&self, Candidate { cell, digit }: Candidate) -> Id {
        self.ids[index_of(cell)][usize::from(digit.bit())]
    }

    #[inline]
    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.nodes[usize::from(id)].candidate
    }

    /// No node from this one on has a strong link of this kind.
    pub(super) fn linked(&self, links: Links) -> usize {
        match links {
            Links::Y | Links::Twins => 2 * self.pairs_in_cells,
            Links::X | Links::Mixed => self.linked,
        }
    }

    pub(super) fn pairs(&self, links: Links) -> &[[Id; 2]] {
        match links {
            Links::X => &self.pairs[self.pairs_in_cells..],
            Links::Y | Links::Twins => &self.pairs[..self.pairs_in_cells],
            Links::Mixed => &self.pairs,
        }
    }

    /// What is true if `id` is false, each with the place in [`Node::groups`] that says so.
    #[inline]
    pub(super) fn partners(&self, id: Id, links: Links) -> impl Iterator<Item = (Id, usize)> {
        let partners = self.nodes[usize::from(id)].partners;
        links.strong().map(move |group| (partners[group], group)).filter(|&(id, _)| id != NONE)
    }

    /// What is false if `id` is true: in its cell, then its box, its row and its column. Those that
    /// have no strong link may be left out, since no chain goes on from them.
    #[inline]
    pub(super) fn for_each_weak_link(&self, id: Id, links: Links, mut visit: impl FnMut(Id)) {
        let Candidate { cell, digit } = self.candidate(id);
        let digits = self.marks.digits(cell);
        if links == Links::Mixed {
            let others = digits.iter().filter(|&other| other != digit);
            others.for_each(|other| visit(self.id(Candidate::new(cell, other))));
        }
        let is_allowed = |peer: &Cell| links != Links::Twins || self.marks.digits(*peer) == digits;
        let mut peers = self.linked_cells[usize::from(digit.bit())] & Cells::peers(cell);
        for unit in crate::Shape::CLASSIC.units_of(cell) {
            let here = (peers & Cells::of(unit)).iter().filter(is_allowed);
            here.for_each(|peer| visit(self.id(Candidate::new(peer, digit))));
            peers = peers - Cells::of(unit);
        }
    }
}

/// The bits of a set that has exactly two.
#[inline]
fn two(set: u64) -> Option<[u8; 2]> {
    let rest = set & set.wrapping_sub(1);
    let is_single = rest ^ rest.wrapping_sub(1) > rest.wrapping_sub(1);
    is_single.then(|| [set, rest].map(|bits| bits.trailing_zeros() as u8))
}
