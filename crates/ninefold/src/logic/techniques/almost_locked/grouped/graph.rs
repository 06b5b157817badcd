//! The nodes of a position, and the links between them.

use std::collections::HashMap;
use std::sync::Arc;

use crate::logic::classic::{Cells, Marks};
use crate::logic::techniques::almost_locked::sets::AlmostLocked;
use crate::puzzle::set::{Digits, Member};
use crate::{Candidate, Digit, Shape, Unit, UnitKind};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in super::super) enum Links {
    /// Those of an ordinary chain, and strong links between two parts of a unit.
    Groups,
    /// Those, and strong links through almost locked sets.
    GroupsAndSets,
    /// Strong links only in such sets, and weak links only in units.
    Sets,
}

/// It is true if one of its cells holds its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct Node {
    pub(in super::super) digit: Digit,
    pub(super) cells: Cells,
    /// The places for the digit that see all of them.
    seeing: Cells,
}

/// If `off` is false, `on` is true.
#[derive(Clone, Debug)]
pub(in super::super) struct Strong {
    pub(in super::super) off: Node,
    pub(super) on: Node,
    pub(in super::super) because: Because,
}

#[derive(Clone, Debug)]
pub(in super::super) enum Because {
    Unit(Unit),
    /// A cell with two candidates is a set too.
    Set(Arc<AlmostLocked>),
    /// The set contests these digits with a cell, which has only one other: this candidate.
    SetAndCell(Arc<AlmostLocked>, Digits, Candidate),
}

pub(super) struct Graph {
    pub(super) marks: Marks,
    links: Links,
    pub(super) nodes: Vec<Node>,
    ids: HashMap<(Digit, Cells), usize>,
    /// By node, the simplest first.
    pub(super) strong: Vec<Vec<(usize, Because)>>,
    pub(super) weak: Vec<Vec<usize>>,
}

impl Node {
    fn is_single(self) -> bool {
        self.cells.0.is_power_of_two()
    }

    /// Whether there is a weak link between them.
    pub(super) fn excludes(self, other: Self) -> bool {
        match self.digit == other.digit {
            true => (other.cells - self.seeing).is_empty(),
            false => self.cells == other.cells && self.is_single(),
        }
    }

    /// The places that lose `digit` if this is true.
    fn rules_out(self, digit: Digit, marks: &Marks) -> Cells {
        match digit == self.digit {
            true => self.seeing,
            false if self.is_single() => self.cells & marks.cells(digit),
            false => Cells::EMPTY,
        }
    }

    /// What is false if either is true. If they are one candidate, only its own cell is counted.
    pub(super) fn victims_with(self, other: Self, marks: &Marks) -> Vec<Candidate> {
        let digits = match self.cells == other.cells && self.is_single() {
            true => Digits::lowest(9) - Digits::only(self.digit),
            false => Digits::from_iter([self.digit, other.digit]),
        };
        let victims =
            |digit| (self.rules_out(digit, marks) & other.rules_out(digit, marks)).with(digit);
        digits.iter().flat_map(victims).collect()
    }
}

impl Strong {
    pub(super) fn cells(&self) -> Cells {
        match &self.because {
            Because::Unit(_) => self.off.cells | self.on.cells,
            Because::Set(set) => set.group.cells,
            Because::SetAndCell(set, _, left) => set.group.cells | Cells::only(left.cell),
        }
    }

    pub(super) fn is_grouped(&self) -> bool {
        self.cells().len() > if matches!(self.because, Because::Unit(_)) { 2 } else { 1 }
    }
}

impl Graph {
    pub(super) fn new(marks: Marks, links: Links) -> Self {
        let mut sets = Vec::from_iter(AlmostLocked::smallest(&marks).into_iter().map(Arc::new));
        sets.retain(|set| links != Links::Groups || set.len() == 1);
        let (nodes, strong, weak) = Default::default();
        let mut graph = Self { marks, links, nodes, ids: HashMap::new(), strong, weak };
        for unit in Shape::CLASSIC.units().filter(|_| links != Links::Sets) {
            for digit in Shape::CLASSIC.digits() {
                for halves in halves(unit, graph.marks.cells(digit) & Cells::of(unit)) {
                    let ids = halves.map(|cells| graph.node(digit, cells));
                    graph.link(&ids, &Because::Unit(unit));
                }
            }
        }
        for set in &sets {
            let ids =
                Vec::from_iter(set.group.digits.iter().map(|it| graph.node(it, set.places(it))));
            graph.link(&ids, &Because::Set(set.clone()));
        }
        if links == Links::GroupsAndSets {
            sets.iter().for_each(|set| graph.link_to_cells(set));
        }
        graph.link_weakly();
        graph
    }

    fn node(&mut self, digit: Digit, cells: Cells) -> usize {
        *self.ids.entry((digit, cells)).or_insert_with(|| {
            self.nodes.push(Node {
                digit,
                cells,
                seeing: cells.common_peers() & self.marks.cells(digit),
            });
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    /// At most one of these nodes is false.
    fn link(&mut self, ids: &[usize], because: &Because) {
        for (&off, &on) in ids.iter().flat_map(|off| ids.iter().map(move |on| (off, on))) {
            if off != on && self.strong[off].iter().all(|link| link.0 != on) {
                self.strong[off].push((on, because.clone()));
            }
        }
    }

    /// A set that lacks one digit holds all its others, and they may leave a cell just one.
    fn link_to_cells(&mut self, set: &Arc<AlmostLocked>) {
        let count =
            |(once, twice), digit| (once | set.seeing(digit), twice | (once & set.seeing(digit)));
        for cell in set.group.digits.iter().fold((Cells::EMPTY, Cells::EMPTY), count).1.iter() {
            let contested = Digits::from_iter(
                set.group.digits.iter().filter(|&it| set.seeing(it).contains(cell)),
            );
            let Some(digit) = (self.marks.digits(cell) - contested).single() else { continue };
            let because = Because::SetAndCell(set.clone(), contested, Candidate { cell, digit });
            for lacked in set.group.digits - contested {
                let ids =
                    [self.node(lacked, set.places(lacked)), self.node(digit, Cells::only(cell))];
                self.link(&ids, &because);
            }
        }
    }

    fn link_weakly(&mut self) {
        let mut by_digit: [Vec<usize>; 9] = Default::default();
        let mut singles = Vec::new();
        for (id, node) in self.nodes.iter().enumerate() {
            by_digit[usize::from(node.digit.bit())].push(id);
            singles.extend((node.is_single() && self.links != Links::Sets).then_some(id));
        }
        let excluded = |node: &Node| {
            let in_cell = singles.iter().take_while(|_| node.is_single());
            let others = in_cell.filter(|&&id| self.nodes[id].digit != node.digit);
            let all = by_digit[usize::from(node.digit.bit())].iter().chain(others);
            all.copied().filter(|&id| node.excludes(self.nodes[id])).collect()
        };
        self.weak = self.nodes.iter().map(excluded).collect();
    }

    /// The places whose `digit` has a weak link to a node.
    pub(super) fn against(&self, id: usize, digit: Digit) -> Cells {
        match self.nodes[id] {
            node if self.links == Links::Sets && node.digit != digit => Cells::EMPTY,
            node => node.rules_out(digit, &self.marks),
        }
    }
}

/// The ways to split a unit's `places` in two, where each part lies in a unit that crosses it.
fn halves(unit: Unit, places: Cells) -> Vec<[Cells; 2]> {
    let Some(first) = places.iter().next() else { return Vec::new() };
    if places.len() == 2 {
        return vec![[Cells::only(first), places - Cells::only(first)]];
    }
    let crosses = |other: &Unit| (other.kind() == UnitKind::Box) != (unit.kind() == UnitKind::Box);
    let parts = Shape::CLASSIC.units().filter(crosses).map(|other| places & Cells::of(other));
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty() && *part != places));
    let is_whole = |part: &&Cells| parts.iter().any(|&other| (places - **part - other).is_empty());
    parts.iter().filter(is_whole).map(|&part| [part, places - part]).collect()
}
