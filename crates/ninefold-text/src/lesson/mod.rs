//! The results of `hint` and `explain`.

mod highlight;
mod marks;
mod page;
mod sentences;

use anstyle::Style;
use ninefold::Status;
use ninefold::format::Record;
use ninefold::logic::{Logic, Step};

use super::refusal::Refusal;
use super::{Format, Look, UNREADABLE, push, words};
use crate::Screen;
use ninefold_api::json::{self, Explained, Hinted};
use ninefold_api::teaching::{Answer, Halt, Level, Question};
pub(super) use page::Page;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LessonFormat {
    /// For people: sentences, and grids that show the patterns
    Grid,
    /// For people: the sentences alone
    Text,
    /// One line a puzzle
    Line,
    /// JSON Lines: one object a puzzle
    Json,
}

impl LessonFormat {
    pub fn is_for_people(self) -> bool {
        matches!(self, Self::Grid | Self::Text)
    }
}

pub struct Renderer {
    pub format: LessonFormat,
    pub look: Look,
    question: Question,
    width: Option<usize>,
}

impl Renderer {
    pub fn new(question: Question, format: Option<LessonFormat>, screen: Screen) -> Self {
        let default = if screen.is_terminal { LessonFormat::Grid } else { LessonFormat::Text };
        let format = format.unwrap_or(default);
        let look = if format.is_for_people() { Format::Grid } else { Format::Line };
        Self { format, look: Look::new(Some(look), screen), question, width: screen.width }
    }

    pub fn answer(
        &self,
        out: &mut Vec<u8>,
        record: &Record,
        answer: &Answer,
        refusal: Option<Refusal>,
        message: Option<&str>,
    ) {
        match self.format {
            LessonFormat::Line => record.alphabet().spell(|| self.line(out, answer)),
            LessonFormat::Json => {
                self.json(out, record, Some(answer), message.or(halt(answer).as_deref()));
            }
            LessonFormat::Grid | LessonFormat::Text => {
                let has_grids = self.format == LessonFormat::Grid;
                let palette = &self.look.of(record).palette;
                let page = Page { out, palette, width: self.width, has_grids };
                record.alphabet().spell(|| sentences::write(page, self.question, answer, refusal));
            }
        }
    }

    pub fn unreadable(&self, out: &mut Vec<u8>, record: &Record, message: &str) {
        match self.format {
            LessonFormat::Line => push(out, format_args!("{UNREADABLE}\n")),
            LessonFormat::Json => self.json(out, record, None, Some(message)),
            LessonFormat::Grid | LessonFormat::Text => push(out, format_args!("{message}\n")),
        }
    }

    fn json(
        &self,
        out: &mut Vec<u8>,
        record: &Record,
        answer: Option<&Answer>,
        message: Option<&str>,
    ) {
        match self.question {
            Question::Hint(hint) => json::write_line(
                out,
                &json::with_record(Hinted::new(answer, hint.level, message), record),
            ),
            Question::Explain => {
                json::write_line(out, &json::with_record(Explained::new(answer, message), record))
            }
        }
    }

    fn line(&self, out: &mut Vec<u8>, answer: &Answer) {
        let level = match self.question {
            Question::Hint(hint) => hint.level,
            Question::Explain => Level::Step,
        };
        let status = (answer.status != Status::Unique).then(|| answer.status.to_string());
        let mistakes = answer.mistakes.iter().map(|mistake| format!("mistake: {mistake}"));
        let steps = answer.steps.iter().map(|step| sentence(step, level, Style::new()));
        let parts =
            Vec::from_iter(status.into_iter().chain(mistakes).chain(steps).chain(halt(answer)));
        // A chain's sentence has line breaks and indents.
        push(out, Vec::from_iter(parts.join(" | ").split_whitespace()).join(" "));
        out.push(b'\n');
    }
}

/// As much of `step` as `level` tells. A whole step comes after its technique, in the style `name`.
fn sentence(step: &Step, level: Level, name: Style) -> String {
    match level.nudge(step) {
        Some(nudge) => nudge.to_string(),
        None => format!("{name}{}:{name:#} {step}", step.technique()),
    }
}

fn halt(answer: &Answer) -> Option<String> {
    let puzzle = answer.start.puzzle();
    answer.halt.map(|halt| match halt {
        Halt::AlreadyFull => "The grid is finished, and it is right.".into(),
        Halt::Solved => {
            format!("Solved in {}.", words::quantity(answer.steps.len() as u64, "step"))
        }
        Halt::NoStepOf(technique) if technique.is_for_variants() && puzzle.is_classic() => {
            format!("The technique {technique} is not looked for in classic puzzles.")
        }
        Halt::NoStepOf(technique) if !technique.is_for_variants() && !puzzle.is_classic() && !technique.is_defined_for(puzzle.shape()) => {
            format!("No {technique} step was found. Many techniques are looked for only in 9×9 puzzles.")
        }
        Halt::OutOfLogic(Logic::All) if puzzle.shape().side() > 16 => {
            "No technique has a step from here. Chains and contradictions are looked for only up to 16×16.".into()
        }
        Halt::NoStepOf(technique) => format!("There is no {technique} step in this position."),
        Halt::OutOfLogic(Logic::All) => "No technique has a step from here.".into(),
        Halt::OutOfLogic(logic) => {
            format!("--logic {} runs out here. The next step needs a higher level.", logic.name())
        }
    })
}
