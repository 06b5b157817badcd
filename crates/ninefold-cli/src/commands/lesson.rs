//! What `hint` and `explain` share: their options, and the job that puts a question to each puzzle.

use std::ffi::OsString;

use anyhow::Result;
use clap::{Args, ValueHint};
use ninefold::format::Batch;
use ninefold::logic::Logic;
use ninefold::{Position, Status};

use super::method;
use super::options::{Effort, Files};
use crate::exit::Exit;
use crate::input::{Entries, Source};
use crate::pipeline::{self, Job, Report, Stopped};
use ninefold_api::teaching::{Limits, Question};
use ninefold_text::lesson::{LessonFormat, Renderer};
use ninefold_text::message;
use ninefold_text::refusal::Refusal;

#[derive(Args)]
pub(super) struct Options {
    /// The digits that you have written so far: a file, a grid typed in place, or -
    ///
    /// The grid has the puzzle's size and symbols, and may repeat the givens or leave them blank.
    /// The input must be one puzzle.
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    entries: Option<OsString>,

    /// The techniques to use
    #[arg(long, value_name = "LEVEL", default_value = "all", value_parser = method::logic())]
    logic: Logic,

    /// Leave out the techniques that argue from there being one solution
    #[arg(long)]
    pub(super) no_uniqueness: bool,

    /// How to write results [default: by the ending of -o, else grid on a terminal, else text]
    #[arg(long)]
    format: Option<LessonFormat>,

    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    effort: Effort,
}

impl Options {
    pub(super) fn format(&self) -> Result<Option<LessonFormat>> {
        self.files.format(self.format)
    }
}

pub(super) fn run(question: Question, options: &Options) -> Result<Exit> {
    let Options { logic, no_uniqueness, effort, .. } = options;
    let format = options.format()?;
    let entries = options.entries.as_deref().map(Entries::new).transpose()?;
    let (mut inputs, output) = options.files.open_beside(entries.as_ref().map(Entries::source))?;
    let job = Teach {
        question,
        limits: Limits { logic: *logic, uniqueness: !no_uniqueness, timeout: effort.timeout },
        played: entries.map_or(Ok(None), |entries| entries.play(&mut inputs))?,
        render: Renderer::new(question, format, output.screen()),
    };
    let counts = pipeline::run(job, inputs, output, effort.threads())?;
    Ok(counts.exit(|status| status == Status::Unique))
}

struct Teach {
    question: Question,
    limits: Limits,
    /// The only puzzle, with `--entries` written in.
    played: Option<Position>,
    render: Renderer,
}

impl Job for Teach {
    const LARGEST_BATCH: usize = 8;

    fn shows_messages(&self) -> bool {
        self.render.format.is_for_people()
    }

    fn run(&self, batch: &Batch, source: &Source, report: &mut Report) -> Result<(), Stopped> {
        for record in batch.records() {
            report.begin_record(&self.render.look, &record, source);
            match self.played.clone().map_or_else(|| record.position(), Ok) {
                Ok(position) => {
                    let answer = self.question.answer(position, self.limits);
                    let refusal = (answer.status != Status::Unique).then(|| {
                        Refusal::new(answer.start.puzzle(), answer.status, self.limits.timeout)
                    });
                    let message = refusal.map(|it| message::refused(source, &record, &it));
                    self.render.answer(report.out(), &record, &answer, refusal, message.as_deref());
                    if !answer.mistakes.is_empty() {
                        report.note_mistake();
                    }
                    report.end_puzzle(answer.status, message);
                }
                Err(error) => {
                    let message = message::unreadable(source, error);
                    self.render.unreadable(report.out(), &record, &message);
                    report.end_unreadable(message);
                }
            }
            report.spill()?;
        }
        Ok(())
    }
}
