//! Puzzles on paper.

use std::fmt::Display;
use std::str::FromStr;

use ninefold::Grid;
use ninefold_print::{Booklet, Design, Format, Puzzle};
use pyo3::prelude::*;

use crate::input::Input;
use crate::options::{self, optional, refusal};
use crate::reading::Reading;
use crate::{Keywords, Object, value_error, waiting};

/// The keywords that say how the pages look.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Request<'py> {
    format: Object<'py>,
    book: bool,
    title: Option<String>,
    paper: Object<'py>,
    margin: Object<'py>,
    gutter: Object<'py>,
    per_page: Object<'py>,
    rating: bool,
    solutions: bool,
    solutions_per_page: Object<'py>,
    solution_color: Object<'py>,
}

/// The file, and what the user should know of it. Each puzzle comes with its name.
#[pyfunction]
pub(crate) fn booklet(
    puzzles: Vec<(Object, String)>,
    request: Request,
    timeout: &Object,
    threads: &Object,
    reading: Keywords,
) -> PyResult<(Vec<u8>, Vec<String>)> {
    let (py, design, reading) = (timeout.py(), request.design()?, Reading::new(&reading)?);
    let format: Format = options::named("format", &request.format)?;
    let timeout = options::timeout(timeout)?.unwrap_or(Puzzle::TIMEOUT);
    let read = |(row, (puzzle, name)): (usize, (Object, String))| {
        let grid = Input::new(&puzzle).and_then(|input| input.grid(&reading));
        Ok((grid.map_err(|error| value_error(format!("row {row}: {}", error.value(py))))?, name))
    };
    let grids = puzzles.into_iter().enumerate().map(read).collect::<PyResult<Vec<_>>>()?;
    format.admit(grids.iter().map(|((grid, _), _)| grid)).map_err(value_error)?;
    let judge = |((grid, alphabet), name): ((Grid, _), String)| {
        Puzzle::new(&grid, &name, alphabet, timeout)
    };
    let puzzles = Vec::from_iter((1..).zip(waiting::many(
        py,
        options::threads(threads)?,
        grids.into_iter(),
        judge,
    )?));
    let caveats = puzzles
        .iter()
        .filter_map(|(number, it)| Some(format!("Puzzle {number}: {}", it.caveat()?)));
    let mut notes = Vec::from_iter(caveats);
    let booklet = Booklet::new(&design, puzzles);
    notes.extend(booklet.notes());
    Ok((py.detach(|| format.write(&booklet)), notes))
}

impl Request<'_> {
    fn design(&self) -> PyResult<Design> {
        let design = Design {
            paper: parsed("paper", &self.paper)?.unwrap_or_default(),
            margin: parsed("margin", &self.margin)?,
            gutter: parsed("gutter", &self.gutter)?,
            per_page: parsed("per_page", &self.per_page)?,
            solutions: self.solutions,
            solutions_per_page: parsed("solutions_per_page", &self.solutions_per_page)?,
            solution_ink: parsed("solution_color", &self.solution_color)?,
            hides_rating: !self.rating,
            is_book: self.book,
            title: self.title.clone(),
        };
        design.validate().map_err(value_error)?;
        Ok(design)
    }
}

fn parsed<T: FromStr<Err: Display>>(keyword: &str, value: &Object) -> PyResult<Option<T>> {
    optional(value, |it| it.to_string().parse().map_err(|error| refusal(keyword, it, error)))
}
