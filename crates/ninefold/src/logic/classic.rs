//! A 9×9 position as bitboards, for the techniques that search widely.

use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::position::Position;
use crate::puzzle::set::{Digits, Member};
use crate::{Candidate, Cell, Digit, Shape, Unit};

/// A set of cells of a 9×9 grid: bit 9 × row + column. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells(pub(super) u128);

/// The boxes, then the rows, then the columns.
pub(crate) static UNITS: [u128; 27] = {
    let mut units = [0; 27];
    let mut cell = 0;
    while cell < 81 {
        units[cell / 27 * 3 + cell % 9 / 3] |= 1 << cell;
        units[9 + cell / 9] |= 1 << cell;
        units[18 + cell % 9] |= 1 << cell;
        cell += 1;
    }
    units
};

pub(crate) static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let units =
            UNITS[cell / 27 * 3 + cell % 9 / 3] | UNITS[9 + cell / 9] | UNITS[18 + cell % 9];
        peers[cell] = units ^ 1 << cell;
        cell += 1;
    }
    peers
};

/// The place of `cell` in reading order.
#[inline]
pub(crate) fn index_of(cell: Cell) -> usize {
    Shape::CLASSIC.index_of(cell)
}

#[inline]
pub(super) fn cell_at(index: usize) -> Cell {
    Cell::new((index / 9) as u8, (index % 9) as u8)
}

impl Cells {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << 81) - 1);

    #[inline]
    pub(super) fn only(cell: Cell) -> Self {
        Self(1 << index_of(cell))
    }

    #[inline]
    pub(super) fn of(unit: Unit) -> Self {
        Self(UNITS[unit.kind() as usize * 9 + usize::from(unit.index())])
    }

    /// The 20 others that share a unit with `cell`.
    #[inline]
    pub(super) fn peers(cell: Cell) -> Self {
        Self(PEERS[index_of(cell)])
    }

    /// The cells that see every one of these.
    #[inline]
    pub(super) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & Self::peers(cell))
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn contains(self, cell: Cell) -> bool {
        self.0 >> index_of(cell) & 1 == 1
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let index = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(cell_at(index))
        })
    }

    /// `digit` in each of these cells.
    #[inline]
    pub(super) fn with(self, digit: Digit) -> impl Iterator<Item = Candidate> + Clone {
        self.iter().map(move |cell| Candidate { cell, digit })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::only(cell))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The pencil marks of a 9×9 position.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    by_digit: [Cells; 9],
    by_cell: [Digits; 81],
}

impl Marks {
    /// The catalogue sees to it that only a 9×9 position gets here.
    pub(super) fn of(position: &Position) -> Self {
        debug_assert_eq!(position.shape(), Shape::CLASSIC);
        let mut by_digit = [Cells::EMPTY; 9];
        for row in position.units().skip(9).take(9) {
            for digit in position.missing(row) {
                let places = u128::from(position.places(digit, row).bits());
                by_digit[usize::from(digit.bit())].0 |= places << (9 * row.index());
            }
        }
        Self { by_digit, by_cell: std::array::from_fn(|cell| position.candidates(cell_at(cell))) }
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub(super) fn cells(&self, digit: Digit) -> Cells {
        self.by_digit[usize::from(digit.bit())]
    }

    #[inline]
    pub(super) fn digits(&self, cell: Cell) -> Digits {
        self.by_cell[index_of(cell)]
    }

    /// The cells that have exactly `count` candidates.
    pub(super) fn cells_with_count(&self, count: usize) -> Cells {
        (0..81).filter(|&cell| self.by_cell[cell].len() == count).map(cell_at).collect()
    }
}
