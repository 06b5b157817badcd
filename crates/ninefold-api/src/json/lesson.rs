//! Hints, explanations and ratings.

use ninefold::logic::{Grade, Mistake, Nudge, Rating, Step, Technique};
use ninefold::{Cell, Grid};
use serde::{Serialize, Serializer};

use super::Text;
use super::step::{self, StepObject, UnitObject};
use crate::UNREADABLE;
use crate::teaching::{Answer, Level};

/// The result of `hint`.
#[derive(Serialize)]
pub struct Hinted<'a> {
    puzzle: Option<Text<&'a Grid>>,
    status: &'static str,
    mistakes: Vec<Text<Cell>>,
    mistake_details: Vec<MistakeObject<'a>>,
    steps: Vec<StepOrNudge<'a>>,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

/// The result of `explain`.
#[derive(Serialize)]
pub struct Explained<'a> {
    #[serde(flatten)]
    lesson: Hinted<'a>,
    grid: Option<Text<&'a Grid>>,
    #[serde(serialize_with = "as_map")]
    tally: Vec<(&'static str, usize)>,
}

/// The result of `rate`.
#[derive(Serialize)]
pub struct Rated<'a> {
    puzzle: Option<Text<&'a Grid>>,
    status: &'static str,
    rating: Option<f64>,
    difficulty: Option<&'static str>,
    technique: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct MistakeObject<'a> {
    cell: Text<Cell>,
    kind: &'static str,
    text: Text<&'a Mistake>,
}

/// As much of a step as the level tells.
#[derive(Serialize)]
#[serde(untagged)]
enum StepOrNudge<'a> {
    Step {
        #[serde(flatten)]
        step: StepObject<'a>,
        needs: &'a [usize],
        key: bool,
    },
    Nudge {
        region: Vec<UnitObject>,
        #[serde(skip_serializing_if = "Option::is_none")]
        technique: Option<&'static str>,
        text: Text<Nudge>,
    },
}

impl<'a> Hinted<'a> {
    /// A record that is no puzzle has no `answer`.
    pub fn new(answer: Option<&'a Answer>, level: Level, message: Option<&'a str>) -> Self {
        let mistakes = answer.iter().flat_map(|answer| &answer.mistakes);
        let steps = answer.iter().flat_map(|answer| &answer.steps);
        Self {
            puzzle: answer.map(|answer| Text(answer.start.puzzle())),
            status: answer.map_or(UNREADABLE, |answer| answer.status.name()),
            mistakes: mistakes.clone().map(|mistake| Text(mistake.cell())).collect(),
            mistake_details: mistakes.map(MistakeObject::new).collect(),
            steps: steps.map(|step| StepOrNudge::new(step, level)).collect(),
            solved: answer.is_some_and(Answer::is_solved),
            message,
        }
    }
}

impl<'a> Explained<'a> {
    /// A record that is no puzzle has no `answer`.
    pub fn new(answer: Option<&'a Answer>, message: Option<&'a str>) -> Self {
        let tally = answer.into_iter().flat_map(Answer::tally);
        Self {
            lesson: Hinted::new(answer, Level::Step, message),
            grid: answer.map(|answer| Text(answer.end.grid())),
            tally: tally.map(|(technique, count)| (technique.name(), count)).collect(),
        }
    }
}

impl<'a> Rated<'a> {
    pub fn new(
        puzzle: Option<&'a Grid>,
        status: &'static str,
        rating: Option<Grade>,
        message: Option<&'a str>,
    ) -> Self {
        Self {
            puzzle: puzzle.map(Text),
            status,
            rating: rating.and_then(Grade::rating).map(Rating::value),
            difficulty: rating.map(|rating| rating.difficulty().name()),
            technique: rating.and_then(Grade::technique).map(Technique::name),
            message,
        }
    }
}

impl<'a> MistakeObject<'a> {
    fn new(mistake: &'a Mistake) -> Self {
        Self { cell: Text(mistake.cell()), kind: mistake.kind().name(), text: Text(mistake) }
    }
}

impl<'a> StepOrNudge<'a> {
    fn new(step: &'a Step, level: Level) -> Self {
        let Some(nudge) = level.nudge(step) else {
            return Self::Step {
                step: StepObject::new(step),
                needs: step.needs(),
                key: step.is_key(),
            };
        };
        Self::Nudge {
            region: nudge.region().iter().copied().map(step::unit).collect(),
            technique: nudge.technique().map(Technique::name),
            text: Text(nudge),
        }
    }
}

fn as_map<S: Serializer>(pairs: &[(&str, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}
