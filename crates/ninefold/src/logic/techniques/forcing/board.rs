//! A 9×9 position as 324 choices, so that a cell and a digit's places follow one rule.

use crate::logic::classic::{Marks, cell_at, is_one};
use crate::puzzle::position::Position;
use crate::puzzle::set::Member;
use crate::{Candidate, Cell, Digit, Shape, Unit, UnitKind};

/// A candidate by number: 9 × cell + digit, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(u16);

/// That a candidate is true ("on"), or that it is false ("off").
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

/// Nine candidates of which exactly one is true: a cell's digits, or a digit's places in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice(u16);

/// What a [`Choice`] decides.
pub(super) enum Subject {
    DigitOf(Cell),
    PlaceOf(Digit, Unit),
}

/// A candidate's bit among the options of one of its choices.
#[derive(Clone, Copy, Debug)]
pub(super) struct Membership {
    pub(super) choice: Choice,
    pub(super) bit: u16,
}

/// The options that each choice has left, a bit each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board([u16; Choice::COUNT]);

#[derive(Clone, Debug, Default)]
pub(super) struct Literals([u64; Literal::COUNT.div_ceil(64)]);

static MEMBERSHIPS: [[Membership; 4]; Mark::COUNT] = {
    const fn membership(choice: Choice, place: usize) -> Membership {
        Membership { choice, bit: 1 << place }
    }
    let mut memberships = [[membership(Choice(0), 0); 4]; Mark::COUNT];
    let mut mark = 0;
    while mark < Mark::COUNT {
        let (row, column, digit) = (mark / 81, mark / 9 % 9, mark % 9);
        memberships[mark] = [
            membership(Choice::of_cell(mark / 9), digit),
            membership(Choice::of_unit(row / 3 * 3 + column / 3, digit), row % 3 * 3 + column % 3),
            membership(Choice::of_unit(9 + row, digit), column),
            membership(Choice::of_unit(18 + column, digit), row),
        ];
        mark += 1;
    }
    memberships
};

/// Rows of 16, so that any bit of a `u16` is in bounds.
static OPTIONS: [[Mark; 16]; Choice::COUNT] = {
    let mut options = [[Mark(0); 16]; Choice::COUNT];
    let mut index = 0;
    while index < 4 * Mark::COUNT {
        let Membership { choice, bit } = MEMBERSHIPS[index / 4][index % 4];
        options[choice.0 as usize][bit.trailing_zeros() as usize] = Mark((index / 4) as u16);
        index += 1;
    }
    options
};

/// The places of the set bits, from the lowest.
#[inline]
pub(super) fn places(mut bits: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

// These count by clearing bits, since the baseline processor has no instruction for it.
#[inline]
pub(super) fn is_several(bits: u16) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

#[inline]
pub(super) fn is_two(bits: u16) -> bool {
    is_one(bits & bits.wrapping_sub(1))
}

/// Three or more.
#[inline]
pub(super) fn is_many(bits: u16) -> bool {
    is_several(bits & bits.wrapping_sub(1))
}

impl Mark {
    pub(super) const COUNT: usize = 729;

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) fn on(self) -> Literal {
        Literal(2 * self.0)
    }

    #[inline]
    pub(super) fn off(self) -> Literal {
        Literal(2 * self.0 + 1)
    }

    /// In its cell, its box, its row and its column.
    #[inline]
    pub(super) fn memberships(self) -> &'static [Membership; 4] {
        &MEMBERSHIPS[self.index()]
    }

    /// The choice of its cell's digit.
    #[inline]
    pub(super) fn home(self) -> Choice {
        self.memberships()[0].choice
    }

    /// The first choice that keeps the two from both being true.
    #[inline]
    pub(super) fn shared_choice(self, other: Self) -> Option<Choice> {
        let mut memberships = self.memberships().iter().zip(other.memberships());
        let (shared, _) = memberships.find(|(own, other)| own.choice == other.choice)?;
        (self != other).then_some(shared.choice)
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        cell_at(self.index() / 9)
    }

    #[inline]
    pub(super) fn digit(self) -> Digit {
        Digit::from_bit((self.0 % 9) as u8)
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate::new(self.cell(), self.digit())
    }
}

impl Literal {
    pub(super) const COUNT: usize = 2 * Mark::COUNT;

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) fn mark(self) -> Mark {
        Mark(self.0 / 2)
    }

    #[inline]
    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Choice {
    pub(super) const COUNT: usize = 324;

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    pub(super) fn cells() -> impl Iterator<Item = Self> {
        Self::all().take(81)
    }

    pub(super) const fn of_cell(cell: usize) -> Self {
        Self(cell as u16)
    }

    /// Units are numbered from 0: the boxes, then the rows, then the columns.
    pub(super) const fn of_unit(unit: usize, digit: usize) -> Self {
        Self((81 + 9 * unit + digit) as u16)
    }

    #[inline]
    pub(super) fn option(self, place: usize) -> Mark {
        OPTIONS[self.index()][place % 16]
    }

    #[inline]
    pub(super) fn options(self, bits: u16) -> impl Iterator<Item = Mark> + Clone {
        let options = &OPTIONS[self.index()];
        places(bits).map(|place| options[place % 16])
    }

    /// The bit of `mark` among the options, or 0.
    pub(super) fn bit_of(self, mark: Mark) -> u16 {
        mark.memberships()
            .iter()
            .find(|member| member.choice == self)
            .map_or(0, |member| member.bit)
    }

    pub(super) fn subject(self) -> Subject {
        let (first, index) = (self.option(0), (self.0 / 9 % 9) as u8);
        let kind = match self.0 / 81 {
            0 => return Subject::DigitOf(first.cell()),
            1 => UnitKind::Box,
            2 => UnitKind::Row,
            _ => UnitKind::Column,
        };
        Subject::PlaceOf(first.digit(), Unit::new(kind, index))
    }
}

impl Board {
    pub(super) const EMPTY: Self = Self([0; Choice::COUNT]);

    pub(super) fn of(position: &Position) -> Self {
        Self::new(&Marks::of(position))
    }

    pub(super) fn new(marks: &Marks) -> Self {
        let mut board = Self::EMPTY;
        for (cell, choice) in Shape::CLASSIC.cells().zip(Choice::cells()) {
            choice.options(marks.digits(cell).bits() as u16).for_each(|mark| board.insert(mark));
        }
        board
    }

    #[inline]
    pub(super) fn bits(&self, choice: Choice) -> u16 {
        self.0[choice.index()]
    }

    #[inline]
    pub(super) fn options(&self, choice: Choice) -> impl Iterator<Item = Mark> + Clone + use<> {
        choice.options(self.bits(choice))
    }

    /// The other options of a choice that it is in.
    #[inline]
    pub(super) fn weak_links(
        &self,
        member: Membership,
    ) -> impl Iterator<Item = Mark> + Clone + use<> {
        member.choice.options(self.bits(member.choice) & !member.bit)
    }

    /// The weakly linked candidate, if there is only one.
    #[inline]
    pub(super) fn partner(&self, member: Membership) -> Option<Mark> {
        let others = self.bits(member.choice) & !member.bit;
        is_one(others).then(|| member.choice.option(others.trailing_zeros() as usize))
    }

    #[inline]
    pub(super) fn contains(&self, mark: Mark) -> bool {
        self.bits(mark.home()) & mark.memberships()[0].bit != 0
    }

    /// In reading order.
    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        Choice::cells().flat_map(|cell| self.options(cell))
    }

    /// The candidates of the cells that have several, in reading order.
    pub(super) fn open_marks(&self) -> impl Iterator<Item = Mark> {
        let open = Choice::cells().filter(|&cell| is_several(self.bits(cell)));
        open.flat_map(|cell| self.options(cell))
    }

    /// What `literal` strikes from its own cell.
    pub(super) fn struck_by(&self, literal: Literal) -> impl Iterator<Item = Mark> + Clone + use<> {
        let Membership { choice, bit } = literal.mark().memberships()[0];
        choice.options(self.bits(choice) & if literal.is_on() { !bit } else { bit })
    }

    #[inline]
    pub(super) fn insert(&mut self, mark: Mark) {
        mark.memberships().iter().for_each(|member| self.0[member.choice.index()] |= member.bit);
    }

    #[inline]
    pub(super) fn remove(&mut self, mark: Mark) {
        mark.memberships().iter().for_each(|member| self.0[member.choice.index()] &= !member.bit);
    }
}

impl Literals {
    #[inline]
    pub(super) fn contains(&self, literal: Literal) -> bool {
        self.0[literal.index() / 64] >> (literal.0 % 64) & 1 == 1
    }

    /// Whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, literal: Literal) -> bool {
        let is_new = !self.contains(literal);
        self.0[literal.index() / 64] |= 1 << (literal.0 % 64);
        is_new
    }

    /// Keeps only those that `other` has too, and says whether any is left.
    #[inline]
    pub(super) fn intersect(&mut self, other: &Self) -> bool {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own &= other);
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    #[inline]
    pub(super) fn unite(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }
}
