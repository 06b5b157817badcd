//! The rules of variants, one clue at a time.
//!
//! `notation` reads and writes one, and `fit` holds it against a grid. `units` and `lower` turn the
//! many kinds into units and a few constraints, which is all that the engines know.

pub(crate) mod breach;
mod fit;
mod kind;
pub(crate) mod lower;
mod notation;
pub(super) mod units;

pub(crate) use fit::LONGEST_SIDE;
pub(super) use fit::fit_all;
pub use kind::RuleKind;
pub(crate) use kind::{Form, Number};
pub(crate) use notation::cell_named;

use crate::{Cell, Digit};

/// One rule or clue of a variant. It displays as, and parses from, its kind, any number, and its
/// cells: `anti-knight`, `cage 17 r1c1 r1c2` or `arrow r1c1 = r2c2 r3c3`.
///
/// ```
/// use ninefold::{Grid, Rule, Solver};
///
/// let rules = Rule::parse_list("diagonal, thermo r1c1 r1c2 r1c3 r1c4, cage 7 r2c1 r2c2")?;
/// let puzzle = Grid::empty("2x2".parse()?).with_rules(rules)?;
/// assert_eq!(Solver::new().count(&puzzle, 10).get(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    kind: RuleKind,
    number: Option<u32>,
    cells: Vec<Cell>,
    /// How many of the cells stand before the `=`.
    head: usize,
    digits: Vec<Digit>,
}

/// A rule is malformed, or does not fit its grid. Its text names the rule, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(pub(crate) String);

impl Rule {
    pub(crate) fn new(kind: RuleKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, number: None, cells: cells.into_iter().collect(), head: 0, digits: Vec::new() }
    }

    pub(crate) fn whole(kind: RuleKind) -> Self {
        Self::new(kind, [])
    }

    pub(crate) fn of_sides(kind: RuleKind, head: &[Cell], tail: &[Cell]) -> Self {
        Self { head: head.len(), ..Self::new(kind, [head, tail].concat()) }
    }

    pub(crate) fn quadruple(corner: Cell, digits: Vec<Digit>) -> Self {
        Self { digits, ..Self::new(RuleKind::Quadruple, [corner]) }
    }

    /// The jigsaw with a label for each cell, in reading order.
    pub(crate) fn jigsaw<T: PartialEq>(labels: &[T]) -> Result<Self, RuleError> {
        let side = labels.len().isqrt();
        if side * side != labels.len() || !(4..=LONGEST_SIDE.into()).contains(&side) {
            let found = labels.len();
            return Err(RuleError(format!(
                "a jigsaw needs a label for each cell of a grid from 4×4 to 16×16, found {found}"
            )));
        }
        let regions = groups_of(labels);
        // Beside a region that is too large there is always one that is too small.
        let largest = regions.iter().rev().max_by_key(|region| region.len());
        let faulty = largest.filter(|it| it.len() > side);
        match faulty.or_else(|| regions.iter().find(|it| it.len() < side)) {
            Some(region) => Err(RuleError(format!(
                "the jigsaw's region at {} has {} cells; expected {side}",
                region[0],
                region.len()
            ))),
            None => Ok(Self::new(RuleKind::Jigsaw, regions.concat())),
        }
    }

    pub(crate) fn with_number(self, number: impl Into<Option<u32>>) -> Self {
        Self { number: number.into(), ..self }
    }

    /// What sort of rule it is.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// Its total; or a dot's difference or ratio, a whisper's least step, or a modular line's divisor.
    pub fn number(&self) -> Option<u32> {
        self.number
    }

    /// Its [`number`](Self::number), unless that is the usual one of its kind.
    pub fn written_number(&self) -> Option<u32> {
        self.number.filter(|&it| self.kind.number() != Number::Usually(it))
    }

    /// The rows down and columns to the right from its first cell to the second. A little killer of one
    /// cell comes from the side.
    pub fn direction(&self) -> (i16, i16) {
        match self.cells[..] {
            [first, second, ..] => first.offset_to(second),
            [only] => {
                (if only.row() == 0 { -1 } else { 1 }, if only.column() == 0 { 1 } else { -1 })
            }
            [] => (0, 0),
        }
    }

    /// Its cells. A line's are in order, from the bulb or the circle. A jigsaw's go region by region.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// An arrow's circle or pill and its shaft, or the two shapes of a clone.
    pub fn sides(&self) -> (&[Cell], &[Cell]) {
        self.cells.split_at(self.head)
    }

    /// The digits of a quadruple.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// What a player would call it, such as `the 17 cage at r1c1`.
    pub fn label(&self) -> String {
        let name = match self.kind {
            RuleKind::X | RuleKind::V => self.kind.name().to_uppercase(),
            kind if kind.is_whole_grid() => return format!("the {kind} rule"),
            RuleKind::Jigsaw => return "the jigsaw".into(),
            RuleKind::GreaterThan => "greater-than sign".into(),
            RuleKind::RegionSum => "region-sum line".into(),
            kind @ (RuleKind::Between | RuleKind::Entropic | RuleKind::Modular) => {
                format!("{kind} line")
            }
            kind @ (RuleKind::Odd | RuleKind::Even) => format!("{kind} cell"),
            kind => kind.name().replace('-', " "),
        };
        let total = self.total().map(|total| format!("{total} ")).unwrap_or_default();
        match (self.kind, &self.cells[..]) {
            (RuleKind::Sandwich, [first, second, ..]) if first.row() == second.row() => {
                format!("the {total}{name} of row {}", first.row() + 1)
            }
            (RuleKind::Sandwich, [first, ..]) => {
                format!("the {total}{name} of column {}", first.column() + 1)
            }
            (kind, [first, second]) if kind.form() == Form::Pair => {
                format!("the {name} between {first} and {second}")
            }
            (_, [first, ..]) => format!("the {total}{name} at {first}"),
            (_, []) => format!("the {total}{name}"),
        }
    }

    /// What rules like it mean, as a sentence for a player.
    pub fn sentence(&self) -> String {
        self.kind.sentence().replace("{}", &self.number.unwrap_or_default().to_string())
    }

    /// Its number, if that is a total.
    pub fn total(&self) -> Option<u32> {
        use RuleKind::{Cage, LittleKiller, Sandwich, Sum};
        self.number.filter(|_| matches!(self.kind, Cage | Sum | LittleKiller | Sandwich))
    }
}

/// The cells of each label in a square of `labels`, in the order of their first cells.
pub(crate) fn groups_of<T: PartialEq>(labels: &[T]) -> Vec<Vec<Cell>> {
    let side = labels.len().isqrt().max(1);
    let mut groups: Vec<(&T, Vec<Cell>)> = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        let cell = Cell::new((index / side) as u8, (index % side) as u8);
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}
