//! A model as clauses. Beside a variable for each candidate there is one for each digit that a cage may
//! hold and each total that a part of a sum may make, so that what is learnt can be about those.

use std::collections::BTreeMap;

use super::solver::{Literal, Solver};
use crate::variant::bits::{Bits, Set, is_single};
use crate::variant::board::Board;
use crate::variant::cage;
use crate::variant::lines::Sandwich;
use crate::variant::model::{Model, Propagator};
use crate::variant::sum::{Sum, total_of};

/// By value, whether something has it.
type Values = BTreeMap<i32, Literal>;

/// A larger group of a sum has too many sets of digits, and is split.
const MOST_SETS: usize = 130;

/// A sum with more pairs of partial totals than this is not encoded.
const MOST_PAIRS: usize = 1 << 14;

/// A longer derived sum costs more than it tells.
const MOST_DERIVED_CELLS: usize = 4;

/// By cell and digit.
pub(super) type Candidates = Vec<[Literal; 16]>;

/// `board` is the state before any guess. `None` if it takes too many variables.
pub(super) fn encode(model: &Model, board: &Board, scores: &[f32]) -> Option<(Solver, Candidates)> {
    let mut encoder = Encoder { model, board, solver: Solver::new(), candidates: Vec::new() };
    encoder.cells(scores)?;
    model.propagators.iter().try_for_each(|propagator| encoder.propagator(propagator))?;
    Some((encoder.solver, encoder.candidates))
}

struct Encoder<'a> {
    model: &'a Model,
    board: &'a Board,
    solver: Solver,
    candidates: Candidates,
}

/// The literals for `digits` of a cell.
fn among(candidates: &Candidates, cell: u8, digits: u16) -> impl Iterator<Item = Literal> {
    Bits(digits.into()).map(move |bit| candidates[usize::from(cell)][bit])
}

/// The literals for a digit in `cells`.
fn places(candidates: &Candidates, cells: Set, bit: usize) -> impl Iterator<Item = Literal> {
    cells.iter().map(move |cell| candidates[usize::from(cell)][bit])
}

impl Encoder<'_> {
    fn variable(&mut self) -> Option<Literal> {
        self.solver.variable(0.0)
    }

    fn has(&self, cell: u8, bit: usize) -> Literal {
        self.candidates[usize::from(cell)][bit]
    }

    /// Unless one of `conditions` is false, `cell` has one of `digits`.
    fn require(&mut self, conditions: &[Literal], cell: u8, digits: u16) {
        if self.board[cell] & !digits != 0 {
            let negated = conditions.iter().map(|&condition| !condition);
            self.solver.add(negated.chain(among(&self.candidates, cell, digits)));
        }
    }

    fn cells(&mut self, scores: &[f32]) -> Option<()> {
        let (model, board) = (self.model, self.board);
        let cells = || (0..model.cell_count()).map(|cell| cell as u8);
        let top = scores.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let mut open = [Set::EMPTY; 16];
        for cell in cells() {
            let mut literals = [Literal::FALSE; 16];
            let activity = scores[usize::from(cell)] / top / board[cell].count_ones() as f32;
            for bit in Bits(board[cell].into()) {
                literals[bit] = if is_single(board[cell]) {
                    Literal::TRUE
                } else {
                    self.solver.variable(activity)?
                };
                open[bit].insert(cell);
            }
            self.candidates.push(literals);
        }
        for cell in cells().filter(|&cell| !is_single(board[cell])) {
            for bit in Bits(board[cell].into()) {
                let (own, peers) =
                    (self.has(cell, bit), model.peers[usize::from(cell)] & open[bit]);
                let rivals = among(&self.candidates, cell, board[cell] & !(1 << bit));
                self.solver
                    .imply(own, rivals.chain(places(&self.candidates, peers, bit)).map(|it| !it));
            }
        }
        for &unit in &model.units {
            (0..model.side.into())
                .for_each(|bit| self.solver.add(places(&self.candidates, unit, bit)));
        }
        for cell in cells() {
            self.solver.add(among(&self.candidates, cell, board[cell]));
            for &(other, table) in &model.pairs[usize::from(cell)] {
                for bit in Bits(board[cell].into()) {
                    let partners = model.tables[usize::from(table)].partners(1 << bit);
                    self.require(&[self.has(cell, bit)], other, partners);
                }
            }
        }
        Some(())
    }

    fn propagator(&mut self, propagator: &Propagator) -> Option<()> {
        match propagator {
            Propagator::Unit(_) | Propagator::Distinct(_) => {}
            Propagator::Cage(cage) => {
                drop(self.cage(&cage.cells, cage.combinations.as_flattened())?)
            }
            Propagator::Between { ends, inner } => self.between(*ends, inner)?,
            Propagator::Holds { cells, digits } => self.holds(cells, digits),
            Propagator::Sum(sum) if sum.is_derived && sum.cells.len() > MOST_DERIVED_CELLS => {}
            Propagator::Sum(sum) => self.sum(sum)?,
            Propagator::Sandwich(sandwich) => self.sandwich(sandwich)?,
        }
        Some(())
    }

    /// A variable for each of `sets`, of which one is true, and by digit one for whether that has it.
    fn choice(&mut self, sets: &[u16]) -> Option<(Vec<Literal>, [Literal; 16])> {
        let chosen = sets.iter().map(|_| self.variable()).collect::<Option<Vec<_>>>()?;
        self.solver.add(chosen.iter().copied());
        let mut holds = [Literal::FALSE; 16];
        for bit in Bits(sets.iter().fold(0, |all, set| all | set).into()) {
            holds[bit] = self.variable()?;
            for (has, literal) in [(1, holds[bit]), (0, !holds[bit])] {
                let alike =
                    || sets.iter().zip(&chosen).filter(|it| it.0 >> bit & 1 == has).map(|it| *it.1);
                self.solver.add(alike().chain([!literal]));
                alike().for_each(|set| self.solver.add([!set, literal]));
            }
        }
        Some((chosen, holds))
    }

    /// `cells` hold one of `sets`. Returns those that may be, each with its variable.
    fn cage(&mut self, cells: &[u8], sets: &[u16]) -> Option<Vec<(u16, Literal)>> {
        let (board, model, own) = (self.board, self.model, Set::of(cells));
        let fits = |set: &u16| {
            set & !board.union(cells) == 0 && cells.iter().all(|&cell| board[cell] & set != 0)
        };
        let sets = Vec::from_iter(sets.iter().copied().filter(fits));
        let (chosen, holds) = self.choice(&sets)?;
        let seeing = cells.iter().fold(Set::ALL, |all, &cell| all & model.peers[usize::from(cell)]);
        for (bit, &holds) in holds.iter().enumerate().take(model.side.into()) {
            self.solver.add(places(&self.candidates, own, bit).chain([!holds]));
            places(&self.candidates, own, bit).for_each(|place| self.solver.add([!place, holds]));
            places(&self.candidates, seeing, bit)
                .for_each(|place| self.solver.add([!place, !holds]));
            for &unit in model.units.iter().filter(|&&unit| (unit & own).len() > 1) {
                self.solver.add(places(&self.candidates, unit - own, bit).chain([holds]));
            }
        }
        Some(sets.into_iter().zip(chosen).collect())
    }

    /// The totals of some cells that differ.
    fn totals(&mut self, cells: &[u8], weight: i32) -> Option<Values> {
        if let [cell] = *cells {
            let bits = Bits(self.board[cell].into());
            return Some(
                bits.map(|bit| (weight * (bit as i32 + 1), self.has(cell, bit))).collect(),
            );
        }
        let digits = self.board.union(cells);
        let sets =
            (0..=total_of(digits)).flat_map(|total| cage::with_total(digits, cells.len(), total));
        let sets = Vec::from_iter(sets.take(MOST_SETS + 1));
        if sets.len() > MOST_SETS {
            let (first, second) = cells.split_at(cells.len() / 2);
            let (first, second) = (self.totals(first, weight)?, self.totals(second, weight)?);
            return self.added(&first, &second, |_| true);
        }
        let mut totals = Values::new();
        for alike in self.cage(cells, &sets)?.chunk_by(|a, b| total_of(a.0) == total_of(b.0)) {
            let literal = if let [(_, only)] = *alike { only } else { self.variable()? };
            self.solver.add(alike.iter().map(|it| it.1).chain([!literal]));
            alike.iter().for_each(|it| self.solver.add([!it.1, literal]));
            totals.values().for_each(|&other| self.solver.add([!other, !literal]));
            totals.insert(weight * total_of(alike[0].0), literal);
        }
        Some(totals)
    }

    /// The sum of two values, which must be one that `is_possible`.
    fn added(
        &mut self,
        first: &Values,
        second: &Values,
        is_possible: impl Fn(i32) -> bool,
    ) -> Option<Values> {
        if first.len() * second.len() > MOST_PAIRS {
            return None;
        }
        let mut sums = Values::new();
        for sum in first.keys().flat_map(|a| second.keys().map(move |b| a + b)) {
            if is_possible(sum) && !sums.contains_key(&sum) {
                sums.insert(sum, self.variable()?);
            }
        }
        let of =
            |values: &Values, value: i32| values.get(&value).copied().unwrap_or(Literal::FALSE);
        for (one, other) in [(first, second), (second, first)] {
            for (&a, &is_a) in one {
                self.solver.add(other.keys().map(|b| of(&sums, a + b)).chain([!is_a]));
                self.solver.add(
                    other
                        .iter()
                        .filter(|it| sums.contains_key(&(a + it.0)))
                        .map(|it| *it.1)
                        .chain([!is_a]),
                );
                sums.iter().for_each(|(sum, &is_sum)| {
                    self.solver.add([!is_sum, !is_a, of(other, sum - a)])
                });
            }
            for (sum, &is_sum) in &sums {
                self.solver.add(other.keys().map(|b| of(one, sum - b)).chain([!is_sum]));
            }
        }
        for (a, &is_a) in first {
            second.iter().for_each(|(b, &is_b)| self.solver.add([!is_a, !is_b, of(&sums, a + b)]));
        }
        Some(sums)
    }

    fn sum(&mut self, sum: &Sum) -> Option<()> {
        let groups =
            sum.groups.iter().map(|it| self.totals(&sum.cells[it.start..it.end], it.weight));
        let groups = groups.collect::<Option<Vec<_>>>()?;
        let mut so_far = groups[0].clone();
        for (index, group) in groups.iter().enumerate().skip(1) {
            let later = || groups[index + 1..].iter();
            let least: i32 = later().filter_map(|it| it.keys().next()).sum();
            let most: i32 = later().filter_map(|it| it.keys().next_back()).sum();
            so_far =
                self.added(&so_far, group, |value| (least..=most).contains(&(sum.total - value)))?;
        }
        self.solver.add(so_far.get(&sum.total).copied());
        Some(())
    }

    fn between(&mut self, [a, b]: [u8; 2], inner: &[u8]) -> Option<()> {
        let rises = self.variable()?;
        for (way, low, high) in [(rises, a, b), (!rises, b, a)] {
            for (lower, higher) in inner.iter().flat_map(|&cell| [(low, cell), (cell, high)]) {
                for bit in 0..self.model.side.into() {
                    self.require(&[way, self.has(lower, bit)], higher, !1 << bit);
                    self.require(&[way, self.has(higher, bit)], lower, (1 << bit) - 1);
                }
            }
        }
        Some(())
    }

    /// A digit that is listed twice is among any three of four cells, and so on.
    fn holds(&mut self, cells: &[u8], digits: &[u8]) {
        for same in digits.chunk_by(u8::eq) {
            let choices = (0..1u64 << cells.len())
                .filter(|it| it.count_ones() as usize + same.len() == cells.len() + 1);
            for choice in choices {
                let some = Bits(choice).map(|at| cells[at]).collect();
                self.solver.add(places(&self.candidates, some, usize::from(same[0] - 1)));
            }
        }
    }

    fn sandwich(&mut self, sandwich: &Sandwich) -> Option<()> {
        let (cells, top) = (&sandwich.cells, sandwich.cells.len() - 1);
        let sets = &sandwich.fillings;
        let (chosen, holds) = self.choice(sets)?;
        let inside = cells.iter().map(|_| self.variable()).collect::<Option<Vec<_>>>()?;
        for (&cell, &is_inside) in cells.iter().zip(&inside) {
            for (bit, &holds) in holds.iter().enumerate().take(top + 1) {
                self.solver.add([!self.has(cell, bit), !is_inside, holds]);
                self.solver.add([!self.has(cell, bit), is_inside, !holds]);
            }
        }
        // A variable for each two places of the crusts.
        let mut spans = Vec::new();
        for (first, last) in
            (0..top).flat_map(|first| (first + 1..=top).map(move |last| (first, last)))
        {
            let fitting = sets
                .iter()
                .zip(&chosen)
                .filter(|it| it.0.count_ones() as usize == last - first - 1);
            let fitting = Vec::from_iter(fitting.map(|it| *it.1));
            if !fitting.is_empty() {
                let span = self.variable()?;
                self.solver.add(fitting.into_iter().chain([!span]));
                [first, last].iter().for_each(|&at| self.require(&[span], cells[at], 1 | 1 << top));
                spans.push((first, last, span));
            }
        }
        for (at, (&cell, &is_inside)) in cells.iter().zip(&inside).enumerate() {
            for (is_within, literal) in [(true, is_inside), (false, !is_inside)] {
                let alike = || {
                    spans.iter().filter(|it| (it.0 < at && at < it.1) == is_within).map(|it| it.2)
                };
                self.solver.add(alike().chain([!literal]));
                alike().for_each(|span| self.solver.add([!span, literal]));
            }
            for crust in [self.has(cell, 0), self.has(cell, top)] {
                let ending = |it: &&(usize, usize, Literal)| it.0 == at || it.1 == at;
                self.solver.add(spans.iter().filter(ending).map(|it| it.2).chain([!crust]));
                spans
                    .iter()
                    .filter(|it| !ending(it))
                    .for_each(|it| self.solver.add([!it.2, !crust]));
            }
        }
        Some(())
    }
}
