//! Logic for any rules: the steps that each kind of rule gives, chains on any units, and contradictions.
//!
//! `ways` finds how some cells can be filled, and `narrow` asks it for each kind of constraint. `clues` and
//! `innies` make steps of that, which `sentences` words. `order` says what is tried first. `path` and
//! `grade` follow it to the solution.

pub(super) mod chains;
pub(super) mod clues;
pub(super) mod common_peers;
pub(super) mod contradiction;
pub(crate) mod grade;
pub(super) mod innies;
pub(super) mod leftovers;
mod narrow;
pub(super) mod order;
pub(super) mod path;
mod sentences;
pub(super) mod trial;
mod ways;

use crate::Cell;
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

/// The digit of a filled cell, or the candidates of a blank one.
fn options(position: &Position, cell: Cell) -> Digits {
    position.grid().get(cell).map_or_else(|| position.candidates(cell), Digits::only)
}
