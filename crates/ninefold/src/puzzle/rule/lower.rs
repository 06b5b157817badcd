//! Turns each kind of rule into the few constraints that the engine knows.

use ninefold_simd::variant::{Constraint, Relation};

use super::{Rule, RuleKind, units};
use crate::{Cell, Shape};

const EDGES: [(i16, i16); 2] = [(0, 1), (1, 0)];
const CORNERS: [(i16, i16); 2] = [(1, 1), (1, -1)];
const KNIGHT_MOVES: [(i16, i16); 4] = [(1, 2), (2, 1), (1, -2), (2, -1)];

/// Either exempts its cells from both negative rules.
pub(crate) const DOTS: [RuleKind; 2] = [RuleKind::WhiteDot, RuleKind::BlackDot];

/// As many neighbours as the largest grid has.
pub(crate) const MOST_PAIRS: usize = 2 * 16 * 15;

/// Whether two digits fit a kind of rule that binds cells two by two.
pub(crate) fn relates(kind: RuleKind, number: u32, a: u32, b: u32) -> bool {
    use RuleKind::*;
    match kind {
        NonConsecutive | WhiteDotNegative => a.abs_diff(b) != 1,
        BlackDotNegative => a != 2 * b && b != 2 * a,
        XvNegative => a + b != 10 && a + b != 5,
        WhiteDot => a.abs_diff(b) == number,
        BlackDot => a == number * b || b == number * a,
        GreaterThan | Maximum => a > b,
        Minimum | Thermo => a < b,
        SlowThermo => a <= b,
        Whisper => a.abs_diff(b) >= number,
        _ => a == b,
    }
}

/// All that the units do not say, each with the index of its rule.
pub(in crate::puzzle) fn constraints(shape: Shape, rules: &[Rule]) -> Vec<(usize, Constraint)> {
    let mut lowering = Lowering { shape, rules, current: 0, made: Vec::new() };
    for (index, rule) in rules.iter().enumerate() {
        lowering.current = index;
        lowering.lower(rule);
    }
    lowering.made
}

/// Each pair of neighbours that has no rule of these `kinds` between them.
pub(crate) fn unmarked(shape: Shape, rules: &[Rule], kinds: &[RuleKind]) -> Vec<[Cell; 2]> {
    let marks = rules.iter().filter(|rule| kinds.contains(&rule.kind));
    let marks = Vec::from_iter(marks.map(|rule| &rule.cells[..]));
    let is_marked = |&[a, b]: &[Cell; 2]| marks.iter().any(|&it| it == [a, b] || it == [b, a]);
    pairs_apart(shape, &EDGES).filter(|pair| !is_marked(pair)).collect()
}

/// Each cell of a minimum or a maximum, with each neighbour that lacks the same mark.
pub(crate) fn fortress(shape: Shape, rules: &[Rule], rule: &Rule) -> Vec<[Cell; 2]> {
    let is_alike = |cell| rules.iter().any(|it| it.kind == rule.kind && it.cells.contains(&cell));
    let around = |&cell: &Cell| shape.neighbours(cell).map(move |other| [cell, other]);
    rule.cells.iter().flat_map(around).filter(|&[_, other]| !is_alike(other)).collect()
}

fn pairs_apart(shape: Shape, steps: &[(i16, i16)]) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = shape.cells().flat_map(move |cell| {
        steps.iter().filter_map(move |&step| Some([cell, cell.moved(step)?]))
    });
    pairs.filter(move |&[_, other]| shape.contains(other))
}

fn steps(cells: &[Cell], distance: usize) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().zip(cells.iter().skip(distance)).map(|(&a, &b)| [a, b])
}

fn mirrored(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&a, &b)| [a, b])
}

struct Lowering<'a> {
    shape: Shape,
    rules: &'a [Rule],
    current: usize,
    made: Vec<(usize, Constraint)>,
}

impl Lowering<'_> {
    fn lower(&mut self, rule: &Rule) {
        use RuleKind::*;
        let (shape, rules, cells) = (self.shape, self.rules, &rule.cells[..]);
        let (number, (head, tail)) = (rule.number.unwrap_or(0), rule.sides());
        let holds = |a, b| relates(rule.kind, number, a, b);
        match rule.kind {
            Jigsaw | Boxes | NoBoxes | Diagonal | FallingDiagonal | RisingDiagonal | Windoku
            | DisjointGroups => {}
            AntiKnight => self.differ(pairs_apart(shape, &KNIGHT_MOVES)),
            AntiKing => self.differ(pairs_apart(shape, &CORNERS)),
            NonConsecutive => self.pairs(pairs_apart(shape, &EDGES), holds),
            WhiteDotNegative | BlackDotNegative => self.pairs(unmarked(shape, rules, &DOTS), holds),
            XvNegative => self.pairs(unmarked(shape, rules, &[X, V]), holds),
            ExtraRegion | Cage => {
                self.push(Constraint::Distinct(self.indexes(cells)));
                if rule.number.is_some() {
                    self.sum(cells, &[], number);
                }
            }
            Sum | LittleKiller => self.sum(cells, &[], number),
            Arrow => self.arrow(head, tail),
            DoubleArrow => self.sum(&cells[1..cells.len() - 1], &ends(cells), 0),
            Sandwich => {
                self.push(Constraint::Sandwich { cells: self.indexes(cells), total: number })
            }
            RegionSum => self.equal_sums(&self.pieces(cells)),
            Zipper => {
                let middle = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
                let pairs = mirrored(cells).map(Vec::from);
                self.equal_sums(&Vec::from_iter(middle.into_iter().chain(pairs)));
            }
            X => self.sum(cells, &[], 10),
            V => self.sum(cells, &[], 5),
            WhiteDot | BlackDot | GreaterThan | SlowThermo | Whisper => {
                self.pairs(steps(cells, 1), holds)
            }
            Minimum | Maximum => self.pairs(fortress(shape, rules, rule), holds),
            Thermo => {
                self.pairs(steps(cells, 1), holds);
                self.push(Constraint::Distinct(self.different(cells)));
            }
            Palindrome => self.pairs(mirrored(cells), holds),
            Clone => self.pairs(head.iter().zip(tail).map(|(&a, &b)| [a, b]), holds),
            Odd => self.allow(cells, |digit| digit % 2 == 1),
            Even => self.allow(cells, |digit| digit % 2 == 0),
            Renban => {
                self.push(Constraint::Distinct(self.different(cells)));
                self.push(Constraint::Run(self.different(cells)));
            }
            Between => {
                let inner = self.different(&cells[1..cells.len() - 1]);
                self.push(Constraint::Between {
                    ends: ends(cells).map(|it| self.index(it)),
                    inner,
                });
            }
            Entropic => self.classes(cells, 3, |digit| (digit - 1) * 3 / u32::from(shape.side())),
            Modular => self.classes(cells, number as usize, |digit| digit % number),
            Quadruple => {
                let digits = rule.digits.iter().map(|digit| digit.get()).collect();
                self.push(Constraint::Holds { cells: self.indexes(cells), digits });
            }
        }
    }

    fn push(&mut self, constraint: Constraint) {
        self.made.push((self.current, constraint));
    }

    fn index(&self, cell: Cell) -> u8 {
        self.shape.index_of(cell) as u8
    }

    fn indexes(&self, cells: &[Cell]) -> Vec<u8> {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    /// Each cell once, since a loop ends where it began.
    fn different(&self, cells: &[Cell]) -> Vec<u8> {
        let mut indexes = self.indexes(cells);
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }

    fn differ(&mut self, pairs: impl Iterator<Item = [Cell; 2]>) {
        pairs.for_each(|pair| self.push(Constraint::Differ(pair.map(|cell| self.index(cell)))));
    }

    fn allow(&mut self, cells: &[Cell], is_allowed: impl Fn(u32) -> bool) {
        let allowed = (1..=self.shape.side()).filter(|&digit| is_allowed(digit.into()));
        let digits = allowed.fold(0, |digits, digit| digits | 1 << (digit - 1));
        cells
            .iter()
            .for_each(|&cell| self.push(Constraint::Among { cell: self.index(cell), digits }));
    }

    fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(u32, u32) -> bool,
    ) {
        let relation = Relation::new(self.shape.side(), &holds);
        for [a, b] in pairs {
            if a == b {
                self.allow(&[a], |digit| holds(digit, digit));
            } else {
                self.push(Constraint::Pair([self.index(a), self.index(b)], relation));
            }
        }
    }

    /// Any `count` cells in a row are of different classes, so the classes repeat.
    fn classes(&mut self, cells: &[Cell], count: usize, class: impl Fn(u32) -> u32) {
        for distance in 1..count {
            self.pairs(steps(cells, distance), |a, b| class(a) != class(b));
        }
        self.pairs(steps(cells, count), |a, b| class(a) == class(b));
    }

    /// `added` less `taken` is `total`.
    fn sum(&mut self, added: &[Cell], taken: &[Cell], total: u32) {
        let terms = added.iter().map(|&cell| (cell, 1)).chain(taken.iter().map(|&cell| (cell, -1)));
        self.weighted_sum(terms, total);
    }

    fn weighted_sum(&mut self, weighted: impl Iterator<Item = (Cell, i32)>, total: u32) {
        let mut terms: Vec<(u8, i32)> = Vec::new();
        for (cell, weight) in weighted {
            match terms.iter_mut().find(|(known, _)| *known == self.index(cell)) {
                Some((_, sum)) => *sum += weight,
                None => terms.push((self.index(cell), weight)),
            }
        }
        terms.retain(|&(_, weight)| weight != 0);
        self.push(Constraint::Sum { terms, total: total as i32 });
    }

    /// A pill is a decimal number.
    fn arrow(&mut self, pill: &[Cell], shaft: &[Cell]) {
        self.allow(&pill[1..], |digit| digit <= 9);
        let places = pill.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
        self.weighted_sum(shaft.iter().map(|&cell| (cell, 1)).chain(places), 0);
    }

    /// Near pieces are paired though that says nothing more, because the engine then sees further.
    fn equal_sums(&mut self, pieces: &[Vec<Cell>]) {
        const REACH: usize = 6;
        let single = pieces.iter().position(|piece| piece.len() == 1);
        for (index, piece) in pieces.iter().enumerate() {
            let others = match single {
                Some(single) if single == index => &[],
                Some(single) => &pieces[single..=single],
                None => &pieces[index.saturating_sub(REACH)..index],
            };
            others.iter().for_each(|other| self.sum(piece, other, 0));
        }
    }

    /// A line, cut at the borders of the boxes or, if there are none, of the jigsaw.
    fn pieces(&self, line: &[Cell]) -> Vec<Vec<Cell>> {
        let (shape, side) = (self.shape, usize::from(self.shape.side()));
        let jigsaw = self.rules.iter().find(|rule| rule.kind == RuleKind::Jigsaw);
        let region = |cell: Cell| match jigsaw.filter(|_| !units::has_boxes(shape, self.rules)) {
            Some(jigsaw) => jigsaw.cells.iter().position(|&it| it == cell).map(|at| at / side),
            None => shape.units_of(cell).next().map(|unit| unit.index().into()),
        };
        let is_loop = line.len() > 2 && line.first() == line.last();
        let line = &line[is_loop.into()..];
        let mut pieces =
            Vec::from_iter(line.chunk_by(|&a, &b| region(a) == region(b)).map(Vec::from));
        if is_loop && pieces.len() > 1 && region(line[0]) == region(line[line.len() - 1]) {
            let last = pieces.pop().unwrap_or_default();
            pieces[0].extend(last);
        }
        pieces
    }
}

fn ends(cells: &[Cell]) -> [Cell; 2] {
    [cells[0], cells[cells.len() - 1]]
}
