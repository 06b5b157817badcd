//! A request that has been checked, with what all its puzzles share.

use std::ops::RangeInclusive;

use super::error::Cause;
use super::proof::Proof;
use super::{Generator, LARGEST_SIDE, rng};
use crate::logic::{Logic, Technique, practice, rating_order};
use crate::{Cell, Shape, Symmetry};

/// Full houses alone fill no more than this: each uses up a unit, and six units follow from others.
const MOST_FULL_HOUSES: usize = 21;

pub(super) struct Plan {
    pub(super) key: u64,
    pub(super) shape: Shape,
    pub(super) orbits: Vec<Vec<Cell>>,
    /// The numbers of clues that will do, in order. Empty for a minimal puzzle.
    pub(super) clue_counts: Vec<usize>,
    pub(super) tenths: Option<RangeInclusive<u8>>,
    pub(super) technique: Option<Technique>,
    pub(super) proof: Proof,
    pub(super) max_tries: u64,
}

impl Plan {
    pub(super) fn new(request: &Generator) -> Result<Self, Cause> {
        let &Generator { seed, shape, symmetry, technique, max_tries, .. } = request;
        if shape.side() > LARGEST_SIDE {
            return Err(Cause::TooLarge(shape.side()));
        }
        let orbits = orbits(shape, symmetry);
        let clue_counts = clue_counts(request, &orbits)?;
        let tenths = tenths(request, &clue_counts)?;
        technique.map_or(Ok(()), |it| check_technique(it, shape, tenths.as_ref()))?;

        // Else the easy and the hard puzzle of one seed could have the same solution.
        let names = [symmetry.name(), "/", technique.map_or("", Technique::name)].concat();
        let band = tenths.iter().flat_map(|band| [*band.start(), *band.end()]);
        let bytes = [shape.box_height(), shape.box_width()].into_iter().chain(band);
        let counts = clue_counts.iter().map(|&count| count as u64);
        let key = rng::key(seed, bytes.chain(names.bytes()).map(u64::from).chain(counts));
        let proof = Proof::suiting(shape, technique);
        Ok(Self { key, shape, orbits, clue_counts, tenths, technique, proof, max_tries })
    }
}

/// The groups of cells that are clues or blank together, each where its first cell is.
pub(super) fn orbits(shape: Shape, symmetry: Symmetry) -> Vec<Vec<Cell>> {
    let orbits = shape.cells().map(|cell| (cell, Vec::from_iter(symmetry.orbit(shape, cell))));
    orbits.filter(|(cell, orbit)| orbit[0] == *cell).map(|(_, orbit)| orbit).collect()
}

fn clue_counts(request: &Generator, orbits: &[Vec<Cell>]) -> Result<Vec<usize>, Cause> {
    let Some((least, most)) = request.clues else { return Ok(Vec::new()) };
    let (side, cells) = (request.shape.side(), request.shape.cell_count());
    let fewest = request.shape.fewest_clues();
    if least > most {
        return Err(Cause::Backwards("clues"));
    } else if most < fewest {
        return Err(Cause::TooFewClues { side, fewest });
    } else if least >= cells {
        return Err(Cause::TooManyClues { side, most: cells - 1 });
    }
    let mut is_sum = vec![false; cells + 1];
    is_sum[0] = true;
    for size in orbits.iter().map(Vec::len) {
        (size..=cells).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - size]);
    }
    let counts = (least.max(fewest)..=most.min(cells - 1)).filter(|&count| is_sum[count]);
    let counts = Vec::from_iter(counts);
    if counts.is_empty() { Err(Cause::Asymmetric(request.symmetry)) } else { Ok(counts) }
}

/// The lowest and the highest rating on the scale that will do.
pub(super) fn tenths(
    request: &Generator,
    clue_counts: &[usize],
) -> Result<Option<RangeInclusive<u8>>, Cause> {
    if request.difficulties.is_empty() && request.rating.is_none() {
        return Ok(None);
    } else if request.shape != Shape::CLASSIC {
        return Err(Cause::Unrated(request.shape.side()));
    }
    let (least, most) = request.rating.unwrap_or((0.0, f64::INFINITY));
    if least > most {
        return Err(Cause::Backwards("ratings"));
    }
    let is_asked = |tenths: u8| (least - 1e-6..=most + 1e-6).contains(&(f64::from(tenths) / 10.0));
    let mut wanted =
        Vec::from_iter((0..=u8::MAX).filter(|&it| rating_order::has(it) && is_asked(it)));
    if wanted.is_empty() {
        return Err(Cause::NoSuchRating);
    }
    if let Some(difficulty) = request.one_difficulty() {
        wanted.retain(|tenths| difficulty.tenths().contains(tenths));
        wanted.first().ok_or(Cause::OutsideBand(difficulty))?;
    }
    let fewest = Shape::CLASSIC.cell_count() - MOST_FULL_HOUSES;
    if wanted == [10] && clue_counts.last() < Some(&fewest) {
        return Err(Cause::OnlyFullHouses(fewest));
    }
    Ok(Some(wanted[0]..=wanted[wanted.len() - 1]))
}

/// The rest of a unit is a subset too, and the rest of a digit's lines a fish. In a smaller grid that
/// one is the easier, and does the same.
fn smallest_side(technique: Technique) -> u8 {
    match technique {
        // Hidden singles solve every 4×4.
        Technique::NakedSingle => 5,
        Technique::HiddenTriple => 7,
        Technique::NakedQuad | Technique::Jellyfish => 8,
        Technique::HiddenQuad => 9,
        _ => 0,
    }
}

fn check_technique(
    technique: Technique,
    shape: Shape,
    tenths: Option<&RangeInclusive<u8>>,
) -> Result<(), Cause> {
    let lowest = practice::lowest_rating(technique);
    if !practice::is_taught(technique) {
        Err(Cause::NotTaught(technique))
    } else if technique.is_for_variants() {
        Err(Cause::OnlyVariants(technique))
    } else if !technique.is_defined_for(shape) {
        Err(Cause::OnlyClassic(technique))
    } else if shape.side() == 4 && technique.level() > Logic::Singles {
        Err(Cause::OnlySingles(technique))
    } else if shape.side() < smallest_side(technique) {
        Err(Cause::NoRoom { technique, side: smallest_side(technique) })
    } else if tenths.is_some_and(|band| *band.end() < lowest) {
        Err(Cause::TooEasy { technique, lowest: f64::from(lowest) / 10.0 })
    } else {
        Ok(())
    }
}
