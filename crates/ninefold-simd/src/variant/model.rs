//! A problem, arranged for propagation.

use super::bits::Set;
use super::board::{ALL_CHUNKS, Board, CHUNK, Chunk, FEW_CHUNKS};
use super::cage::{self, Cage};
use super::innies::Equation;
use super::lines::Sandwich;
use super::sum::Sum;
use super::units::Units;
use super::{Constraint, Problem, Relation};

/// What narrows cells, beside peers, pairs and hidden singles.
pub(super) enum Propagator {
    /// Locked candidates, for any peers.
    Unit(Vec<u8>),
    Distinct(Vec<u8>),
    Cage(Cage),
    Between {
        ends: [u8; 2],
        inner: Vec<u8>,
    },
    Holds {
        cells: Vec<u8>,
        digits: Vec<u8>,
    },
    Sum(Sum),
    Sandwich(Sandwich),
}

/// A relation, with its partners for every low byte and every high byte of a cell's candidates.
pub(super) struct Table {
    relation: Relation,
    partners: [[u16; 256]; 2],
}

impl Table {
    fn new(relation: Relation) -> Self {
        let mut partners = [[0; 256]; 2];
        for (half, table) in partners.iter_mut().enumerate() {
            for bit in 0..8 {
                let (known, new) = table.split_at_mut(1 << bit);
                known
                    .iter()
                    .zip(new)
                    .for_each(|(old, new)| *new = old | relation.0[half * 8 + bit]);
            }
        }
        Self { relation, partners }
    }

    #[inline(always)]
    pub(super) fn partners(&self, digits: u16) -> u16 {
        self.partners[0][usize::from(digits & 255)] | self.partners[1][usize::from(digits >> 8)]
    }
}

pub(super) struct Model {
    pub(super) side: u8,
    pub(super) start: Board,
    /// Some constraint on no cell at all is false.
    pub(super) is_impossible: bool,
    /// No constraint tells one digit from another.
    pub(super) is_symmetric: bool,
    /// The innies and outies so far.
    pub(super) derived: Vec<Equation>,
    /// The index of the cage that has each slot.
    pub(super) slots: Vec<usize>,
    /// By cell, those that must differ from it.
    pub(super) peers: Vec<Set>,
    /// By cell, each cell that it is paired with, and the index of their table.
    pub(super) pairs: Vec<Vec<(u8, u16)>>,
    pub(super) paired: Set,
    pub(super) tables: Vec<Table>,
    pub(super) units: Vec<Set>,
    /// The same units, with their cells in order.
    pub(super) lanes: Units,
    /// By cell and chunk, all ones at its peers.
    sights: Vec<Chunk>,
    /// The terms and the total of each sum that was given.
    pub(super) sums: Vec<(Vec<(u8, i32)>, i32)>,
    pub(super) propagators: Vec<Propagator>,
    /// So many propagators in a row share a member of a `Set`.
    pub(super) group_size: usize,
    /// By cell, the groups of propagators that look at it.
    pub(super) watchers: Vec<Set>,
    /// The groups of each tier that are in use.
    pub(super) tiers: [Set; 3],
}

impl Model {
    pub(super) fn new(problem: &Problem) -> Self {
        let count = problem.candidates.len();
        let mut model = Self {
            side: problem.side,
            start: Board([1; 256]),
            is_impossible: false,
            is_symmetric: problem
                .constraints
                .iter()
                .all(|it| matches!(it, Constraint::Differ(_) | Constraint::Distinct(_))),
            derived: Vec::new(),
            slots: Vec::new(),
            peers: vec![Set::EMPTY; count],
            pairs: vec![Vec::new(); count],
            paired: Set::EMPTY,
            tables: Vec::new(),
            units: Vec::new(),
            lanes: Units::default(),
            sights: Vec::new(),
            sums: Vec::new(),
            propagators: Vec::new(),
            group_size: 1,
            watchers: Vec::new(),
            tiers: [Set::EMPTY; 3],
        };
        model.start.0[..count].copy_from_slice(&problem.candidates);
        problem.constraints.iter().for_each(|constraint| model.add_peers(constraint));
        problem.constraints.iter().for_each(|constraint| model.add(constraint));
        let units = problem.constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Distinct(cells) if cells.len() == problem.side.into() => Some(cells),
            _ => None,
        });
        model.lanes = Units::new(problem.side.into(), units.flatten().copied().collect());
        let chunks = if model.is_small() { FEW_CHUNKS } else { ALL_CHUNKS };
        model.sights = vec![Chunk([0; CHUNK]); count * chunks];
        for (sight, peers) in model.sights.chunks_mut(chunks).zip(&model.peers) {
            peers
                .iter()
                .map(usize::from)
                .for_each(|peer| sight[peer / CHUNK].0[peer % CHUNK] = u16::MAX);
        }
        model.index();
        model
    }

    #[inline(always)]
    pub(super) fn sight<const CHUNKS: usize>(&self, cell: u8) -> &[Chunk; CHUNKS] {
        &self.sights.as_chunks().0[usize::from(cell)]
    }

    pub(super) fn is_small(&self) -> bool {
        self.cell_count() <= FEW_CHUNKS * CHUNK
    }

    /// Whether it has sums or renbans, of which little is learnt from a conflict.
    pub(super) fn has_combinations(&self) -> bool {
        self.propagators.iter().any(|it| {
            matches!(it, Propagator::Cage(_) | Propagator::Sum(_) | Propagator::Sandwich(_))
        })
    }

    pub(super) fn cell_count(&self) -> usize {
        self.peers.len()
    }

    #[inline(always)]
    pub(super) fn all_digits(&self) -> u16 {
        u16::MAX >> (16 - self.side)
    }

    fn add_peers(&mut self, constraint: &Constraint) {
        let cells = match constraint {
            Constraint::Differ(cells) => &cells[..],
            Constraint::Distinct(cells) => cells,
            Constraint::Pair(cells, relation) if relation.is_irreflexive() => cells,
            _ => return,
        };
        let all = Set::of(cells);
        for &cell in cells {
            self.peers[usize::from(cell)] |= all;
            self.peers[usize::from(cell)].remove(cell);
        }
    }

    fn add(&mut self, constraint: &Constraint) {
        match constraint.clone() {
            Constraint::Among { cell, digits } => self.start[cell] &= digits,
            Constraint::Differ(_) => {}
            Constraint::Distinct(cells) if cells.len() == self.side.into() => {
                self.units.push(Set::of(&cells));
            }
            Constraint::Distinct(cells) => self.propagators.push(Propagator::Distinct(cells)),
            Constraint::Run(cells) => {
                self.add_cage(cage::runs(self.side, cells.len()), cells, cage::RUN_WEIGHT)
            }
            Constraint::Pair(cells, relation) => self.add_pair(cells, relation),
            Constraint::Sum { terms, total } => {
                self.add_sum(&terms, total);
                self.sums.push((terms, total));
            }
            Constraint::Between { ends, inner } => {
                self.is_impossible |=
                    ends[0] == ends[1] || ends.iter().any(|it| inner.contains(it));
                self.propagators.push(Propagator::Between { ends, inner });
            }
            Constraint::Holds { cells, digits } => {
                self.propagators.push(Propagator::Holds { cells, digits });
            }
            Constraint::Sandwich { cells, total } => {
                self.propagators.push(Propagator::Sandwich(Sandwich::new(cells, total as i32)));
            }
        }
    }

    fn add_cage(&mut self, sets: Vec<u16>, cells: Vec<u8>, weight: f32) {
        // A cage's total comes right after its `Distinct`, and says all that that does.
        self.propagators.pop_if(|it| matches!(it, Propagator::Distinct(same) if *same == cells));
        match sets.is_empty() {
            true => self.is_impossible = true,
            false => self.propagators.push(Propagator::Cage(Cage {
                cells,
                combinations: cage::in_lanes(&sets),
                slot: None,
                weight,
            })),
        }
    }

    fn add_pair(&mut self, [a, b]: [u8; 2], mut relation: Relation) {
        if self.peers[usize::from(a)].contains(b) {
            (0..16).for_each(|bit| relation.0[bit] &= !(1 << bit));
        }
        // Tables come in twos: a relation, and its reverse.
        let known = self.tables.iter().position(|table| table.relation == relation);
        let index = known.unwrap_or_else(|| {
            self.tables.extend([relation, relation.reversed()].map(Table::new));
            self.tables.len() - 2
        }) as u16;
        self.pairs[usize::from(a)].push((b, index));
        self.pairs[usize::from(b)].push((a, index ^ 1));
        self.paired |= Set::of(&[a, b]);
    }

    pub(super) fn add_sum(&mut self, terms: &[(u8, i32)], total: i32) {
        let weight = terms.first().map_or(1, |&(_, weight)| weight);
        let cells = Vec::from_iter(terms.iter().map(|&(cell, _)| cell));
        let is_cage = weight.abs() == 1
            && terms.iter().all(|term| term.1 == weight)
            && self.are_peers(Set::of(&cells));
        match *terms {
            [] => self.is_impossible |= total != 0,
            _ if is_cage => self.add_cage(
                cage::with_total(self.all_digits(), cells.len(), total * weight),
                cells,
                if self.derived.is_empty() { 1.0 } else { cage::DERIVED_WEIGHT },
            ),
            [(a, times_a), (b, times_b)] if times_a.abs() == 1 && times_b.abs() == 1 => {
                let holds = |a: u32, b: u32| times_a * a as i32 + times_b * b as i32 == total;
                self.add_pair([a, b], Relation::new(self.side, holds));
            }
            _ => self.propagators.push(Propagator::Sum(Sum::new(self, terms, total))),
        }
    }

    /// Whether all of `cells` must differ.
    pub(super) fn are_peers(&self, cells: Set) -> bool {
        cells.iter().all(|cell| (cells - self.peers[usize::from(cell)]).len() == 1)
    }

    /// Orders the propagators, and notes which of them each cell wakes.
    pub(super) fn index(&mut self) {
        self.propagators.sort_by_cached_key(Propagator::tier);
        self.slots.clear();
        for (index, propagator) in self.propagators.iter_mut().enumerate() {
            if let Propagator::Cage(cage) = propagator {
                let fits = cage.combinations.len() == 1 && self.slots.len() < cage::SLOTS;
                cage.slot = fits.then_some(self.slots.len());
                self.slots.extend(fits.then_some(index));
            }
        }
        self.group_size = self.propagators.len().div_ceil(256).max(1);
        (self.watchers, self.tiers) = (vec![Set::EMPTY; self.cell_count()], [Set::EMPTY; 3]);
        for (group, propagators) in (0..=u8::MAX).zip(self.propagators.chunks(self.group_size)) {
            self.tiers[propagators[0].tier()].insert(group);
            for cell in propagators.iter().flat_map(Propagator::cells) {
                self.watchers[usize::from(cell)].insert(group);
            }
        }
    }
}

impl Propagator {
    /// One is run only when those of lower tiers have nothing more to say.
    fn tier(&self) -> usize {
        match self {
            Self::Distinct(_) | Self::Cage(..) | Self::Between { .. } | Self::Holds { .. } => 0,
            Self::Sum(_) | Self::Sandwich { .. } => 1,
            Self::Unit(_) => 2,
        }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> impl Iterator<Item = u8> + Clone {
        let (cells, more): (&[u8], &[u8]) = match self {
            Self::Between { ends, inner } => (ends, inner),
            Self::Sum(sum) => (&sum.cells, &[]),
            Self::Unit(cells)
            | Self::Distinct(cells)
            | Self::Cage(Cage { cells, .. })
            | Self::Holds { cells, .. }
            | Self::Sandwich(Sandwich { cells, .. }) => (cells, &[]),
        };
        cells.iter().chain(more).copied()
    }
}
