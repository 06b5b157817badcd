//! Franken and mutant fish: the base and the cover may be units of any kind, with or without fins.

use std::fmt;

use crate::logic::classic::{Cells, Marks, UNITS, index_of};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::techniques::siamese::alone_then_twinned;
use crate::logic::techniques::templates::Templates;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Set;
use crate::{Digit, Shape, Unit};

/// Units, by their places in [`UNITS`].
type Units = Set<u8>;

const BOXES: Units = Units::lowest(9);
const ROWS: Units = Units::from_bits(BOXES.bits() << 9);
const COLUMNS: Units = Units::from_bits(BOXES.bits() << 18);
const MOST_FINS: usize = 5;

#[derive(Clone, Copy, Debug)]
struct Fish {
    digit: Digit,
    base: Units,
    cover: Units,
    /// All the places of the base.
    places: Cells,
    /// Those that are outside the cover, or in two units of the base.
    fins: Cells,
    /// While it is being built, what it could still eliminate.
    targets: Cells,
}

/// The base is rows and boxes, and the cover columns and boxes; or the other way round.
pub(in crate::logic) fn franken(position: &Position) -> impl Iterator<Item = Step> {
    let (across, down) = (BOXES | ROWS, BOXES | COLUMNS);
    steps(position, Technique::FrankenFish, vec![[across, down], [down, across]])
}

pub(in crate::logic) fn mutant(position: &Position) -> impl Iterator<Item = Step> {
    steps(position, Technique::MutantFish, vec![[BOXES | ROWS | COLUMNS; 2]])
}

/// Each of `choices` has the units that the base may use, and those that the cover may.
fn steps(
    position: &Position,
    technique: Technique,
    choices: Vec<[Units; 2]>,
) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    // There are millions of would-be fish, but nearly always no target for any.
    let seed = |digit| {
        let targets = Templates::of(position, &marks, digit, Cells::EMPTY).unused(&marks);
        let (none, nowhere) = (Units::EMPTY, Cells::EMPTY);
        Fish { digit, base: none, cover: none, places: nowhere, fins: nowhere, targets }
    };
    let seeds =
        Vec::from_iter(Shape::CLASSIC.digits().map(seed).filter(|it| !it.targets.is_empty()));
    distinct((2..=4).flat_map(move |size| {
        let mut found = Vec::new();
        for (&seed, &[bases, covers]) in
            seeds.iter().flat_map(|seed| choices.iter().map(move |it| (seed, it)))
        {
            FishSearch { marks: marks.cells(seed.digit), size, covers, found: &mut found }
                .add_base(seed, bases);
        }
        found.retain(|fish| fish.kind() == Some(technique));
        found.sort_by_cached_key(|fish| fish.fins.len());
        let step = |fish: Fish| Step::eliminate(fish, fish.targets.with(fish.digit));
        alone_then_twinned(found, step, |a, b| {
            (a.digit, a.base) == (b.digit, b.base) && (a.cover - b.cover).len() == 1
        })
    }))
}

struct FishSearch<'a> {
    marks: Cells,
    size: usize,
    covers: Units,
    found: &'a mut Vec<Fish>,
}

impl FishSearch<'_> {
    fn add_base(&mut self, fish: Fish, mut choices: Units) {
        if fish.base.len() == self.size {
            return self.add_cover(fish, fish.places - fish.fins, self.covers - fish.base);
        }
        for unit in choices {
            choices.remove(unit);
            let places = cells_of(unit) & self.marks;
            let grown =
                Fish { base: fish.base | Units::only(unit), places: fish.places | places, ..fish };
            if let Some(grown) = grown.with_fins(fish.places & places).filter(|_| places.len() > 1)
            {
                self.add_base(grown, choices);
            }
        }
    }

    /// The first of the places that are `left` is either in a unit of the cover, or a fin.
    fn add_cover(&mut self, fish: Fish, left: Cells, mut choices: Units) {
        if fish.cover.len() == self.size {
            self.found.extend(fish.with_fins(left).and_then(Fish::finished));
            return;
        }
        let Some(cell) = left.iter().next() else { return };
        let index = index_of(cell) as u8;
        for unit in [index / 27 * 3 + index % 9 / 3, 9 + index / 9, 18 + index % 9] {
            if choices.contains(unit) {
                choices.remove(unit);
                let grown = Fish { cover: fish.cover | Units::only(unit), ..fish };
                self.add_cover(grown, left - cells_of(unit), choices);
            }
        }
        if let Some(finned) = fish.with_fins(Cells::only(cell)) {
            self.add_cover(finned, left - Cells::only(cell), choices);
        }
    }
}

fn cells_of(unit: u8) -> Cells {
    Cells(UNITS[usize::from(unit)])
}

fn named(units: Units) -> impl Iterator<Item = Unit> {
    units.iter().filter_map(|index| Shape::CLASSIC.units().nth(index.into()))
}

impl Fish {
    fn with_fins(mut self, fins: Cells) -> Option<Self> {
        for fin in fins.iter() {
            self.targets = Some(self.targets & Cells::peers(fin)).filter(|it| !it.is_empty())?;
        }
        self.fins = self.fins | fins;
        (self.fins.len() <= MOST_FINS).then_some(self)
    }

    /// A place of the base that is covered twice would use up two units of the cover.
    fn finished(mut self) -> Option<Self> {
        let add = |(once, twice), unit| (once | cells_of(unit), twice | (once & cells_of(unit)));
        let (once, twice) = self.cover.iter().fold((Cells::EMPTY, Cells::EMPTY), add);
        self.targets = self.targets & ((once - self.places) | twice);
        (!self.targets.is_empty()).then_some(self)
    }

    /// `None` for an ordinary fish.
    fn kind(&self) -> Option<Technique> {
        let lacks = |base, cover| ((self.base & base) | (self.cover & cover)).is_empty();
        match lacks(ROWS, COLUMNS) || lacks(COLUMNS, ROWS) {
            true => (!lacks(BOXES, BOXES)).then_some(Technique::FrankenFish),
            false => Some(Technique::MutantFish),
        }
    }
}

impl Pattern for Fish {
    fn technique(&self) -> Technique {
        self.kind().unwrap_or(Technique::FrankenFish)
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, fins, .. } = *self;
        let (base, cover, count) =
            (words::and(named(self.base)), words::and(named(self.cover)), self.base.len());
        if !fins.is_empty() {
            write!(
                f,
                "If {} is {digit}, no cell that shares a row, column or box with it can be. Suppose not. ",
                words::or(fins.iter())
            )?;
        }
        write!(
            f,
            "The {digit}s of {base} are in {count} different cells, and all their places lie in {cover}. They supply the {digit} of each of those, so no other cell there can hold it"
        )?;
        if !(self.targets & self.places).is_empty() {
            f.write_str(", nor can a cell that is in two of them")?;
        }
        let either_way =
            if fins.is_empty() { "" } else { ". Some places are ruled out either way" };
        write!(f, "{either_way}: {}.", words::remove(step.eliminations()))
    }

    fn rest_on(&self, premises: &mut Premises) {
        named(self.base).for_each(|unit| premises.places(self.digit, unit));
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units(named(self.base), Role::Base);
        picture.add_units(named(self.cover), Role::Cover);
        picture.add_candidates(self.fins.with(self.digit), Role::Fin);
        picture.add_candidates(self.places.with(self.digit), Role::Base);
    }
}
