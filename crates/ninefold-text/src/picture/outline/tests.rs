use ninefold::logic::Logic;
use ninefold::search::Method;

use super::*;
use ninefold_api::search::{Plan, record_tree};

const PUZZLES: [&str; 3] = [
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
];

/// Checks trees of all kinds: solved and cut short, from no guess to many thousands.
fn check(property: impl Fn(&Node, &Outline, u64)) {
    for puzzle in PUZZLES {
        for &method in Method::ALL {
            let most = if method == Method::Backtrack { 100_000 } else { 2_000 };
            for limit in [0, 1, SMALL, SMALL + 1, most] {
                let (logic, max_guesses) = (Logic::Singles, Some(limit));
                let plan = Plan { method, logic, seed: 1, max_guesses, timeout: None };
                let (tree, run) = record_tree(&plan, &puzzle.parse().unwrap());
                property(&tree, &Outline::new(&tree), run.stats.guesses());
            }
        }
    }
}

#[test]
fn every_guess_is_in_one_shape_and_small_trees_are_whole() {
    check(|_, outline, guesses| {
        let contents = outline.shapes.iter().map(|shape| shape.content);
        assert_eq!(contents.clone().map(Content::guesses).sum::<u64>(), guesses);
        assert!(guesses > SMALL || !contents.clone().any(Content::is_folded));
    });
}

#[test]
fn shapes_keep_apart_within_the_budget_and_the_path_is_straight() {
    check(|_, Outline { shapes, is_small }, _| {
        for (index, shape) in shapes.iter().enumerate() {
            let mut row = shapes[..index].iter().filter(|other| other.depth == shape.depth);
            assert!(row.all(|other| (other.centre - shape.centre).abs() >= PITCH));
            assert!(shape.centre >= 0 && (*is_small || shape.centre < MOST_COLUMNS * PITCH));
            assert!(!shape.content.stands() || shape.centre == shapes[0].centre);
        }
        assert!(shapes.len() <= MOST_SHAPES);
    });
}

#[test]
fn a_large_tree_is_not_kept() {
    fn count(node: &Node) -> usize {
        1 + node.children.iter().map(count).sum::<usize>()
    }
    check(|tree, _, _| assert!(count(tree) < 5_000, "{}", count(tree)));
}
