//! Almost locked sets: N cells of a unit with N + 1 digits, which hold all of those but one. Chains
//! through groups of cells are here too, since such a set is one of their strong links.

mod chain;
mod death_blossom;
mod grouped;
mod sets;
mod xy_wing;
mod xz;

pub(in crate::logic) use chain::chains;
pub(in crate::logic) use death_blossom::death_blossoms;
pub(in crate::logic) use grouped::grouped_chains;
pub(in crate::logic) use xy_wing::xy_wings;
pub(in crate::logic) use xz::xz;
