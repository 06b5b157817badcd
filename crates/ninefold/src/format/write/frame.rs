//! The frame of boxes, regions and cages around a grid that is written as text.

use crate::{Borders, Cell, Grid, Rule, RuleKind};

/// By the lines that meet: up, down, left and right, from the lowest bit.
const ASCII: &str = " |||-+++-+++-+++";
const LIGHT: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
const HEAVY: &str = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

/// Lays a grid's cells out in columns, with lines around its boxes or regions. For a terminal those
/// are heavy in a killer, whose cages have light lines with their totals in them.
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
    /// None, if any overlap.
    cages: Vec<Rule>,
    widths: Vec<usize>,
    gap: usize,
    is_ascii: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    None,
    Light,
    Heavy,
    /// That of a box, where a cage goes on across it.
    Crossed,
}

impl Frame {
    /// In ASCII, for columns of these `widths` with a space between.
    pub fn new(grid: &Grid, widths: Vec<usize>) -> Self {
        let mut cages =
            Vec::from_iter(grid.rules().iter().filter(|it| it.kind() == RuleKind::Cage).cloned());
        let mut cells = Vec::from_iter(cages.iter().flat_map(Rule::cells).copied());
        cells.sort_unstable();
        cages.retain(|_| cells.is_sorted_by(|a, b| a < b));
        Self { borders: grid.borders(), cages, widths, gap: 1, is_ascii: true }
    }

    /// In box-drawing characters, with so many spaces between the columns of a box.
    pub fn for_terminal(self, gap: usize) -> Self {
        Self { gap, is_ascii: false, ..self }
    }

    /// Whether its lines show all of `rule`.
    pub fn shows(&self, rule: &Rule) -> bool {
        self.has_cages() && self.cages.contains(rule)
            || rule.kind() == RuleKind::Jigsaw && !self.borders.are_straight()
    }

    /// The whole grid. `write_cell` must fill the width of the cell's column.
    pub fn draw(&self, out: &mut Vec<u8>, mut write_cell: impl FnMut(&mut Vec<u8>, Cell)) {
        for row in 0..=self.side() {
            out.extend(self.rule_above(row).unwrap_or_default().bytes());
            if row < self.side() {
                self.row(out, row, |out, column| write_cell(out, Cell::new(row, column)));
            }
        }
    }

    /// The line across, with its line end, if there is one above `row`. One is below the last row.
    pub fn rule_above(&self, row: u8) -> Option<String> {
        (self.is_irregular() || self.borders.is_above(Cell::new(row, 0))).then_some(())?;
        let mut rule = String::new();
        for column in 0..=self.side() {
            let cell = Cell::new(row, column);
            let dash = self.stroke(self.edge(cell, (-1, 0)), 0b1100);
            match self.has_room_before(column) {
                true => rule.push(self.joint(cell)),
                false => rule.extend(std::iter::repeat_n(dash, self.gap)),
            }
            let Some(width) = self.widths.get(usize::from(column)) else { break };
            let length = width
                + usize::from(self.has_room_before(column))
                + usize::from(self.has_room_before(column + 1));
            let total = self.cage(cell).filter(|it| it.cells()[0] == cell).and_then(Rule::total);
            rule.extend(
                total
                    .map(|it| it.to_string())
                    .unwrap_or_default()
                    .chars()
                    .chain(std::iter::repeat(dash))
                    .take(length),
            );
        }
        Some(rule + "\n")
    }

    /// One line of the cells of `row`, with its line end. `write_cell` is given each column.
    pub fn row(&self, out: &mut Vec<u8>, row: u8, mut write_cell: impl FnMut(&mut Vec<u8>, u8)) {
        for column in 0..=self.side() {
            if self.has_room_before(column) {
                let bar = self.stroke(self.edge(Cell::new(row, column), (0, -1)), 0b0011);
                out.extend((column > 0).then_some(b' '));
                out.extend(bar.encode_utf8(&mut [0; 4]).bytes());
                out.push(if column < self.side() { b' ' } else { b'\n' });
            } else {
                out.resize(out.len() + self.gap, b' ');
            }
            if column < self.side() {
                write_cell(out, column);
            }
        }
    }

    /// That between `cell` and the one a `step` up or to the left.
    fn edge(&self, cell: Cell, step: (i16, i16)) -> Edge {
        let is_thick = match step {
            (0, _) => cell.row() < self.side() && self.borders.is_left_of(cell),
            _ => cell.column() < self.side() && self.borders.is_above(cell),
        };
        let (own, other) = (self.cage(cell), cell.moved(step).and_then(|it| self.cage(it)));
        match (is_thick, own == other) {
            (true, true) if own.is_some() => Edge::Crossed,
            (true, _) if self.has_cages() => Edge::Heavy,
            (false, true) => Edge::None,
            _ => Edge::Light,
        }
    }

    /// At the top left corner of `cell`.
    fn joint(&self, cell: Cell) -> char {
        let of = |cell: Option<Cell>, step| cell.map_or(Edge::None, |cell| self.edge(cell, step));
        let edges = [
            of(cell.moved((-1, 0)), (0, -1)),
            of(Some(cell), (0, -1)),
            of(cell.moved((0, -1)), (-1, 0)),
            of(Some(cell), (-1, 0)),
        ];
        let arms = |kinds: &[Edge]| {
            (0..4).fold(0, |arms, at| arms | usize::from(kinds.contains(&edges[at])) << at)
        };
        match arms(&[Edge::Heavy, Edge::Crossed]) {
            0 => self.stroke(Edge::Light, arms(&[Edge::Light])),
            heavy => self.stroke(Edge::Heavy, heavy),
        }
    }

    fn stroke(&self, edge: Edge, arms: usize) -> char {
        let all = match edge {
            Edge::None => return ' ',
            Edge::Crossed => return if arms == 0b0011 { '╏' } else { '╍' },
            _ if self.is_ascii => ASCII,
            Edge::Light => LIGHT,
            Edge::Heavy => HEAVY,
        };
        all.chars().nth(arms).unwrap_or(' ')
    }

    fn cage(&self, cell: Cell) -> Option<&Rule> {
        self.cages.iter().find(|it| !self.is_ascii && it.cells().contains(&cell))
    }

    fn has_cages(&self) -> bool {
        !self.is_ascii && !self.cages.is_empty()
    }

    /// Whether a line may run between any two cells.
    fn is_irregular(&self) -> bool {
        self.has_cages() || !self.borders.are_straight()
    }

    fn has_room_before(&self, column: u8) -> bool {
        self.is_irregular() || self.borders.is_left_of(Cell::new(0, column))
    }

    fn side(&self) -> u8 {
        self.widths.len() as u8
    }
}
