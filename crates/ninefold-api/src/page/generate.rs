//! New puzzles, of the shape of the game in the request.

use ninefold::generate::{ErrorKind, Generator, Variant};
use ninefold::logic::{Difficulty, Technique};
use ninefold::{Position, Symmetry};
use serde::Serialize;

use super::game::Game;
use super::{Answer, Refusal, Request, bad, json, named};

/// A minimal puzzle looks too bare to be easy, even when it is.
const NEWSPAPER_CLUES: std::ops::RangeInclusive<usize> = 32..=38;

#[derive(Serialize)]
struct Choices {
    difficulties: Vec<&'static str>,
    techniques: Vec<&'static str>,
    variants: Vec<&'static str>,
}

/// What can be asked for.
pub(super) fn choices(request: &Request, position: Position) -> Answer {
    let (plain, asked) = (Generator::new(0).shape(position.puzzle().shape()), variants(request)?);
    let generator = || plain.clone().rules(asked.clone());
    let kinds = Variant::ALL.iter().filter(|&&it| plain.clone().rules([it]).validate().is_ok());
    let bands = Difficulty::ALL.iter().filter(|&&it| generator().difficulty(it).validate().is_ok());
    let techniques =
        Technique::ALL.iter().filter(|&&it| generator().technique(it).validate().is_ok());
    json(&Choices {
        difficulties: bands.map(|band| band.name()).collect(),
        techniques: techniques.map(|technique| technique.name()).collect(),
        variants: kinds.map(|variant| variant.name()).collect(),
    })
}

fn variants(request: &Request) -> Result<Vec<Variant>, Refusal> {
    request.variants.iter().map(|name| named(Some(name))).collect()
}

pub(super) fn generate(request: &Request, position: Position) -> Answer {
    let mut generator =
        Generator::new(request.seed).shape(position.puzzle().shape()).rules(variants(request)?);
    if let name @ Some(_) = request.technique.as_deref() {
        generator = generator.technique(named::<Technique>(name)?);
    } else {
        // Rare techniques take long enough to find without it.
        generator = generator.symmetry(Symmetry::Rotate180);
    }
    if let name @ Some(_) = request.difficulty.as_deref() {
        let difficulty = named::<Difficulty>(name)?;
        generator = generator.difficulty(difficulty);
        if difficulty == Difficulty::Easy
            && position.puzzle().is_classic()
            && request.variants.is_empty()
        {
            generator = generator.clues(NEWSPAPER_CLUES);
        }
    }
    let made = generator.generate(0).map_err(|error| match error.kind() {
        ErrorKind::Interrupted => Refusal::Stopped,
        _ => bad(error.to_string()),
    })?;
    json(&Game::new(&Position::new(made.puzzle()), &request.game.name, request.game.alphabet()?))
}
