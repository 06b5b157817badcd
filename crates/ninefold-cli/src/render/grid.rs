//! The framed grid.

use ninefold::{Cell, Conflict, Grid, Shape};

use super::{Palette, push};

/// Draws `puzzle`, filled in from `solution`, with the cells of `conflict` marked.
pub(super) fn draw(
    out: &mut Vec<u8>,
    palette: &Palette,
    puzzle: &Grid,
    solution: Option<&Grid>,
    conflict: Option<Conflict>,
) {
    let shape = puzzle.shape();
    for row in 0..shape.side() {
        if row % shape.box_height() == 0 {
            rule(out, shape, if row == 0 { ['┌', '┬', '┐'] } else { ['├', '┼', '┤'] });
        }
        for column in 0..shape.side() {
            if column % shape.box_width() == 0 {
                push(out, "│ ");
            }
            let cell = Cell::new(row, column);
            let style = match puzzle.get(cell) {
                _ if conflict.is_some_and(|clash| clash.cells().contains(&cell)) => palette.clash,
                Some(_) => palette.given,
                None => palette.solved,
            };
            match solution.unwrap_or(puzzle).get(cell) {
                Some(digit) => push(out, format_args!("{style}{digit}{style:#} ")),
                None => push(out, ". "),
            }
        }
        push(out, "│\n");
    }
    rule(out, shape, ['└', '┴', '┘']);
}

fn rule(out: &mut Vec<u8>, shape: Shape, [left, joint, right]: [char; 3]) {
    let span = "─".repeat(usize::from(shape.box_width()) * 2 + 1);
    for stack in 0..shape.side() / shape.box_width() {
        push(out, format_args!("{}{span}", if stack == 0 { left } else { joint }));
    }
    push(out, format_args!("{right}\n"));
}
