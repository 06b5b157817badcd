//! New puzzles.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::Shape;
use ninefold::format::read_pattern;
use ninefold::generate::{ErrorKind, Generated, Generator};
use ninefold_api::json;
use pyo3::prelude::*;

use crate::input::Input;
use crate::options::{self, box_of, named, optional, refusal, whole};
use crate::reading::{self, Reading};
use crate::verdict::line;
use crate::{Keywords, Object, value_error, waiting};

const LARGEST_JOB: usize = 4096;

/// The keywords that describe a puzzle.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Request<'py> {
    seed: Object<'py>,
    difficulty: Object<'py>,
    rating: Object<'py>,
    technique: Object<'py>,
    clues: Object<'py>,
    symmetry: Object<'py>,
    size: Object<'py>,
    #[pyo3(item("box"))]
    shape: Object<'py>,
    max_tries: Object<'py>,
    rules: Object<'py>,
    pattern: Object<'py>,
    from_draft: Object<'py>,
}

/// `puzzle`, `solution`, `clues`, `rating`, `difficulty` and `rules`.
type Made = (String, String, usize, Option<f64>, Option<&'static str>, Vec<String>);

#[derive(IntoPyObject)]
pub(crate) struct Series {
    #[pyo3(item("box"))]
    shape: (u8, u8),
    made: Vec<Made>,
    /// Why there are fewer than were asked for.
    failure: Option<String>,
}

#[pyfunction]
pub(crate) fn generate(
    request: Request,
    start: &Object,
    count: &Object,
    threads: &Object,
) -> PyResult<Series> {
    let (py, generator, told) = (start.py(), request.generator()?, request.shape()?);
    let own = |it: &Object| Ok(Input::new(it)?.grid(&Reading::of_shape(told))?.0);
    let pattern = optional(&request.pattern, |it| {
        let read =
            |file: &[u8]| read_pattern(file, told).map_err(|error| refusal("pattern", it, error));
        match &Input::new(it)? {
            Input::Text(text) => read(text.as_bytes()),
            Input::Bytes(bytes) => read(bytes),
            _ => own(it),
        }
    })?;
    let (shape, generator) = match (pattern, optional(&request.from_draft, own)?) {
        (Some(_), Some(_)) => return Err(value_error("give pattern or from_draft, and not both")),
        (Some(pattern), _) => (pattern.shape(), generator.pattern(&pattern)),
        (_, Some(draft)) => (draft.shape(), generator.draft(&draft)),
        _ => {
            let shape = told.unwrap_or(Shape::CLASSIC);
            (shape, generator.shape(shape))
        }
    };
    generator.validate().map_err(value_error)?;
    let start = whole("start", start, 0..=u64::MAX - 1)?;
    let count = whole("n", count, 0..=u64::MAX - start)?;
    let (end, threads) = (start + count, options::threads(threads)?);
    let size = waiting::job_size(count.try_into().unwrap_or(usize::MAX), threads, LARGEST_JOB);
    // Nothing after the first failure is kept, so no job after it is begun.
    let failed_job = AtomicU64::new(u64::MAX);
    let jobs = (start..end).step_by(size);
    let jobs = jobs.take_while(|&first| first < failed_job.load(Ordering::Relaxed));
    let parts = waiting::many(py, threads, jobs, |first| {
        let made = generator.generate_batch(first..first.saturating_add(size as u64).min(end));
        let note_failure = |_: &_| _ = failed_job.fetch_min(first, Ordering::Relaxed);
        Vec::from_iter(made.map(|made| made.map(fields).inspect_err(note_failure)))
    })?;
    let mut failure = None;
    let all = parts.into_iter().flatten();
    let made = all.map_while(|it| it.map_err(|error| failure = Some(error.to_string())).ok());
    Ok(Series { shape: box_of(shape), made: made.collect(), failure })
}

#[pyfunction]
pub(crate) fn minimize(puzzle: &Object, request: Request, reading: Keywords) -> PyResult<Series> {
    let (generator, (grid, _)) =
        (request.generator()?, Input::new(puzzle)?.grid(&Reading::new(&reading)?)?);
    let made = waiting::on_thread(puzzle.py(), || generator.minimize(&grid))?;
    let (made, failure) = match made {
        Err(error) if error.kind() == ErrorKind::GaveUp => (Vec::new(), Some(error.to_string())),
        made => (vec![fields(made.map_err(value_error)?)], None),
    };
    Ok(Series { shape: box_of(grid.shape()), made, failure })
}

fn fields(made: Generated) -> Made {
    let (rating, difficulty) =
        (made.rating().map(|it| it.value()), made.difficulty().map(|it| it.name()));
    let rules = made.puzzle().rules().iter().map(ToString::to_string).collect();
    // A draft's pencil marks may be part of the puzzle, and a plain line would lose them.
    let puzzle =
        if made.puzzle().needs_marks() { json::puzzle(made.puzzle()) } else { line(made.puzzle()) };
    (puzzle, line(made.solution()), made.clue_count(), rating, difficulty, rules)
}

impl Request<'_> {
    fn shape(&self) -> PyResult<Option<Shape>> {
        let sized = optional(&self.size, |size| {
            let expected = "expected a side from 4 to 25 that is not prime, such as 6, 9, 12 or 16";
            let shape = size.extract().ok().and_then(Shape::of_variant);
            shape.ok_or_else(|| refusal("size", size, expected))
        })?;
        match (options::shape(&self.shape)?, sized) {
            (Some(shape), Some(sized)) if shape.side() != sized.side() => {
                let cause = format!("that is for size {}, not {}", shape.side(), sized.side());
                Err(refusal("box", &self.shape, cause))
            }
            (shape, sized) => Ok(shape.or(sized)),
        }
    }

    fn generator(&self) -> PyResult<Generator> {
        let technique = optional(&self.technique, |name| named("technique", name))?;
        let symmetry = optional(&self.symmetry, |name| named("symmetry", name))?;
        let rating = optional(&self.rating, |it| span("rating", it, 0.0..=f64::INFINITY))?;
        let clues = optional(&self.clues, |it| span("clues", it, 0..=usize::MAX))?;
        let tries = optional(&self.max_tries, |it| whole("max_tries", it, 1..=u64::MAX))?;
        let generator = Generator::new(whole("seed", &self.seed, 0..=u64::MAX)?);
        let generator = generator.rules(names("rules", &self.rules)?);
        let generator = generator.difficulties(names("difficulty", &self.difficulty)?);
        let generator = technique.into_iter().fold(generator, Generator::technique);
        let generator = symmetry.into_iter().fold(generator, Generator::symmetry);
        let generator = rating.into_iter().fold(generator, Generator::rating);
        let generator = clues.into_iter().fold(generator, Generator::clues);
        Ok(tries.into_iter().fold(generator, Generator::max_tries))
    }
}

/// From text with commas between them, or a sequence of such texts.
fn names<T: FromStr<Err: Display>>(keyword: &str, value: &Object) -> PyResult<Vec<T>> {
    let texts = optional(value, |it| reading::texts(keyword, it))?.unwrap_or_default();
    let each = texts.iter().flat_map(|text| text.split(','));
    each.map(|name| name.trim().parse().map_err(|error| refusal(keyword, value, error))).collect()
}

/// From one number, or from a pair of which either may be `None`, for that end of `widest`.
fn span<'py, T: Copy + PartialOrd + FromPyObjectOwned<'py>>(
    keyword: &str,
    value: &Object<'py>,
    widest: RangeInclusive<T>,
) -> PyResult<RangeInclusive<T>> {
    let lone = value.extract::<T>().ok().map(|number| [Some(number); 2]);
    let ends = lone.or_else(|| value.extract::<[Option<T>; 2]>().ok());
    let [low, high] = ends
        .filter(|ends| ends.iter().flatten().all(|end| widest.contains(end)))
        .ok_or_else(|| refusal(keyword, value, "expected a number, or a pair (lowest, highest)"))?;
    Ok(low.unwrap_or(*widest.start())..=high.unwrap_or(*widest.end()))
}
