use std::fmt;
use std::sync::Arc;

use crate::puzzle::geometry::Geometry;
use crate::puzzle::rules::Rules;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Conflict, Digit, Shape};

pub(crate) use ninefold_simd::classic::ClassicCells;

/// Up to this side a cell is one character in the plain line: `1` to `9`, then `A` to `Z`.
const LONGEST_SIDE_IN_CHARACTERS: u8 = 35;

/// A puzzle or a solution: each cell is blank or holds a digit. Its digits may clash.
///
/// It parses from text, and displays as its *plain line*: row by row, with `.` for blank and
/// `A` to `Z` after `9`. Above 35×35 it is numbers with spaces between, and `0` for blank.
///
/// A puzzle that is set as pencil marks also [forbids](Self::forbid) some digits in blank cells.
/// A variant has [rules](Self::rules). Everything that solves a grid obeys both, but the plain line
/// shows neither.
///
/// ```
/// use ninefold::{Cell, Digit, Grid, Shape};
///
/// let mut grid = Grid::empty(Shape::CLASSIC);
/// grid.set(Cell::new(0, 2), Digit::new(4));
/// assert!(grid.to_string().starts_with("..4...."));
/// assert_eq!(grid.to_string().parse::<Grid>()?, grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Every classic grid that forbids nothing is inline, because these come by the million. In an
    /// enum they would share bytes with the pointer, and be copied in slow, odd pieces.
    classic: ClassicCells,
    /// Any other grid. `classic` is then blank.
    general: Option<Box<General>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct General {
    rules: Arc<Rules>,
    values: Vec<u8>,
    /// By cell; or empty, if nothing is forbidden.
    forbidden: Vec<Digits>,
}

impl Grid {
    /// A grid whose cells are all blank.
    ///
    /// ```
    /// # use ninefold::{Grid, Shape};
    /// assert_eq!(Grid::empty(Shape::CLASSIC).to_string(), ".".repeat(81));
    /// ```
    pub fn empty(shape: Shape) -> Self {
        Self::from_sound_values(shape, &vec![0; shape.cell_count()])
    }

    /// As [`from_values`](Self::from_values), for values that are known to fit.
    pub(crate) fn from_sound_values(shape: Shape, values: &[u8]) -> Self {
        debug_assert!(
            values.len() == shape.cell_count() && values.iter().all(|&value| value <= shape.side())
        );
        match values.try_into() {
            Ok(cells) if shape == Shape::CLASSIC => Self::from_classic(cells),
            _ => Self::general(Rules::ordinary(shape), values),
        }
    }

    /// A grid under these `rules`, of values that are known to fit.
    pub(crate) fn of_rules(rules: &Arc<Rules>, values: &[u8]) -> Self {
        match values.try_into() {
            Ok(cells) if rules == Rules::classic() => Self::from_classic(cells),
            _ => Self::general(rules.clone(), values),
        }
    }

    /// The same digits and forbidden digits under other `rules` of the same size.
    pub(crate) fn under(&self, rules: &Arc<Rules>) -> Self {
        match self.general.as_deref().filter(|_| self.forbids_any()) {
            Some(general) => {
                let general = General { rules: rules.clone(), ..general.clone() };
                Self { classic: [0; 81], general: Some(Box::new(general)) }
            }
            None => Self::of_rules(rules, self.values()),
        }
    }

    fn general(rules: Arc<Rules>, values: &[u8]) -> Self {
        let general = General { rules, values: values.into(), forbidden: Vec::new() };
        Self { classic: [0; 81], general: Some(Box::new(general)) }
    }

    #[inline]
    pub(crate) fn from_classic(cells: ClassicCells) -> Self {
        debug_assert!(cells.iter().all(|&value| value <= 9));
        Self { classic: cells, general: None }
    }

    /// The cells, if this is a classic grid that forbids nothing.
    #[inline]
    pub(crate) fn as_plain(&self) -> Option<&ClassicCells> {
        self.general.is_none().then_some(&self.classic)
    }

    /// The cells in reading order, with 0 for blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        self.general.as_ref().map_or(&self.classic, |general| &general.values)
    }

    /// The layout.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.general.as_ref().map_or(Shape::CLASSIC, |general| general.rules.shape())
    }

    /// Whether it is 9×9 and has the ordinary rules: boxes, rows and columns, and nothing else. The
    /// rating scale and the harder techniques are for these alone.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.shape() == Shape::CLASSIC && !self.is_variant()
    }

    #[inline]
    pub(crate) fn rule_set(&self) -> &Arc<Rules> {
        self.general.as_ref().map_or_else(|| Rules::classic(), |general| &general.rules)
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Arc<Geometry> {
        self.rule_set().geometry()
    }

    /// The digit in `cell`, or `None` if it is blank or outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        let shape = self.shape();
        if !shape.contains(cell) {
            return None;
        }
        Digit::new(self.values()[shape.index_of(cell)])
    }

    /// Writes `digit` in `cell`, or blanks it.
    ///
    /// # Panics
    /// If the cell or the digit is not one of this grid's [`Shape`].
    ///
    /// ```
    /// # use ninefold::{Cell, Digit, Grid};
    /// let mut grid: Grid = "1...............".parse()?;
    /// grid.set(Cell::new(0, 2), Digit::new(4));
    /// assert_eq!(grid.to_string(), "1.4.............");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let (index, value) = (self.checked_index(cell, digit), digit.map_or(0, Digit::get));
        match &mut self.general {
            None => self.classic[index] = value,
            Some(general) => general.values[index] = value,
        }
    }

    /// Rules a digit out of a cell, for as long as the cell is blank.
    ///
    /// # Panics
    /// As [`set`](Self::set).
    ///
    /// ```
    /// use ninefold::{Candidate, Cell, Digit, Grid, Shape};
    ///
    /// let (mut puzzle, corner) = (Grid::empty(Shape::CLASSIC), Cell::new(0, 0));
    /// Shape::CLASSIC.digits().take(8).for_each(|digit| puzzle.forbid(Candidate::new(corner, digit)));
    /// assert_eq!(ninefold::solve(&puzzle).solution().unwrap().get(corner), Digit::new(9));
    /// assert!(puzzle.forbids_any() && !puzzle.givens().forbids_any());
    /// ```
    pub fn forbid(&mut self, Candidate { cell, digit }: Candidate) {
        let index = self.checked_index(cell, Some(digit));
        if self.general.is_none() {
            *self = Self::general(self.rule_set().clone(), &self.classic);
        }
        if let Some(general) = &mut self.general {
            general.forbidden.resize(general.values.len(), Digits::EMPTY);
            general.forbidden[index].insert(digit);
        }
    }

    /// Whether [`forbid`](Self::forbid) has been used.
    #[inline]
    pub fn forbids_any(&self) -> bool {
        self.general.as_ref().is_some_and(|general| !general.forbidden.is_empty())
    }

    pub(crate) fn forbidden(&self, cell: Cell) -> Digits {
        match &self.general {
            Some(general) if self.forbids_any() => general.forbidden[self.shape().index_of(cell)],
            _ => Digits::EMPTY,
        }
    }

    /// The filled cells, in reading order.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.shape().cells().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The same digits, with nothing forbidden.
    pub fn givens(&self) -> Self {
        Self::of_rules(self.rule_set(), self.values())
    }

    /// The first two digits that clash, if any do.
    pub fn conflict(&self) -> Option<Conflict> {
        Conflict::first_in(self)
    }

    /// Every pair of digits that clash, in reading order.
    pub fn conflicts(&self) -> Vec<Conflict> {
        Conflict::all_in(self)
    }

    /// Appends the plain line to `out`, with no line end. It is [`Display`](fmt::Display) for
    /// those who write millions.
    ///
    /// ```
    /// # use ninefold::Grid;
    /// let mut out = Vec::new();
    /// "1000000000000004".parse::<Grid>()?.write_line(&mut out);
    /// assert_eq!(out, b"1..............4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        let symbol = |&value: &u8| if value == 0 { b'.' } else { b'0' + value };
        match &self.general {
            None => out.extend(self.classic.iter().map(symbol)),
            Some(general) => general.write_line(out),
        }
    }

    #[inline]
    fn checked_index(&self, cell: Cell, digit: Option<Digit>) -> usize {
        let shape = self.shape();
        let (side, value) = (shape.side(), digit.map_or(0, Digit::get));
        assert!(shape.contains(cell), "a {side}×{side} grid has no cell {cell}");
        assert!(value <= side, "a {side}×{side} grid has no digit {value}");
        shape.index_of(cell)
    }
}

impl General {
    fn write_line(&self, out: &mut Vec<u8>) {
        if self.rules.shape().side() <= LONGEST_SIDE_IN_CHARACTERS {
            let symbols = b".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
            out.extend(self.values.iter().map(|&value| symbols[usize::from(value)]));
        } else {
            out.extend(Vec::from_iter(self.values.iter().map(u8::to_string)).join(" ").bytes());
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self}")?;
        self.rules().iter().try_for_each(|rule| write!(f, ", {rule}"))?;
        f.write_str(if self.forbids_any() { ", with digits forbidden)" } else { ")" })
    }
}
