//! Proves that a puzzle still has one solution without a clue.

use crate::logic::{Technique, practice};
use crate::solve::fast::Engine;
use crate::solve::general::solutions_within;
use crate::support::clock::{Clock, TimedOut};
use crate::{Candidate, Grid, Shape};

#[derive(Clone, Copy, Debug)]
pub(super) enum Proof {
    /// The 9×9 engine, which always decides.
    Lanes,
    /// A search of at most so many guesses. A clue stays if that does not settle it.
    Search(u64),
    /// The techniques up to this one must still solve the puzzle.
    Logic(Technique),
}

impl Proof {
    pub(super) fn suiting(shape: Shape, technique: Option<Technique>) -> Self {
        match (shape.side(), technique) {
            (9, _) => Self::Lanes,
            // A large minimal puzzle is far beyond every technique that is defined for it.
            (10.., Some(technique)) => Self::Logic(technique),
            (..=12, _) => Self::Search(u64::MAX),
            (..=16, _) => Self::Search(1000),
            _ => Self::Search(50),
        }
    }

    /// Each puzzle had one solution until its candidate was taken out. Is it proved to still?
    pub(super) fn are_redundant(
        self,
        questions: &[(&Grid, Candidate)],
        clock: Clock,
    ) -> Result<Vec<bool>, TimedOut> {
        let each = questions.iter();
        let answers = match self {
            Self::Lanes => {
                let others = Engine::chosen().search_second_solutions(questions);
                others.iter().map(|found| found.count == 0).collect()
            }
            Self::Search(guesses) => each
                .map(|&(puzzle, clue)| {
                    let mut puzzle = puzzle.clone();
                    puzzle.forbid(clue);
                    let others = solutions_within(&puzzle, 1, guesses, clock)?;
                    Ok(others.is_some_and(|others| others.is_empty()))
                })
                .collect::<Result<_, _>>()?,
            Self::Logic(hardest) => {
                each.map(|(puzzle, _)| practice::walk(puzzle, hardest, clock).blanks == 0).collect()
            }
        };
        // A search that was cut short has found nothing, and proved nothing.
        if clock.has_run_out() { Err(TimedOut) } else { Ok(answers) }
    }
}
