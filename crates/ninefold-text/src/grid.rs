//! The framed grid.

use anstyle::Style;
use ninefold::format::Alphabet;
use ninefold::format::write::Frame;
use ninefold::{Cell, Conflict, Grid};

use super::{Palette, push};

/// How a cell is picked out.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) style: Style,
    /// It follows the digit, so that the mark can be read without colour.
    pub(super) sign: Option<char>,
}

/// Draws `puzzle`, filled in from `solution`, with the cells of `conflict` or a breach marked.
pub(super) fn draw(
    out: &mut Vec<u8>,
    palette: &Palette,
    puzzle: &Grid,
    solution: Option<&Grid>,
    conflict: Option<Conflict>,
) {
    let clash = Mark { style: palette.clash, sign: None };
    let breach =
        solution.is_none().then(|| puzzle.breach()).flatten().filter(|_| conflict.is_none());
    let cells =
        conflict.iter().flat_map(|it| it.cells()).chain(breach.iter().flat_map(|it| it.cells()));
    let cells = Vec::from_iter(cells);
    let mark = |cell| cells.contains(&cell).then_some(clash);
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
    let frame = Frame::new(puzzle, vec![width + sign_width; shape.side().into()]).for_terminal(1);
    frame.draw(out, |out, cell| {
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
            Some(sign) => push(out, format_args!("{sign}{style:#}")),
            None => push(out, format_args!("{style:#}{:sign_width$}", "")),
        }
    });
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
