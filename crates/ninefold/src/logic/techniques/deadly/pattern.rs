//! The words and the picture of a step that avoids a trap.

use std::fmt;

use super::{Argument, Part, Trap, in_cell};
use crate::logic::classic::Cells;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::{Candidate, Shape};

const SPRUNG: &str = "All four would hold those two digits, but the puzzle has only one solution";

#[derive(Debug)]
pub(super) struct Escape {
    pub(super) trap: Trap,
    pub(super) argument: Argument,
    /// The candidates outside the trap that belong to the argument's naked or hidden set.
    pub(super) set: Vec<Candidate>,
}

impl Trap {
    /// Why the trap must be avoided, in whole sentences.
    fn danger(&self) -> String {
        let Some(pair) = self.pair else {
            let extras = |part: &Part| format!("{} in {}", words::and(part.extra), part.cell);
            return format!(
                "Without {}, every empty cell would have two candidates, and every candidate would \
                 appear twice in its row, its column and its box. Switching every such cell to its \
                 other candidate would then turn one solution into a second.",
                words::and(self.parts.iter().map(extras))
            );
        };
        let (cells, pair) = (words::and(self.cells().iter()), words::or(pair));
        let layout = match self.parts.len() {
            4 => "lie in just two rows, two columns and two boxes",
            _ => "lie two by two in every row, column and box that they touch",
        };
        format!(
            "{cells} {layout}. If they all held {pair}, swapping the two digits there would give a \
             second solution."
        )
    }

    /// That some exit holds an extra candidate, as a sentence without its end.
    fn way_out(&self) -> String {
        let way_out = match self.extras.single() {
            Some(digit) => format!("{} must hold {digit}", words::or(self.exits.iter())),
            None => {
                let holds =
                    |part: &Part| format!("{} must hold {}", part.cell, words::or(part.extra));
                Vec::from_iter(self.exit_parts().map(holds)).join(", or ")
            }
        };
        format!("The puzzle has only one, so {way_out}")
    }
}

impl Escape {
    /// How the danger leads to the eliminations, in sentences of which the last lacks its end.
    fn reason(&self) -> String {
        let trap = &self.trap;
        let (way_out, exits) = (trap.way_out(), words::and(trap.exits.iter()));
        let floor = trap.cells() - trap.exits;
        match self.argument {
            Argument::OneExit => way_out,
            Argument::OneExtra => format!(
                "{way_out}. A cell that shares a row, column or box with each of them cannot hold {}",
                words::or(trap.extras)
            ),
            Argument::NakedSet { unit, also, cells, digits } => format!(
                "{way_out}. Whichever cell does, it and {} must hold {} between them, so no other \
                 cell in {} can",
                words::and(cells.iter()),
                words::and(digits),
                words::or([unit].into_iter().chain(also))
            ),
            Argument::HiddenSet { unit, cells, digits } => format!(
                "{way_out}. In {unit}, {} fit only in {}. As {exits} can take only one of these \
                 digits between them, {} must take the {}, with no room for any other digit",
                words::and(digits),
                words::and((cells | trap.exits).iter()),
                words::and(cells.iter()),
                if cells.len() == 1 { "other" } else { "others" }
            ),
            Argument::LockedDigit { unit, digit } => format!(
                "{way_out}. In {unit}, {digit} fits nowhere but in these two cells, so if one of them \
                 does that, the other holds {digit}"
            ),
            Argument::LockedLines { lines, digit } => format!(
                "In {}, the {digit} fits nowhere but in these cells. So {digit} in either of {exits} \
                 would put {digit} in the other too, and leave only {} for {}. {SPRUNG}",
                words::and(lines),
                words::or(trap.other_than(digit)),
                words::and(floor.iter())
            ),
            Argument::LockedCorner { corner, lines, digit } => {
                let beside = trap.cells() & Cells::peers(corner);
                let opposite = trap.cells() - beside - Cells::only(corner);
                let other = words::or(trap.other_than(digit));
                format!(
                    "In {}, the {digit} fits nowhere but in these cells. So {other} in {corner} would \
                     put {digit} in {}, and leave only {other} for {}. {SPRUNG}",
                    words::and(lines),
                    words::and(beside.iter()),
                    words::and(opposite.iter())
                )
            }
        }
    }
}

impl Pattern for Escape {
    fn technique(&self) -> Technique {
        match (self.argument, self.trap.pair, self.trap.parts.len()) {
            (Argument::LockedCorner { .. }, ..) => Technique::HiddenRectangle,
            (_, None, _) => Technique::Bug,
            (_, _, 4) => Technique::UniqueRectangle,
            _ => Technique::UniqueLoop,
        }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remove = words::remove(step.eliminations());
        write!(f, "{} {}: {remove}.", self.trap.danger(), self.reason())
    }

    fn rest_on(&self, premises: &mut Premises) {
        let Some(pair) = self.trap.pair else { return premises.whole_grid() };
        let trap = self.trap.cells();
        premises.cells_within(trap.iter(), pair);
        match self.argument {
            Argument::OneExit | Argument::OneExtra => {}
            Argument::NakedSet { cells, digits, .. } => premises.cells_within(cells.iter(), digits),
            Argument::HiddenSet { unit, cells, digits } => {
                for digit in digits {
                    premises.places_within(digit, unit, |cell| {
                        (cells | self.trap.exits).contains(cell)
                    });
                }
            }
            Argument::LockedDigit { unit, digit } => {
                premises.places_within(digit, unit, |cell| trap.contains(cell))
            }
            Argument::LockedLines { lines, digit }
            | Argument::LockedCorner { lines, digit, .. } => {
                for line in lines {
                    premises.places_within(digit, line, |cell| trap.contains(cell));
                }
            }
        }
    }

    fn draw(&self, picture: &mut Picture) {
        for part in &self.trap.parts {
            picture.add_units(Shape::CLASSIC.units_of(part.cell).take(1), Role::Base);
            picture.add_candidates(in_cell(part.cell, part.deadly), Role::Base);
            picture.add_candidates(in_cell(part.cell, part.extra), Role::Fin);
        }
        picture.add_candidates(self.set.iter().copied(), Role::Cover);
        match self.argument {
            Argument::OneExit | Argument::OneExtra => {}
            Argument::NakedSet { unit, also, .. } => {
                picture.add_units([unit].into_iter().chain(also), Role::Cover);
            }
            Argument::HiddenSet { unit, .. } | Argument::LockedDigit { unit, .. } => {
                picture.add_units([unit], Role::Cover);
            }
            Argument::LockedLines { lines, .. } | Argument::LockedCorner { lines, .. } => {
                picture.add_units(lines, Role::Cover);
            }
        }
    }
}
