//! Multi-colouring: two sets of linked places of one digit, whose colours see each other.

use std::fmt;

use super::{Coloring, colorings, seen_from};
use crate::Shape;
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;

const NAMES: [[char; 2]; 2] = [['A', 'B'], ['C', 'D']];

#[derive(Clone, Debug)]
struct MultiColoring {
    colorings: [Coloring; 2],
    /// Each is a colour of the first and one of the second that see each other.
    bridges: Vec<[usize; 2]>,
}

pub(in crate::logic) fn multi(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let mut found = Vec::new();
    for digit in Shape::CLASSIC.digits() {
        let all = colorings(&marks, digit);
        for (index, second) in all.iter().enumerate() {
            for first in &all[..index] {
                let targets = |&[a, b]: &[usize; 2]| {
                    seen_from(first.colors[1 - a])
                        & seen_from(second.colors[1 - b])
                        & marks.cells(digit)
                };
                let mut bridges = vec![[0, 0], [0, 1], [1, 0], [1, 1]];
                bridges.retain(|bridge @ &[a, b]| {
                    !(seen_from(first.colors[a]) & second.colors[b]).is_empty()
                        && !targets(bridge).is_empty()
                });
                let targets =
                    bridges.iter().map(targets).fold(Cells::EMPTY, |all, more| all | more);
                if !targets.is_empty() {
                    let pattern =
                        MultiColoring { colorings: [first.clone(), second.clone()], bridges };
                    found.push((
                        first.links.len() + second.links.len(),
                        pattern,
                        targets.with(digit),
                    ));
                }
            }
        }
    }
    found.sort_by_cached_key(|&(links, ..)| links);
    distinct(
        found.into_iter().filter_map(|(_, pattern, targets)| Step::eliminate(pattern, targets)),
    )
}

impl MultiColoring {
    /// Two cells of these colours that see each other.
    fn span(&self, [a, b]: [usize; 2]) -> Cells {
        let (near, far) = (self.colorings[0].colors[a], self.colorings[1].colors[b]);
        let near = Cells::from_iter((near & seen_from(far)).iter().take(1));
        near | (far & seen_from(near)).iter().take(1).collect()
    }
}

impl Pattern for MultiColoring {
    fn technique(&self) -> Technique {
        Technique::MultiColoring
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = self.colorings[0].digit;
        for (coloring, [one, other]) in self.colorings.iter().zip(NAMES) {
            let (pairs, groups) = (coloring.pairs(), coloring.groups());
            write!(
                f,
                "The {digit} fits only in {pairs}. So it fills {groups}: call them {one} and {other}. "
            )?;
        }
        for &[a, b] in &self.bridges {
            let (span, one, other) =
                (words::and(self.span([a, b]).iter()), NAMES[0][1 - a], NAMES[1][1 - b]);
            write!(
                f,
                "{span} cannot both be {digit}, so it fills {one} or {other}, and no cell that shares a row, column or box with a cell of each can be {digit}. "
            )?;
        }
        write!(f, "So {}.", words::remove(step.eliminations()))
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.colorings.iter().for_each(|coloring| coloring.rest_on(premises));
    }

    fn draw(&self, picture: &mut Picture) {
        self.colorings[0].draw([Role::On, Role::Off], picture);
        self.colorings[1].draw([Role::Base, Role::Cover], picture);
        for &bridge in &self.bridges {
            let mut ends = self.span(bridge).with(self.colorings[0].digit);
            if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                picture.add_link(from, to, false);
            }
        }
    }
}
