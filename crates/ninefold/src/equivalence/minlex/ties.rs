//! Columns and stacks that have no order yet, since they are empty so far.
//!
//! A row is a number with four bits for each label, and a stack of it has twelve.

use super::prefix::{Line, Lines, NEW, Prefix};

/// It follows from the rows so far, so every prefix has the same.
#[derive(Clone, Copy)]
pub(super) struct Ties {
    /// By stack: how many of its columns are empty. They are its first.
    columns: [u8; 3],
    /// How many stacks are empty. They are the first too.
    stacks: u8,
}

pub(super) const ORDERS: [[u8; 3]; 6] =
    [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// By the number of empty columns and a stack's labels: the least that they can be, and in the four
/// bits below, the first of the [`ORDERS`] that gives it.
static LEAST: [[u16; 4096]; 4] = {
    let (mut table, mut index) = ([[u16::MAX; 4096]; 4], 0);
    while index < 4 * 4096 {
        let (empty, labels) = (index >> 12, [index >> 8 & 15, index >> 4 & 15, index & 15]);
        let mut order = 0;
        while order < [1, 1, 2, 6][empty] {
            let [a, b, c] = ORDERS[order];
            let stack = labels[a as usize] << 8 | labels[b as usize] << 4 | labels[c as usize];
            if stack << 4 < table[empty][index & 4095] as usize & !15 || order == 0 {
                table[empty][index & 4095] = (stack << 4 | order) as u16;
            }
            order += 1;
        }
        index += 1;
    }
    table
};

impl Ties {
    pub(super) const ALL: Self = Self { columns: [3; 3], stacks: 3 };
    pub(super) const NONE: Self = Self { columns: [0; 3], stacks: 0 };

    #[inline(always)]
    pub(super) fn least_row(self, prefix: &Prefix, line: &Line) -> u64 {
        let least = |stack| self.least_stack(prefix, line, stack) >> 4;
        let [a, b, c] = self.sorted([least(0), least(1), least(2)]);
        a << 24 | b << 12 | c
    }

    #[inline(always)]
    fn least_stack(self, prefix: &Prefix, line: &Line, stack: usize) -> u64 {
        let label = |column| prefix.label(line, 3 * stack + column);
        let labels = label(0) << 8 | label(1) << 4 | label(2);
        LEAST[usize::from(self.columns[stack] & 3)][labels as usize & 4095].into()
    }

    /// With the tied stacks in order.
    #[inline(always)]
    fn sorted(self, [a, b, c]: [u64; 3]) -> [u64; 3] {
        let (low, high) = (a.min(b), a.max(b));
        match self.stacks {
            ..2 => [a, b, c],
            2 => [low, high, c],
            _ => [low.min(c), low.max(c).min(high), high.max(c)],
        }
    }

    /// Orders the columns of each prefix in every way that writes its last line as `row`.
    #[inline(always)]
    pub(super) fn settle(&mut self, row: u64, prefixes: &mut Vec<Prefix>, lines: &Lines) {
        if row == 0 || (self.columns[0] | self.columns[1] | self.columns[2]) < 2 {
            return;
        }
        prefixes.iter_mut().for_each(|prefix| self.sort(prefix, lines.get(prefix.line)));
        let stacks = [row >> 24, row >> 12 & 4095, row & 4095];
        let are_alike = |it: usize| stacks[it] == stacks[it + 1] && stacks[it] != 0;
        if self.stacks > 1 && are_alike(usize::from(self.stacks) - 2) | are_alike(0) {
            let (first, last) = (!are_alike(0), self.stacks == 3 && are_alike(1));
            let swap = |it: &mut [u8; 9], a, b| it.as_chunks_mut::<3>().0.swap(a, b);
            add_orders(prefixes, first.into(), 1 + usize::from(last), swap);
        }
        for (stack, empty) in self.columns.iter_mut().enumerate() {
            let is_new = |place: u8| stacks[stack] as u16 >> (8 - 4 * place) & 15 == u16::from(NEW);
            if (*empty > 1) & is_new(*empty / 3) {
                let swap = |it: &mut [u8; 9], a, b| it.swap(3 * stack + a, 3 * stack + b);
                add_orders(prefixes, (!is_new(0)).into(), usize::from(*empty) - 1, swap);
            }
            *empty = (*empty).min((stacks[stack] as u16).leading_zeros() as u8 / 4 - 1);
        }
        self.stacks = self.columns.iter().map(|&empty| empty / 3).sum();
    }

    /// Finds one order that gives the [least row](Self::least_row).
    #[inline(always)]
    fn sort(self, prefix: &mut Prefix, line: &Line) {
        // A stack's labels are in the high bits, and carry its columns along in the low ones.
        let least = |stack: usize| {
            let least = self.least_stack(prefix, line, stack);
            let [a, b, c] = ORDERS[(least as usize & 7).min(5)];
            let column = |it: u8| u64::from(prefix.order[3 * stack + usize::from(it).min(2)]);
            least >> 4 << 24 | column(a) | column(b) << 8 | column(c) << 16
        };
        let [a, b, c] = self.sorted([least(0), least(1), least(2)]);
        let columns = |stack: u64| u128::from(stack & 0xFF_FFFF);
        let order = columns(a) | columns(b) << 24 | columns(c) << 48;
        prefix.order.copy_from_slice(&order.to_le_bytes()[..9]);
    }
}

/// Adds a copy of each prefix for every other order of the things from `first` to `last`.
fn add_orders(
    prefixes: &mut Vec<Prefix>,
    first: usize,
    last: usize,
    swap: impl Fn(&mut [u8; 9], usize, usize),
) {
    for newest in first + 1..=last {
        for index in 0..prefixes.len() {
            for other in first..newest {
                let mut copy = prefixes[index];
                swap(&mut copy.order, other, newest);
                prefixes.push(copy);
            }
        }
    }
}
