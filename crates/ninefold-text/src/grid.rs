//! The framed grid.

use anstyle::Style;
use ninefold::format::Alphabet;
use ninefold::{Cell, Conflict, Grid};

use super::{Palette, push};

pub(super) const TOP: [char; 3] = ['┌', '┬', '┐'];
pub(super) const MIDDLE: [char; 3] = ['├', '┼', '┤'];
pub(super) const BOTTOM: [char; 3] = ['└', '┴', '┘'];

/// How a cell is picked out.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) style: Style,
    /// It follows the digit, so that the mark can be read without colour.
    pub(super) sign: Option<char>,
}

/// Draws `puzzle`, filled in from `solution`, with the cells of `conflict` marked.
pub(super) fn draw(
    out: &mut Vec<u8>,
    palette: &Palette,
    puzzle: &Grid,
    solution: Option<&Grid>,
    conflict: Option<Conflict>,
) {
    let clash = Mark { style: palette.clash, sign: None };
    let mark = |cell| conflict.filter(|it| it.cells().contains(&cell)).map(|_| clash);
    draw_marked(out, palette, puzzle, solution, mark);
}

/// As [`draw`], with any marks. If one has a sign, every cell is a column wider.
pub(super) fn draw_marked(
    out: &mut Vec<u8>,
    palette: &Palette,
    puzzle: &Grid,
    solution: Option<&Grid>,
    mark_of: impl Fn(Cell) -> Option<Mark>,
) {
    let shape = puzzle.shape();
    let width = palette.symbol_width(shape);
    let sign_width =
        usize::from(shape.cells().any(|cell| mark_of(cell).is_some_and(Mark::has_sign)));
    let stacks = 0..shape.side() / shape.box_width();
    let spans = stacks.map(|_| usize::from(shape.box_width()) * (width + sign_width + 1) + 1);
    for row in 0..shape.side() {
        if row % shape.box_height() == 0 {
            rule(out, spans.clone(), if row == 0 { TOP } else { MIDDLE });
        }
        for column in 0..shape.side() {
            if column % shape.box_width() == 0 {
                push(out, "│ ");
            }
            let cell = Cell::new(row, column);
            let (digit, mark) = (solution.unwrap_or(puzzle).get(cell), mark_of(cell));
            let style = match (mark, puzzle.get(cell), digit) {
                (Some(mark), ..) => mark.style,
                (_, _, None) => Style::new(),
                (_, Some(_), _) => palette.given,
                _ => palette.solved,
            };
            let symbol = digit.map_or(".".into(), |digit| palette.symbol(shape, digit));
            push(out, format_args!("{:1$}{style}{symbol}", "", width - symbol.len()));
            match mark.and_then(|mark| mark.sign) {
                Some(sign) => push(out, format_args!("{sign}{style:#} ")),
                None => push(out, format_args!("{style:#}{:sign_width$} ", "")),
            }
        }
        push(out, "│\n");
    }
    rule(out, spans, BOTTOM);
}

/// The puzzle on one line, to tell it by. It is cut to the length of a 9×9 one.
pub(super) fn caption(puzzle: &Grid, alphabet: Alphabet) -> String {
    let (shape, gap) = (puzzle.shape(), if alphabet == Alphabet::Numbers { " " } else { "" });
    let symbol = |cell| puzzle.get(cell).map_or(".".into(), |digit| alphabet.symbol(digit));
    let line = Vec::from_iter(shape.cells().map(symbol)).join(gap);
    if line.len() <= 81 { line } else { format!("{0}×{0}: {line:.72}…", shape.side()) }
}

impl Mark {
    fn has_sign(self) -> bool {
        self.sign.is_some()
    }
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

#[cfg(test)]
mod tests {
    use ninefold::{Digit, Shape};

    use super::*;

    fn drawn(side: u8, alphabet: Alphabet, sign: Option<char>) -> String {
        let (mut grid, corner) = (Grid::empty(Shape::with_side(side).unwrap()), Cell::new(0, 0));
        grid.set(corner, Digit::new(side));
        grid.set(Cell::new(0, 1), Digit::new(1));
        let (mut out, palette) = (Vec::new(), Palette { alphabet, ..Palette::default() });
        let mark = |cell| (cell == corner).then_some(Mark { style: Style::new(), sign });
        draw_marked(&mut out, &palette, &grid, None, mark);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn every_line_is_as_wide_as_the_frame() {
        for (side, alphabet, sign, row) in [
            (4, Alphabet::Canonical, Some('*'), "│ 4* 1  │ .  .  │"),
            (6, Alphabet::LowerCase, None, "│ f a . │ . . . │"),
            (16, Alphabet::FromZero, None, "│ F 0 . . │"),
            (16, Alphabet::Numbers, Some('?'), "│ 16?  1   .   .  │"),
            (36, Alphabet::Canonical, None, "│ 36  1  . "),
        ] {
            let text = drawn(side, alphabet, sign);
            assert!(text.lines().nth(1).unwrap().starts_with(row), "{text}");
            let widths = Vec::from_iter(text.lines().map(|line| line.chars().count()));
            assert!(widths.iter().all(|&width| width == widths[0]), "{text}");
        }
    }
}
