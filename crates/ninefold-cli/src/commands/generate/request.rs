//! The options that describe a puzzle.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ValueHint, value_parser};
use ninefold::generate::{Generator, Variant};
use ninefold::logic::{Difficulty, Technique};
use ninefold::{Shape, Symmetry};

use crate::commands::technique;
use crate::input::OwnGrid;

#[derive(clap::Args)]
pub(super) struct Request {
    /// Make a variant with these rules, such as killer or jigsaw,diagonal
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = variant(), ignore_case = true)]
    rules: Vec<Variant>,

    /// The difficulty, as `rate` gives it; several, such as easy,hard, take turns
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = difficulty(), ignore_case = true)]
    difficulty: Vec<Difficulty>,

    /// A technique that the explanation must use, such as x-wing; `hint --help` lists them
    #[arg(long, value_name = "NAME", value_parser = technique::Parser, hide_possible_values = true)]
    technique: Option<Technique>,

    /// A number of clues, or a range such as 28-32 [default: until none can go]
    #[arg(long, value_name = "RANGE", value_parser = parse_clues, allow_hyphen_values = true)]
    clues: Option<RangeInclusive<usize>>,

    #[command(flatten)]
    goals: Goals,

    /// Put clues on exactly the cells marked x in GRID: a file, a grid typed in place, or -
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath, allow_hyphen_values = true)]
    pattern: Option<OsString>,

    /// Keep the clues of GRID, and add a few so that it has one solution
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath, conflicts_with = "pattern")]
    from_draft: Option<OsString>,

    /// The side of the grid, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Shape>,

    /// The rows and columns of a box, such as 3x2 [default: the squarest that fits]
    #[arg(long = "box", value_name = "ROWSxCOLUMNS")]
    shape: Option<Shape>,
}

/// Those that `minimize` has too.
#[derive(clap::Args)]
pub(crate) struct Goals {
    /// A rating as `rate` gives it, or a range such as 4.0-4.4 or 9-
    #[arg(long, value_name = "RANGE", value_parser = parse_ratings, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<f64>>,

    /// The symmetry of the cells that have clues
    #[arg(long, value_name = "NAME", value_parser = symmetry(), ignore_case = true)]
    #[arg(default_value_t)]
    symmetry: Symmetry,

    /// Give up on a puzzle after N tries; a slow try counts as several
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    #[arg(default_value_t = Generator::DEFAULT_MAX_TRIES)]
    max_tries: u64,
}

impl Goals {
    pub(crate) fn generator(&self, seed: u64) -> Generator {
        let generator = Generator::new(seed).symmetry(self.symmetry).max_tries(self.max_tries);
        self.rating.iter().cloned().fold(generator, Generator::rating)
    }
}

impl Request {
    pub(super) fn own_grid(&self) -> Result<Option<OwnGrid>> {
        let shape = self.shape.or(self.size);
        let pattern =
            self.pattern.as_ref().map(|it| OwnGrid::pattern(it, shape).context("--pattern"));
        let draft =
            || self.from_draft.as_ref().map(|it| OwnGrid::draft(it, shape).context("--from-draft"));
        pattern.or_else(draft).transpose()
    }

    pub(super) fn generator(&self, seed: u64, own: Option<&OwnGrid>) -> Result<Generator> {
        if let (Some(size), Some(shape)) = (self.size.map(Shape::side), self.shape)
            && size != shape.side()
        {
            bail!("--box {shape} is for a grid of size {}, but --size is {size}", shape.side());
        }
        let generator = self.goals.generator(seed).rules(self.rules.clone());
        let generator = match own {
            Some(own) if self.pattern.is_some() => generator.pattern(&own.grid),
            Some(own) => generator.draft(&own.grid),
            None => generator.shape(self.shape()),
        };
        let generator = generator.difficulties(self.difficulty.clone());
        let generator = self.clues.iter().cloned().fold(generator, Generator::clues);
        Ok(self.technique.into_iter().fold(generator, Generator::technique))
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape.or(self.size).unwrap_or(Shape::CLASSIC)
    }

    pub(super) fn is_rated(&self) -> bool {
        !self.difficulty.is_empty() || self.goals.rating.is_some()
    }

    pub(super) fn difficulty_count(&self) -> u64 {
        Difficulty::ALL.iter().filter(|it| self.difficulty.contains(it)).count() as u64
    }
}

pub(crate) fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.iter().map(|it| it.name()))
        .try_map(|name| name.parse::<Difficulty>())
}

fn variant() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.iter().map(|it| it.name()))
        .try_map(|name| name.parse::<Variant>())
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    let values = Symmetry::ALL.iter().map(|it| PossibleValue::new(it.name()).help(it.summary()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Symmetry>())
}

/// `16` or `16x16`.
fn parse_size(text: &str) -> Result<Shape, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = rows.parse().ok().filter(|_| rows == columns);
    side.and_then(Shape::of_variant)
        .ok_or("expected a side from 4 to 25 that is not prime, such as 6, 9, 12 or 16; or to 16 for a jigsaw")
}

fn parse_ratings(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    parse_range(text, 0.0, f64::INFINITY).ok_or("expected a rating or a range, such as 4.0-4.4")
}

fn parse_clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    parse_range(text, 0, usize::MAX).ok_or("expected a number or a range, such as 28-32")
}

/// One value, or two with a dash between, of which either may be left out.
fn parse_range<T: FromStr>(text: &str, least: T, most: T) -> Option<RangeInclusive<T>> {
    let ends = text.split_once(['-', '–']).or_else(|| text.split_once(".."));
    let (low, high) = ends.unwrap_or((text, text));
    let end = |text: &str, open| match text.trim() {
        "" => Some(open),
        text => text.parse().ok(),
    };
    let range = end(low, least)?..=end(high, most)?;
    text.contains(|character: char| character.is_ascii_digit()).then_some(range)
}
