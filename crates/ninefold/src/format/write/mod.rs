//! Writing puzzles.
