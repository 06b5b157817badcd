//! The grid of pencil marks. Signs go on a line of their own under the marks, where they take no
//! width and cannot be read as belonging to a neighbour.
//!
//! ```text
//! r1 │ [5]  124  28 │
//!    │       ^x     │
//! ```

use ninefold::format::write::Frame;
use ninefold::{Candidate, Cell, Digit, Grid, Position};
use textwrap::core::display_width;

use super::highlight::{Highlight, Highlights};
use crate::{Palette, push};

/// As wide as the label of a row.
pub(super) const MARGIN: &str = "   ";
pub(super) const FILLED_LEGEND: &str = "[ ] filled";
pub(super) const PARTIAL_LEGEND: &str = ". marks left out, to fit";

/// Cells are two spaces apart if the grid then fits in this, and otherwise one.
const ROOMY_WIDTH: usize = 80;

/// The two lines of a cell.
#[derive(Default)]
struct Drawn {
    marks: String,
    signs: String,
}

struct Columns {
    frame: Frame,
    widths: Vec<usize>,
}

/// A large grid that would be wider than `room` has only the marks that are `lit`. Says whether all
/// were drawn.
pub(super) fn draw(
    out: &mut Vec<u8>,
    palette: &Palette,
    position: &Position,
    lit: &Highlights,
    room: usize,
) -> bool {
    let shape = position.puzzle().shape();
    let cells = |has_all| {
        Vec::from_iter(shape.cells().map(|cell| draw_cell(palette, position, cell, lit, has_all)))
    };
    let all = cells(true);
    let puzzle = position.puzzle();
    let fits = shape.side() <= 9 || Columns::fit(puzzle, &all).width() <= room;
    draw_cells(out, puzzle, &if fits { all } else { cells(false) });
    fits
}

fn draw_cells(out: &mut Vec<u8>, puzzle: &Grid, cells: &[Drawn]) {
    let (columns, side) = (Columns::fit(puzzle, cells), puzzle.shape().side());
    let headings = Vec::from_iter((1..=side).map(|column| format!("c{column}")));
    let headings = columns.line(0, |column| &headings[column]).replace(['│', '┃', '╏'], " ");
    push(out, format_args!("{MARGIN}{}\n", headings.trim_end()));
    for (index, row) in (0..).zip(cells.chunks(side.into())) {
        columns.rule_above(out, index);
        push(
            out,
            format_args!("r{:<2}{}", index + 1, columns.line(index, |column| &row[column].marks)),
        );
        if row.iter().any(|cell| !cell.signs.trim().is_empty()) {
            push(out, format_args!("{MARGIN}{}", columns.line(index, |column| &row[column].signs)));
        }
    }
    columns.rule_above(out, side);
}

fn draw_cell(
    palette: &Palette,
    position: &Position,
    cell: Cell,
    lit: &Highlights,
    has_all: bool,
) -> Drawn {
    let (mut drawn, faint, shape) = (Drawn::default(), palette.faint, position.puzzle().shape());
    if let Some(digit) = position.grid().get(cell) {
        drawn.marks = format!("{faint}[{}]{faint:#}", palette.symbol(shape, digit));
    }
    let is_lit = |&digit: &Digit| lit.of(Candidate::new(cell, digit)).is_some();
    for digit in position.marks(cell).filter(|digit| has_all || is_lit(digit)) {
        if !drawn.marks.is_empty() && palette.symbol_width(shape) > 1 {
            drawn.marks.push(',');
            drawn.signs.push(' ');
        }
        let highlight = lit.of(Candidate::new(cell, digit));
        let (sign, style) = highlight
            .map_or((' ', Default::default()), |Highlight { sign, style, .. }| (sign, style));
        let symbol = palette.symbol(shape, digit);
        drawn.marks += &format!("{style}{symbol}{style:#}");
        drawn.signs += &format!("{style}{sign:0$}{style:#}", symbol.len());
    }
    if drawn.marks.is_empty() && !has_all {
        drawn.marks.push('.');
    }
    drawn
}

impl Columns {
    fn fit(puzzle: &Grid, cells: &[Drawn]) -> Self {
        let rows = cells.chunks(puzzle.shape().side().into());
        let widest = |column: usize| {
            let heading = format!("c{}", column + 1).len();
            rows.clone().map(|row| display_width(&row[column].marks)).fold(heading, usize::max)
        };
        let widths = Vec::from_iter((0..rows.len()).map(widest));
        let with_gap = |gap| Self {
            frame: Frame::new(puzzle, widths.clone()).for_terminal(gap),
            widths: widths.clone(),
        };
        Some(with_gap(2)).filter(|it| it.width() <= ROOMY_WIDTH).unwrap_or_else(|| with_gap(1))
    }

    fn width(&self) -> usize {
        MARGIN.len() + self.frame.rule_above(0).map_or(0, |rule| rule.trim_end().chars().count())
    }

    fn line<'a>(&self, row: u8, text_of: impl Fn(usize) -> &'a str) -> String {
        let mut line = Vec::new();
        self.frame.row(&mut line, row, |out, column| {
            let (text, width) = (text_of(column.into()), self.widths[usize::from(column)]);
            push(out, format_args!("{text}{:1$}", "", width.saturating_sub(display_width(text))));
        });
        String::from_utf8_lossy(&line).into_owned()
    }

    fn rule_above(&self, out: &mut Vec<u8>, row: u8) {
        if let Some(rule) = self.frame.rule_above(row) {
            push(out, format_args!("{MARGIN}{rule}"));
        }
    }
}
