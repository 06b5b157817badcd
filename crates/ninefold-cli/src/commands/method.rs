//! The options that choose and tune a step-by-step method.

use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::logic::Logic;
use ninefold::search::Method;

use ninefold_api::search;

/// The name of the fast engine, which is not a [`Method`].
pub(super) const FAST: &str = "fast";

#[derive(Args)]
pub(super) struct Tuning {
    /// The logical steps to make before each guess; no effect on backtrack [default: basic]
    #[arg(long, value_name = "LEVEL", value_parser = logic())]
    logic: Option<Logic>,

    /// Give up on a puzzle rather than guess more than N times [default for random: 100000]
    #[arg(long, value_name = "N")]
    max_guesses: Option<u64>,

    /// The seed of the random method; no effect on the others [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Tuning {
    pub(super) fn with(&self, timeout: Option<Duration>) -> search::Tuning {
        let (logic, seed) = (self.logic.unwrap_or_default(), self.seed.unwrap_or_default());
        search::Tuning { logic, seed, max_guesses: self.max_guesses, timeout }
    }

    pub(super) fn refuse_for_fast(&self) -> Result<()> {
        let options = [
            (self.logic.is_some(), "--logic", "tree, guided or random"),
            (self.max_guesses.is_some(), "--max-guesses", "tree, guided, backtrack or random"),
            (self.seed.is_some(), "--seed", "random"),
        ];
        if let Some((_, option, methods)) = options.iter().find(|(is_given, ..)| *is_given) {
            bail!("{option} does not apply to the fast method: drop it, or use --method {methods}");
        }
        Ok(())
    }
}

/// A step-by-step method, or `None` for the fast engine.
pub(super) fn any() -> impl TypedValueParser<Value = Option<Method>> {
    methods_and(PossibleValue::new(FAST).help("The SIMD engine, which also proves uniqueness"))
}

/// It knows the fast engine's name only to say why that will not do.
pub(super) fn step_by_step() -> impl TypedValueParser<Value = Method> {
    methods_and(PossibleValue::new(FAST).hide(true)).try_map(|method| {
        method.ok_or(
            "the fast method works on many cells at once, and has no steps to show or count; \
             use backtrack, random, tree or guided",
        )
    })
}

fn methods_and(fast: PossibleValue) -> impl TypedValueParser<Value = Option<Method>> {
    let methods = Method::ALL.iter().map(|method| {
        PossibleValue::new(method.name()).help(match method {
            Method::Backtrack => "Try each digit that fits in the first empty cell, with no logic",
            Method::Random => "Logic and random guesses; start again at each dead end",
            Method::Tree => "Logic, then a tree of guesses on the first empty cell",
            Method::Guided => "Logic, then a tree of guesses where there are fewest choices",
            _ => "",
        })
    });
    PossibleValuesParser::new([fast].into_iter().chain(methods)).map(|name| name.parse().ok())
}

pub(super) fn logic() -> impl TypedValueParser<Value = Logic> {
    let levels = Logic::LEVELS.iter().map(|level| {
        PossibleValue::new(level.name()).help(match level {
            Logic::None => "No logical steps",
            Logic::Singles => "A cell with one digit left, or a digit with one place left",
            Logic::Basic => "Singles, pointing, claiming, and naked and hidden subsets",
            _ => "Every technique",
        })
    });
    PossibleValuesParser::new(levels).try_map(|name| name.parse::<Logic>())
}
