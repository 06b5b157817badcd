//! Hints and explanations.

use std::collections::HashSet;

use ninefold::logic::{Lesson, Logic, Nudge, Step, Teacher, Technique};
use ninefold::{Candidate, Position, Status};
use pyo3::prelude::*;

use crate::given::Given;
use crate::options::{self, optional};
use crate::solve::{Verdict, line, verdict};
use crate::{Object, value_error, waiting};

/// A cell's name and a digit.
pub(crate) type Mark = (String, u8);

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
#[derive(IntoPyObject, Clone, PartialEq, Eq, Hash)]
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
    let (position, mut teacher) = (played(puzzle, entries, r#box)?, teacher(logic, uniqueness)?);
    let technique = optional(technique, |name| options::named::<Technique>("technique", name))?;
    if let Some(technique) = technique {
        if technique.assumes_uniqueness() && !uniqueness {
            let cause = "assumes that there is one solution, so it needs uniqueness=True";
            return Err(value_error(format_args!("{technique} {cause}")));
        }
        // A lower level would deny that the step exists.
        teacher = teacher.logic(Logic::All).technique(technique);
    }
    let level = optional(level, |level| options::whole("level", level, 1..=3))?;
    let level = level.unwrap_or(if all || technique.is_some() { 3 } else { 1 });
    let ask = if all { Teacher::all_hints } else { Teacher::hint };
    let work = |time| ask(&teacher.clone().timeout(time), &position);
    let lesson = waiting::one(puzzle.py(), options::timeout(timeout)?, work)?;
    Ok(Taught::new(&lesson, &position, level))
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
    let (mut position, teacher) = (played(puzzle, entries, r#box)?, teacher(logic, uniqueness)?);
    let work = |time| teacher.clone().timeout(time).explain(&position);
    let lesson = waiting::one(puzzle.py(), options::timeout(timeout)?, work)?;
    lesson.steps().iter().for_each(|step| position.apply(step));
    Ok(Taught::new(&lesson, &position, 3))
}

fn teacher(logic: &Object, uniqueness: bool) -> PyResult<Teacher> {
    Ok(Teacher::new().logic(options::named("logic", logic)?).uniqueness(uniqueness))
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
    fn new(lesson: &Lesson, end: &Position, level: u64) -> Self {
        let mistakes = lesson.mistakes().iter();
        let mistakes = mistakes.map(|it| (it.cell().to_string(), it.kind().name(), it.to_string()));
        let steps = lesson.steps().iter().map(|step| Told::new(step, level));
        // At a low level, different steps would read the same.
        let mut told = HashSet::new();
        let is_sound = lesson.status() == Status::Unique && lesson.mistakes().is_empty();
        Self {
            verdict: verdict(end.puzzle(), lesson.status()),
            mistakes: mistakes.collect(),
            steps: steps.filter(|step| level == 3 || told.insert(step.clone())).collect(),
            solved: is_sound && end.is_full(),
            grid: line(end.grid()),
        }
    }
}

impl Told {
    fn new(step: &Step, level: u64) -> Self {
        let nudge = if level == 1 { Nudge::new(step) } else { Nudge::with_technique(step) };
        let told = |all: &[_]| all.iter().filter(|_| level == 3).copied().map(mark).collect();
        Self {
            text: if level == 3 { step.to_string() } else { nudge.to_string() },
            region: nudge.region().iter().map(ToString::to_string).collect(),
            technique: nudge.technique().map(Technique::name),
            placements: told(step.placements()),
            eliminations: told(step.eliminations()),
        }
    }
}

pub(crate) fn mark(candidate: Candidate) -> Mark {
    (candidate.cell().to_string(), candidate.digit().get())
}
