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
//! A variant, such as a killer, is a grid with [`Rule`]s.
//!
//! [`logic`] gives hints, explanations and ratings for a [`Position`], which is a puzzle in play.
//! [`search`] has slower methods that can be followed step by step.
//! [`diagnose()`] finds the slip in a puzzle that does not have one solution, and [`generate`]
//! makes new puzzles. [`equivalence`] tells those that are the same but for their look.
//!
//! [`mod@format`] reads and writes puzzles of any size. Plain text needs no cargo feature. The feature
//! `formats` adds JSON, XML, quoted CSV, workbooks, gzip and old encodings, and
//! [each has its own](mod@format) too.

/// Runs the README's example.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

pub mod diagnose;
pub mod equivalence;
pub mod format;
pub mod generate;
pub mod logic;
mod puzzle;
pub mod search;
mod solve;
mod support;

pub use diagnose::diagnose;
pub use puzzle::borders::Borders;
pub use puzzle::candidate::Candidate;
pub use puzzle::cell::Cell;
pub use puzzle::conflict::Conflict;
pub use puzzle::digit::Digit;
pub use puzzle::drawing;
pub use puzzle::entries::EntryError;
pub use puzzle::grid::Grid;
pub use puzzle::position::Position;
pub use puzzle::rule::breach::Breach;
pub use puzzle::rule::{Rule, RuleError, RuleKind};
pub use puzzle::shape::{Shape, ShapeError};
pub use puzzle::symmetry::Symmetry;
pub use puzzle::unit::{Unit, UnitKind};
pub use puzzle::values::ValuesError;
pub use puzzle::verify::WrongSolution;
pub use solve::backend::{SimdError, simd_name};
pub use solve::doubt::Doubt;
pub use solve::fill_board::{FillError, fill_board};
pub use solve::outcome::{Count, Outcome, Status};
pub use solve::{Solutions, Solver, solutions, solve};
pub use support::interrupt::Interrupt;
pub use support::names::NameError;
