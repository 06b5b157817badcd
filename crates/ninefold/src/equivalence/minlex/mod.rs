//! The minimal lexicographic form, a row at a time.
//!
//! Every [`Prefix`] that gives the least rows so far is kept. Columns that are still empty have no
//! order yet, so the search branches only where new digits could take each other's labels.

mod full;
mod prefix;
mod repeats;
mod ties;

use self::prefix::{Lines, NEW, Prefix};
use self::ties::Ties;
use crate::puzzle::grid::ClassicCells;

pub(super) fn of(cells: &ClassicCells) -> ClassicCells {
    let lines = Lines::new(cells);
    if lines.has_repeats {
        return repeats::minlex(&lines);
    }
    let (mut form, mut search) = ([0; 81], Search::new(&lines));
    let mut rows = form.as_chunks_mut::<9>().0.iter_mut().enumerate();
    if lines.is_full {
        (search.prefixes, search.ties, search.labels_used) = (full::starts(&lines), Ties::NONE, 9);
        rows.next().into_iter().for_each(|(_, row)| *row = [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }
    for (number, row) in rows {
        search.add_row(number.is_multiple_of(3), row);
    }
    form
}

struct Search<'a> {
    lines: &'a Lines,
    prefixes: Vec<Prefix>,
    /// Room for the next prefixes.
    longer: Vec<Prefix>,
    ties: Ties,
    labels_used: u8,
}

impl<'a> Search<'a> {
    fn new(lines: &'a Lines) -> Self {
        let (mut prefixes, longer) = (Vec::with_capacity(32), Vec::with_capacity(32));
        prefixes.push(Prefix::new([0, 1, 2, 3, 4, 5, 6, 7, 8]));
        Self { lines, prefixes, longer, ties: Ties::ALL, labels_used: 0 }
    }

    #[inline(always)]
    fn add_row(&mut self, begins_band: bool, row: &mut [u8; 9]) {
        let least = self.take_least_lines(begins_band);
        self.ties.settle(least, &mut self.prefixes, self.lines);
        for (place, label) in row.iter_mut().enumerate() {
            let old = (least >> (32 - 4 * place)) as u8 & 15;
            self.labels_used += u8::from(old == NEW);
            *label = if old == NEW { self.labels_used } else { old };
        }
        self.prefixes.iter_mut().for_each(|prefix| prefix.learn_labels(self.lines, row));
    }

    /// Gives the least row that can come next, with four bits for each label.
    #[inline(always)]
    fn take_least_lines(&mut self, begins_band: bool) -> u64 {
        let mut least = u64::MAX;
        self.longer.clear();
        for prefix in &self.prefixes {
            let (mut choices, mut best) = (prefix.choices(self.lines, begins_band), 0u32);
            let before = least;
            // Which line is least cannot be foreseen, so this has no branch on it.
            while choices != 0 {
                let line = choices.trailing_zeros();
                choices &= choices - 1;
                let row = self.ties.least_row(prefix, self.lines.get(line as u8));
                best &= u32::from(row < least).wrapping_sub(1);
                best |= u32::from(row <= least) << line;
                least = least.min(row);
            }
            self.longer.truncate(if least < before { 0 } else { usize::MAX });
            while best != 0 {
                self.longer.push(prefix.with_line(best.trailing_zeros() as u8));
                best &= best - 1;
            }
        }
        std::mem::swap(&mut self.prefixes, &mut self.longer);
        least
    }
}
