//! A puzzle, with all that is printed about it.

use std::time::Duration;

use ninefold::format::Alphabet;
use ninefold::logic::{Difficulty, Grade, Teacher};
use ninefold::{Grid, Solver, Status};

pub struct Puzzle {
    pub(super) name: String,
    pub(super) alphabet: Alphabet,
    pub(super) grid: Grid,
    status: Status,
    is_in_doubt: bool,
    /// Only one that is proved to be the only one.
    pub(super) solution: Option<Grid>,
    grade: Option<Grade>,
}

impl Puzzle {
    pub const TIMEOUT: Duration = Duration::from_secs(10);

    /// Solves and rates `grid`, for at most `timeout` each.
    pub fn new(grid: &Grid, name: &str, alphabet: Alphabet, timeout: Duration) -> Self {
        let printed = if grid.needs_marks() { grid.clone() } else { grid.givens() };
        let outcome = Solver::new().timeout(timeout).solve(&printed);
        let status = outcome.status();
        let solution = outcome.solution().filter(|_| status == Status::Unique).cloned();
        let grade = |_| Teacher::new().timeout(timeout).grade(&printed).ok();
        let grade = solution.as_ref().and_then(grade);
        let alphabet = alphabet.for_shape(grid.shape());
        Self {
            name: name.into(),
            alphabet,
            grid: printed,
            status,
            is_in_doubt: outcome.doubt().is_some(),
            solution,
            grade,
        }
    }

    /// It is also unknown if the time ran out on the rating.
    pub fn status(&self) -> Status {
        let lacks_rating = self.grid.is_classic() && self.grade.is_none();
        if self.status == Status::Unique && lacks_rating { Status::Unknown } else { self.status }
    }

    /// A sentence about what is missing from the print, if anything is.
    pub fn caveat(&self) -> Option<String> {
        let label = format!("It is labelled “{}”", self.verdict());
        match (self.status(), &self.solution) {
            (Status::Unique, _) => None,
            (Status::Unknown, Some(_)) => Some(format!("The time ran out. {label}.")),
            (Status::Unknown, None) if !self.is_in_doubt => {
                Some(format!("The time ran out. {label}, and left unsolved."))
            }
            _ => Some(format!("{label}, and left unsolved.")),
        }
    }

    /// Its rules beyond the ordinary ones, and any in the setter's words.
    pub(super) fn rules(&self) -> String {
        let text = self.grid.rules_text().map(crate::font::one_line);
        Vec::from_iter(self.grid.rule_sentences().into_iter().chain(text)).join(" ")
    }

    pub(super) fn difficulty(&self) -> Option<Difficulty> {
        self.grade.map(Grade::difficulty)
    }

    /// The heading that it stands under in a book.
    pub(super) fn section(&self) -> String {
        let (initial, rest) = self.difficulty().map_or("ungraded", Difficulty::name).split_at(1);
        initial.to_uppercase() + rest
    }

    /// The grade, or why there is none.
    pub(super) fn verdict(&self) -> String {
        match (self.status, self.grade) {
            (_, Some(grade)) => {
                let rating = grade.rating().map(|it| format!(" · {it}")).unwrap_or_default();
                format!("{}{rating}", self.section())
            }
            (Status::Unique, _) => "Not rated".into(),
            (Status::Multiple, _) => "Multiple solutions".into(),
            (Status::NoSolution, _) => "No solution".into(),
            (Status::Invalid, _) if self.grid.conflict().is_some() => "Invalid: clues clash".into(),
            (Status::Invalid, _) => "Invalid: a rule is broken".into(),
            _ => "Not checked".into(),
        }
    }
}
