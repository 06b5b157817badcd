//! True candidates, for people and for a line.

use indicatif::HumanCount;
use ninefold::diagnose::Diagnosis;
use ninefold::{Candidate, Grid, Position, Status};

use crate::lesson::Page;

/// They tell nothing new unless there are several solutions.
pub(super) fn write(page: &mut Page, puzzle: &Grid, diagnosis: &Diagnosis) {
    let is_open = diagnosis.status() == Status::Multiple;
    let Some(found) = diagnosis.candidates().filter(|_| is_open) else { return };
    let (shape, palette, mut position) = (puzzle.shape(), page.palette, Position::new(puzzle));
    for cell in shape.cells() {
        let untrue = position.marks(cell).filter(|&digit| found.of(cell).all(|it| it != digit));
        untrue.for_each(|digit| position.strike(Candidate::new(cell, digit)));
    }
    page.gap();
    page.say("The true candidates are the digits that each cell has in some solution.");
    page.marks(&position, None);
    let counts = diagnosis.undecided().iter().map(|&cell| {
        let counted = found.of(cell).map(|digit| {
            let count = HumanCount(found.count(Candidate::new(cell, digit))?);
            Some(format!("{} in {count}", palette.symbol(shape, digit)))
        });
        Some(format!("{cell}: {}", counted.collect::<Option<Vec<_>>>()?.join(", ")))
    });
    page.gap();
    match counts.collect::<Option<Vec<_>>>() {
        Some(counts) => {
            page.say("Each is in so many solutions:");
            counts.iter().for_each(|line| page.item("  ", line));
        }
        None => {
            page.aside("There are too many solutions to count for each. --limit counts further.")
        }
    }
}

/// One for each cell, such as `138`; or above 9×9, `1/3/12`.
pub(super) fn words(puzzle: &Grid, diagnosis: &Diagnosis) -> Vec<String> {
    let Some(found) = diagnosis.candidates().filter(|_| diagnosis.count().get() > 0) else {
        return Vec::new();
    };
    let joint = if puzzle.shape().side() > 9 { "/" } else { "" };
    let word = |cell| Vec::from_iter(found.of(cell).map(|it| it.get().to_string())).join(joint);
    puzzle.shape().cells().map(word).collect()
}
