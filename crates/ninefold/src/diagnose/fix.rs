use std::fmt;

use crate::{Candidate, Cell, Digit, Grid, RuleKind};

/// One small edit after which a puzzle has exactly one solution. It need not be the puzzle that was
/// meant, so it is a suggestion to hold against the original.
///
/// It displays as a phrase such as `move the 5 from r6c2 to r6c3`.
///
/// ```
/// let mut puzzle = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58".parse()?;
/// ninefold::diagnose(&puzzle).fixes()[0].apply(&mut puzzle);
/// assert_eq!(ninefold::solve(&puzzle).status(), ninefold::Status::Unique);
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fix(pub(super) Edit);

/// One that takes a given away starts with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Edit {
    Add(Candidate),
    Change(Candidate, Digit),
    Move(Candidate, Cell),
    Remove(Candidate),
    Total(Total),
}

/// Another total for the rule with this index, which has this `kind` and starts at this `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Total {
    pub(super) rule: usize,
    pub(super) kind: RuleKind,
    pub(super) cell: Cell,
    pub(super) is_row: bool,
    pub(super) old: u32,
    pub(super) new: u32,
}

/// What a [`Fix`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FixKind {
    /// It writes a clue that was left out.
    Add,
    /// It gives a clue another digit.
    Change,
    /// It moves a clue to a blank among the eight cells around it.
    Move,
    /// It erases a clue that was added by accident.
    Remove,
    /// It gives a cage, a sum, a little killer or a sandwich another total.
    Total,
}

impl FixKind {
    /// The word that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Change => "change",
            Self::Move => "move",
            Self::Remove => "remove",
            Self::Total => "total",
        }
    }
}

impl Fix {
    /// What it does.
    pub fn kind(&self) -> FixKind {
        match self.0 {
            Edit::Add(_) => FixKind::Add,
            Edit::Change(..) => FixKind::Change,
            Edit::Move(..) => FixKind::Move,
            Edit::Remove(_) => FixKind::Remove,
            Edit::Total(_) => FixKind::Total,
        }
    }

    /// The given to erase first, unless the fix only adds or changes a total.
    pub fn erases(&self) -> Option<Candidate> {
        match self.0 {
            Edit::Add(_) | Edit::Total(_) => None,
            Edit::Change(old, _) | Edit::Move(old, _) | Edit::Remove(old) => Some(old),
        }
    }

    /// The clue to write, unless the fix only removes or changes a total.
    pub fn writes(&self) -> Option<Candidate> {
        match self.0 {
            Edit::Add(new) => Some(new),
            Edit::Change(old, digit) => Some(Candidate { digit, ..old }),
            Edit::Move(old, cell) => Some(Candidate { cell, ..old }),
            Edit::Remove(_) | Edit::Total(_) => None,
        }
    }

    /// The place among the puzzle's [rules](Grid::rules) of the one whose total it changes, and the new
    /// total.
    pub fn total(&self) -> Option<(usize, u32)> {
        if let Edit::Total(total) = self.0 { Some((total.rule, total.new)) } else { None }
    }

    /// Makes the edit in the puzzle that it was found for.
    ///
    /// # Panics
    /// As [`Grid::set`], if `puzzle` is smaller than that one, or has fewer rules.
    ///
    /// ```
    /// let mut puzzle = "2234341221434321".parse()?;
    /// ninefold::diagnose(&puzzle).fixes()[0].apply(&mut puzzle);
    /// assert_eq!(puzzle.to_string(), "1234341221434321");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&self, puzzle: &mut Grid) {
        self.erases().into_iter().for_each(|old| puzzle.set(old.cell, None));
        self.writes().into_iter().for_each(|new| puzzle.set(new.cell, Some(new.digit)));
        if let Some((index, total)) = self.total() {
            let mut rules = puzzle.rules().to_vec();
            rules[index] = rules[index].clone().with_number(total);
            *puzzle = puzzle.with_fitted(rules).with_remarks(puzzle.rule_set().remarks().clone());
        }
    }

    pub(super) fn applied_to(&self, puzzle: &Grid) -> Grid {
        let mut mended = puzzle.clone();
        self.apply(&mut mended);
        mended
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.0 {
            Edit::Add(new) => format!("add {} in {}", new.digit, new.cell),
            Edit::Change(old, new) => format!("change the {} in {} to {new}", old.digit, old.cell),
            Edit::Move(old, cell) => format!("move the {} from {} to {cell}", old.digit, old.cell),
            Edit::Remove(old) => format!("remove the {} in {}", old.digit, old.cell),
            Edit::Total(Total { kind, cell, is_row, old, new, .. }) => {
                let place = match kind {
                    RuleKind::Sandwich if is_row => format!("of row {}", cell.row() + 1),
                    RuleKind::Sandwich => format!("of column {}", cell.column() + 1),
                    _ => format!("at {cell}"),
                };
                let name = kind.name().replace('-', " ");
                format!("change the total of the {name} {place} from {old} to {new}")
            }
        })
    }
}
