//! Puzzles on paper. A [`Booklet`] lays each [`Puzzle`] out on pages of lines and text, which
//! a [`Format`] only has to write down.

#![allow(missing_docs, reason = "only ninefold's own front ends use this crate")]

mod board;
mod booklet;
mod design;
mod figures;
mod font;
mod format;
mod layout;
mod page;
mod paper;
mod pdf;
mod puzzle;
mod svg;

pub use booklet::Booklet;
pub use design::{Design, Ink};
pub use format::Format;
pub use layout::PerPage;
pub use paper::{Length, Paper};
pub use puzzle::Puzzle;
