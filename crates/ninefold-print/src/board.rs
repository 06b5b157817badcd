//! One grid on a page.

use ninefold::{Cell, Digit, Grid, Position, Shape};

use super::font::Font;
use super::page::{BLACK, Colour, PALE, Page, Path, Pen, Square, Style};
use super::{Puzzle, figures};

/// Draws `puzzle`, filled in from `solution` in this `ink`.
pub(super) fn draw(
    page: &mut Page,
    place: Square,
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    ink: Colour,
) {
    let (grid, shape) = (&puzzle.grid, puzzle.grid.shape());
    let drawing = grid.drawing();
    let margin = place.side * drawing.margin() / (f32::from(shape.side()) + 2.0 * drawing.margin());
    let place = Square {
        left: place.left + margin,
        top: place.top + margin,
        side: place.side - 2.0 * margin,
    };
    let first = square_of(Cell::new(0, 0), place, shape);
    figures::draw(page, first, drawing.under());
    page.paths.extend(lines(place, grid));
    figures::draw(page, first, drawing.over());
    let symbol = |digit| puzzle.alphabet.symbol(digit);
    let has_numbers = shape.digits().any(|digit| symbol(digit).len() > 1);
    let size = place.side / f32::from(shape.side())
        * if has_numbers || grid.is_variant() { 0.54 } else { 0.62 };
    let (given, solved) =
        (Style::new(Font::Bold, size, BLACK), Style::new(Font::Regular, size, ink));
    let marked = (solution.is_none() && grid.forbids_any()).then(|| Position::new(grid));
    for cell in shape.cells() {
        let square = square_of(cell, place, shape);
        if let Some(digit) = solution.unwrap_or(grid).get(cell) {
            let centre = [square.left, square.top].map(|edge| edge + square.side / 2.0);
            let style = if grid.get(cell).is_some() { given } else { solved };
            page.centre(symbol(digit), centre, style);
        }
        for digit in marked.iter().flat_map(|position| position.marks(cell)) {
            let (centre, room) = place_of_mark(digit, square, shape);
            let size = room * if has_numbers { 0.72 } else { 0.95 };
            page.centre(symbol(digit), centre, Style::new(Font::Regular, size, BLACK));
        }
    }
}

fn square_of(cell: Cell, place: Square, shape: Shape) -> Square {
    let side = place.side / f32::from(shape.side());
    let left = place.left + side * f32::from(cell.column());
    Square { left, top: place.top + side * f32::from(cell.row()), side }
}

/// The centre and the width of a mark. Marks stand in a cell as on a keypad.
fn place_of_mark(digit: Digit, cell: Square, shape: Shape) -> ([f32; 2], f32) {
    let columns = (shape.side() - 1).isqrt() + 1;
    let (rows, index) = (shape.side().div_ceil(columns), digit.get() - 1);
    let pitch = cell.side * 0.88 / f32::from(columns);
    let along = |index: u8, count: u8| {
        cell.side / 2.0 + pitch * (f32::from(index) - f32::from(count - 1) / 2.0)
    };
    ([cell.left + along(index % columns, columns), cell.top + along(index / columns, rows)], pitch)
}

/// The thin lines between cells, and then the thick ones around boxes.
fn lines(Square { left, top, side }: Square, grid: &Grid) -> [Path; 2] {
    let cell = side / f32::from(grid.shape().side());
    let thick = (0.6 + cell * 0.06).min(3.0);
    let mut kinds = [(thick / 4.5, PALE), (thick, BLACK)].map(|(width, colour)| Path {
        lines: Vec::new(),
        colour,
        pen: Pen::Square(width),
    });
    for (ends, is_thick) in grid.borders().lines() {
        let ends = ends.map(|[x, y]| [left + cell * f32::from(x), top + cell * f32::from(y)]);
        kinds[usize::from(is_thick)].lines.push(ends.into());
    }
    kinds
}
