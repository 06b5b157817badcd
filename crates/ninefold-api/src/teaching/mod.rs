//! Puts a [`Question`] to the library's teacher, and keeps what a lesson leaves out: where its steps
//! lead, and why there are no more.

mod level;

use std::collections::HashSet;
use std::time::Duration;

use ninefold::logic::{Lesson, Logic, Mistake, Step, Teacher, Technique};
use ninefold::{Position, Status};

pub use level::Level;

#[derive(Clone, Copy)]
pub enum Question {
    Hint(Hint),
    Explain,
}

#[derive(Clone, Copy)]
pub struct Hint {
    pub level: Level,
    pub technique: Option<Technique>,
    pub extent: Extent,
}

/// How many of the steps that can be made now are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// The way to the next digit; or of a named technique, its first step.
    First,
    FirstAndCount,
    /// For each result, only the simplest step that has it.
    Simplest,
    All,
}

/// What the teacher may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub logic: Logic,
    pub uniqueness: bool,
    pub timeout: Option<Duration>,
}

pub struct Answer {
    pub status: Status,
    pub mistakes: Vec<Mistake>,
    pub steps: Vec<Step>,
    /// The steps that were counted and left out.
    pub withheld: usize,
    pub start: Position,
    /// Where an explanation stands. A hint makes no move.
    pub end: Position,
    /// Why there is no next step, unless the status or a mistake tells.
    pub halt: Option<Halt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    AlreadyFull,
    Solved,
    NoStepOf(Technique),
    OutOfLogic(Logic),
}

impl Extent {
    /// Whether the steps are alternatives, and not one after another.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Simplest | Self::All)
    }
}

impl Limits {
    fn teacher(self) -> Teacher {
        let teacher = Teacher::new().logic(self.logic).uniqueness(self.uniqueness);
        self.timeout.into_iter().fold(teacher, Teacher::timeout)
    }
}

impl Question {
    pub fn answer(self, start: Position, limits: Limits) -> Answer {
        match self {
            Self::Hint(hint) => hint.answer(start, limits),
            Self::Explain => explain(start, limits),
        }
    }
}

impl Hint {
    /// One who asks for every step, or names a technique, wants to see the step.
    pub fn new(level: Option<Level>, technique: Option<Technique>, extent: Extent) -> Self {
        let is_specific = extent.is_list() || technique.is_some();
        Self {
            level: level.unwrap_or(if is_specific { Level::Step } else { Level::Region }),
            technique,
            extent,
        }
    }

    fn answer(self, start: Position, limits: Limits) -> Answer {
        let teacher = match self.technique {
            // A lower level would deny that the step exists.
            Some(technique) => limits.teacher().logic(Logic::All).technique(technique),
            None => limits.teacher(),
        };
        let lesson = match self.extent {
            Extent::First => teacher.hint(&start),
            Extent::FirstAndCount | Extent::Simplest | Extent::All => teacher.all_hints(&start),
        };
        let mut answer = Answer::new(start, &lesson);
        if self.extent == Extent::First && self.level != Level::Step {
            answer.steps.truncate(1);
        } else if self.extent == Extent::Simplest {
            let mut results = HashSet::new();
            answer.steps.retain(|step| {
                let known = results.len();
                results.extend(step.placements().iter().chain(step.eliminations()).copied());
                results.len() > known
            });
        }
        // At a low level, different steps would read the same.
        let mut told = HashSet::new();
        answer.steps.retain(|step| self.level.nudge(step).is_none_or(|nudge| told.insert(nudge)));
        if self.extent == Extent::FirstAndCount && answer.steps.len() > 1 {
            answer.withheld = answer.steps.drain(1..).count();
        }
        if answer.is_sound() && answer.steps.is_empty() {
            answer.halt = Some(match self.technique {
                _ if answer.start.is_full() => Halt::AlreadyFull,
                Some(technique) => Halt::NoStepOf(technique),
                None => Halt::OutOfLogic(limits.logic),
            });
        }
        answer
    }
}

fn explain(start: Position, limits: Limits) -> Answer {
    let lesson = limits.teacher().explain(&start);
    let mut answer = Answer::new(start, &lesson);
    answer.steps.iter().for_each(|step| answer.end.apply(step));
    answer.halt = answer.is_sound().then(|| match answer.end.is_full() {
        true if answer.steps.is_empty() => Halt::AlreadyFull,
        true => Halt::Solved,
        false => Halt::OutOfLogic(limits.logic),
    });
    answer
}

impl Answer {
    fn new(start: Position, lesson: &Lesson) -> Self {
        Self {
            status: lesson.status(),
            mistakes: lesson.mistakes().to_vec(),
            steps: lesson.steps().to_vec(),
            withheld: 0,
            end: start.clone(),
            start,
            halt: None,
        }
    }

    fn is_sound(&self) -> bool {
        self.status == Status::Unique && self.mistakes.is_empty()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.halt, Some(Halt::AlreadyFull | Halt::Solved))
    }

    /// How often each technique is used, easiest first.
    pub fn tally(&self) -> impl Iterator<Item = (Technique, usize)> {
        let uses = |technique| self.steps.iter().filter(|s| s.technique() == technique).count();
        let counts = Technique::ALL.iter().map(move |&technique| (technique, uses(technique)));
        counts.filter(|&(_, count)| count > 0)
    }
}
