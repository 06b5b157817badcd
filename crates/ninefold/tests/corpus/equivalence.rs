//! The 17-clue collection has one puzzle of each class.

use ninefold::Grid;
use ninefold::equivalence::{Key, KeySet, Transformation};

use crate::lines;

pub(crate) fn the_17_clue_puzzles_stay_apart() {
    let (lines, mut seen) = (lines("speed/17-clue.txt"), KeySet::new());
    let puzzles = Vec::from_iter(lines.iter().filter_map(|line| line.parse::<Grid>().ok()));
    assert_eq!(puzzles.len(), 49_158);
    for (index, puzzle) in (0..).zip(&puzzles) {
        let shuffled = Transformation::random(puzzle.shape(), 1, index, 0).apply(puzzle).unwrap();
        assert!(seen.insert(Key::of(puzzle)) && seen.contains(&Key::of(&shuffled)), "{puzzle}");
    }
}
