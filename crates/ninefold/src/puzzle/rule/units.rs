//! The units that a puzzle's rules give it.

use super::{Rule, RuleKind};
use crate::support::sort;
use crate::{Cell, Shape, Unit, UnitKind};

/// A unit's index is a byte. Further extra regions are only constraints.
const MOST_EXTRA_UNITS: usize = 100;

pub(in crate::puzzle) fn has_boxes(shape: Shape, rules: &[Rule]) -> bool {
    let has = |kind| rules.iter().any(|rule| rule.kind == kind);
    shape.has_boxes() && !has(RuleKind::NoBoxes) && (has(RuleKind::Boxes) || !has(RuleKind::Jigsaw))
}

/// Every unit with its cells in reading order, sorted by kind.
pub(in crate::puzzle) fn of(shape: Shape, rules: &[Rule]) -> Vec<(Unit, Vec<Cell>)> {
    let has_boxes = has_boxes(shape, rules);
    let ordinary = shape.units().filter(|unit| has_boxes || unit.kind() != UnitKind::Box);
    let mut units = Vec::from_iter(ordinary.map(|unit| (unit, shape.cells_of(unit).collect())));
    let (mut regions, mut extra) = (0, 0);
    for rule in rules {
        let (kind, first) = match rule.kind {
            RuleKind::Jigsaw => (UnitKind::Region, regions),
            RuleKind::ExtraRegion if extra < MOST_EXTRA_UNITS => (UnitKind::Region, regions),
            RuleKind::Diagonal | RuleKind::FallingDiagonal => (UnitKind::Diagonal, 0),
            RuleKind::RisingDiagonal => (UnitKind::Diagonal, 1),
            RuleKind::Windoku => (UnitKind::Window, 0),
            RuleKind::DisjointGroups => (UnitKind::Group, 0),
            _ => continue,
        };
        let whole =
            rule.regions(shape).into_iter().filter(|it| it.len() == usize::from(shape.side()));
        for (index, cells) in (first..).zip(whole) {
            regions += u8::from(kind == UnitKind::Region);
            extra += usize::from(rule.kind == RuleKind::ExtraRegion);
            units.push((Unit::new(kind, index), cells));
        }
    }
    sort::by_key(&mut units, |(unit, _)| *unit);
    units
}

impl Rule {
    /// The groups of cells in which it lets no digit repeat, if it is a rule of units.
    pub fn regions(&self, shape: Shape) -> Vec<Vec<Cell>> {
        let side = shape.side();
        let falling = || (0..side).map(|row| Cell::new(row, row)).collect();
        let rising = || (0..side).map(|row| Cell::new(row, side - 1 - row)).collect();
        match self.kind {
            RuleKind::Jigsaw => self.cells.chunks(side.into()).map(Vec::from).collect(),
            RuleKind::ExtraRegion => vec![self.cells.clone()],
            RuleKind::Diagonal => vec![falling(), rising()],
            RuleKind::FallingDiagonal => vec![falling()],
            RuleKind::RisingDiagonal => vec![rising()],
            RuleKind::Windoku => windows(shape),
            RuleKind::DisjointGroups => (0..side).map(|place| group(shape, place)).collect(),
            _ => Vec::new(),
        }
    }
}

/// Each is the size of a box, and one cell from the next and from the edge.
fn windows(shape: Shape) -> Vec<Vec<Cell>> {
    let (height, width) = (shape.box_height(), shape.box_width());
    let starts = |length: u8| (1..shape.side() - length).step_by(usize::from(length) + 1);
    let window = |top: u8, left: u8| {
        (0..shape.side())
            .map(|place| Cell::new(top + place / width, left + place % width))
            .collect()
    };
    starts(height).flat_map(|top| starts(width).map(move |left| window(top, left))).collect()
}

fn group(shape: Shape, place: u8) -> Vec<Cell> {
    let boxes = shape.units().filter(|unit| unit.kind() == UnitKind::Box);
    boxes.filter_map(|unit| shape.cells_of(unit).nth(place.into())).collect()
}
