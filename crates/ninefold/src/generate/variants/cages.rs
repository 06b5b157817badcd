//! A killer's cages. They are cut at random, and cut anew where the puzzle is at fault.

use std::sync::OnceLock;

use super::super::rng::SeededRng;
use super::quick_solver::{LARGEST_CAGE as LARGEST, QuickSolver};
use super::{Reach, Variant, Work, value};
use crate::logic::Difficulty;
use crate::puzzle::set::Digits;
use crate::solve::variant::solutions_within;
use crate::{Cell, Grid, Rule, RuleKind};

/// After so many changes it starts again from another solution.
const MOST_CHANGES: usize = 150;

/// A puzzle that takes the engine more is too hard.
const STEPS: u64 = 3000;

#[derive(Clone)]
struct Cages<'a> {
    solution: &'a Grid,
    cages: Vec<Vec<Cell>>,
    /// Of a hundred cages, how many are meant to have two, three, four and five cells.
    sizes: [usize; 4],
}

/// What is wrong, the least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    TooEasy,
    Stuck,
    Ambiguous,
}

pub(super) fn cover(work: &mut Work, blank: &Grid, solution: &Grid) -> Option<Grid> {
    let sizes = match work.plan.difficulty {
        Some(Difficulty::Easy) => [62, 30, 8, 0],
        Some(Difficulty::Medium) | None => [52, 33, 12, 3],
        Some(Difficulty::Hard) => [28, 37, 25, 10],
        Some(_) => [15, 30, 33, 22],
    };
    let mut cages = Cages { solution, cages: Vec::new(), sizes };
    cages.cut(solution.shape().cells().collect(), &mut work.rng);
    let mut best: Option<(Cages, Fault, Vec<Cell>)> = None;
    let (clock, plan, own) = (work.clock, work.plan, OnceLock::new());
    let quick_solver = if plan.has(Variant::Jigsaw) { &own } else { &plan.quick_solver };
    let has_clues = plan.has_clues();
    let quick_solver = (!has_clues).then(|| quick_solver.get_or_init(|| QuickSolver::new(blank)));
    for _ in (0..MOST_CHANGES).take_while(|_| !clock.has_run_out()) {
        cages.mend_singles(&mut work.rng);
        let Some((fault, cells)) = judge(work, blank, quick_solver, &cages) else {
            return blank.with_rules(cages.rules()).ok();
        };
        // Once there is one solution, a change that makes things worse is taken back.
        let is_worse = |(_, own, at): &(Cages, Fault, Vec<Cell>)| {
            *own < Fault::Ambiguous && (own, at.len()) < (&fault, cells.len())
        };
        let better = best.take().filter(is_worse).unwrap_or((cages, fault, cells));
        let (kept, fault, cells) = best.insert(better);
        cages = kept.clone();
        // A large cage tells the least, so it is the likeliest to be at fault.
        let size = |cell: &Cell| cages.cages.iter().find(|it| it.contains(cell)).map(Vec::len);
        let tries = if *fault == Fault::Stuck { 3 } else { 1 };
        let cell = (0..tries).map(|_| cells[work.rng.below(cells.len())]).max_by_key(size)?;
        if *fault != Fault::TooEasy || !cages.join(cell, LARGEST, &mut work.rng) {
            cages.cut_again(cell, &mut work.rng);
        }
    }
    None
}

/// The fault, and the cells where it shows.
fn judge(
    work: &mut Work,
    blank: &Grid,
    quick_solver: Option<&QuickSolver>,
    cages: &Cages,
) -> Option<(Fault, Vec<Cell>)> {
    let (all, asked) = (blank.shape().cells(), work.plan.difficulty);
    if cages.cages.iter().any(|it| it.len() == 1) {
        return Some((Fault::Ambiguous, all.collect()));
    }
    match quick_solver.map(|it| it.solve(cages.solution, &cages.cages, work.plan.ceiling())) {
        Some(Ok(difficulty)) => {
            return (Some(difficulty) < asked).then(|| (Fault::TooEasy, all.collect()));
        }
        Some(Err(blanks)) if asked <= Some(Difficulty::Medium) => {
            return Some((Fault::Stuck, blanks));
        }
        _ => {}
    }
    let puzzle = &blank.with_rules(cages.rules()).ok()?;
    match solutions_within(puzzle, 2, STEPS).as_deref() {
        Some([one, other]) => {
            Some((Fault::Ambiguous, all.filter(|&it| one.get(it) != other.get(it)).collect()))
        }
        None => {
            work.count_try();
            Some((Fault::Ambiguous, all.collect()))
        }
        Some(_) => match work.reach(puzzle) {
            Reach::Done => None,
            Reach::TooEasy => Some((Fault::TooEasy, all.collect())),
            Reach::Stuck(position) => Some((Fault::Stuck, position.blank_cells().collect())),
        },
    }
}

impl Cages<'_> {
    /// From the cell with the fewest free neighbours each time, which is the likeliest to be left alone.
    fn cut(&mut self, mut free: Vec<Cell>, rng: &mut SeededRng) {
        let shape = self.solution.shape();
        let mut is_free = vec![false; shape.cell_count()];
        free.iter().for_each(|&cell| is_free[shape.index_of(cell)] = true);
        let mut room = vec![0i8; is_free.len()];
        let around = free.iter().flat_map(|&cell| shape.neighbours(cell));
        around.for_each(|it| room[shape.index_of(it)] += 1);
        rng.shuffle(&mut free);
        while let Some(&first) = free.iter().min_by_key(|&&cell| room[shape.index_of(cell)]) {
            let roll = rng.below(100);
            let size = 2
                + (1..4).filter(|&count| self.sizes[..count].iter().sum::<usize>() <= roll).count();
            let (mut cage, mut next) = (Vec::new(), Some(first));
            while let Some(cell) = next.filter(|_| cage.len() < size) {
                cage.push(cell);
                is_free[shape.index_of(cell)] = false;
                shape.neighbours(cell).for_each(|it| room[shape.index_of(it)] -= 1);
                let around = cage.iter().flat_map(|&cell| shape.neighbours(cell));
                let open = Vec::from_iter(
                    around.filter(|&it| is_free[shape.index_of(it)] && self.differ(&cage, &[it])),
                );
                next = open.get(rng.below(open.len())).copied();
            }
            free.retain(|&cell| is_free[shape.index_of(cell)]);
            self.cages.push(cage);
        }
    }

    /// A cage of one cell is a given in disguise.
    fn mend_singles(&mut self, rng: &mut SeededRng) {
        for _ in 0..self.solution.values().len() {
            let Some(cell) = self.cages.iter().find(|it| it.len() == 1).map(|it| it[0]) else {
                return;
            };
            if !self.join(cell, LARGEST - 1, rng) {
                self.cut_again(cell, rng);
            }
        }
    }

    /// Joins the cage of `cell` to one beside it, if that makes one of at most `largest` cells.
    fn join(&mut self, cell: Cell, largest: usize, rng: &mut SeededRng) -> bool {
        let own = self.take(cell);
        let fits = |&at: &usize| {
            own.len() + self.cages[at].len() <= largest && self.differ(&own, &self.cages[at])
        };
        let others = Vec::from_iter(self.beside(&own).filter(fits));
        match others.get(rng.below(others.len())) {
            Some(&other) => self.cages[other].extend(own),
            None => self.cages.push(own),
        }
        !others.is_empty()
    }

    /// The cage of `cell`, and two beside it.
    fn cut_again(&mut self, cell: Cell, rng: &mut SeededRng) {
        let mut free = self.take(cell);
        for _ in 0..2 {
            let others = Vec::from_iter(self.beside(&free));
            free.extend(
                others
                    .get(rng.below(others.len()))
                    .map(|&at| self.cages.swap_remove(at))
                    .unwrap_or_default(),
            );
        }
        self.cut(free, rng);
    }

    fn take(&mut self, cell: Cell) -> Vec<Cell> {
        let index = self.cages.iter().position(|cage| cage.contains(&cell));
        index.map(|index| self.cages.swap_remove(index)).unwrap_or_default()
    }

    /// The indexes of the cages that touch `cells`.
    fn beside(&self, cells: &[Cell]) -> impl Iterator<Item = usize> {
        let around =
            Vec::from_iter(cells.iter().flat_map(|&cell| self.solution.shape().neighbours(cell)));
        (0..self.cages.len())
            .filter(move |&at| self.cages[at].iter().any(|cell| around.contains(cell)))
    }

    fn differ(&self, some: &[Cell], others: &[Cell]) -> bool {
        let digits = |cells: &[Cell]| {
            Digits::from_iter(cells.iter().filter_map(|&cell| self.solution.get(cell)))
        };
        (digits(some) & digits(others)).is_empty()
    }

    /// In reading order.
    fn rules(&self) -> Vec<Rule> {
        let total = |cage: &[Cell]| {
            cage.iter().map(|&cell| u32::from(value(self.solution, cell))).sum::<u32>()
        };
        let mut rules = Vec::from_iter(
            self.cages
                .iter()
                .map(|it| Rule::new(RuleKind::Cage, it.clone()).with_number(total(it))),
        );
        rules.sort_by_key(|rule| rule.cells().iter().min().copied());
        rules
    }
}
