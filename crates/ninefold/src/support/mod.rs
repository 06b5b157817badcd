//! What every engine needs, and that is not about Sudoku: time limits, and names for enums.

pub(crate) mod clock;
pub(crate) mod interrupt;
pub(crate) mod names;
pub(crate) mod sort;
