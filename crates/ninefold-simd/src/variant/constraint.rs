//! What the engine is told. A cell is its index in reading order, and a set of digits has bit 0 for 1.

/// The few constraints that every kind of rule comes down to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    Among {
        cell: u8,
        digits: u16,
    },
    Differ([u8; 2]),
    /// With as many cells as digits, it is a unit.
    Distinct(Vec<u8>),
    /// The cells are different ones.
    Pair([u8; 2], Relation),
    /// Each cell comes once, with a weight that is not 0.
    Sum {
        terms: Vec<(u8, i32)>,
        total: i32,
    },
    /// The cells, which are also `Distinct`, hold consecutive digits.
    Run(Vec<u8>),
    /// The inner digits lie strictly between those at the ends.
    Between {
        ends: [u8; 2],
        inner: Vec<u8>,
    },
    /// Each of the sorted `digits` is there at least as often as it is listed.
    Holds {
        cells: Vec<u8>,
        digits: Vec<u8>,
    },
    /// The cells are a unit, in order. Those between its lowest and its highest digit make the total.
    Sandwich {
        cells: Vec<u8>,
        total: u32,
    },
}

impl Constraint {
    pub fn cells(&self) -> Vec<u8> {
        match self {
            Self::Among { cell, .. } => vec![*cell],
            Self::Differ(cells) | Self::Pair(cells, _) => cells.into(),
            Self::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Between { ends, inner } => [&ends[..], inner].concat(),
            Self::Distinct(cells)
            | Self::Run(cells)
            | Self::Holds { cells, .. }
            | Self::Sandwich { cells, .. } => cells.clone(),
        }
    }
}

/// For each digit of a first cell, the digits that a second may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relation(pub(super) [u16; 16]);

impl Relation {
    pub fn new(side: u8, holds: impl Fn(u32, u32) -> bool) -> Self {
        let mut partners = [0; 16];
        for a in 0..u32::from(side) {
            let fitting = (0..u32::from(side)).filter(|&b| holds(a + 1, b + 1));
            partners[a as usize] = fitting.fold(0, |digits, b| digits | 1 << b);
        }
        Self(partners)
    }

    /// Whether two digits fit, or if one is 0 for blank, whether some digit fits the other.
    pub fn may_hold(&self, digits: [u8; 2]) -> bool {
        let [first, second] = digits.map(|it| if it == 0 { u16::MAX } else { 1 << (it - 1) });
        self.partners(first) & second != 0
    }

    /// The digits of the second cell that go with any of the first's.
    #[inline(always)]
    pub fn partners(&self, digits: u16) -> u16 {
        (0..16).fold(0, |all, bit| all | self.0[bit] & 0u16.wrapping_sub(digits >> bit & 1))
    }

    /// The same, seen from the second cell.
    pub(super) fn reversed(&self) -> Self {
        Self(std::array::from_fn(|b| {
            (0..16).fold(0, |digits, a| digits | (self.0[a] >> b & 1) << a)
        }))
    }

    /// Whether the two digits always differ.
    pub(super) fn is_irreflexive(&self) -> bool {
        (0..16).all(|bit| self.0[bit] >> bit & 1 == 0)
    }
}

/// A grid up to 16×16.
#[derive(Clone, Debug)]
pub struct Problem {
    pub side: u8,
    /// By cell.
    pub candidates: Vec<u16>,
    pub constraints: Vec<Constraint>,
}
