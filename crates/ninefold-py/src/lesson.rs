//! Hints and explanations.

use ninefold::logic::{Nudge, Step, Technique};
use ninefold::{Candidate, Position};
use ninefold_api::teaching::{Answer, Extent, Hint, Level, Limits, Question};
use pyo3::prelude::*;

use crate::given::Given;
use crate::options::{self, optional};
use crate::solve::{Verdict, line, verdict};
use crate::{Object, value_error, waiting};

/// A cell's name and a digit.
type Mark = (String, u8);

#[derive(IntoPyObject)]
pub(crate) struct Taught {
    verdict: Verdict,
    /// Each one's cell, kind and sentence.
    mistakes: Vec<(String, &'static str, String)>,
    steps: Vec<Told>,
    solved: bool,
    grid: String,
}

/// As much of a step as the level tells.
#[derive(IntoPyObject)]
struct Told {
    text: String,
    region: Vec<String>,
    technique: Option<&'static str>,
    placements: Vec<Mark>,
    eliminations: Vec<Mark>,
}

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
    r#box: &Object,
) -> PyResult<Taught> {
    let (position, limits) = (played(puzzle, entries, r#box)?, limits(logic, uniqueness)?);
    let technique = optional(technique, |name| options::named::<Technique>("technique", name))?;
    if let Some(technique) = technique.filter(|it| it.assumes_uniqueness() && !uniqueness) {
        let cause = "assumes that there is one solution, so it needs uniqueness=True";
        return Err(value_error(format_args!("{technique} {cause}")));
    }
    let level = optional(level, |level| options::whole("level", level, 1..=3))?;
    let level = level.and_then(|number| Level::numbered(number as u8));
    let hint = Hint::new(level, technique, if all { Extent::All } else { Extent::First });
    Ok(Taught::new(&ask(Question::Hint(hint), &position, limits, timeout)?, hint.level))
}

#[pyfunction]
pub(crate) fn explain(
    puzzle: &Object,
    entries: &Object,
    logic: &Object,
    uniqueness: bool,
    timeout: &Object,
    r#box: &Object,
) -> PyResult<Taught> {
    let (position, limits) = (played(puzzle, entries, r#box)?, limits(logic, uniqueness)?);
    Ok(Taught::new(&ask(Question::Explain, &position, limits, timeout)?, Level::Step))
}

fn limits(logic: &Object, uniqueness: bool) -> PyResult<Limits> {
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

fn played(puzzle: &Object, entries: &Object, r#box: &Object) -> PyResult<Position> {
    let (mut position, alphabet) = Given::new(puzzle)?.position(options::shape(r#box)?, None)?;
    if !entries.is_none() {
        let shape = Some(position.puzzle().shape());
        let written = Given::new(entries).and_then(|it| it.position(shape, Some(alphabet)));
        let blame = |error: PyErr| value_error(format!("entries: {}", error.value(entries.py())));
        position.enter_all(&written.map_err(blame)?.0).map_err(value_error)?;
    }
    Ok(position)
}

impl Taught {
    fn new(answer: &Answer, level: Level) -> Self {
        let mistakes = answer.mistakes.iter();
        let mistakes = mistakes.map(|it| (it.cell().to_string(), it.kind().name(), it.to_string()));
        Self {
            verdict: verdict(answer.start.puzzle(), answer.status),
            mistakes: mistakes.collect(),
            steps: answer.steps.iter().map(|step| Told::new(step, level)).collect(),
            solved: answer.is_solved(),
            grid: line(answer.end.grid()),
        }
    }
}

impl Told {
    fn new(step: &Step, level: Level) -> Self {
        let is_whole = level == Level::Step;
        let nudge = level.nudge(step).unwrap_or_else(|| Nudge::with_technique(step));
        let told = |all: &[_]| all.iter().filter(|_| is_whole).copied().map(mark).collect();
        Self {
            text: if is_whole { step.to_string() } else { nudge.to_string() },
            region: nudge.region().iter().map(ToString::to_string).collect(),
            technique: nudge.technique().map(Technique::name),
            placements: told(step.placements()),
            eliminations: told(step.eliminations()),
        }
    }
}

fn mark(candidate: Candidate) -> Mark {
    (candidate.cell().to_string(), candidate.digit().get())
}
