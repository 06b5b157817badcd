//! Diagnoses.

use ninefold::diagnose::{Checker, Fix};
use ninefold_api::json::{self, Checked};
use pyo3::prelude::*;

use crate::input::Input;
use crate::reading::Reading;
use crate::verdict::{Verdict, line, verdict};
use crate::{Keywords, Object, options, waiting};

/// The verdict, the command's JSON, and the text of each fix with the puzzle that it gives.
type Diagnosed = (Verdict, Vec<u8>, Vec<(String, String)>);

#[pyfunction]
pub(crate) fn check(
    puzzle: &Object,
    limit: &Object,
    candidates: bool,
    timeout: &Object,
    reading: Keywords,
) -> PyResult<Diagnosed> {
    let (py, limit) = (puzzle.py(), options::limit(limit)?);
    let (puzzle, _) = &Input::new(puzzle)?.grid(&Reading::new(&reading)?)?;
    let work =
        |time| Checker::new().limit(limit).candidates(candidates).timeout(time).diagnose(puzzle);
    let diagnosis = waiting::one(py, options::timeout(timeout)?, work)?;
    let object = json::to_bytes(&Checked::new(puzzle, &diagnosis, None));
    let mended = |fix: &Fix| {
        let mut mended = puzzle.clone();
        fix.apply(&mut mended);
        let needs_json = mended.is_variant() || mended.needs_marks();
        (fix.to_string(), if needs_json { json::puzzle(&mended) } else { line(&mended) })
    };
    Ok((
        verdict(puzzle, diagnosis.status(), diagnosis.count().doubt()),
        object,
        diagnosis.fixes().iter().map(mended).collect(),
    ))
}
