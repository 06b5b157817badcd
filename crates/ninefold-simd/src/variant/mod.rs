//! The engine for variants up to 16×16.
//!
//! A `Problem` has a few kinds of constraint, which `model` arranges as peers, pairs and propagators.
//! `propagate` runs those, and `depth_first` branches. `search` adds the sums of `innies` and `merged`,
//! and at last `learn`, as a puzzle proves hard. The constants were tuned together on the corpus.

mod bits;
mod board;
mod branch;
mod cage;
mod constraint;
mod depth_first;
mod innies;
mod learn;
mod lines;
mod merged;
mod model;
mod propagate;
mod search;
mod sum;
#[cfg(test)]
mod tests;
mod units;

pub use constraint::{Constraint, Problem, Relation};
pub use search::Search;

/// How a stretch of any of the searches ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Found,
    Ended,
    Paused,
}
