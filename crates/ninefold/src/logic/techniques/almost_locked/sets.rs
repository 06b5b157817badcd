//! Every almost locked set of a position, and what two of them have to do with each other.

use std::fmt;

use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::techniques::groups::Group;
use crate::logic::techniques::peers::shared_unit;
use crate::logic::{Picture, Role, words};
use crate::puzzle::set::{Digits, Member};
use crate::{Candidate, Digit, Shape, Unit};

#[derive(Clone, Debug)]
pub(super) struct AlmostLocked {
    unit: Unit,
    pub(super) group: Group,
    /// By digit: the cells of the set that have it.
    places: [Cells; 9],
    /// By digit: the other places that lose it if the set holds it.
    seeing: [Cells; 9],
}

impl AlmostLocked {
    /// The smallest first.
    pub(super) fn all(marks: &Marks) -> Vec<Self> {
        let mut groups = Vec::new();
        for unit in Shape::CLASSIC.units() {
            let within = Group::all_within(marks, Cells::of(unit)).into_iter();
            let almost_locked = within.filter(|group| group.digits.len() == group.cells.len() + 1);
            // A set that lies in two units is taken from the first.
            let new = almost_locked.filter(|group| shared_unit(group.cells) == Some(unit));
            groups.extend(new.map(|group| (unit, group)));
        }
        groups.sort_by_cached_key(|(_, group)| group.cells.len());
        groups.into_iter().map(|(unit, group)| Self::new(marks, unit, group)).collect()
    }

    /// Some searches are cubic in the number of sets, and a grid with two marks in every cell has
    /// thousands.
    pub(super) fn smallest(marks: &Marks) -> Vec<Self> {
        let mut sets = Self::all(marks);
        sets.truncate(500);
        sets
    }

    fn new(marks: &Marks, unit: Unit, group: Group) -> Self {
        let mut set = Self { unit, group, places: [Cells::EMPTY; 9], seeing: [Cells::EMPTY; 9] };
        for digit in group.digits {
            let places = group.cells & marks.cells(digit);
            set.places[usize::from(digit.bit())] = places;
            set.seeing[usize::from(digit.bit())] = places.common_peers() & marks.cells(digit);
        }
        set
    }

    pub(super) fn len(&self) -> usize {
        self.group.cells.len()
    }

    pub(super) fn places(&self, digit: Digit) -> Cells {
        self.places[usize::from(digit.bit())]
    }

    pub(super) fn seeing(&self, digit: Digit) -> Cells {
        self.seeing[usize::from(digit.bit())]
    }

    /// The digits that both sets have but cannot both hold, since all their places see each other.
    /// The sets may overlap, but such a digit is never in a cell that they share.
    pub(super) fn contested(&self, other: &Self) -> Digits {
        let shared = (self.group.digits & other.group.digits).iter();
        shared.filter(|&digit| (other.places(digit) - self.seeing(digit)).is_empty()).collect()
    }

    /// The digits that would be eliminated somewhere, if one of the two sets had to hold them.
    pub(super) fn threatened(&self, other: &Self) -> Digits {
        let shared = (self.group.digits & other.group.digits).iter();
        shared.filter(|&digit| !(self.seeing(digit) & other.seeing(digit)).is_empty()).collect()
    }

    /// What is eliminated if each of `digits` is held by one of the two sets.
    pub(super) fn seen_by_both(
        &self,
        other: &Self,
        digits: Digits,
    ) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(|digit| (self.seeing(digit) & other.seeing(digit)).with(digit))
    }

    /// One more place for one of its digits might not see what the others see.
    pub(super) fn rest_on(&self, premises: &mut Premises) {
        premises.cells(self.group.cells.iter());
    }

    pub(super) fn draw(&self, role: Role, picture: &mut Picture) {
        picture.add_units((self.len() > 1).then_some(self.unit), Role::Base);
        for digit in self.group.digits {
            picture.add_candidates(self.places(digit).with(digit), role);
        }
    }
}

/// A set with the letter that an explanation calls it by.
pub(super) type Named<'a> = (char, &'a AlmostLocked);

/// The start of an explanation: what the sets are, and what is special about them.
pub(super) fn introduce(sets: &[Named<'_>], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (name, set) in sets {
        let (cells, digits) = (words::and(set.group.cells.iter()), words::and(set.group.digits));
        let within = if set.len() > 1 { format!(" in {}", set.unit) } else { String::new() };
        write!(f, "Group {name} is {cells}{within}, with the digits {digits}. ")?;
    }
    f.write_str(
        "Each group has one digit more than it has cells, so it holds all its digits but one. ",
    )
}

/// Says why two sets cannot both hold a contested digit.
pub(super) fn explain_contest(
    [(first_name, first), (second_name, second)]: [Named<'_>; 2],
    digit: Digit,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let unit = words::and(shared_unit(first.places(digit) | second.places(digit)));
    write!(
        f,
        "{first_name} and {second_name} cannot both hold {digit}, since all their places for it are in {unit}. "
    )
}

/// The end of an explanation, once it is shown that A or the `last` set holds each of `digits`.
pub(super) fn conclusion(digits: Digits, last: char, eliminations: &[Candidate]) -> String {
    let subject = digits.single().map_or("one of these".into(), |digit| digit.to_string());
    format!(
        "No cell can hold {subject} if it shares a row, column or box with every place for it in A and {last}: {}.",
        words::remove(eliminations)
    )
}

/// Joins the places of a contested digit in two sets.
pub(super) fn draw_contest(sets: [&AlmostLocked; 2], digit: Digit, picture: &mut Picture) {
    if let [Some(from), Some(to)] = sets.map(|set| set.places(digit).with(digit).next()) {
        picture.add_link(from, to, false);
    }
}
