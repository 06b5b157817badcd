//! A grid's lines, and a way to write the first rows of its form.

use crate::puzzle::grid::ClassicCells;

const ROWS: u32 = 0o777;
const COLUMNS: u32 = 0o777_000;

/// The label of a digit that has not come yet. It will be above all that have.
pub(super) const NEW: u8 = 15;

/// The padding here and in [`Lines`] spares bounds checks.
pub(super) type Line = [u8; 16];

/// The nine rows and then the nine columns. A set of them has a bit for each.
pub(super) struct Lines {
    cells: [Line; 32],
    empty: u32,
    pub(super) is_full: bool,
    /// Whether some line has a digit twice.
    pub(super) has_repeats: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Prefix {
    /// By digit.
    pub(super) labels: [u8; 16],
    /// Where each place of a row takes its cell from.
    pub(super) order: [u8; 9],
    /// The last line that was taken.
    pub(super) line: u8,
    /// The lines that are not taken yet.
    left: u32,
}

impl Lines {
    #[inline(always)]
    pub(super) fn new(grid: &ClassicCells) -> Self {
        const BITS: [u32; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let (mut cells, mut digits) = ([[0; 16]; 32], [0; 18]);
        // The sum over all cells is that over the lines' sets, unless a digit repeats.
        let mut sum = 0;
        for (row, given) in grid.as_chunks::<9>().0.iter().enumerate() {
            cells[row][..9].copy_from_slice(given);
            for (column, &digit) in given.iter().enumerate() {
                let bit = BITS[usize::from(digit & 15)];
                cells[9 + column][row] = digit;
                digits[row] |= bit;
                digits[9 + column] |= bit;
                sum += bit;
            }
        }
        let empty = (0..18).fold(0, |empty, line| empty | u32::from(digits[line] == 0) << line);
        let has_repeats = digits.iter().sum::<u32>() != 2 * sum;
        Self { cells, empty, is_full: sum == 9 * 511, has_repeats }
    }

    #[inline(always)]
    pub(super) fn get(&self, line: u8) -> &Line {
        &self.cells[usize::from(line & 31)]
    }
}

impl Prefix {
    pub(super) fn new(order: [u8; 9]) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        Self { labels, order, line: 0, left: ROWS | COLUMNS }
    }

    /// The lines that may come next. Of the empty ones in a band, the first stands for all.
    #[inline(always)]
    pub(super) fn choices(&self, lines: &Lines, begins_band: bool) -> u32 {
        let choices = self.left & if begins_band { u32::MAX } else { 7 << (self.line / 3 * 3) };
        let empty = choices & lines.empty;
        choices & !(empty & (empty << 1 & 0o666_666 | empty << 2 & 0o444_444))
    }

    #[inline(always)]
    pub(super) fn with_line(&self, line: u8) -> Self {
        let others = if line < 9 { ROWS } else { COLUMNS } & !(1 << line);
        Self { line, left: self.left & others, ..*self }
    }

    #[inline(always)]
    pub(super) fn label(&self, line: &Line, place: usize) -> u32 {
        self.labels[self.digit(line, place)].into()
    }

    /// Its last line is written as `row`.
    #[inline(always)]
    pub(super) fn learn_labels(&mut self, lines: &Lines, row: &[u8; 9]) {
        for (place, &label) in row.iter().enumerate() {
            self.labels[self.digit(lines.get(self.line), place)] = label;
        }
    }

    #[inline(always)]
    pub(super) fn digit(&self, line: &Line, place: usize) -> usize {
        usize::from(line[usize::from(self.order[place] & 15)] & 15)
    }
}
