//! The grid of pencil marks. Signs go on a line of their own under the marks, where they take no
//! width and cannot be read as belonging to a neighbour.
//!
//! ```text
//! r1 │ [5]  124  28 │
//!    │       ^x     │
//! ```

use ninefold::{Candidate, Cell, Digit, Position, Shape};
use textwrap::core::display_width;

use super::highlight::{Highlight, Highlights};
use crate::{Palette, grid, push};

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
    shape: Shape,
    widths: Vec<usize>,
    gap: &'static str,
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
    let fits = shape.side() <= 9 || Columns::fit(shape, &all).width() <= room;
    draw_cells(out, shape, &if fits { all } else { cells(false) });
    fits
}

fn draw_cells(out: &mut Vec<u8>, shape: Shape, cells: &[Drawn]) {
    let columns = Columns::fit(shape, cells);
    let headings = Vec::from_iter((1..=shape.side()).map(|column| format!("c{column}")));
    push(out, format_args!("{MARGIN}{}\n", columns.line(&headings, ' ').trim_end()));
    for (index, row) in cells.chunks(shape.side().into()).enumerate() {
        if index % usize::from(shape.box_height()) == 0 {
            columns.rule(out, if index == 0 { grid::TOP } else { grid::MIDDLE });
        }
        let marks = columns.line(row.iter().map(|cell| &cell.marks), '│');
        push(out, format_args!("r{:<2}{marks}\n", index + 1));
        if row.iter().any(|cell| !cell.signs.trim().is_empty()) {
            let signs = columns.line(row.iter().map(|cell| &cell.signs), '│');
            push(out, format_args!("{MARGIN}{signs}\n"));
        }
    }
    columns.rule(out, grid::BOTTOM);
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
    fn fit(shape: Shape, cells: &[Drawn]) -> Self {
        let rows = cells.chunks(shape.side().into());
        let widest = |column: usize| {
            let heading = format!("c{}", column + 1).len();
            rows.clone().map(|row| display_width(&row[column].marks)).fold(heading, usize::max)
        };
        let roomy = Self { shape, widths: (0..rows.len()).map(widest).collect(), gap: "  " };
        if roomy.width() <= ROOMY_WIDTH { roomy } else { Self { gap: " ", ..roomy } }
    }

    fn width(&self) -> usize {
        MARGIN.len() + 1 + self.spans().map(|span| span + 1).sum::<usize>()
    }

    /// The width inside each box.
    fn spans(&self) -> impl Iterator<Item = usize> {
        let stacks = self.widths.chunks(self.shape.box_width().into());
        stacks.map(|widths| widths.iter().sum::<usize>() + self.gap.len() * (widths.len() - 1) + 2)
    }

    fn line<'a>(&self, texts: impl IntoIterator<Item = &'a String>, bar: char) -> String {
        let pad = |(text, width): (&String, &usize)| {
            format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
        };
        let cells = Vec::from_iter(texts.into_iter().zip(&self.widths).map(pad));
        let stacks = cells.chunks(self.shape.box_width().into());
        stacks.fold(bar.to_string(), |line, cells| format!("{line} {} {bar}", cells.join(self.gap)))
    }

    fn rule(&self, out: &mut Vec<u8>, corners: [char; 3]) {
        push(out, MARGIN);
        grid::rule(out, self.spans(), corners);
    }
}
