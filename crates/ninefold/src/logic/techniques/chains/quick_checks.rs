//! Tests that rule out a whole kind of chain for much less than a search for it.
//!
//! Removing candidates makes no weak link and no victim. So where there was no chain, a new one
//! needs a new strong link.

use super::graph::Graph;
use crate::logic::classic::{self, Cells, Marks, PEERS, UNITS};
use crate::puzzle::set::Set;
use crate::{Candidate, Shape};

/// What one step of a puzzle's rating leaves for the next.
#[derive(Default)]
pub(in crate::logic) struct Memory {
    /// By digit: the units of its strong links when it last had no X-chain.
    linked_units: [u32; 9],
    /// The two-candidate cells when they last made no loop.
    pub(super) pairs: Cells,
}

impl Memory {
    /// Whether some digit has an X-chain that removes something.
    pub(super) fn has_x_chain(&mut self, graph: &Graph) -> bool {
        let units = graph.linked_units.into_iter().zip(&mut self.linked_units);
        Shape::CLASSIC.digits().zip(units).any(|(digit, (units, before))| {
            let has_chain = units & !*before != 0 && has_x_chain(graph.marks.cells(digit).0, units);
            *before = if has_chain { *before } else { units };
            has_chain
        })
    }

    /// Whether two-candidate cells could make a loop that removes something.
    pub(super) fn may_have_loop_of_cells(&self, marks: &Marks) -> bool {
        let cells = cells_on_loops(marks, marks.cells_with_count(2));
        let has_victim = |places: Cells| !((places & cells).seeing_two() & places).is_empty();
        !(cells - self.pairs).is_empty()
            && Shape::CLASSIC.digits().any(|digit| has_victim(marks.cells(digit)))
    }
}

/// `units` are those in which the digit has two `places`.
fn has_x_chain(places: u128, units: u32) -> bool {
    let (mut pairs, mut count) = ([0; 27], 0);
    for unit in Set::<u8>::from_bits(units.into()) {
        pairs[count] = places & UNITS[usize::from(unit)];
        count += 1;
    }
    // For each end of a strong link: the cells that lose the digit if that end does.
    let (mut ends, mut lost, mut linked) = ([0; 54], [0; 54], 0);
    for (index, pair) in pairs[..count].iter().enumerate() {
        let [low, high] = classic::ends(*pair);
        (ends[linked], lost[linked]) = (low, PEERS[high]);
        (ends[linked + 1], lost[linked + 1]) = (high, PEERS[low]);
        // A pair in a line may be known already from its box.
        linked +=
            2 * usize::from(!pairs[..index].iter().fold(false, |known, it| known | (it == pair)));
    }
    let lost = &mut lost[..linked];
    for (via, &end) in ends[..linked].iter().enumerate() {
        let (cell, onward) = (1 << end, lost[via]);
        lost.iter_mut()
            .for_each(|lost| *lost |= onward & u128::from(*lost & cell != 0).wrapping_neg());
    }
    ends.iter().zip(lost).fold(0, |victims, (&end, lost)| victims | PEERS[end] & *lost) & places
        != 0
}

/// Whether a loop among these two-candidate `cells` could remove `victim`.
pub(super) fn may_loop_against(marks: &Marks, cells: Cells, victim: Candidate) -> bool {
    let Candidate { cell: victim, digit } = victim;
    let cells = cells_on_loops(marks, cells - Cells::only(victim));
    let ends = cells & marks.cells(digit) & Cells::peers(victim);
    !ends.is_empty() && ends.single().is_none()
}

/// At least those of some two-candidate `cells` that are on a loop among them that removes something.
fn cells_on_loops(marks: &Marks, mut cells: Cells) -> Cells {
    loop {
        let before = cells;
        for cell in before.iter() {
            let mut places = marks.digits(cell).iter().map(|digit| marks.cells(digit));
            let [one, other] =
                [(); 2].map(|()| places.next().unwrap_or_default() & Cells::peers(cell));
            // A loop of two cells is a naked pair.
            let removes_nothing = |twin| ((one | other) & Cells::peers(twin)).is_empty();
            let is_idle_pair = ((one | other) & cells).single().is_some_and(removes_nothing);
            if (one & cells).is_empty() | (other & cells).is_empty() | is_idle_pair {
                cells = cells - Cells::only(cell);
            }
        }
        if cells == before {
            return cells;
        }
    }
}
