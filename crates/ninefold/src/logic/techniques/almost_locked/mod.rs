//! Almost locked sets: N cells of a unit with N + 1 digits, which hold all of those but one.

mod sets;
mod xy_wing;
mod xz;

pub(in crate::logic) use xy_wing::xy_wings;
pub(in crate::logic) use xz::xz;
