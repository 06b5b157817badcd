//! A family of techniques a file: its patterns, its finders and its words.

pub(super) mod aligned_exclusion;
pub(super) mod almost_locked;
pub(super) mod avoidable;
pub(super) mod bug;
pub(super) mod chains;
pub(super) mod coloring;
mod deadly;
pub(super) mod direct;
mod distinct;
pub(super) mod fish;
pub(super) mod forcing;
mod groups;
pub(super) mod intersections;
mod locked_sets;
mod peers;
pub(super) mod rated;
pub(super) mod rectangles;
mod siamese;
pub(super) mod single_digit;
pub(super) mod singles;
#[cfg(test)]
mod sketch;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod templates;
pub(super) mod unique_loops;
pub(super) mod wings;
