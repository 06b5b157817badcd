//! A first test of helpers, by digits alone, which is cheap and rules out nearly all of them.

use crate::Digit;
use crate::logic::classic::{Cells, Marks};
use crate::puzzle::set::{Digits, Member};

/// With one helper's digit settled, what another helper's digit puts at risk in the cell that
/// completes the group. It is a 9×9 table of bits: a row for the other helper's digit, and a column
/// for the digit at risk.
#[derive(Clone, Copy)]
pub(super) struct Risks(u128);

const ROW: u128 = 0x1ff;
const COLUMN: u128 = ((1 << 81) - 1) / ROW;
const DIAGONAL: u128 = ((1 << 90) - 1) / 0x3ff;

/// By the digits that a witness has left: the entries whose row and column take them all.
static EMPTYING: [u128; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 81 {
        let (row, column) = (1 << (entry / 9), 1 << (entry % 9));
        table[row] |= 1 << entry;
        table[column] |= 1 << entry;
        table[row | column] |= 1 << entry;
        entry += 1;
    }
    table
};

impl Risks {
    /// A digit is at risk if it repeats a helper's, or if it is the last that a witness has.
    #[inline]
    pub(super) fn after(settled: Digit, marks: &Marks, witnesses: Cells) -> Self {
        let left = witnesses.iter().map(|witness| marks.digits(witness) - Digits::only(settled));
        let repeats = DIAGONAL | COLUMN << settled.bit();
        Self(left.fold(repeats, |risks, left| risks | EMPTYING[left.bits() as usize]))
    }

    /// The digits that are at risk whichever of `others` the other helper holds.
    #[inline]
    pub(super) fn with_any(self, others: Digits) -> Digits {
        let rows = others.iter().map(|other| self.0 >> (9 * other.bit()));
        Digits::from_bits(rows.fold(ROW, |common, row| common & row) as u64)
    }
}
