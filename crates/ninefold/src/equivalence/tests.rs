use super::*;
use crate::generate::Generator;
use crate::generate::rng::SeededRng;
use crate::{Candidate, Cell, Digit, Rule, Shape};

/// The 1,296 orders of nine lines that keep each three together.
fn orders() -> Vec<[usize; 9]> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let parts = [1, 6, 36, 216].map(|unit| threes[number / unit % 6]);
        std::array::from_fn(|it| 3 * parts[3][it / 3] + parts[it / 3][it % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 arrangements, each as far as it is no greater than the least.
fn brute_force(cells: &[u8]) -> Vec<u8> {
    let (orders, mut least) = (orders(), vec![10; 81]);
    for (across, down) in [(1, 9), (9, 1)] {
        for (rows, columns) in orders.iter().flat_map(|a| orders.iter().map(move |b| (a, b))) {
            let (mut labels, mut used) = ([0; 10], 0);
            for place in 0..81 {
                let digit =
                    usize::from(cells[rows[place / 9] * down + columns[place % 9] * across]);
                if digit != 0 && labels[digit] == 0 {
                    used += 1;
                    labels[digit] = used;
                }
                if labels[digit] > least[place] {
                    break;
                } else if labels[digit] < least[place] {
                    least[place..].fill(10);
                    least[place] = labels[digit];
                }
            }
        }
    }
    least
}

/// Grids with every number of clues, in random cells or whole lines; and some whose digits clash.
fn samples(count: u64) -> impl Iterator<Item = Grid> {
    let regular = (0..81).map(|it| (it / 27 + it / 9 % 3 * 3 + it % 9) % 9 + 1);
    let regular = Grid::from_sound_values(Shape::CLASSIC, &Vec::from_iter(regular));
    (0..count).map(move |index| {
        let (mut rng, made) =
            (SeededRng::new(1, index), Generator::new(1).generate(index).unwrap());
        let mut grid = if index % 5 == 0 { regular.clone() } else { made.solution().clone() };
        let (share, lines) = ([81, 4, 12, 20, 30, 50, 75][index as usize % 7], rng.below(1 << 18));
        for cell in Shape::CLASSIC.cells() {
            let is_in_gap = lines >> cell.row() & lines >> (9 + cell.row()) & 1 == 1;
            if rng.below(81) >= share || index % 3 == 1 && is_in_gap {
                grid.set(cell, None);
            } else if index % 11 == 10 {
                grid.set(cell, Digit::new(1 + rng.below(3) as u8));
            }
        }
        grid
    })
}

#[test]
fn minlex_is_the_least_of_all_arrangements() {
    for grid in samples(44) {
        assert_eq!(minlex(&grid).unwrap().values(), brute_force(grid.values()), "{grid}");
    }
}

#[test]
fn every_shuffle_has_the_same_minlex() {
    for (index, grid) in (0..).zip(samples(400).chain([Grid::empty(Shape::CLASSIC)])) {
        let form = minlex(&grid);
        for copy in 0..5 {
            let shuffled = Transformation::random(Shape::CLASSIC, 3, index, copy).apply(&grid);
            assert_eq!(minlex(&shuffled.unwrap()), form, "{grid}");
        }
    }
}

#[test]
fn a_solution_moves_with_its_puzzle_at_any_size() {
    for shape in ["2x2", "2x3", "3x2", "3x3", "2x5"].map(|it| it.parse().unwrap()) {
        let made = Generator::new(1).shape(shape).generate(0).unwrap();
        // A mark must stand in for the clue that is taken out.
        let (mut puzzle, clue) = (made.puzzle().clone(), made.puzzle().clues().next().unwrap());
        puzzle.set(clue.cell, None);
        let others = shape.digits().filter(|&digit| digit != clue.digit);
        others.for_each(|digit| puzzle.forbid(Candidate::new(clue.cell, digit)));
        for copy in 0..6 {
            let change = Transformation::random(shape, 1, 0, copy);
            let outcome = crate::solve(&change.apply(&puzzle).unwrap());
            assert_eq!(outcome.status(), crate::Status::Unique);
            let moved = change.apply(made.solution()).unwrap();
            assert_eq!(outcome.solution().unwrap().values(), moved.values());
        }
    }
}

#[test]
fn other_puzzles_are_compared_exactly() {
    let with = |rules: &str| {
        Grid::empty(Shape::CLASSIC).with_rules(Rule::parse_list(rules).unwrap()).unwrap()
    };
    let mut marked = Grid::empty(Shape::CLASSIC);
    marked.forbid(Candidate::new(Cell::new(0, 0), Digit::new(1).unwrap()));
    let small = ["1...............", "2..............."].map(|it| it.parse().unwrap());
    let boxes = ["2x3", "3x2"].map(|it| Grid::empty(it.parse().unwrap()));
    let others = [with("diagonal"), with("cage 3 r1c1 r1c2, odd r5c5"), marked];
    let mut seen = KeySet::new();
    assert!(seen.insert(Key::of(&Grid::empty(Shape::CLASSIC))));
    for grid in small.iter().chain(&boxes).chain(&others) {
        let key = Key::of(grid);
        assert!(minlex(grid).is_none() && key.is_exact() && !seen.contains(&key));
        assert!(seen.insert(key.clone()) && !seen.insert(key));
    }
    assert!(seen.contains(&Key::of(&with("odd r5c5, cage 3 r1c1 r1c2"))));
    assert!(Transformation::random(Shape::CLASSIC, 1, 0, 0).apply(&others[0]).is_none());
}
