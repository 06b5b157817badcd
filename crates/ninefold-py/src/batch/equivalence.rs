//! Minlex forms, repeats and shuffles.

use ninefold::Grid;
use ninefold::equivalence::{self, Key, Transformation};
use ninefold::format::write::{Item, Target};
use ninefold_api::dedupe::{Dedupe, Fate};
use ninefold_api::{NO_MINLEX, NO_SHUFFLE};
use pyo3::prelude::*;

use super::rows::{self, Rows};
use super::run::{Run, Verdicts};
use super::{LARGEST_JOB, each_grid};
use crate::reading::Reading;
use crate::verdict::line;
use crate::{Keywords, Object, options, value_error};

#[pyfunction]
pub(crate) fn minlex_batch<'py>(
    puzzles: &Object<'py>,
    threads: &Object,
) -> PyResult<(Verdicts<'py>, Vec<Option<String>>)> {
    let (py, threads) = (puzzles.py(), options::threads(threads)?);
    rows::with(puzzles, &Reading::default(), |rows| {
        let (run, mut forms) = (Run::new(rows, threads, LARGEST_JOB), vec![None; rows.len()]);
        let verdicts = run.fill(py, (&mut forms, 1), |puzzles, forms, report| {
            for (place, puzzle) in puzzles.iter().enumerate() {
                forms[place] = equivalence::minlex(puzzle).as_ref().map(line);
                match forms[place] {
                    Some(_) => report.read(place),
                    None => report.unreadable(place, NO_MINLEX.into()),
                }
            }
        })?;
        Ok((verdicts, forms))
    })
}

/// Each row's fate, by its place in `Fate`; and whether it was compared exactly.
type Fates = (Vec<u8>, Vec<bool>);

#[pyfunction]
pub(crate) fn dedupe<'py>(
    puzzles: &Object<'py>,
    against: &Object,
    reading: Keywords,
) -> PyResult<(Fates, Vec<(usize, String)>)> {
    let (py, reading, mut dedupe) = (puzzles.py(), Reading::new(&reading)?, Dedupe::default());
    // A puzzle that was passed over could leak, so all of these must be read.
    rows::with(against, &reading, |rows| {
        each_grid(py, rows, |row, grid| {
            let grid = grid.map_err(|cause| value_error(format!("against: row {row}: {cause}")))?;
            dedupe.against.insert(Key::of(grid));
            Ok(())
        })
    })?;
    let (mut fates, mut faults) = (Fates::default(), Vec::new());
    rows::with(puzzles, &reading, |rows| {
        each_grid(py, rows, |row, grid| {
            let key = grid.map(Key::of).map_err(|cause| faults.push((row, cause))).ok();
            let is_exact = key.as_ref().is_some_and(Key::is_exact);
            fates.extend([(key.map_or(Fate::Kept, |key| dedupe.fate(key)) as u8, is_exact)]);
            Ok(())
        })
    })?;
    Ok((fates, faults))
}

/// So many copies of each grid: as their cells if the grids are an array's rows, and otherwise as text.
#[pyfunction]
pub(crate) fn shuffle(
    puzzles: &Object,
    solutions: &Object,
    seed: &Object,
    copies: &Object,
    reading: Keywords,
) -> PyResult<[(Vec<u8>, Vec<String>); 2]> {
    let (py, reading) = (puzzles.py(), Reading::new(&reading)?);
    let seed = options::whole("seed", seed, 0..=u64::MAX)?;
    let copies = options::whole("copies", copies, 1..=1_000_000)?;
    let (mut shapes, mut copied) = (Vec::new(), <[(Vec<u8>, Vec<String>); 2]>::default());
    for (part, grids) in
        [puzzles, solutions].into_iter().enumerate().filter(|(_, it)| !it.is_none())
    {
        let (noun, (cells, texts)) = (["puzzles", "solutions"][part], &mut copied[part]);
        rows::with(grids, &reading, |rows: &dyn Rows| {
            if part == 1 && rows.len() != shapes.len() {
                let (expected, found) = (shapes.len(), rows.len());
                return Err(value_error(format!(
                    "expected as many solutions as puzzles, {expected}, found {found}"
                )));
            }
            each_grid(py, rows, |row, grid| {
                let refuse = |cause: &dyn ToString| {
                    value_error(format!("{noun}: row {row}: {}", cause.to_string()))
                };
                let grid = grid.map_err(|cause| refuse(&cause))?;
                shapes.extend((part == 0).then(|| grid.shape()));
                // A solution does not say how its boxes lie.
                let fitted = (part == 1).then(|| Grid::from_values(shapes[row], grid.values()));
                let fitted = fitted.transpose().map_err(|cause| refuse(&cause))?;
                for copy in 0..copies {
                    let change = Transformation::random(shapes[row], seed, row as u64, copy);
                    let moved = change
                        .apply(fitted.as_ref().unwrap_or(grid))
                        .ok_or_else(|| refuse(&NO_SHUFFLE))?;
                    match rows.shape() {
                        Some(_) => cells.extend(moved.values()),
                        None => {
                            texts.push(if part == 0 { whole_text(&moved) } else { line(&moved) })
                        }
                    }
                }
                Ok(())
            })
        })?;
    }
    Ok(copied)
}

/// The plain line, unless that would lose its boxes or its marks.
fn whole_text(puzzle: &Grid) -> String {
    let target = if puzzle.needs_marks() { Target::Json } else { Target::Line };
    target.document([Item::new(puzzle)]).0.trim_end().into()
}
