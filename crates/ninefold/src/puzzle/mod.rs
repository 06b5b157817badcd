//! The vocabulary: grids, their cells, digits and units, and a puzzle in play.

pub(crate) mod alphabet;
pub(crate) mod borders;
pub(crate) mod candidate;
pub(crate) mod cell;
pub(crate) mod choices;
pub(crate) mod combinations;
pub(crate) mod conflict;
pub(crate) mod digit;
pub mod drawing;
pub(crate) mod entries;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod position;
pub(crate) mod remarks;
pub(crate) mod rule;
pub(crate) mod rules;
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod set;
pub(crate) mod shape;
pub(crate) mod symmetry;
pub(crate) mod unit;
pub(crate) mod values;
mod variant;
pub(crate) mod verify;
