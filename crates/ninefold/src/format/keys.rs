//! What a key, a label or a variable's name says of its value.

#![cfg_attr(not(feature = "json"), expect(dead_code))]

const PUZZLE: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "board",
    "boards",
    "grid",
    "grids",
    "question",
    "questions",
    "value",
    "mission",
    "problem",
    "problems",
    "sudoku",
    "sudokus",
    "givens",
    "clues",
    "cells",
    "input",
    "inputs",
    "initial",
    "unsolved",
    "task",
];

const SOLUTION: &[&str] = &[
    "solution",
    "solutions",
    "solved",
    "answer",
    "answers",
    "output",
    "outputs",
    "expected",
    "target",
    "completed",
];

/// Keys that tell of a puzzle, in our own output and others'.
const ABOUT: &[&str] =
    &["name", "title", "id", "entries", "marks", "notes", "doubtful", "steps", "message"];

pub(super) fn is_puzzle(key: &str) -> bool {
    has_word(key, PUZZLE) && !is_solution(key) && !has_word(key, ABOUT)
}

pub(super) fn is_solution(key: &str) -> bool {
    has_word(key, SOLUTION)
}

/// Whether its value may be long, and is of no use.
pub(super) fn is_bulk(key: &str) -> bool {
    is_solution(key) || key == "steps"
}

/// Whether a puzzle may be under this key, though nobody has said so.
pub(super) fn is_open(key: &str) -> bool {
    !is_solution(key) && !ABOUT.iter().any(|word| word.eq_ignore_ascii_case(key))
}

/// Words are parted by anything but letters, and by a capital after a small letter.
fn has_word(key: &str, words: &[&str]) -> bool {
    let is_joined = |a: &u8, b: &u8| {
        a.is_ascii_alphabetic()
            && b.is_ascii_alphabetic()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    (key.as_bytes().chunk_by(is_joined))
        .any(|part| words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(part)))
}
