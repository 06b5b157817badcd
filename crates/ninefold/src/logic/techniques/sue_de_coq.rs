//! Sue de Coq: cells where a box and a line cross share their digits out between the two.

use std::fmt;
use std::sync::Arc;

use super::distinct::distinct;
use super::groups::Group;
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Unit, UnitKind};

/// The core and its two arms have as many cells as digits, where a digit that is in both arms counts
/// twice. Such a digit is never in the core, so no digit can be used more often than it is counted.
#[derive(Debug)]
struct SueDeCoq {
    marks: Arc<Marks>,
    /// Two or three cells that are in both the line and the box.
    core: Group,
    /// In the line, then in the box.
    arms: [Arm; 2],
}

/// More cells of one of the core's units.
#[derive(Clone, Copy, Debug)]
struct Arm {
    unit: Unit,
    group: Group,
    /// How many of the core's digits it has to take: its cells, less the other digits that it has.
    takes: usize,
}

pub(in crate::logic) fn all(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Arc::new(Marks::of(position));
    let mut found = Vec::new();
    for block in position.units().filter(|unit| unit.kind() == UnitKind::Box) {
        for line in position.geometry().overlaps(block).iter().map(|overlap| overlap.other) {
            for core in Group::all_within(&marks, Cells::of(block) & Cells::of(line)) {
                find_around(&marks, core, [line, block], &mut found);
            }
        }
    }
    found.sort_by_cached_key(|pattern| pattern.cells().len());
    distinct(found.into_iter().filter_map(|pattern| {
        let eliminations = Vec::from_iter(pattern.eliminations());
        Step::eliminate(pattern, eliminations)
    }))
}

/// The two arms must take all the digits that the core has no room for, and different ones.
fn find_around(marks: &Arc<Marks>, core: Group, units: [Unit; 2], found: &mut Vec<SueDeCoq>) {
    let spare = core.digits.len().saturating_sub(core.cells.len());
    if core.cells.len() < 2 || spare < 2 {
        return;
    }
    let [line_arms, box_arms] = units.map(|unit| Arm::all(marks, core, unit));
    for &in_line in &line_arms {
        for &in_box in &box_arms {
            if in_line.takes + in_box.takes == spare
                && (in_line.group.digits & in_box.group.digits & core.digits).is_empty()
                && (in_line.group.cells & in_box.group.cells).is_empty()
            {
                let pattern = SueDeCoq { marks: Arc::clone(marks), core, arms: [in_line, in_box] };
                if pattern.eliminations().next().is_some() {
                    found.push(pattern);
                }
            }
        }
    }
}

impl Arm {
    /// Those that take some of the core's digits, and leave some for the other arm.
    fn all(marks: &Marks, core: Group, unit: Unit) -> Vec<Self> {
        let groups = Group::all_within(marks, Cells::of(unit) - core.cells).into_iter();
        let arms = groups.filter(|group| !(core.digits - group.digits).is_empty()).map(|group| {
            let takes = group.cells.len().saturating_sub((group.digits - core.digits).len());
            Self { unit, group, takes }
        });
        arms.filter(|arm| arm.takes > 0).collect()
    }
}

impl SueDeCoq {
    fn cells(&self) -> Cells {
        self.core.cells | self.arms[0].group.cells | self.arms[1].group.cells
    }

    /// Each arm, with the digits that it and the core must hold between them.
    fn shares(&self) -> [(Arm, Digits); 2] {
        let [in_line, in_box] = self.arms;
        let share =
            |arm: Arm, other: Arm| arm.group.digits | (self.core.digits - other.group.digits);
        [(in_line, share(in_line, in_box)), (in_box, share(in_box, in_line))]
    }

    fn eliminations(&self) -> impl Iterator<Item = Candidate> {
        self.shares().into_iter().flat_map(move |(arm, digits)| {
            let rest = Cells::of(arm.unit) - self.core.cells - arm.group.cells;
            digits.iter().flat_map(move |digit| (rest & self.marks.cells(digit)).with(digit))
        })
    }
}

impl Pattern for SueDeCoq {
    fn technique(&self) -> Technique {
        Technique::SueDeCoq
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(in_line, line_digits), (in_box, box_digits)] = self.shares();
        let (line, block, count) = (in_line.unit, in_box.unit, self.cells().len());
        let twice = in_line.group.digits & in_box.group.digits;
        write!(
            f,
            "Take {}, where {line} and {block} cross, with {} from the {} and {} from the box. These {count} cells have only the digits {}. Among them, {line} has every place for {}, and {block} every place for {}, so each of those can be used only once",
            words::and(self.core.cells.iter()),
            words::and(in_line.group.cells.iter()),
            line.kind(),
            words::and(in_box.group.cells.iter()),
            words::and(line_digits | box_digits),
            words::and(line_digits - twice),
            words::and(box_digits - twice),
        )?;
        if !twice.is_empty() {
            write!(
                f,
                ", and {} only twice, once in the {} and once in the box",
                words::and(twice),
                line.kind()
            )?;
        }
        write!(
            f,
            ". It takes all of that to fill {count} cells, so the rest of {line} cannot hold {}, and the rest of {block} cannot hold {}: {}.",
            words::or(line_digits),
            words::or(box_digits),
            words::remove(step.eliminations())
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        for group in [self.core, self.arms[0].group, self.arms[1].group] {
            premises.cells_within(group.cells.iter(), group.digits);
        }
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units(self.arms.map(|arm| arm.unit), Role::Base);
        self.core.draw(&self.marks, Role::Pivot, picture);
        self.arms[0].group.draw(&self.marks, Role::Base, picture);
        self.arms[1].group.draw(&self.marks, Role::Cover, picture);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{sentences, with_marks};

    #[test]
    fn a_digit_in_both_arms_counts_twice() {
        let position = with_marks("r1c1=1234 r1c2=1234 r1c5=125 r1c6=125 r2c1=345 r2c2=345");
        let sentence = &sentences(all(&position))[0];
        assert!(sentence.contains("and 5 only twice, once in the row and once in the box."));
        assert!(
            sentence.ends_with("; 5 from r1c3, r1c4, r1c7, r1c8, r1c9, r2c3, r3c1, r3c2 and r3c3.")
        );
    }
}
