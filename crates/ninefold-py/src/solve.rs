//! Solving, counting and rating one puzzle. Tuples, which are cheap, have the fields in order.

use std::time::Duration;

use ninefold::format::Alphabet;
use ninefold::logic::{self, Rating, Teacher, Technique};
use ninefold::{Doubt, Grid, Outcome, Solver, Status};
use ninefold_api::count::Finding;
use ninefold_api::json::{self, RuleKeys};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::array::array_of;
use crate::given::Given;
use crate::options::{self, box_of};
use crate::reading::Reading;
use crate::{Keywords, Object, waiting};

/// `puzzle`, `box`, `status` and `message`, which every result of one puzzle starts with; and the JSON
/// of any rules.
pub(crate) type Verdict = (String, (u8, u8), &'static str, Option<String>, Option<Vec<u8>>);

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
    let (py, given) = (puzzle.py(), Given::new(puzzle)?);
    let (puzzle, alphabet) = given.grid(&Reading::new(&reading)?)?;
    let work = |time| Solver::new().first_only(first).timeout(time).solve(&puzzle);
    let outcome = waiting::one(py, options::timeout(timeout)?, work)?;
    solved(py, &given, (&puzzle, alphabet), &outcome)
}

pub(crate) fn solved<'py>(
    py: Python<'py>,
    given: &Given<'py>,
    (puzzle, alphabet): (&Grid, Alphabet),
    outcome: &Outcome,
) -> PyResult<Solved<'py>> {
    let line = outcome.solution().map(line);
    let solution = match (given, outcome.solution()) {
        (Given::Array(array), Some(solution)) => array_of(py, solution, array.is_flat)?,
        (Given::Board(board), Some(solution)) => board.like(solution, alphabet)?,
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
    let (py, limit) = (puzzle.py(), self::limit(limit)?);
    let (puzzle, _) = Given::new(puzzle)?.grid(&Reading::new(&reading)?)?;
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
    let (puzzle, _) = Given::new(puzzle)?.grid(&Reading::new(&reading)?)?;
    let work = |time: Duration| Teacher::new().timeout(time).grade(&puzzle);
    let rating = waiting::one(py, options::timeout(timeout)?, work)?;
    let status = rating.err().unwrap_or(Status::Unique);
    Ok((verdict(&puzzle, status, None), grade(rating.ok())))
}

/// It fits NumPy's `int64`.
pub(crate) fn limit(limit: &Object) -> PyResult<u64> {
    options::whole("limit", limit, 1..=i64::MAX as u64)
}

pub(crate) fn line(grid: &Grid) -> String {
    let mut line = Vec::new();
    grid.write_line(&mut line);
    String::from_utf8(line).expect("a plain line is ASCII")
}

pub(crate) fn verdict(puzzle: &Grid, status: Status, doubt: Option<Doubt>) -> Verdict {
    let rules = RuleKeys::of(puzzle).map(|keys| json::to_bytes(&keys));
    (line(puzzle), box_of(puzzle.shape()), status.name(), message(puzzle, status, doubt), rules)
}

/// What the status alone does not tell: where a clash is, and whether other boxes would do.
pub(crate) fn message(puzzle: &Grid, status: Status, doubt: Option<Doubt>) -> Option<String> {
    if !matches!(status, Status::Invalid | Status::NoSolution) {
        return doubt.map(|doubt| doubt.to_string());
    }
    let clash = puzzle.conflict().map(|conflict| conflict.to_string());
    let clash = clash.or_else(|| puzzle.breach().map(|breach| breach.to_string()));
    let turned = ninefold_api::likelier_shape(puzzle, status).map(box_of);
    let advice = turned.map(|it| format!("the boxes may be the other way round: try box={it:?}"));
    clash.into_iter().chain(advice).reduce(|clash, advice| format!("{clash}; {advice}"))
}

pub(crate) fn grade(grade: Option<logic::Grade>) -> Grade {
    let technique = grade.and_then(logic::Grade::technique).map(Technique::name);
    (
        grade.and_then(logic::Grade::rating).map(Rating::value),
        grade.map(|it| it.difficulty().name()),
        technique,
    )
}
