//! Chains of strong and weak links in turn.
//!
//! Two candidates have a *strong* link if one of them must be true: they are all that is left of a
//! cell, or of a digit in a unit. They have a *weak* link if they cannot both be true. If the first
//! candidate of a chain that starts and ends with a strong link is false, its last is true.

mod chain;
mod easiest;
mod finders;
mod graph;
mod nodes;
mod quick_checks;
mod reach;
#[cfg(test)]
mod tests;
mod tree;

pub(in crate::logic) use easiest::easiest;
pub(in crate::logic) use finders::{alternating, cycles, remote_pairs, x_chains, xy_chains};
pub(in crate::logic) use quick_checks::Memory;
