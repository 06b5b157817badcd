//! A family of techniques a file: its patterns, its finders and its words.

pub(super) mod intersections;
mod locked_sets;
pub(super) mod singles;
pub(super) mod subsets;
