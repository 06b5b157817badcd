//! Hints and explanations.

use ninefold::Position;
use ninefold::logic::{Nudge, Technique};
use ninefold_api::json::{self, Hinted};
use ninefold_api::teaching::{Answer, Extent, Hint, Level, Limits, Question};
use pyo3::prelude::*;

use crate::input::Input;
use crate::options::{self, optional};
use crate::reading::Reading;
use crate::verdict::{Verdict, line, verdict};
use crate::{Keywords, Object, value_error, waiting};

/// The command's JSON, and where to look for each step.
pub(crate) type Lesson = (Vec<u8>, Vec<Vec<String>>);

/// The verdict, the lesson, and the grid after it.
type LessonResult = (Verdict, Lesson, String);

#[pyfunction]
pub(crate) fn hint(
    puzzle: &Object,
    entries: &Object,
    level: &Object,
    all: bool,
    technique: &Object,
    logic: &Object,
    uniqueness: bool,
    timeout: &Object,
    reading: Keywords,
) -> PyResult<LessonResult> {
    let (position, limits) = (played(puzzle, entries, reading)?, limits(logic, uniqueness)?);
    let technique = optional(technique, |name| options::named::<Technique>("technique", name))?;
    if let Some(technique) = technique.filter(|it| it.assumes_uniqueness() && !uniqueness) {
        let cause = "assumes that there is one solution, so it needs uniqueness=True";
        return Err(value_error(format_args!("{technique} {cause}")));
    }
    let level = optional(level, |level| options::whole("level", level, 1..=3))?;
    let level = level.and_then(|number| Level::numbered(number as u8));
    let hint = Hint::new(level, technique, if all { Extent::All } else { Extent::First });
    Ok(result_of(&ask(Question::Hint(hint), &position, limits, timeout)?, hint.level))
}

#[pyfunction]
pub(crate) fn explain(
    puzzle: &Object,
    entries: &Object,
    logic: &Object,
    uniqueness: bool,
    timeout: &Object,
    reading: Keywords,
) -> PyResult<LessonResult> {
    let (position, limits) = (played(puzzle, entries, reading)?, limits(logic, uniqueness)?);
    Ok(result_of(&ask(Question::Explain, &position, limits, timeout)?, Level::Step))
}

pub(crate) fn limits(logic: &Object, uniqueness: bool) -> PyResult<Limits> {
    Ok(Limits { logic: options::named("logic", logic)?, uniqueness, timeout: None })
}

fn ask(
    question: Question,
    position: &Position,
    limits: Limits,
    timeout: &Object,
) -> PyResult<Answer> {
    let work = |time| question.answer(position.clone(), Limits { timeout: Some(time), ..limits });
    waiting::one(timeout.py(), options::timeout(timeout)?, work)
}

fn played(puzzle: &Object, entries: &Object, reading: Keywords) -> PyResult<Position> {
    let (mut position, alphabet) = Input::new(puzzle)?.position(&Reading::new(&reading)?, None)?;
    if !entries.is_none() {
        let reading = Reading::of_shape(Some(position.puzzle().shape()));
        let written = Input::new(entries).and_then(|it| it.position(&reading, Some(alphabet)));
        let blame = |error: PyErr| value_error(format!("entries: {}", error.value(entries.py())));
        position.enter_all(&written.map_err(blame)?.0).map_err(value_error)?;
    }
    Ok(position)
}

fn result_of(answer: &Answer, level: Level) -> LessonResult {
    (
        verdict(answer.start.puzzle(), answer.status, None),
        lesson_of(answer, level),
        line(answer.end.grid()),
    )
}

pub(crate) fn lesson_of(answer: &Answer, level: Level) -> Lesson {
    let region = |step| Nudge::new(step).region().iter().map(ToString::to_string).collect();
    (
        json::to_bytes(&Hinted::new(Some(answer), level, None)),
        answer.steps.iter().map(region).collect(),
    )
}
