//! A jigsaw's regions. Two that touch trade a cell each, again and again, while both stay in one piece
//! and compact.

use super::super::fill;
use super::super::rng::SeededRng;
use super::{solution, value};
use crate::{Cell, Grid, Rule, Shape};

/// Up to this side most layouts have a solution that is soon found. Above it, a solution comes first.
const LONGEST_FREE_SIDE: u8 = 9;

/// How much longer than a box's the outline of a region may be.
const SLACK: usize = 6;

struct Layout {
    shape: Shape,
    /// By cell.
    labels: Vec<u8>,
}

/// A full grid with the rules of `blank`, and regions.
pub(super) fn solved_jigsaw(blank: &Grid, rng: &mut SeededRng) -> Option<Grid> {
    let shape = blank.shape();
    let mut layout = Layout::plain(shape);
    if shape.side() <= LONGEST_FREE_SIDE {
        layout.shuffle(rng, 6, |_, _| true);
        return solution::random(&blank.with_rules(Rule::jigsaw(&layout.labels)).ok()?, rng);
    }
    let solved = match blank.is_variant() {
        true => solution::random(&blank.with_rules(Rule::jigsaw(&layout.labels)).ok()?, rng)?,
        false => fill::solution(shape, rng),
    };
    layout.shuffle(rng, 400, |a, b| value(&solved, a) == value(&solved, b));
    Some(solved.under(blank.with_rules(Rule::jigsaw(&layout.labels)).ok()?.rule_set()))
}

impl Layout {
    /// The boxes; or with none, stretches of a path that winds through bands of rows.
    fn plain(shape: Shape) -> Self {
        let side = shape.side();
        let height = if shape.has_boxes() { shape.box_height() } else { side.isqrt() };
        let mut path = Vec::from_iter(shape.cells());
        path.sort_by_key(|cell| {
            let band = cell.row() / height;
            let along = if band % 2 == 0 { cell.column() } else { side - 1 - cell.column() };
            (band, along, if along % 2 == 0 { cell.row() } else { side - cell.row() })
        });
        let mut labels = vec![0; path.len()];
        (0..).zip(path.chunks(side.into())).for_each(|(label, cells)| {
            cells.iter().for_each(|&cell| labels[shape.index_of(cell)] = label)
        });
        Self { shape, labels }
    }

    /// Tries so many trades for each cell.
    fn shuffle(
        &mut self,
        rng: &mut SeededRng,
        tries: usize,
        may_trade: impl Fn(Cell, Cell) -> bool,
    ) {
        let (shape, count) = (self.shape, self.labels.len());
        let longest = 2 * (4 * usize::from(shape.side()) - 1).isqrt() + 2 + SLACK;
        let mut regions = vec![Vec::new(); shape.side().into()];
        shape.cells().for_each(|cell| regions[usize::from(self.label(cell))].push(cell));
        for _ in 0..tries * count {
            let a = shape.cell_at(rng.below(count));
            let Some(beside) = shape.neighbours(a).nth(rng.below(4)) else { continue };
            let [own, other] = [a, beside].map(|cell| self.label(cell));
            let place = rng.below(shape.side().into());
            let b = regions[usize::from(other)][place];
            if own == other
                || !may_trade(a, b)
                || !shape.neighbours(b).any(|it| it != a && self.label(it) == own)
            {
                continue;
            }
            let mut traded = [own, other].map(|label| regions[usize::from(label)].clone());
            traded[0].iter_mut().filter(|it| **it == a).for_each(|it| *it = b);
            traded[1][place] = a;
            let before = [own, other].map(|label| self.outline(&regions[usize::from(label)]));
            self.labels.swap(shape.index_of(a), shape.index_of(b));
            if (0..2).all(|at| {
                self.outline(&traded[at]) <= longest.max(before[at]) && self.is_whole(&traded[at])
            }) {
                [regions[usize::from(own)], regions[usize::from(other)]] = traded;
            } else {
                self.labels.swap(shape.index_of(a), shape.index_of(b));
            }
        }
    }

    fn label(&self, cell: Cell) -> u8 {
        self.labels[self.shape.index_of(cell)]
    }

    fn joined(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.shape.neighbours(cell).filter(move |&it| self.label(it) == self.label(cell))
    }

    fn outline(&self, region: &[Cell]) -> usize {
        region.iter().map(|&cell| 4 - self.joined(cell).count()).sum()
    }

    fn is_whole(&self, region: &[Cell]) -> bool {
        let (mut reached, mut next) = (vec![region[0]], 0);
        while let Some(&cell) = reached.get(next) {
            for other in self.joined(cell) {
                if !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == region.len()
    }
}
