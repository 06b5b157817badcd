//! A grid with a digit twice in a line, where two new digits need not get two labels. Every order of
//! its columns is tried.

use super::prefix::{Lines, NEW, Prefix};
use super::ties::ORDERS;
use crate::puzzle::grid::ClassicCells;

pub(super) fn minlex(lines: &Lines) -> ClassicCells {
    let mut least = [NEW; 81];
    for number in 0..6usize.pow(4) {
        let order_of = |part: usize| ORDERS[number / 6usize.pow(part as u32) % 6];
        let order = std::array::from_fn(|it| 3 * order_of(3)[it / 3] + order_of(it / 3)[it % 3]);
        extend(lines, Prefix::new(order), 0, &mut least);
    }
    least
}

/// Lowers the rows that are still to come, which are the `least` so far, wherever `prefix` can.
fn extend(lines: &Lines, prefix: Prefix, labels_used: u8, least: &mut [u8]) {
    let choices = prefix.choices(lines, least.len().is_multiple_of(27));
    for line in (0..18).filter(|line| choices >> line & 1 == 1) {
        let (mut longer, mut labels_used) = (prefix.with_line(line), labels_used);
        let row: [u8; 9] = std::array::from_fn(|place| {
            let label = &mut longer.labels[prefix.digit(lines.get(line), place)];
            if *label == NEW {
                labels_used += 1;
                *label = labels_used;
            }
            *label
        });
        if row[..] < least[..9] {
            least.fill(NEW);
            least[..9].copy_from_slice(&row);
        }
        if row[..] == least[..9] {
            extend(lines, longer, labels_used, &mut least[9..]);
        }
    }
}
