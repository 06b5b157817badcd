//! Proper puzzles, copied with one slip.

use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::super::slips::neighbours;
use super::*;

const SLIPS: usize = 1200;
const SLIPS_PER_PUZZLE: usize = 4;

/// The same on every run.
struct Dice(TestRunner);

impl Dice {
    fn draw<S: Strategy>(&mut self, strategy: S) -> S::Value {
        strategy.new_tree(&mut self.0).unwrap().current()
    }

    fn pick<T>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.draw(0..items.len())))
    }

    /// It has `fewest` clues or more, and otherwise as few as its symmetry allows.
    fn puzzle(&mut self, symmetry: Symmetry, fewest: usize) -> Grid {
        let (full, shape) = (grid(&self.draw(full_grid())), Shape::CLASSIC);
        let cells = self.draw(Just(Vec::from_iter(shape.cells())).prop_shuffle());
        cells.into_iter().fold(full, |puzzle, cell| {
            let fewer = symmetry.orbit(shape, cell).fold(puzzle.clone(), |g, it| without(&g, it));
            if fewer.clues().count() >= fewest && is_proper(&fewer) { fewer } else { puzzle }
        })
    }

    /// A copy of `puzzle` that a fix of this kind would mend, and the cell that has gone wrong.
    fn slip(&mut self, puzzle: &Grid, kind: FixKind) -> Option<(Grid, Cell)> {
        let (shape, clue) = (puzzle.shape(), self.pick(puzzle.clues())?);
        let is_blank = |&cell: &Cell| puzzle.get(cell).is_none();
        let (cell, digit) = match kind {
            FixKind::Add => (clue.cell, None),
            FixKind::Change => (clue.cell, self.pick(shape.digits())),
            FixKind::Move => {
                (self.pick(neighbours(shape, clue.cell).filter(is_blank))?, Some(clue.digit))
            }
            FixKind::Remove | FixKind::Total => {
                (self.pick(shape.cells().filter(is_blank))?, Some(clue.digit))
            }
        };
        let mut copy =
            if kind == FixKind::Remove { puzzle.clone() } else { without(puzzle, clue.cell) };
        copy.set(cell, digit);
        (!is_proper(&copy)).then_some((copy, cell))
    }
}

/// Checks that each slip is found and each fix works. Returns the share of slips that are ranked
/// first: among the suspects if there are any, else among the fixes of their group.
fn share_ranked_first(kind: FixKind, styles: &[(Symmetry, usize)], slips: usize) -> f64 {
    let (mut dice, mut firsts) = (Dice(TestRunner::new(seeded(1))), Vec::new());
    for &(symmetry, fewest) in styles.iter().cycle() {
        let puzzle = dice.puzzle(symmetry, fewest);
        for (copy, cell) in (0..SLIPS_PER_PUZZLE).filter_map(|_| dice.slip(&puzzle, kind)) {
            let diagnosis = Checker::new().limit(2).diagnose(&copy);
            let fixes = diagnosis.fixes().iter();
            assert!(fixes.clone().all(|fix| is_proper(&fix.applied_to(&copy))), "{copy}");
            let mut group = fixes.filter(|fix| kind == FixKind::Add || fix.kind() != FixKind::Add);
            let rank = group.position(|fix| fix.applied_to(&copy) == puzzle);
            assert!(rank.is_some(), "{copy} is not mended to {puzzle}");
            assert_eq!(diagnosis.suspects().contains(&cell), !is_solvable(&copy), "{copy}");
            firsts.push(diagnosis.suspects().first().map_or(rank == Some(0), |&it| it == cell));
        }
        if firsts.len() >= slips {
            break;
        }
    }
    firsts.iter().filter(|&&is_first| is_first).count() as f64 / firsts.len() as f64
}

const KINDS: [FixKind; 4] = [FixKind::Add, FixKind::Change, FixKind::Move, FixKind::Remove];

#[test]
fn the_true_clue_is_always_found_and_mostly_first() {
    let styles = [
        (Symmetry::None, 0),
        (Symmetry::None, 30),
        (Symmetry::Rotate180, 0),
        (Symmetry::Rotate180, 32),
        (Symmetry::Diagonal, 0),
    ];
    for kind in KINDS {
        let share = share_ranked_first(kind, &styles, SLIPS);
        assert!(share > 0.6, "{kind:?}: {share}");
    }
}

#[test]
fn symmetry_gives_a_moved_or_stray_clue_away() {
    for kind in [FixKind::Move, FixKind::Remove] {
        let share = share_ranked_first(kind, &[(Symmetry::Rotate180, 0)], 200);
        assert!(share > 0.95, "{kind:?}: {share}");
    }
}
