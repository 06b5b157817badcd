//! What the name of a column says about it.

use std::collections::HashSet;
use std::ops::Range;

use crate::Shape;

/// Names that mean nothing else.
const PUZZLE: &[&str] = &["puzzle", "puzzles", "quiz", "quizzes", "question", "questions"];
const SOLUTION: &[&str] = &["solution", "solutions", "answer", "answers"];

/// Parts of names that count only if the column holds grids.
const PUZZLE_HINTS: &[&str] = &[
    "puzzle",
    "quiz",
    "question",
    "problem",
    "sudoku",
    "grid",
    "board",
    "given",
    "clue",
    "input",
    "initial",
    "start",
    "unsolved",
    "incomplete",
    "task",
];
const SOLUTION_HINTS: &[&str] =
    &["solution", "soln", "answer", "solved", "complete", "target", "output", "label"];

/// The best first.
const RECORD_NAMES: &[&str] = &[
    "name",
    "puzzlename",
    "title",
    "id",
    "puzzleid",
    "sudokuid",
    "uid",
    "uuid",
    "hash",
    "key",
    "number",
    "no",
    "nr",
];

/// A column's name in lower case, with only its letters and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name(String);

impl Name {
    pub(super) fn new(text: &[u8]) -> Self {
        const LONGEST: usize = 100;
        let text = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]).to_lowercase();
        Self(text.chars().filter(|character| character.is_alphanumeric()).collect())
    }

    pub(super) fn is_puzzle(&self) -> bool {
        PUZZLE.contains(&self.0.as_str())
    }

    pub(super) fn is_solution(&self) -> bool {
        SOLUTION.contains(&self.0.as_str())
    }

    pub(super) fn is_boxes(&self) -> bool {
        matches!(self.0.as_str(), "box" | "ninefoldbox")
    }

    pub(super) fn suggests_puzzle(&self) -> bool {
        self.has_any(PUZZLE_HINTS) && !self.suggests_solution()
    }

    pub(super) fn suggests_solution(&self) -> bool {
        self.has_any(SOLUTION_HINTS) && !self.has_any(&["unsolved", "incomplete"])
    }

    /// How well the column would name a record: the lower, the better.
    pub(super) fn rank_as_record_name(&self) -> Option<usize> {
        RECORD_NAMES.iter().position(|&name| name == self.0)
    }

    pub(super) fn is_known(&self) -> bool {
        self.is_puzzle() || self.is_solution() || self.rank_as_record_name().is_some()
    }

    pub(super) fn has_letter(&self) -> bool {
        self.0.chars().any(char::is_alphabetic)
    }

    /// Whether it is a word, or a column's number as pandas writes it.
    pub(super) fn can_head_a_column(&self) -> bool {
        self.0.starts_with(char::is_alphabetic) || (1..=2).contains(&self.0.len())
    }

    /// What is left of a numbered name without its numbers: `rc` of `r1c2`.
    pub(super) fn stem(&self) -> Option<String> {
        let stem = self.0.replace(|character: char| character.is_ascii_digit(), "");
        (stem.len() < self.0.len() && stem != "unnamed").then_some(stem)
    }

    fn has_any(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.0.contains(part))
    }
}

/// The runs of columns that have a cell each, such as `r1c1` to `r9c9`, `A1` to `I9` or `0` to `80`.
pub(super) fn runs_of_cells(names: &[Name]) -> Vec<Range<usize>> {
    let stems = Vec::from_iter(names.iter().map(Name::stem));
    let is_grid = |run: &Range<usize>| {
        let side = run.len().isqrt();
        let Some(stem) = stems[run.start].as_ref().filter(|_| side * side == run.len()) else {
            return false;
        };
        // Fewer columns may be the labels of a large grid that has a row on each line.
        let names_cells = run.len() >= 81 || stem.ends_with("rc") || stem.contains("cell");
        let distinct: HashSet<_> = names[run.clone()].iter().map(|name| &name.0).collect();
        names_cells
            && distinct.len() == run.len()
            && u8::try_from(side).ok().and_then(Shape::with_side).is_some()
    };
    let by_stem = runs(&stems, |left, right| left == right).filter(is_grid).collect::<Vec<_>>();
    if !by_stem.is_empty() {
        return by_stem;
    }
    runs(&stems, |left, right| left.is_some() == right.is_some())
        .flat_map(|run| {
            let middle = run.start + run.len() / 2;
            [run.clone(), run.start..middle, middle..run.end]
                .into_iter()
                .filter(move |part| part.len() == run.len() || part.len() * 2 == run.len())
        })
        .filter(is_grid)
        .collect()
}

fn runs<T>(items: &[T], joins: fn(&T, &T) -> bool) -> impl Iterator<Item = Range<usize>> {
    items.chunk_by(joins).scan(0, |end, chunk| {
        *end += chunk.len();
        Some(*end - chunk.len()..*end)
    })
}
