//! The small patterns that a branch may use: pointing, claiming, pairs and X-Wings.
//!
//! They are all one idea. If the options of N choices lie within N other choices, they use those
//! up, and the other options of those are false.

use std::ops::Range;
use std::sync::Arc;

use super::board::{Board, Choice, Mark, is_several, is_two, places};
use super::proof::{Argument, Lemma};

const BOXES: Range<usize> = 0..9;
const ROWS: Range<usize> = 9..18;
const COLUMNS: Range<usize> = 18..27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Intersection,
    HiddenPair,
    NakedPair,
    XWing,
}

#[derive(Debug)]
pub(super) struct Lock {
    pub(super) kind: Kind,
    pub(super) bases: Vec<Choice>,
    /// The options that the bases have left.
    pub(super) marks: Vec<Mark>,
    pub(super) covers: Vec<Choice>,
}

impl Kind {
    /// In the order that the scale tries them.
    pub(super) const ALL: [Self; 4] =
        [Self::Intersection, Self::HiddenPair, Self::NakedPair, Self::XWing];

    /// Every pattern of this kind that eliminates something, in the scale's order.
    pub(super) fn lemmas(self, board: &Board) -> Vec<Arc<Lemma>> {
        let mut finder = Finder { kind: self, board, lemmas: Vec::new() };
        match self {
            Self::Intersection => finder.intersections(),
            Self::HiddenPair => finder.hidden_pairs(),
            Self::NakedPair => finder.naked_pairs(),
            Self::XWing => finder.x_wings(),
        }
        finder.lemmas
    }
}

struct Finder<'a> {
    kind: Kind,
    board: &'a Board,
    lemmas: Vec<Arc<Lemma>>,
}

impl Finder<'_> {
    fn intersections(&mut self) {
        const ACROSS: [u16; 3] = [0o007, 0o070, 0o700];
        const DOWN: [u16; 3] = [0o111, 0o222, 0o444];
        // The bases, their thirds, and which of a candidate's memberships is in the cover.
        let ways = [(BOXES, DOWN, 3), (BOXES, ACROSS, 2), (COLUMNS, ACROSS, 1), (ROWS, ACROSS, 1)];
        for (units, thirds, member) in ways {
            for unit in units {
                let options = self.options(|digit| Choice::of_unit(unit, digit));
                for third in thirds {
                    let is_locked = |bits| is_several(bits) & (bits & !third == 0);
                    for digit in places(those(options, is_locked)) {
                        let base = Choice::of_unit(unit, digit);
                        let inside = base.option(third.trailing_zeros() as usize);
                        self.add([base], third, [inside.memberships()[member].choice]);
                    }
                }
            }
        }
    }

    fn hidden_pairs(&mut self) {
        for unit in BOXES.chain(COLUMNS).chain(ROWS) {
            let base = |digit| Choice::of_unit(unit, digit);
            for (digits, cells) in twins(self.options(base)) {
                // With four blanks, the scale sees the naked pair in the other two.
                if self.blanks(unit) > 4 {
                    self.add(digits.map(base), cells, both(cells).map(|at| cell_of(unit, at)));
                }
            }
        }
    }

    fn naked_pairs(&mut self) {
        for unit in BOXES.chain(COLUMNS).chain(ROWS) {
            let base = |place| cell_of(unit, place);
            for (cells, digits) in twins(self.options(base)) {
                let covers = both(digits).map(|digit| Choice::of_unit(unit, digit));
                self.add(cells.map(base), digits, covers);
            }
        }
    }

    fn x_wings(&mut self) {
        for (bases, covers) in [(COLUMNS, ROWS), (ROWS, COLUMNS)] {
            let mut wings = Vec::new();
            for digit in 0..9 {
                let options = self.options(|line| Choice::of_unit(bases.start + line, digit));
                wings.extend(twins(options).map(|(lines, crossings)| (lines, digit, crossings)));
            }
            wings.sort_by_key(|&([first, second], ..)| (second, first));
            for (lines, digit, crossings) in wings {
                let bases = lines.map(|line| Choice::of_unit(bases.start + line, digit));
                let covers =
                    both(crossings).map(|line| Choice::of_unit(covers.start + line, digit));
                self.add(bases, crossings, covers);
            }
        }
    }

    fn options(&self, choice: impl Fn(usize) -> Choice) -> [u16; 9] {
        std::array::from_fn(|index| self.board.bits(choice(index)))
    }

    fn blanks(&self, unit: usize) -> u32 {
        those(self.options(|place| cell_of(unit, place)), |digits| digits != 0).count_ones()
    }

    /// `inside` has the options of each base that lie in the covers.
    fn add<const N: usize>(&mut self, bases: [Choice; N], inside: u16, covers: [Choice; N]) {
        let board = self.board;
        let count = |choices: [Choice; N]| -> u32 {
            choices.iter().map(|&choice| board.bits(choice).count_ones()).sum()
        };
        if count(covers) == count(bases) {
            return;
        }
        let options = |choices: [Choice; N]| choices.into_iter().flat_map(|it| board.options(it));
        let marks = Vec::from_iter(options(bases));
        let mut eliminations = Vec::from_iter(options(covers).filter(|it| !marks.contains(it)));
        eliminations.sort_unstable();
        let lock = Lock { kind: self.kind, bases: bases.into(), marks, covers: covers.into() };
        let grounds = bases.map(|base| (base, !inside)).into();
        self.lemmas.push(Arc::new(Lemma { argument: Argument::Lock(lock), eliminations, grounds }));
    }
}

fn cell_of(unit: usize, place: usize) -> Choice {
    Choice::of_unit(unit, 0).option(place).home()
}

/// A bit for each of nine that passes a test.
#[inline]
fn those(options: [u16; 9], test: impl Fn(u16) -> bool) -> u16 {
    options.iter().rev().fold(0, |passed, &bits| passed << 1 | u16::from(test(bits)))
}

fn both(bits: u16) -> [usize; 2] {
    [bits.trailing_zeros() as usize, bits.ilog2() as usize]
}

/// Each two of nine that have the same two options, with those options.
#[inline]
fn twins(options: [u16; 9]) -> impl Iterator<Item = ([usize; 2], u16)> {
    let narrow = those(options, is_two);
    places(narrow & narrow.wrapping_sub(1)).flat_map(move |second| {
        let earlier = places(narrow & ((1 << second) - 1));
        let same = earlier.filter(move |&first| options[first] == options[second]);
        same.map(move |first| ([first, second], options[second]))
    })
}
