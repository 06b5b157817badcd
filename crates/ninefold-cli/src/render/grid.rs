//! The framed grid.

use ninefold::{Cell, Conflict, Grid};

use super::{Palette, push};

pub(super) const TOP: [char; 3] = ['┌', '┬', '┐'];
pub(super) const MIDDLE: [char; 3] = ['├', '┼', '┤'];
pub(super) const BOTTOM: [char; 3] = ['└', '┴', '┘'];

/// Draws `puzzle`, filled in from `solution`, with the cells of `conflict` marked.
pub(super) fn draw(
    out: &mut Vec<u8>,
    palette: &Palette,
    puzzle: &Grid,
    solution: Option<&Grid>,
    conflict: Option<Conflict>,
) {
    let shape = puzzle.shape();
    let stacks = 0..shape.side() / shape.box_width();
    let spans = stacks.map(|_| usize::from(shape.box_width()) * 2 + 1);
    for row in 0..shape.side() {
        if row % shape.box_height() == 0 {
            rule(out, spans.clone(), if row == 0 { TOP } else { MIDDLE });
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
    rule(out, spans, BOTTOM);
}

/// `spans` are the widths inside the boxes.
pub(super) fn rule(
    out: &mut Vec<u8>,
    spans: impl Iterator<Item = usize>,
    [left, joint, right]: [char; 3],
) {
    for (stack, span) in spans.enumerate() {
        push(out, format_args!("{}{:─<span$}", if stack == 0 { left } else { joint }, ""));
    }
    push(out, format_args!("{right}\n"));
}
