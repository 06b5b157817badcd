//! The candidates of a position, numbered, and the links between them.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::ops::Range;

use crate::logic::classic::{Cells, Marks, UNITS, cell_at, ends, index_of};
use crate::puzzle::position::Position;
use crate::puzzle::set::{Digits, Member};
use crate::{Candidate, Shape};

/// A candidate's place in [`Graph::nodes`].
pub(super) type Id = u16;

const NONE: Id = Id::MAX;

/// A group is a cell's candidates, or a digit's candidates in a unit. Exactly one member is true.
pub(super) const GROUPS: usize = 81 + 27 * 9;

/// By cell: the group of the first digit in its box, its row and its column.
static FIRST_GROUPS: [[u16; 3]; 81] = {
    let (mut groups, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        let (row, column) = (cell as u16 / 9, cell as u16 % 9);
        groups[cell] = [81 + 9 * (row / 3 * 3 + column / 3), 162 + 9 * row, 243 + 9 * column];
        cell += 1;
    }
    groups
};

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
    /// By digit, a bit for each of [`UNITS`] in which it has two places.
    pub(super) linked_units: [u32; 9],
}

impl Graph {
    pub(super) fn of(position: &Position) -> Self {
        Self::new(&Marks::of(position))
    }

    pub(super) fn new(marks: &Marks) -> Self {
        let mut graph = Self {
            marks: marks.clone(),
            nodes: Vec::with_capacity(256),
            ids: [[NONE; 9]; 81],
            pairs: Vec::with_capacity(128),
            pairs_in_cells: 0,
            linked: 0,
            linked_cells: [Cells::EMPTY; 9],
            linked_units: [0; 9],
        };
        graph.link_cells();
        graph.pairs_in_cells = graph.pairs.len();
        graph.link_units();
        graph.linked = graph.nodes.len();
        for digit in Shape::CLASSIC.digits() {
            let unlinked = graph.marks.cells(digit) - graph.linked_cells[usize::from(digit.bit())];
            unlinked.iter().for_each(|cell| _ = graph.add((index_of(cell), digit.bit().into())));
        }
        graph
    }

    fn link_cells(&mut self) {
        let cells = self.marks.cells_with_count(2);
        for cell in cells.iter() {
            let digits = ends(self.marks.digits(cell).bits().into());
            self.link(digits.map(|digit| (index_of(cell), digit)), 0);
        }
        self.linked_cells =
            from_fn(|digit| cells & self.marks.cells(Member::from_bit(digit as u8)));
    }

    fn link_units(&mut self) {
        for (unit, &cells) in UNITS.iter().enumerate() {
            for digit in self.marks.digits_with_two_places(unit) {
                let (pair, digit) =
                    (self.marks.cells(digit) & Cells(cells), usize::from(digit.bit()));
                self.link(ends(pair.0).map(|cell| (cell, digit)), 1 + unit / 9);
                self.linked_cells[digit] = self.linked_cells[digit] | pair;
                self.linked_units[digit] |= 1 << unit;
            }
        }
    }

    #[inline]
    fn link(&mut self, [one, other]: [(usize, usize); 2], group: usize) {
        let [a, b] = [self.add(one), self.add(other)];
        // A pair in a line may be known already from its box.
        let is_new = self.nodes[usize::from(a)].partners[1] != b;
        self.nodes[usize::from(a)].partners[group] = select_unpredictable(is_new, b, NONE);
        self.nodes[usize::from(b)].partners[group] = select_unpredictable(is_new, a, NONE);
        push_if(&mut self.pairs, [a, b], is_new);
    }

    /// Numbers a cell's digit, both from 0, unless that has been done.
    #[inline]
    fn add(&mut self, (cell, digit): (usize, usize)) -> Id {
        let (id, next) = (&mut self.ids[cell][digit], self.nodes.len() as Id);
        let candidate = Candidate::new(cell_at(cell), Member::from_bit(digit as u8));
        let [in_box, in_row, in_column] = FIRST_GROUPS[cell].map(|first| first + digit as u16);
        let node = Node {
            candidate,
            groups: [cell as u16, in_box, in_row, in_column],
            partners: [NONE; 4],
        };
        push_if(&mut self.nodes, node, *id == NONE);
        *id = next.min(*id);
        *id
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

    /// By digit, the cells where it has a strong link of this kind, and perhaps of another.
    pub(super) fn linked_cells(&self, links: Links) -> [Cells; 9] {
        match links {
            Links::Y | Links::Twins => {
                self.linked_cells.map(|it| it & self.marks.cells_with_count(2))
            }
            Links::X | Links::Mixed => self.linked_cells,
        }
    }

    /// What is false if `id` is true: in its cell, then in those of `cells` that are in its box, its
    /// row and its column.
    #[inline]
    pub(super) fn for_each_weak_link(
        &self,
        id: Id,
        links: Links,
        cells: Cells,
        mut visit: impl FnMut(Id),
    ) {
        let Node { candidate: Candidate { cell, digit }, groups, .. } = self.nodes[usize::from(id)];
        let digits = self.marks.digits(cell);
        if links == Links::Mixed {
            (digits - Digits::only(digit))
                .iter()
                .for_each(|other| visit(self.id(Candidate::new(cell, other))));
        }
        let mut peers = cells & Cells::peers(cell);
        let [in_box, in_row] =
            [1, 2].map(|group| Cells(UNITS[usize::from(groups[group] - 81) / 9]));
        while !peers.is_empty() {
            let first_of = |cells: Cells, others| if cells.is_empty() { others } else { cells };
            let next = first_of(peers & in_box, first_of(peers & in_row, peers));
            let peer = cell_at(next.0.trailing_zeros() as usize);
            peers = peers - Cells::only(peer);
            if links != Links::Twins || self.marks.digits(peer) == digits {
                visit(self.id(Candidate::new(peer, digit)));
            }
        }
    }
}

/// With no branch, which would often be mispredicted.
#[inline]
fn push_if<T: Copy>(items: &mut Vec<T>, item: T, is_wanted: bool) {
    let count = items.len() + usize::from(is_wanted);
    items.push(item);
    items.truncate(count);
}
