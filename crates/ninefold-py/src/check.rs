//! Diagnoses.

use ninefold::diagnose::{Checker, Fix};
use ninefold::{Cell, Grid};
use pyo3::prelude::*;

use crate::given::Given;
use crate::lesson::{Mark, mark};
use crate::solve::{self, Verdict, line, verdict};
use crate::{Object, options, waiting};

#[derive(IntoPyObject)]
pub(crate) struct Checked {
    verdict: Verdict,
    complete: bool,
    count: u64,
    exact: bool,
    clues: usize,
    symmetry: &'static str,
    conflicts: Vec<Vec<String>>,
    suspects: Vec<String>,
    suspect_marks: Vec<String>,
    core: Vec<String>,
    undecided: Vec<String>,
    redundant: Vec<String>,
    fixes: Vec<Edit>,
    likeliest: Option<Edit>,
}

#[derive(IntoPyObject)]
struct Edit {
    kind: &'static str,
    write: Option<Mark>,
    erase: Option<Mark>,
    text: String,
    puzzle: String,
}

#[pyfunction]
pub(crate) fn check(
    puzzle: &Object,
    limit: &Object,
    timeout: &Object,
    r#box: &Object,
) -> PyResult<Checked> {
    let (py, limit) = (puzzle.py(), solve::limit(limit)?);
    let (puzzle, _) = &Given::new(puzzle)?.grid(options::shape(r#box)?)?;
    let work = |time| Checker::new().limit(limit).timeout(time).diagnose(puzzle);
    let diagnosis = waiting::one(py, options::timeout(timeout)?, work)?;
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect();
    Ok(Checked {
        verdict: verdict(puzzle, diagnosis.status()),
        complete: diagnosis.is_complete(),
        count: diagnosis.count().get(),
        exact: diagnosis.count().is_exact(),
        clues: diagnosis.clue_count(),
        symmetry: diagnosis.symmetry().name(),
        conflicts: diagnosis.conflicts().iter().map(|it| names(&it.cells())).collect(),
        suspects: names(diagnosis.suspects()),
        suspect_marks: names(diagnosis.suspect_marks()),
        core: names(diagnosis.core()),
        undecided: names(diagnosis.undecided()),
        redundant: names(diagnosis.redundant()),
        fixes: diagnosis.fixes().iter().map(|&fix| Edit::new(puzzle, fix)).collect(),
        likeliest: diagnosis.likeliest_fix().map(|fix| Edit::new(puzzle, fix)),
    })
}

impl Edit {
    fn new(puzzle: &Grid, fix: Fix) -> Self {
        let mut mended = puzzle.clone();
        fix.apply(&mut mended);
        Self {
            kind: fix.kind().name(),
            write: fix.writes().map(mark),
            erase: fix.erases().map(mark),
            text: fix.to_string(),
            puzzle: line(&mended),
        }
    }
}
