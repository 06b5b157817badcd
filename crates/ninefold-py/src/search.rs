//! The step-by-step methods. Events and runs go to Python as the command's JSON.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ninefold::search::{Events, Method};
use ninefold_api::json::{self, EventObject, Methods};
use ninefold_api::search::{Run, Tuning, joint_status};
use pyo3::prelude::*;

use crate::input::Input;
use crate::options::{self, optional};
use crate::reading::Reading;
use crate::solve::{Solved, solved};
use crate::verdict::{Verdict, verdict};
use crate::{Keywords, Object, waiting};

/// `logic`, `seed`, `max_guesses` and `timeout`.
type Options<'py> = [Object<'py>; 4];

/// Events are made for about this long at a time, or until there are so many.
const TIME_SLICE: Duration = Duration::from_millis(10);
const MOST_EVENTS: usize = 1024;

#[pyfunction]
pub(crate) fn search<'py>(
    puzzle: &Object<'py>,
    method: &Object,
    options: Options,
    reading: Keywords,
) -> PyResult<(Solved<'py>, Vec<u8>)> {
    let (py, input, plan) =
        (puzzle.py(), Input::new(puzzle)?, tuning(&options)?.plan(self::method(method)?));
    let (puzzle, alphabet) = input.grid(&Reading::new(&reading)?)?;
    let (outcome, run) = waiting::on_thread(py, || plan.solve(&puzzle))?;
    Ok((solved(py, &input, (&puzzle, alphabet), &outcome)?, json::to_bytes(&Methods(&[run]))))
}

#[pyfunction]
pub(crate) fn compare(
    puzzle: &Object,
    methods: Option<Vec<Object>>,
    options: Options,
    reading: Keywords,
) -> PyResult<(Verdict, Vec<u8>)> {
    let (py, tuning) = (puzzle.py(), tuning(&options)?);
    let chosen: Vec<_> = methods.iter().flatten().map(method).collect::<PyResult<_>>()?;
    let methods = Method::ALL.iter().copied().filter(|it| chosen.is_empty() || chosen.contains(it));
    let (methods, (puzzle, _)) =
        (Vec::from_iter(methods), Input::new(puzzle)?.grid(&Reading::new(&reading)?)?);
    let runs = waiting::on_thread(py, || tuning.compare(&methods, &puzzle))?;
    Ok((
        verdict(&puzzle, joint_status(&runs), runs.iter().find_map(Run::doubt)),
        json::to_bytes(&Methods(&runs)),
    ))
}

/// A search, with the moment since which it has stood still.
#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Tracer(Mutex<(Events, Instant)>);

#[pymethods]
impl Tracer {
    #[new]
    fn new(
        puzzle: &Object,
        method: &Object,
        options: Options,
        reading: Keywords,
    ) -> PyResult<Self> {
        let (py, plan) = (puzzle.py(), tuning(&options)?.plan(self::method(method)?));
        let (puzzle, _) = Input::new(puzzle)?.grid(&Reading::new(&reading)?)?;
        let events = waiting::on_thread(py, || plan.search().events(&puzzle))?;
        Ok(Self(Mutex::new((events, Instant::now()))))
    }

    /// The next few events, as JSON Lines. At the end there are none.
    fn more(&self, py: Python) -> PyResult<Vec<u8>> {
        let work = || {
            let (events, paused) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
            events.extend_timeout(paused.elapsed());
            let (start, mut lines) = (Instant::now(), Vec::new());
            for event in events.take(MOST_EVENTS) {
                json::write_line(&mut lines, &EventObject::new(&event));
                if start.elapsed() > TIME_SLICE {
                    break;
                }
            }
            *paused = Instant::now();
            lines
        };
        waiting::on_thread(py, work)
    }
}

fn method(name: &Object) -> PyResult<Method> {
    options::named("method", name)
}

fn tuning([logic, seed, max_guesses, timeout]: &Options) -> PyResult<Tuning> {
    let whole = |keyword, value| optional(value, |it| options::whole(keyword, it, 0..=u64::MAX));
    Ok(Tuning {
        logic: optional(logic, |it| options::named("logic", it))?.unwrap_or_default(),
        seed: whole("seed", seed)?.unwrap_or_default(),
        max_guesses: whole("max_guesses", max_guesses)?,
        timeout: options::timeout(timeout)?,
    })
}
