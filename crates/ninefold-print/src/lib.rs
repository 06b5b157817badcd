//! Puzzles on paper. A [`Booklet`] lays each [`Puzzle`] out on pages of lines and text, which
//! [`pdf`] and [`svg`] only have to write down.

#![allow(missing_docs, reason = "only ninefold's own front ends use this crate")]

mod board;
mod booklet;
mod figures;
mod font;
mod page;
mod paper;
pub mod pdf;
mod puzzle;
pub mod svg;

pub use booklet::{Booklet, Design};
pub use paper::{Paper, PerPage};
pub use puzzle::Puzzle;
