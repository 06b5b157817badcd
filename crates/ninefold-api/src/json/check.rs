//! Diagnoses.

use ninefold::diagnose::{Diagnosis, Fix};
use ninefold::{Cell, Grid, Shape};
use serde::Serialize;

use super::Text;
use super::step::{CandidateObject, candidate};
use crate::{UNREADABLE, likelier_shape};

/// The result of `check`.
#[derive(Default, Serialize)]
pub struct Checked<'a> {
    puzzle: Option<Text<&'a Grid>>,
    status: &'static str,
    complete: bool,
    count: Option<u64>,
    exact: bool,
    clues: Option<usize>,
    symmetry: Option<&'static str>,
    conflicts: Vec<[Text<Cell>; 2]>,
    /// What to give `--box`, if the boxes seem to be the other way round.
    #[serde(skip_serializing_if = "Option::is_none")]
    likelier_box: Option<Text<Shape>>,
    suspects: Vec<Text<Cell>>,
    suspect_marks: Vec<Text<Cell>>,
    core: Vec<Text<Cell>>,
    undecided: Vec<Text<Cell>>,
    /// Each has a cell and a digit to write.
    fixes: Vec<FixObject>,
    /// The fixes that only erase.
    removals: Vec<FixObject>,
    likeliest: Option<FixObject>,
    redundant: Vec<Text<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

/// To apply it, blank the cell of `erase`, and then write `digit` in `cell`.
#[derive(Serialize)]
struct FixObject {
    kind: &'static str,
    cell: Option<Text<Cell>>,
    digit: Option<u8>,
    erase: Option<CandidateObject>,
    text: Text<Fix>,
}

impl<'a> Checked<'a> {
    pub fn new(puzzle: &'a Grid, diagnosis: &Diagnosis, message: Option<&'a str>) -> Self {
        let cells = |cells: &[Cell]| cells.iter().copied().map(Text).collect();
        let all = diagnosis.fixes().iter().copied().map(FixObject::new);
        let (fixes, removals) = all.partition(|fix| fix.digit.is_some());
        Self {
            puzzle: Some(Text(puzzle)),
            status: diagnosis.status().name(),
            complete: diagnosis.is_complete(),
            count: Some(diagnosis.count().get()),
            exact: diagnosis.count().is_exact(),
            clues: Some(diagnosis.clue_count()),
            symmetry: Some(diagnosis.symmetry().name()),
            conflicts: diagnosis.conflicts().iter().map(|it| it.cells().map(Text)).collect(),
            likelier_box: likelier_shape(puzzle, diagnosis.status()).map(Text),
            suspects: cells(diagnosis.suspects()),
            suspect_marks: cells(diagnosis.suspect_marks()),
            core: cells(diagnosis.core()),
            undecided: cells(diagnosis.undecided()),
            fixes,
            removals,
            likeliest: diagnosis.likeliest_fix().map(FixObject::new),
            redundant: cells(diagnosis.redundant()),
            message,
        }
    }

    pub fn unreadable(message: &'a str) -> Self {
        Self { status: UNREADABLE, message: Some(message), ..Self::default() }
    }
}

impl FixObject {
    fn new(fix: Fix) -> Self {
        Self {
            kind: fix.kind().name(),
            cell: fix.writes().or(fix.erases()).map(|clue| Text(clue.cell())),
            digit: fix.writes().map(|clue| clue.digit().get()),
            erase: fix.erases().map(candidate),
            text: Text(fix),
        }
    }
}
