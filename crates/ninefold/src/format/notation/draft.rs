//! A puzzle as a reader puts it together, and the faults that all readers have in common.

use std::fmt::Display;

use crate::format::error::excerpt;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Location, ParseError};
use crate::puzzle::remarks::Remarks;
use crate::puzzle::rule::{LONGEST_SIDE, groups_of};
use crate::{Candidate, Cell, Digit, Grid, Position, Rule, RuleError, RuleKind, Shape};

/// All that a text needs to say that the rules are the ordinary ones.
const ORDINARY_WORDS: &[&str] =
    &["normal", "standard", "classic", "regular", "sudoku", "rules", "apply", "4x4", "6x6", "9x9"];

/// What is wrong, as a phrase that is safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(in crate::format) struct Fault(String);

impl Fault {
    pub(in crate::format) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    pub(super) fn unknown_rule(name: &str) -> Self {
        Self(format!("this puzzle has a rule that ninefold does not know: {}", excerpt(name)))
    }

    pub(super) fn other_digits(found: &str, side: usize) -> Self {
        Self(format!("this puzzle has other digits than 1 to {side}: {}", excerpt(found)))
    }

    pub(super) fn not_square(rows: usize, columns: usize) -> Self {
        Self(format!("this grid is {rows}×{columns}, and only square grids are read"))
    }
}

impl From<RuleError> for Fault {
    fn from(error: RuleError) -> Self {
        Self(error.0)
    }
}

pub(in crate::format) struct Draft {
    pub(in crate::format) grid: Grid,
    pub(in crate::format) rules: Vec<Rule>,
    pub(super) remarks: Remarks,
    pub(super) name: Option<String>,
    /// The player's entries and pencil marks.
    pub(super) position: Option<Box<Position>>,
}

impl Draft {
    pub(in crate::format) fn of(grid: Grid) -> Self {
        Self { grid, rules: Vec::new(), remarks: Remarks::default(), name: None, position: None }
    }

    pub(in crate::format) fn with_side(side: usize) -> Result<Self, Fault> {
        let shape =
            u8::try_from(side).ok().filter(|&it| it <= LONGEST_SIDE).and_then(Shape::of_variant);
        let cause = || Fault(format!("this grid is {side}×{side}; a variant is from 4×4 to 16×16"));
        Ok(Self::of(Grid::empty(shape.ok_or_else(cause)?)))
    }

    pub(super) fn side(&self) -> usize {
        self.grid.shape().side().into()
    }

    pub(super) fn digit(&self, text: &str) -> Result<Digit, Fault> {
        let number = text.trim().parse().ok().filter(|&it| it <= self.grid.shape().side());
        number.and_then(Digit::new).ok_or_else(|| Fault::other_digits(text, self.side()))
    }

    pub(super) fn allow_only(&mut self, cell: Cell, digits: &[Digit]) {
        let others = self.grid.shape().digits().filter(|digit| !digits.contains(digit));
        others.for_each(|digit| self.grid.forbid(Candidate { cell, digit }));
    }

    pub(in crate::format) fn switch_on(&mut self, kind: RuleKind) {
        self.rules.push(Rule::whole(kind));
    }

    /// A total of 0 is none, and a lone cell with none is no cage.
    pub(in crate::format) fn add_cage(&mut self, cells: Vec<Cell>, total: u32) {
        if total > 0 || cells.len() > 1 {
            self.rules
                .push(Rule::new(RuleKind::Cage, cells).with_number((total > 0).then_some(total)));
        }
    }

    /// Cages from a label for each cell, and a total in one cell of each cage.
    pub(in crate::format) fn add_cages<T: PartialEq>(
        &mut self,
        labels: &[T],
        totals: &[u32],
    ) -> Result<(), Fault> {
        for cells in groups_of(labels) {
            let own = cells.iter().map(|&cell| totals[self.grid.shape().index_of(cell)]);
            match Vec::from_iter(own.filter(|&total| total > 0))[..] {
                [] => self.add_cage(cells, 0),
                [total] => self.add_cage(cells, total),
                _ => return Err(Fault(format!("the cage at {} has two totals", cells[0]))),
            }
        }
        Ok(())
    }

    /// Regions in place of the boxes, from a label for each cell. Some cells may be in none.
    #[cfg(feature = "json")]
    pub(super) fn set_regions(&mut self, labels: &[Option<u64>]) -> Result<(), Fault> {
        let (shape, mut regions) = (self.grid.shape(), groups_of(labels));
        regions.retain(|cells| labels[shape.index_of(cells[0])].is_some());
        let boxes = shape.units().filter(|unit| unit.kind() == crate::UnitKind::Box);
        if shape.has_boxes()
            && boxes.map(|it| Vec::from_iter(shape.cells_of(it))).eq(regions.clone())
        {
            return Ok(());
        }
        let is_too_large = regions.iter().any(|cells| cells.len() > self.side());
        if !labels.contains(&None) && (regions.len() == self.side() || is_too_large) {
            self.rules.push(Rule::jigsaw(labels)?);
        } else {
            self.switch_on(RuleKind::NoBoxes);
            self.rules.extend(regions.into_iter().map(|it| Rule::new(RuleKind::ExtraRegion, it)));
        }
        Ok(())
    }

    pub(in crate::format) fn finish(self, start: Location) -> Parsed {
        let Self { grid, rules, mut remarks, name, position } = self;
        let mut puzzle = Puzzle::new(grid, start);
        (puzzle.details.position, puzzle.details.name) =
            (position, name.filter(|it| !it.is_empty()));
        let mut puzzle =
            puzzle.with_rules(rules).map_err(|error| ParseError::in_rules(start, error))?;
        remarks.text = remarks.text.trim().into();
        if says_only_what_is_read(&remarks.text, &puzzle.grid) {
            remarks.text.clear();
        }
        let stored = Grid::from_values(puzzle.grid.shape(), &remarks.solution);
        // A classic puzzle stays plain, unless its solution casts doubt.
        if !puzzle.grid.is_variant() && stored.is_ok_and(|it| puzzle.grid.verify(&it).is_ok()) {
            remarks.solution.clear();
        }
        if remarks != Remarks::default() {
            puzzle.replace_grid(puzzle.grid.with_remarks(remarks));
        }
        Ok(puzzle)
    }
}

/// Whether `text` is only our own sentences for the rules, and that the usual ones apply.
fn says_only_what_is_read(text: &str, puzzle: &Grid) -> bool {
    if text.is_empty() {
        return true;
    }
    let own = puzzle.rule_sentences();
    let rest = own.iter().fold(text.to_owned(), |rest, sentence| rest.replace(sentence, ""));
    let mut words = rest.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.all(|word| ORDINARY_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

/// A label for each cell of a square, the same for cells that are joined by way of their neighbours.
pub(in crate::format) fn connected(
    side: usize,
    are_joined: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..side * side);
    for cell in 0..side * side {
        let left = (cell % side > 0).then(|| cell - 1);
        for other in left.into_iter().chain(cell.checked_sub(side)) {
            let (old, new) = (labels[cell], labels[other]);
            if old != new && are_joined(other, cell) {
                labels[..=cell].iter_mut().filter(|label| **label == old).for_each(|it| *it = new);
            }
        }
    }
    labels
}
