use proptest::prelude::*;

use super::{Logic, Technique, words};
use crate::position::Position;
use crate::samples::{Shuffle, grid, seeded, solvable};
use crate::{Candidate, Cell, Digit, solutions};

/// Removes clues while the puzzle stays unique, so that it needs more than singles.
fn minimal(line: &str) -> String {
    (0..81).fold(line.to_owned(), |line, cell| {
        let fewer = format!("{}.{}", &line[..cell], &line[cell + 1..]);
        if solutions(&grid(&fewer)).nth(1).is_none() { fewer } else { line }
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_step_is_unsound(full in solvable(81..=81), shuffle in Shuffle::any()) {
        let solution = grid(&shuffle.apply(&full));
        let mut position = Position::new(&grid(&shuffle.apply(&minimal(&full))));
        let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
        while let Some(next) = Logic::Basic.next_step(&position) {
            for &technique in Technique::ALL {
                for step in technique.steps(&position) {
                    prop_assert_eq!(step.technique(), technique);
                    prop_assert!(step.placements().iter().all(is_true), "{step}");
                    prop_assert!(!step.eliminations().iter().any(is_true), "{step}");
                }
            }
            next.apply(&mut position, &mut drop);
        }
    }
}

#[test]
fn removals_are_grouped_the_shorter_way() {
    let remove = |candidates: &[(u8, u8)]| {
        let candidate =
            |&(column, digit)| Candidate::new(Cell::new(0, column), Digit::new(digit).unwrap());
        words::remove(&Vec::from_iter(candidates.iter().map(candidate)))
    };
    assert_eq!(remove(&[(0, 3), (1, 3), (4, 3)]), "remove 3 from r1c1, r1c2 and r1c5");
    assert_eq!(remove(&[(0, 3), (0, 4), (1, 3), (1, 4)]), "remove 3 and 4 from r1c1 and r1c2");
    assert_eq!(
        remove(&[(0, 1), (0, 2), (1, 2), (1, 3)]),
        "remove 1 and 2 from r1c1, and 2 and 3 from r1c2"
    );
}
