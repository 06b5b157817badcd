//! Solving, counting and rating one puzzle. Tuples, which are cheap, have the fields in order.

use std::time::Duration;

use ninefold::format::Alphabet;
use ninefold::logic::{self, Rating, Teacher, Technique};
use ninefold::{Grid, Outcome, Solver, Status};
use ninefold_api::count::Finding;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::array::array_of;
use crate::input::Input;
use crate::options;
use crate::reading::Reading;
use crate::verdict::{Verdict, line, verdict};
use crate::{Keywords, Object, waiting};

/// The verdict, the solution in the puzzle's form, and its plain line.
pub(crate) type Solved<'py> = (Verdict, Object<'py>, Option<String>);

/// `rating`, `difficulty` and `technique`.
pub(crate) type Grade = (Option<f64>, Option<&'static str>, Option<&'static str>);

#[pyfunction]
pub(crate) fn solve<'py>(
    puzzle: &Object<'py>,
    first: bool,
    timeout: &Object,
    reading: Keywords,
) -> PyResult<Solved<'py>> {
    let (py, input) = (puzzle.py(), Input::new(puzzle)?);
    let (puzzle, alphabet) = input.grid(&Reading::new(&reading)?)?;
    let work = |time| Solver::new().first_only(first).timeout(time).solve(&puzzle);
    let outcome = waiting::one(py, options::timeout(timeout)?, work)?;
    solved(py, &input, (&puzzle, alphabet), &outcome)
}

pub(crate) fn solved<'py>(
    py: Python<'py>,
    input: &Input<'py>,
    (puzzle, alphabet): (&Grid, Alphabet),
    outcome: &Outcome,
) -> PyResult<Solved<'py>> {
    let line = outcome.solution().map(line);
    let solution = match (input, outcome.solution()) {
        (Input::Array(array), Some(solution)) => array_of(py, solution, array.is_flat)?,
        (Input::Board(board), Some(solution)) => board.like(solution, alphabet)?,
        _ => line.as_deref().into_bound_py_any(py)?,
    };
    Ok((verdict(puzzle, outcome.status(), outcome.doubt()), solution, line))
}

#[pyfunction]
pub(crate) fn count(
    puzzle: &Object,
    limit: &Object,
    timeout: &Object,
    reading: Keywords,
) -> PyResult<(Verdict, u64, bool)> {
    let (py, limit) = (puzzle.py(), options::limit(limit)?);
    let (puzzle, _) = Input::new(puzzle)?.grid(&Reading::new(&reading)?)?;
    let work = |time| Solver::new().timeout(time).count(&puzzle, limit);
    let count = waiting::one(py, options::timeout(timeout)?, work)?;
    Ok((
        verdict(&puzzle, Finding::of(&puzzle, count).status(), count.doubt()),
        count.get(),
        count.is_exact(),
    ))
}

#[pyfunction]
pub(crate) fn rate(
    puzzle: &Object,
    timeout: &Object,
    reading: Keywords,
) -> PyResult<(Verdict, Grade)> {
    let py = puzzle.py();
    let (puzzle, _) = Input::new(puzzle)?.grid(&Reading::new(&reading)?)?;
    let work = |time: Duration| Teacher::new().timeout(time).grade(&puzzle);
    let rating = waiting::one(py, options::timeout(timeout)?, work)?;
    let status = rating.err().unwrap_or(Status::Unique);
    Ok((verdict(&puzzle, status, None), grade(rating.ok())))
}

pub(crate) fn grade(grade: Option<logic::Grade>) -> Grade {
    let technique = grade.and_then(logic::Grade::technique).map(Technique::name);
    (
        grade.and_then(logic::Grade::rating).map(Rating::value),
        grade.map(|it| it.difficulty().name()),
        technique,
    )
}
