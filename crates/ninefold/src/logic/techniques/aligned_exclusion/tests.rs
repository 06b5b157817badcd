use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{pairs, triplets};
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks};
use crate::puzzle::samples::{grid, minimal, seeded};
use crate::{Candidate, Cell, Grid, Position, Shape};

/// The rule as it is stated: try every way to fill `group`.
fn excluded(position: &Position, group: &[Cell]) -> Vec<Candidate> {
    let sees = |one: Cell, other: Cell| Cells::peers(one).contains(other);
    let marks = |cell| position.marks(cell).map(move |digit| Candidate::new(cell, digit));
    let is_narrow = |cell| (2..=group.len()).contains(&marks(cell).count());
    let common = Cells::from_iter(group.iter().copied()).common_peers();
    let witnesses = Vec::from_iter(common.iter().filter(|&cell| is_narrow(cell)));
    let is_linked = |&one: &Cell| is_narrow(one) && group.iter().any(|&other| sees(one, other));
    if witnesses.len() < 2 || (group.len() == 3 && !group.iter().any(is_linked)) {
        return Vec::new();
    }
    let mut ways: Vec<Vec<Candidate>> = vec![Vec::new()];
    for &cell in group {
        let longer = ways.iter().flat_map(|way| {
            let fits = |new: &Candidate| {
                !way.iter().any(|old| old.digit == new.digit && sees(old.cell, cell))
            };
            marks(cell).filter(fits).map(|new| [&way[..], &[new]].concat())
        });
        ways = longer.collect();
    }
    ways.retain(|way| {
        let is_free = |mark: Candidate| way.iter().all(|used| used.digit != mark.digit);
        witnesses.iter().all(|&witness| marks(witness).any(is_free))
    });
    let all = group.iter().flat_map(|&cell| marks(cell));
    all.filter(|mark| !ways.iter().any(|way| way.contains(mark))).collect()
}

fn effects(steps: impl Iterator<Item = Step>) -> BTreeSet<Vec<Candidate>> {
    steps.map(|step| step.eliminations().to_vec()).collect()
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_search_finds_just_what_the_rule_says(line in minimal()) {
        let position = Position::new(&grid(&line));
        let open = Vec::from_iter(position.blank_cells().filter(|&cell| position.marks(cell).count() > 1));
        let mut expected = [BTreeSet::new(), BTreeSet::new()];
        for (i, &first) in open.iter().enumerate() {
            for (j, &second) in open.iter().enumerate().skip(i + 1) {
                expected[0].insert(excluded(&position, &[first, second]));
                let groups = open[j + 1..].iter().map(|&third| [first, second, third]);
                expected[1].extend(groups.map(|group| excluded(&position, &group)));
            }
        }
        expected.iter_mut().for_each(|effects| effects.retain(|effect| !effect.is_empty()));
        prop_assert_eq!([effects(pairs(&Marks::of(&position))), effects(triplets(&Marks::of(&position)))], expected);
    }
}

#[test]
fn a_pair_is_explained() {
    let mut position = Position::new(&Grid::empty(Shape::CLASSIC));
    for (cell, kept) in [((0, 0), [1, 2]), ((0, 4), [1, 3]), ((4, 0), [2, 3])] {
        let cell = Cell::new(cell.0, cell.1);
        let struck = position.marks(cell).filter(|digit| !kept.contains(&digit.get()));
        struck.for_each(|digit| position.strike(Candidate::new(cell, digit)));
    }
    assert_eq!(
        pairs(&Marks::of(&position)).next().unwrap().to_string(),
        "If r5c5 held 3, r1c1 would have to hold 1, leaving nothing for r1c5 (which must be 1 or \
         3); or 2, leaving nothing for r5c1 (which must be 2 or 3). No cell can go without a digit, \
         so remove 3 from r5c5."
    );
}
