//! The frame of boxes around a grid that is written as text.

use crate::{Borders, Cell, Grid};

/// Lays a grid's cells out in columns, with lines around its boxes or regions.
///
/// ```
/// use ninefold::{Grid, Shape, format::write::Frame};
///
/// let (grid, mut out) = (Grid::empty(Shape::new(2, 2).unwrap()), Vec::new());
/// Frame::new(&grid, vec![1; 4]).draw(&mut out, |out, _| out.push(b'.'));
/// assert!(out.starts_with(b"+-----+-----+\n| . . | . . |\n"));
/// ```
#[derive(Clone, Debug)]
pub struct Frame {
    borders: Borders,
    widths: Vec<usize>,
    gap: usize,
    is_ascii: bool,
}

impl Frame {
    /// In ASCII, for columns of these `widths` with a space between.
    pub fn new(grid: &Grid, widths: Vec<usize>) -> Self {
        Self { borders: grid.borders(), widths, gap: 1, is_ascii: true }
    }

    /// In box-drawing characters, with so many spaces between the columns of a box.
    pub fn for_terminal(self, gap: usize) -> Self {
        Self { gap, is_ascii: false, ..self }
    }

    /// The whole grid. `write_cell` must fill the width of the cell's column.
    pub fn draw(&self, out: &mut Vec<u8>, mut write_cell: impl FnMut(&mut Vec<u8>, Cell)) {
        if !self.borders.are_straight() {
            return self.draw_regions(out, write_cell);
        }
        for row in 0..=self.side() {
            out.extend(self.rule_above(row).unwrap_or_default().bytes());
            if row < self.side() {
                self.row(out, |out, column| write_cell(out, Cell::new(row, column)));
            }
        }
    }

    /// With room for a line between any two cells.
    fn draw_regions(&self, out: &mut Vec<u8>, mut write_cell: impl FnMut(&mut Vec<u8>, Cell)) {
        // By the lines that meet: up, down, left and right, from the lowest bit.
        let joints = if self.is_ascii {
            " |||-+++-+++-+++"
        } else {
            " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
        };
        let joints = Vec::from_iter(joints.chars().map(String::from));
        let above =
            |cell: Option<Cell>| usize::from(cell.is_some_and(|it| self.borders.is_above(it)));
        let left =
            |cell: Option<Cell>| usize::from(cell.is_some_and(|it| self.borders.is_left_of(it)));
        for row in 0..=self.side() {
            let cells = || {
                (0..=self.side())
                    .map(|column| (Cell::new(row, column), self.widths.get(usize::from(column))))
            };
            for (cell, width) in cells() {
                let down = left(cell.moved((-1, 0))) | left(Some(cell)) << 1;
                out.extend(
                    joints[down | above(cell.moved((0, -1))) << 2 | above(Some(cell)) << 3].bytes(),
                );
                let dash = &joints[12 * above(Some(cell))];
                out.extend(width.map_or("\n".into(), |width| dash.repeat(width + 2)).bytes());
            }
            for (cell, width) in cells().filter(|_| row < self.side()) {
                out.extend(joints[3 * left(Some(cell))].bytes());
                if width.is_some() {
                    out.push(b' ');
                    write_cell(out, cell);
                }
                out.push(if width.is_some() { b' ' } else { b'\n' });
            }
        }
    }

    /// The line across, with its line end, if there is one above `row`. One is below the last row.
    pub fn rule_above(&self, row: u8) -> Option<String> {
        let [left, joint, right, dash] = match row {
            _ if !self.borders.is_above(Cell::new(row, 0)) => return None,
            _ if self.is_ascii => ["+", "+", "+", "-"],
            0 => ["┌", "┬", "┐", "─"],
            _ if row == self.side() => ["└", "┴", "┘", "─"],
            _ => ["├", "┼", "┤", "─"],
        };
        let mut rule = String::from(left);
        for (column, &width) in (0..).zip(&self.widths) {
            match column {
                0 => rule += dash,
                _ if self.starts_box(column) => rule.extend([dash, joint, dash]),
                _ => rule += &dash.repeat(self.gap),
            }
            rule += &dash.repeat(width);
        }
        rule.extend([dash, right, "\n"]);
        Some(rule)
    }

    /// One line of cells, with its line end. `write_cell` is given each column.
    pub fn row(&self, out: &mut Vec<u8>, mut write_cell: impl FnMut(&mut Vec<u8>, u8)) {
        let bar = if self.is_ascii { " | " } else { " │ " }.as_bytes();
        for column in 0..self.side() {
            match column {
                0 => out.extend(&bar[1..]),
                _ if self.starts_box(column) => out.extend(bar),
                _ => out.resize(out.len() + self.gap, b' '),
            }
            write_cell(out, column);
        }
        out.extend(bar.trim_ascii_end());
        out.push(b'\n');
    }

    fn starts_box(&self, column: u8) -> bool {
        self.borders.is_left_of(Cell::new(0, column))
    }

    fn side(&self) -> u8 {
        self.widths.len() as u8
    }
}
