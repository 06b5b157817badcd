use std::fmt;
use std::sync::Arc;

use crate::puzzle::geometry::Geometry;
use crate::puzzle::set::{Digits, Member, Places};
use crate::{Candidate, Cell, Digit, Grid, Shape, Unit};

/// A puzzle in play: its givens, the player's entries, and the pencil marks that are left.
///
/// ```
/// use ninefold::{Candidate, Cell, Digit, Grid, Position, Shape};
///
/// let mut position = Position::new(&Grid::empty(Shape::CLASSIC));
/// position.enter(Candidate::new(Cell::new(0, 0), Digit::new(1).unwrap()))?;
/// position.strike(Candidate::new(Cell::new(0, 1), Digit::new(2).unwrap()));
/// assert!(position.marks(Cell::new(0, 1)).map(Digit::get).eq(3..=9));
/// # Ok::<(), ninefold::EntryError>(())
/// ```
// The candidates are kept both by cell and by unit, so that either question is one look-up.
#[derive(Clone)]
pub struct Position {
    geometry: Arc<Geometry>,
    puzzle: Grid,
    grid: Grid,
    /// By cell. A filled cell has none.
    candidates: Vec<Digits>,
    /// By unit, then digit.
    places: Vec<Places>,
    /// By unit.
    missing: Vec<Digits>,
    /// By unit.
    blanks: Vec<Places>,
}

/// Something that happened to a [`Position`], and can be undone.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Placed(Candidate),
    Eliminated(Candidate),
}

/// Why a position cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    NoDigit(Cell),
    NoPlace(Unit, Digit),
}

impl Position {
    /// The start of a puzzle. Each blank cell has the pencil marks that the puzzle allows it.
    pub fn new(grid: &Grid) -> Self {
        let (geometry, side) = (grid.geometry(), grid.shape().side());
        let units = geometry.units().len();
        let mut position = Self {
            geometry: geometry.clone(),
            puzzle: grid.clone(),
            grid: grid.givens(),
            candidates: vec![Digits::EMPTY; geometry.cells().len()],
            places: vec![Places::EMPTY; units * usize::from(side)],
            missing: vec![Digits::lowest(side); units],
            blanks: vec![Places::lowest(side); units],
        };
        for cell in geometry.cells() {
            if let Some(digit) = grid.get(cell) {
                position.fill(Candidate { cell, digit });
            }
        }
        for cell in geometry.cells().filter(|&cell| grid.get(cell).is_none()) {
            let seen = geometry.extra_peers(cell).iter().filter_map(|&peer| grid.get(peer));
            let digits = position.fitting(cell) - grid.forbidden(cell) - seen.collect();
            position.candidates[grid.shape().index_of(cell)] = digits;
            for member in geometry.memberships(cell) {
                let places =
                    &mut position.places[usize::from(member.unit_index) * usize::from(side)..];
                digits
                    .iter()
                    .for_each(|digit| places[usize::from(digit.bit())].insert(member.place));
            }
        }
        position
    }

    /// The givens.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The givens and the entries.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The pencil marks of `cell`, from the lowest. A filled cell has none.
    pub fn marks(&self, cell: Cell) -> impl Iterator<Item = Digit> + Clone + use<> {
        if self.shape().contains(cell) { self.candidates(cell) } else { Digits::EMPTY }.iter()
    }

    /// Strikes out a pencil mark, if it is there.
    ///
    /// ```
    /// # use ninefold::{Candidate, Cell, Digit, Position};
    /// let mut position: Position = "1...............".parse()?;
    /// position.strike(Candidate::new(Cell::new(0, 1), Digit::new(3).unwrap()));
    /// assert!(position.marks(Cell::new(0, 1)).map(Digit::get).eq([2, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn strike(&mut self, mark: Candidate) {
        if self.shape().contains(mark.cell) {
            self.eliminate(mark, &mut drop);
        }
    }

    /// Whether every cell has a digit.
    pub fn is_full(&self) -> bool {
        self.blanks.iter().all(|blanks| blanks.is_empty())
    }

    /// The same marks, as if the player had struck out the digits that the puzzle forbids.
    pub(crate) fn with_marks_as_players(&self) -> Self {
        Self { puzzle: self.puzzle.givens(), ..self.clone() }
    }

    /// The same digits and marks, with only the boxes, rows and columns.
    pub(crate) fn under_ordinary_rules(&self) -> Self {
        let mut ordinary = Self::new(&Grid::from_sound_values(self.shape(), self.grid.values()));
        for cell in self.blank_cells() {
            (ordinary.candidates(cell) - self.candidates(cell))
                .iter()
                .for_each(|digit| ordinary.strike(Candidate { cell, digit }));
        }
        ordinary
    }

    pub(crate) fn shape(&self) -> Shape {
        self.grid.shape()
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.geometry.units()
    }

    pub(crate) fn blank_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.geometry.cells().filter(|&cell| self.grid.get(cell).is_none())
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[self.shape().index_of(cell)]
    }

    pub(crate) fn blank_count(&self) -> usize {
        self.grid.values().iter().filter(|&&value| value == 0).count()
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.candidates.iter().map(|digits| digits.len()).sum()
    }

    #[inline]
    pub(crate) fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.candidates(cell).contains(digit)
    }

    /// The place of a candidate among those of an empty grid.
    #[inline]
    pub(crate) fn index_of(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.slot(self.shape().index_of(cell), digit)
    }

    /// Where in `unit` the `digit` is still a candidate.
    #[inline]
    pub(crate) fn places(&self, digit: Digit, unit: Unit) -> Places {
        self.places[self.slot(self.geometry.index_of(unit), digit)]
    }

    /// The digits that `unit` does not hold yet.
    #[inline]
    pub(crate) fn missing(&self, unit: Unit) -> Digits {
        self.missing[self.geometry.index_of(unit)]
    }

    /// The digits that no unit of `cell` holds yet.
    #[inline]
    pub(crate) fn fitting(&self, cell: Cell) -> Digits {
        let (memberships, all) =
            (self.geometry.memberships(cell), Digits::lowest(self.shape().side()));
        memberships.iter().fold(all, |digits, it| digits & self.missing[usize::from(it.unit_index)])
    }

    #[inline]
    pub(crate) fn blanks(&self, unit: Unit) -> Places {
        self.blanks[self.geometry.index_of(unit)]
    }

    /// A cell with no candidate, or else a digit with no place in some unit.
    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        let no_digit = self.blank_cells().find(|&cell| self.candidates(cell).is_empty());
        no_digit.map(Contradiction::NoDigit).or_else(|| {
            self.units().find_map(|unit| {
                let digit =
                    self.missing(unit).iter().find(|&digit| self.places(digit, unit).is_empty());
                Some(Contradiction::NoPlace(unit, digit?))
            })
        })
    }

    /// Writes a digit, and eliminates what it rules out. Each change is told to `note`.
    pub(crate) fn place(&mut self, placed: Candidate, note: &mut impl FnMut(Change)) {
        let Candidate { cell, digit } = placed;
        for digit in self.candidates(cell) {
            self.eliminate(Candidate { cell, digit }, note);
        }
        for index in 0..self.geometry.memberships(cell).len() {
            let unit = self.geometry.memberships(cell)[index].unit;
            for place in self.places(digit, unit) {
                self.eliminate(Candidate::new(self.geometry.cell_at(unit, place), digit), note);
            }
        }
        for index in 0..self.geometry.extra_peers(cell).len() {
            self.eliminate(Candidate::new(self.geometry.extra_peers(cell)[index], digit), note);
        }
        self.fill(placed);
        note(Change::Placed(placed));
    }

    /// Strikes a candidate out, if it is still there.
    pub(crate) fn eliminate(&mut self, candidate: Candidate, note: &mut impl FnMut(Change)) {
        let Candidate { cell, digit } = candidate;
        if !self.candidates(cell).contains(digit) {
            return;
        }
        self.candidates[self.grid.shape().index_of(cell)].remove(digit);
        for member in self.geometry.memberships(cell) {
            let slot = self.slot(member.unit_index.into(), digit);
            self.places[slot].remove(member.place);
        }
        note(Change::Eliminated(candidate));
    }

    pub(crate) fn undo(&mut self, change: Change) {
        match change {
            Change::Eliminated(candidate) => self.restore(candidate),
            Change::Placed(Candidate { cell, digit }) => {
                self.grid.set(cell, None);
                for member in self.geometry.memberships(cell) {
                    self.missing[usize::from(member.unit_index)].insert(digit);
                    self.blanks[usize::from(member.unit_index)].insert(member.place);
                }
            }
        }
    }

    fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        for member in self.geometry.memberships(cell) {
            self.missing[usize::from(member.unit_index)].remove(digit);
            self.blanks[usize::from(member.unit_index)].remove(member.place);
        }
    }

    fn restore(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[self.grid.shape().index_of(cell)].insert(digit);
        for member in self.geometry.memberships(cell) {
            let slot = self.slot(member.unit_index.into(), digit);
            self.places[slot].insert(member.place);
        }
    }

    #[inline]
    fn slot(&self, unit_index: usize, digit: Digit) -> usize {
        unit_index * usize::from(self.shape().side()) + usize::from(digit.bit())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.blank_cells().map(|cell| (cell, self.candidates(cell)));
        let mut fields = f.debug_struct("Position");
        fields
            .field("puzzle", &self.puzzle)
            .field("grid", &self.grid)
            .field("marks", &Vec::from_iter(marks))
            .finish()
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDigit(cell) => write!(f, "{cell} has no digit left"),
            Self::NoPlace(unit, digit) => write!(f, "{unit} has no place left for {digit}"),
        }
    }
}
