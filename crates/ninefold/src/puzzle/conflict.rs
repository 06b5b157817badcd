use std::fmt;

use crate::puzzle::geometry::Membership;
use crate::puzzle::set::Digits;
use crate::support::sort;
use crate::{Candidate, Cell, Digit, Grid, Unit};

/// Two cells of one unit that hold the same digit.
///
/// ```
/// let grid: ninefold::Grid = format!("{:.<81}", "5...5").parse()?;
/// let conflict = grid.conflict().unwrap();
/// assert_eq!(conflict.to_string(), "r1c1 and r1c5 both hold 5 in row 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    cells: [Cell; 2],
    digit: Digit,
    unit: Unit,
}

impl Conflict {
    /// The first conflict that a reader of `grid` would meet.
    pub(crate) fn first_in(grid: &Grid) -> Option<Self> {
        let geometry = grid.geometry();
        let mut seen = vec![Digits::EMPTY; geometry.units().len()];
        for cell in geometry.cells() {
            let Some(digit) = grid.get(cell) else { continue };
            for &Membership { unit, unit_index, .. } in geometry.memberships(cell) {
                let seen = &mut seen[usize::from(unit_index)];
                if seen.contains(digit) {
                    let earlier =
                        geometry.cells_of(unit).iter().find(|&&cell| grid.get(cell) == Some(digit));
                    return Some(Self { cells: [*earlier?, cell], digit, unit });
                }
                seen.insert(digit);
            }
        }
        None
    }

    /// Each pair once, in reading order.
    pub(crate) fn all_in(grid: &Grid) -> Vec<Self> {
        let geometry = grid.geometry();
        let mut conflicts = Vec::new();
        for Candidate { cell, digit } in grid.clues() {
            for &Membership { unit, place, .. } in geometry.memberships(cell) {
                let later = &geometry.cells_of(unit)[usize::from(place) + 1..];
                let twins = later.iter().filter(|&&other| grid.get(other) == Some(digit));
                conflicts.extend(twins.map(|&other| Self { cells: [cell, other], digit, unit }));
            }
        }
        sort::by_key(&mut conflicts, Self::cells);
        conflicts.dedup_by_key(|conflict| conflict.cells);
        conflicts
    }

    /// The two cells, in reading order.
    pub const fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    /// The digit that both hold.
    pub const fn digit(&self) -> Digit {
        self.digit
    }

    /// A unit that both are in.
    pub const fn unit(&self) -> Unit {
        self.unit
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells;
        write!(f, "{first} and {second} both hold {} in {}", self.digit, self.unit)
    }
}
