//! A very fast Sudoku solver.
//!
//! ```
//! use ninefold::{Grid, Status};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let outcome = ninefold::solve(&puzzle);
//! assert_eq!(outcome.status(), Status::Unique);
//! assert!(outcome.solution().unwrap().to_string().starts_with("534678912"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Grid`] has a [`Shape`], and each of its [`Cell`]s is blank or holds a [`Digit`]. A [`Unit`]
//! is a row, a column or a box, and holds each digit once. [`Solver`] has the options, and solves
//! batches and counts solutions. [`fill_board`] works on a plain array of characters.
//!
//! [`logic`] gives hints, explanations and ratings for a [`Position`], which is a puzzle in play.
//! [`search`] has slower methods that can be followed step by step.
//! [`diagnose()`] finds the slip in a puzzle that does not have one solution, and [`generate`]
//! makes new puzzles.
//!
//! [`mod@format`] reads and writes puzzles of any size. Plain text needs no cargo feature. The feature
//! `formats` adds JSON, XML, quoted CSV, workbooks, gzip and UTF-16, and
//! [each has its own](mod@format) too.

/// Runs the README's example.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

mod alphabet;
mod backend;
mod board;
mod candidate;
mod cell;
mod choices;
mod clock;
mod conflict;
pub mod diagnose;
mod digit;
mod entries;
mod fast;
pub mod format;
mod general;
pub mod generate;
mod geometry;
mod grid;
mod interrupt;
pub mod logic;
#[cfg(test)]
mod naive;
mod names;
mod outcome;
mod position;
#[cfg(test)]
mod samples;
pub mod search;
mod set;
mod shape;
mod solve;
mod symmetry;
mod turning;
mod unit;
mod values;
mod verify;

pub use backend::{SimdError, simd_name};
pub use board::{FillError, fill_board};
pub use candidate::Candidate;
pub use cell::Cell;
pub use conflict::Conflict;
pub use diagnose::diagnose;
pub use digit::Digit;
pub use entries::EntryError;
pub use grid::Grid;
pub use interrupt::Interrupt;
pub use names::NameError;
pub use outcome::{Count, Outcome, Status};
pub use position::Position;
pub use shape::{Shape, ShapeError};
pub use solve::{Solutions, Solver, solutions, solve};
pub use symmetry::Symmetry;
pub use unit::{Unit, UnitKind};
pub use values::ValuesError;
pub use verify::WrongSolution;
