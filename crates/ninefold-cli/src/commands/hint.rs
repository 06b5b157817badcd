//! `ninefold hint`.

use anyhow::{Result, bail};
use ninefold::logic::Technique;

use super::{lesson, technique};
use crate::exit::Exit;
use ninefold_api::teaching::{Extent, Hint, Level, Question};
use ninefold_text::lesson::LessonFormat;

const EXAMPLES: &str = "\
Examples:
  ninefold hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold hint puzzle.txt --entries mine.txt
  ninefold hint puzzle.txt --entries mine.txt --level 3
  ninefold hint puzzle.txt --technique x-wing
  ninefold hint puzzle.txt --all --format json

Exit codes:
  0  every puzzle has one solution, even if no step is found
  1  there is a mistake, some puzzle has several solutions or none, or time ran out
  2  bad usage, unreadable input or a failed write";

/// Find your mistakes, or show where to look for the next digit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = with_techniques())]
pub(super) struct Arguments {
    /// How much to tell [default: 1, or 3 with --all or --technique]
    #[arg(long)]
    level: Option<Level>,

    /// List the steps that can be made now, easiest first
    ///
    /// The grid and text formats have only the simplest step for each result.
    #[arg(long)]
    all: bool,

    /// Use only this technique, such as x-wing; --help lists them
    ///
    /// Its steps are found even if an easier one exists, and whatever --logic is.
    #[arg(long, value_name = "NAME", value_parser = technique::Parser, hide_possible_values = true)]
    technique: Option<Technique>,

    #[command(flatten)]
    options: lesson::Options,
}

fn with_techniques() -> String {
    let line = |some: &[&Technique]| Vec::from_iter(some.iter().map(|it| it.name())).join(", ");
    let list = |all: Vec<_>| Vec::from_iter(all.chunks(4).map(line)).join(",\n  ");
    let (variant, classic) = Technique::ALL.iter().partition(|it| it.is_for_variants());
    let (variant, classic) = (list(variant), list(classic));
    format!("{EXAMPLES}\n\nTechniques, easiest first:\n  {classic}\n\nFor variants:\n  {variant}")
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let &Arguments { level, all, technique, ref options } = arguments;
    if let Some(technique) = technique.filter(|it| it.assumes_uniqueness() && options.no_uniqueness)
    {
        bail!("{technique} assumes that there is one solution: drop --no-uniqueness to use it");
    }
    let is_for_people = options.format()?.is_none_or(LessonFormat::is_for_people);
    let extent = match technique {
        None if all && is_for_people => Extent::Simplest,
        _ if all => Extent::All,
        None => Extent::First,
        Some(technique) if technique.is_forcing() => Extent::First,
        Some(_) if is_for_people => Extent::FirstAndCount,
        Some(_) => Extent::All,
    };
    lesson::run(Question::Hint(Hint::new(level, technique, extent)), options)
}
