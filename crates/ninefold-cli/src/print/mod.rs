//! Puzzles on paper. A [`Booklet`] lays each [`Puzzle`] out on pages of lines and text, which
//! [`pdf`] and [`svg`] only have to write down.

mod board;
mod booklet;
mod font;
mod page;
mod paper;
pub(crate) mod pdf;
mod puzzle;
pub(crate) mod svg;

pub(crate) use booklet::{Booklet, Design};
pub(crate) use paper::{Paper, PerPage};
pub(crate) use puzzle::Puzzle;
