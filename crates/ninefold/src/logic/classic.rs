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

/// The cells of each of [`UNITS`], in reading order.
pub(super) static UNIT_CELLS: [[u8; 9]; 27] = members(&UNITS);

static PEER_CELLS: [[u8; 20]; 81] = members(&PEERS);

const fn members<const SETS: usize, const SIZE: usize>(sets: &[u128; SETS]) -> [[u8; SIZE]; SETS] {
    let (mut lists, mut left, mut index) = ([[0; SIZE]; SETS], *sets, 0);
    while index < SETS * SIZE {
        let set = &mut left[index / SIZE];
        lists[index / SIZE][index % SIZE] = set.trailing_zeros() as u8;
        *set &= *set - 1;
        index += 1;
    }
    lists
}

/// A bit for each of the [`UNITS`] that `cell` is in.
#[inline]
pub(super) fn units_of(cell: usize) -> u32 {
    static MASKS: [u32; 81] = {
        let (mut masks, mut index) = ([0; 81], 0);
        while index < 27 * 9 {
            masks[UNIT_CELLS[index / 9][index % 9] as usize] |= 1 << (index / 9);
            index += 1;
        }
        masks
    };
    MASKS[cell]
}

#[inline]
pub(super) fn peer_cells(cell: usize) -> impl Iterator<Item = usize> {
    PEER_CELLS[cell].iter().map(|&peer| peer.into())
}

/// Whether just one bit is set. The baseline processor has no instruction to count them.
#[inline]
pub(super) fn is_one(bits: u16) -> bool {
    bits ^ bits.wrapping_sub(1) > bits.wrapping_sub(1)
}

/// The lowest and the highest bit of a set that is not empty.
#[inline]
pub(super) fn ends(set: u128) -> [usize; 2] {
    [set.trailing_zeros() as usize, set.ilog2() as usize]
}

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

    /// The cells that see at least two of these.
    #[inline]
    pub(super) fn seeing_two(self) -> Self {
        let count = |(once, twice), peers| (once | peers, twice | (once & peers));
        self.iter().map(Self::peers).fold((Self::EMPTY, Self::EMPTY), count).1
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub(super) fn single(self) -> Option<Cell> {
        self.iter().next().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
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
    by_cell: [u16; 81],
    /// The cells with more than none, one, two and three candidates.
    above: [Cells; 4],
}

impl Marks {
    /// The catalogue sees to it that only a 9×9 position gets here.
    pub(super) fn of(position: &Position) -> Self {
        debug_assert_eq!(position.shape(), Shape::CLASSIC);
        Self::new(std::array::from_fn(|cell| position.candidates(cell_at(cell)).bits() as u16))
    }

    /// From a bit for each digit of each cell.
    pub(super) fn new(by_cell: [u16; 81]) -> Self {
        // The product gathers the lowest bit of each of eight bytes into the highest byte.
        const LOWEST: u64 = 0x0101_0101_0101_0101;
        let gather =
            |bytes: u64| ((bytes & LOWEST).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        let mut bytes = [[0; 16]; 9];
        for (index, cells) in by_cell.as_chunks::<8>().0.iter().enumerate() {
            let [low, high] =
                [0, 8].map(|shift| u64::from_le_bytes(cells.map(|it| (it >> shift) as u8)));
            (0..8).for_each(|digit| bytes[digit][index] = gather(low >> digit));
            bytes[8][index] = gather(high);
        }
        let by_digit = std::array::from_fn(|digit| {
            Cells(u128::from_le_bytes(bytes[digit]) | u128::from(by_cell[80] >> digit & 1) << 80)
        });
        let above = by_digit.iter().fold([Cells::EMPTY; 4], |[none, one, two, three], &cells| {
            [none | cells, one | (none & cells), two | (one & cells), three | (two & cells)]
        });
        Self { by_digit, by_cell, above }
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub(super) fn cells(&self, digit: Digit) -> Cells {
        self.by_digit[usize::from(digit.bit())]
    }

    #[inline]
    pub(super) fn digits(&self, cell: Cell) -> Digits {
        Digits::from_bits(self.by_cell[index_of(cell)].into())
    }

    /// The cells that have more than `count` candidates, for a count up to three.
    #[inline]
    pub(super) fn cells_above(&self, count: usize) -> Cells {
        self.above[count]
    }

    /// The cells that have exactly `count` candidates, from one to three.
    #[inline]
    pub(super) fn cells_with_count(&self, count: usize) -> Cells {
        self.above[count - 1] - self.above[count]
    }

    /// The digits that have exactly two places in one of [`UNITS`].
    #[inline]
    pub(super) fn digits_with_two_places(&self, unit: usize) -> Digits {
        let [_, two, three] = UNIT_CELLS[unit].iter().fold([0; 3], |[one, two, three], &cell| {
            let digits = self.by_cell[usize::from(cell)];
            [one | digits, two | (one & digits), three | (two & digits)]
        });
        Digits::from_bits((two & !three).into())
    }
}
