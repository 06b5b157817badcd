//! Writing puzzles.

mod symbols;
