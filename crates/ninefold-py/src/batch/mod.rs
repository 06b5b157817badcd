//! Many puzzles at a time.

pub(crate) mod equivalence;
mod rows;
mod run;

use ninefold::logic::Teacher;
use ninefold::{Grid, Outcome, Position, Solver, Status};
use ninefold_api::count::Finding;
use ninefold_api::teaching::{Level, Limits, Question};
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use self::rows::Rows;
pub(crate) use self::run::STATUSES;
use self::run::{Run, Verdicts};
use crate::lesson::{self, Lesson};
use crate::reading::Reading;
use crate::solve::{Grade, grade};
use crate::verdict::line;
use crate::{Keywords, Object, options, value_error};

/// As many as the library solves at a time.
const LARGEST_JOB: usize = 1024;

/// One rating can take as long as a million solutions.
const LARGEST_RATING_JOB: usize = 16;

/// The solutions are an array's rows if the puzzles are, and otherwise a list of lines.
#[pyfunction]
pub(crate) fn solve_batch<'py>(
    puzzles: &Object<'py>,
    first: bool,
    timeout: &Object,
    threads: &Object,
    reading: Keywords,
) -> PyResult<(Verdicts<'py>, Object<'py>)> {
    let (py, threads) = (puzzles.py(), options::threads(threads)?);
    let solver = solver(timeout)?.first_only(first);
    rows::with(puzzles, &Reading::new(&reading)?, |rows| {
        let run = Run::new(rows, threads, LARGEST_JOB);
        let Some(width) = rows.shape().map(|shape| usize::from(shape.side()).pow(2)) else {
            let mut lines = vec![None; rows.len()];
            let keep = |outcome: &Outcome, place: &mut [_]| place[0] = outcome.solution().map(line);
            let verdicts = solve_into(py, &run, &solver, (&mut lines, 1), keep)?;
            return Ok((verdicts, lines.into_bound_py_any(py)?));
        };
        let array = PyArray2::zeros(py, [rows.len(), width], false);
        let keep = |outcome: &Outcome, cells: &mut [u8]| {
            outcome.solution().inspect(|solution| copy(solution.values(), cells));
        };
        let verdicts =
            solve_into(py, &run, &solver, (array.readwrite().as_slice_mut()?, width), keep)?;
        Ok((verdicts, array.into_any()))
    })
}

fn solve_into<'py, T: Send>(
    py: Python<'py>,
    run: &Run,
    solver: &Solver,
    (results, width): (&mut [T], usize),
    keep: impl Fn(&Outcome, &mut [T]) + Sync,
) -> PyResult<Verdicts<'py>> {
    run.fill(py, (results, width), |puzzles, results, report| {
        let outcomes = solver.solve_batch(puzzles).zip(results.chunks_exact_mut(width));
        for (place, (outcome, result)) in outcomes.enumerate() {
            report.status(place, &puzzles[place], outcome.status(), outcome.doubt());
            keep(&outcome, result);
        }
    })
}

/// With a length that is known beforehand it takes a few instructions, and no call.
#[inline]
fn copy(values: &[u8], cells: &mut [u8]) {
    match (<&[u8; 81]>::try_from(values), <&mut [u8; 81]>::try_from(&mut *cells)) {
        (Ok(values), Ok(cells)) => *cells = *values,
        _ => cells.copy_from_slice(values),
    }
}

type Counts<'py> = (Bound<'py, PyArray1<i64>>, Bound<'py, PyArray1<bool>>);

#[pyfunction]
pub(crate) fn count_batch<'py>(
    puzzles: &Object<'py>,
    limit: &Object,
    timeout: &Object,
    threads: &Object,
    reading: Keywords,
) -> PyResult<(Verdicts<'py>, Counts<'py>)> {
    let (py, threads) = (puzzles.py(), options::threads(threads)?);
    let (solver, limit) = (solver(timeout)?, options::limit(limit)?);
    rows::with(puzzles, &Reading::new(&reading)?, |rows| {
        let (run, mut counts) =
            (Run::new(rows, threads, LARGEST_JOB), vec![(0, false); rows.len()]);
        let verdicts = run.fill(py, (&mut counts, 1), |puzzles, counts, report| {
            for (place, count) in solver.count_batch(puzzles, limit).enumerate() {
                report.status(
                    place,
                    &puzzles[place],
                    Finding::of(&puzzles[place], count).status(),
                    count.doubt(),
                );
                counts[place] = (count.get().cast_signed(), count.is_exact());
            }
        })?;
        let (counts, exact) = counts.into_iter().unzip();
        Ok((verdicts, (PyArray1::from_vec(py, counts), PyArray1::from_vec(py, exact))))
    })
}

#[pyfunction]
pub(crate) fn rate_batch<'py>(
    puzzles: &Object<'py>,
    timeout: &Object,
    threads: &Object,
    reading: Keywords,
) -> PyResult<(Verdicts<'py>, Vec<Grade>)> {
    let (py, threads) = (puzzles.py(), options::threads(threads)?);
    let teacher = options::timeout(timeout)?.into_iter().fold(Teacher::new(), Teacher::timeout);
    rows::with(puzzles, &Reading::new(&reading)?, |rows| {
        let run = Run::new(rows, threads, LARGEST_RATING_JOB);
        let mut grades = vec![grade(None); rows.len()];
        let verdicts = run.fill(py, (&mut grades, 1), |puzzles, grades, report| {
            for (place, puzzle) in puzzles.iter().enumerate() {
                let rating = teacher.grade(puzzle);
                let status = rating.err().unwrap_or(Status::Unique);
                report.status(place, puzzle, status, None);
                grades[place] = grade(rating.ok());
            }
        })?;
        Ok((verdicts, grades))
    })
}

/// Each row's lesson, and the grid after it.
#[pyfunction]
pub(crate) fn explain_batch<'py>(
    puzzles: &Object<'py>,
    logic: &Object,
    uniqueness: bool,
    timeout: &Object,
    threads: &Object,
    reading: Keywords,
) -> PyResult<(Verdicts<'py>, Vec<(Lesson, String)>)> {
    let (py, threads) = (puzzles.py(), options::threads(threads)?);
    let limits =
        Limits { timeout: options::timeout(timeout)?, ..lesson::limits(logic, uniqueness)? };
    rows::with(puzzles, &Reading::new(&reading)?, |rows| {
        let run = Run::new(rows, threads, LARGEST_RATING_JOB);
        let mut lessons = vec![Default::default(); rows.len()];
        let verdicts = run.fill(py, (&mut lessons, 1), |puzzles, lessons, report| {
            for (place, puzzle) in puzzles.iter().enumerate() {
                let answer = Question::Explain.answer(Position::new(puzzle), limits);
                report.status(place, puzzle, answer.status, None);
                lessons[place] = (lesson::lesson_of(&answer, Level::Step), line(answer.end.grid()));
            }
        })?;
        Ok((verdicts, lessons))
    })
}

#[pyfunction]
pub(crate) fn verify<'py>(
    puzzles: &Object<'py>,
    answers: &Object,
    threads: &Object,
    reading: Keywords,
) -> PyResult<(Verdicts<'py>, Vec<f64>)> {
    let (py, threads, reading) =
        (puzzles.py(), options::threads(threads)?, &Reading::new(&reading)?);
    rows::with(puzzles, reading, |puzzles| {
        rows::with(answers, &Reading::of_shape(reading.shape), |answers| {
            grade_answers(py, puzzles, answers, threads)
        })
    })
}

fn grade_answers<'py>(
    py: Python<'py>,
    puzzles: &dyn Rows,
    answers: &dyn Rows,
    threads: usize,
) -> PyResult<(Verdicts<'py>, Vec<f64>)> {
    let (expected, found) = (puzzles.len(), answers.len());
    if found != expected {
        let cause = format!("expected as many answers as puzzles, {expected}, found {found}");
        return Err(value_error(cause));
    }
    let (run, mut shares) = (Run::new(puzzles, threads, LARGEST_JOB), vec![f64::NAN; expected]);
    let verdicts = run.fill(py, (&mut shares, 1), |puzzles, shares, report| {
        let answers = answers.read_answers(report.rows.clone(), puzzles);
        for (place, (puzzle, answer)) in puzzles.iter().zip(&answers.grids).enumerate() {
            // An answer does not say how its boxes lie.
            let fitted = Grid::from_values(puzzle.shape(), answer.values());
            let answer = fitted.as_ref().unwrap_or(answer);
            let flaw = puzzle.verify(answer).err();
            let share = if flaw.is_some() { puzzle.cell_accuracy(answer) } else { Some(1.0) };
            shares[place] = share.unwrap_or(f64::NAN);
            report.grade(place, flaw.map(|flaw| flaw.to_string()));
        }
        for (place, cause) in answers.faults {
            report.unreadable(place, format!("the answer is unreadable: {cause}"));
            if !shares[place].is_nan() {
                shares[place] = 0.0;
            }
        }
    })?;
    Ok((verdicts, shares))
}

/// Shows `visit` each row's grid or its fault, in order and on this thread.
fn each_grid(
    py: Python,
    rows: &dyn Rows,
    mut visit: impl FnMut(usize, Result<&Grid, String>) -> PyResult<()>,
) -> PyResult<()> {
    for start in (0..rows.len()).step_by(LARGEST_JOB) {
        py.check_signals()?;
        let chunk = rows.read(start..rows.len().min(start + LARGEST_JOB));
        let mut faults = chunk.faults.into_iter().peekable();
        for (place, grid) in chunk.grids.iter().enumerate() {
            let fault = faults.next_if(|(at, _)| *at == place);
            visit(start + place, fault.map_or(Ok(grid), |(_, cause)| Err(cause)))?;
        }
    }
    Ok(())
}

#[pyfunction]
pub(crate) fn to_array<'py>(grids: &Object<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let py = grids.py();
    rows::with(grids, &Reading::default(), |rows| {
        let (mut side, mut cells) = (rows.shape().map(|shape| shape.side()), Vec::new());
        each_grid(py, rows, |row, grid| {
            let refuse = |cause: &str| value_error(format!("row {row}: {cause}"));
            let grid = grid.map_err(|cause| refuse(&cause))?;
            let (found, first) = (grid.shape().side(), *side.get_or_insert(grid.shape().side()));
            if grid.is_variant() {
                return Err(refuse("an array cannot hold its rules"));
            } else if found != first {
                return Err(refuse(&format!(
                    "it is {found}×{found}, and the first {first}×{first}"
                )));
            }
            cells.extend_from_slice(grid.values());
            Ok(())
        })?;
        let side = usize::from(side.unwrap_or(9));
        PyArray1::from_vec(py, cells).reshape([rows.len(), side, side])
    })
}

fn solver(timeout: &Object) -> PyResult<Solver> {
    Ok(options::timeout(timeout)?.into_iter().fold(Solver::new(), Solver::timeout))
}
