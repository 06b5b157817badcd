use proptest::prelude::*;

use super::chain::are_weakly_linked;
use super::easiest::{Choice, Form, choose, choose_with};
use super::graph::{Graph, Links};
use super::{Memory, alternating, cycles, easiest, remote_pairs, x_chains, xy_chains};
use crate::logic::classic::Marks;
use crate::logic::{Logic, Step, TeachingOrder, Technique};
use crate::puzzle::samples::{any_puzzle, grid, minimal, seeded};
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Digit, Grid, Position, Shape};

/// An empty grid in which each of these cells, as row and column from 1, has only these digits.
fn with_cells(cells: &[(u8, u8, [u8; 2])]) -> Position {
    let mut position = Position::new(&Grid::empty(Shape::CLASSIC));
    for &(row, column, kept) in cells {
        for digit in Shape::CLASSIC.digits().filter(|digit| !kept.contains(&digit.get())) {
            position.strike(Candidate::new(Cell::new(row - 1, column - 1), digit));
        }
    }
    position
}

/// An empty grid in which each of these rows has 5 only in these columns.
fn with_fives(rows: &[(u8, [u8; 2])]) -> Position {
    let mut position = Position::new(&Grid::empty(Shape::CLASSIC));
    for &(row, kept) in rows {
        for column in (1..=9).filter(|column| !kept.contains(column)) {
            position.strike(Candidate::new(Cell::new(row - 1, column - 1), Digit::new(5).unwrap()));
        }
    }
    position
}

fn first(mut steps: impl Iterator<Item = Step>) -> String {
    steps.next().unwrap().to_string()
}

fn rated(position: &Position) -> (Technique, u8) {
    let rated = easiest(&Marks::of(position), 0, &mut Memory::default()).unwrap();
    (rated.technique.unwrap(), rated.tenths)
}

fn easiest_step(position: &Position) -> Option<Step> {
    let graph = Graph::of(position);
    choose(&graph, &mut Memory::default())?.step(&graph)
}

#[test]
fn an_x_chain_is_told_link_by_link() {
    let position = with_fives(&[(1, [1, 4]), (5, [1, 5])]);
    assert_eq!(
        first(x_chains(&position)),
        "If r1c4 is not 5, then r1c1 is 5 (the only other 5 in row 1), so r5c1 is not 5 (same \
         column), so r5c5 is 5 (the only other 5 in row 5). So r1c4 or r5c5 is 5, and no cell that \
         shares a row, column or box with both can be: remove 5 from r2c5, r3c5, r4c4 and r6c4."
    );
    assert_eq!(rated(&position), (Technique::XChain, 66));
}

#[test]
fn an_open_chain_of_cells_rates_as_mixed() {
    let position = with_cells(&[(1, 1, [1, 2]), (1, 5, [2, 3]), (5, 5, [3, 4]), (5, 9, [4, 1])]);
    assert!(first(xy_chains(&position)).ends_with("remove 1 from r1c9 and r5c1."));
    let step = easiest_step(&position).unwrap();
    assert_eq!(rated(&position), (Technique::XyChain, 72));
    assert!(
        step.to_string().starts_with("If r1c9 is 1, then r1c1 is not 1 (same row), so r1c1 is 2")
    );
    assert_eq!(step.picture().links().len(), 9);
}

#[test]
fn a_loop_acts_along_every_weak_link() {
    let position = with_cells(&[(1, 1, [1, 2]), (1, 5, [2, 3]), (5, 5, [3, 4]), (5, 1, [4, 1])]);
    let steps = Vec::from_iter(cycles(&position));
    assert_eq!((steps.len(), steps[0].eliminations().len()), (1, 4 * 7));
    assert_eq!(rated(&position), (Technique::Cycle, 66));
}

#[test]
fn a_remote_pair_removes_both_digits() {
    let position = with_cells(&[(1, 1, [1, 2]), (1, 5, [1, 2]), (5, 5, [1, 2]), (5, 9, [1, 2])]);
    assert_eq!(
        first(remote_pairs(&position)),
        "Each of r1c1, r1c5, r5c5 and r5c9 can only be 1 or 2, and shares a row, column or box \
         with the next, so they take the two digits in turn: r1c1 and r5c5 hold one, and r1c5 and \
         r5c9 the other. A cell that shares a row, column or box with a cell of each kind can be \
         neither: remove 1 and 2 from r1c9 and r5c1."
    );
}

#[test]
fn a_grid_of_nothing_but_strong_links_is_searched_to_the_end() {
    let cells = Shape::CLASSIC.cells().map(|cell| (cell.row() + 1, cell.column() + 1, [1, 2]));
    let position = with_cells(&Vec::from_iter(cells));
    let mut steps = remote_pairs(&position).chain(cycles(&position)).chain(alternating(&position));
    assert!(steps.all(|step| step.to_string().ends_with('.')));
    assert!(easiest_step(&position).is_some());
}

/// The easiest chain, by a search for every form and length from every candidate.
fn choose_slowly(graph: &Graph) -> Option<Choice> {
    let mut choices = Vec::new();
    for (links, length) in [Links::X, Links::Y, Links::Mixed]
        .into_iter()
        .flat_map(|links| (1..16).map(move |length| (links, length)))
    {
        let forms: &[_] = if links == Links::Y {
            &[Form::Loop]
        } else {
            &[Form::Loop, Form::Refutation, Form::Proof]
        };
        for node in &graph.nodes {
            choices
                .extend(forms.iter().map(|&form| Choice::new(links, form, length, node.candidate)));
        }
    }
    choices.sort_unstable();
    choices.into_iter().find(|choice| choice.step(graph).is_some())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_quick_search_chooses_as_a_slow_one_does(line in minimal()) {
        let mut position = Position::new(&grid(&line));
        let basic = TeachingOrder::new(position.puzzle(), Logic::Basic, Clock::start(None));
        let mut memory = Memory::default();
        for _ in 0..4 {
            while let Some(step) = basic.next_step(&position, Clock::start(None)) {
                position.apply(&step);
            }
            let graph = Graph::of(&position);
            let choice = choose(&graph, &mut memory);
            prop_assert_eq!(choice, choose_slowly(&graph));
            prop_assert_eq!(choice, choose_with::<12>(&graph, &mut Memory::default()));
            let Some(step) = easiest_step(&position) else { break };
            position.apply(&step);
        }
    }

    /// Some of these have no solution, and some have many.
    #[test]
    fn links_are_real_and_take_turns(line in any_puzzle()) {
        let position = Position::new(&grid(&line));
        for step in alternating(&position).chain(easiest_step(&position)) {
            let picture = step.picture();
            prop_assert!(picture.links().iter().all(|link| are_weakly_linked(link.from(), link.to())));
            for pair in picture.links().windows(2) {
                prop_assert!(pair[0].to() == pair[1].from() && pair[0].is_strong() != pair[1].is_strong());
            }
        }
    }
}
