//! From odds to one reading. Among the likely ones, the solver prefers clues with one solution.

use std::time::Duration;

use ninefold::{Grid, Shape, Solver, Status};

use crate::looks::Looks;
use crate::odds::Odds;

/// A digit is clear, and is never overruled, if no other has even these odds against it.
const CLEAR: f32 = 0.005;

/// So many of the likeliest changes are tried, up to three together.
const MOST_CHANGES: usize = 12;

/// How much likelier a reading is for having one solution, or an entry for being right.
const SOLVER_ODDS: f32 = 25.0;

/// If anything is in a cell that seems blank, it is the right digit, and not any of nine.
const BLANK_ODDS: f32 = 4.0;

/// A cell is doubtful if its other digits have these odds; or these, if the clues do not bear it out.
const DOUBT: f32 = 0.02;
const DOUBT_UNSOLVED: f32 = 0.002;

/// Only a grid above 9×9 can take so long.
const SOLVING_TIME: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct Reading {
    shape: Shape,
    /// By cell, with 0 for blank.
    pub(crate) digits: Vec<u8>,
    pub(crate) is_clue: Vec<bool>,
    pub(crate) is_unique: bool,
    pub(crate) doubtful: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    digit: u8,
    is_clue: bool,
    odds: f32,
}

impl Reading {
    pub(crate) fn choose(shape: Shape, odds: &[Odds], looks: &Looks) -> Self {
        let digits = Vec::from_iter(odds.iter().map(Odds::likeliest));
        let with_clues = |is_clue: &dyn Fn(usize) -> bool| Self {
            shape,
            digits: digits.clone(),
            is_clue: (0..digits.len()).map(is_clue).collect(),
            is_unique: false,
            doubtful: Vec::new(),
        };
        let of_cells = |cells: &Vec<usize>| {
            with_clues(&|cell| {
                cells.contains(&cell) || digits[cell] == 0 && odds[cell].handwritten < 0.0
            })
        };
        // With too few in the plainest ink, or in print, the digits are all clues.
        let has_enough =
            |it: &Self| it.clues().iter().filter(|&&it| it > 0).count() * 5 >= digits.len();
        let printed = Some(with_clues(&|cell| odds[cell].handwritten < 0.0)).filter(has_enough);
        let printed = printed.unwrap_or_else(|| with_clues(&|_| true));
        let plainest = looks.plainest.as_ref().map(of_cells).filter(has_enough);
        let mut as_seen = looks.choices.iter().map(of_cells).chain([printed.clone()]);
        let mut reading = (as_seen.find(|it| it.solution().is_some()))
            .or_else(|| plainest.iter().chain([&printed]).find_map(|it| it.mended(odds)))
            .unwrap_or(plainest.unwrap_or(printed));
        let solution = reading.solution();
        reading.is_unique = solution.is_some();
        solution.iter().for_each(|solution| reading.favour_right_digits(odds, solution));
        reading.doubtful = reading.doubts(odds, solution.as_ref());
        reading
    }

    pub(crate) fn clues(&self) -> Vec<u8> {
        self.digits
            .iter()
            .zip(&self.is_clue)
            .map(|(&digit, &is_clue)| digit * u8::from(is_clue))
            .collect()
    }

    /// If the clues have exactly one.
    fn solution(&self) -> Option<Grid> {
        let puzzle = Grid::from_values(self.shape, &self.clues()).ok()?;
        let outcome = Solver::new().timeout(SOLVING_TIME).solve(&puzzle);
        (outcome.status() == Status::Unique).then(|| outcome.into_solution())?
    }

    fn changed(&self, changes: impl IntoIterator<Item = Change>) -> Self {
        let mut changed = self.clone();
        for Change { cell, digit, is_clue, .. } in changes {
            (changed.digits[cell], changed.is_clue[cell]) = (digit, is_clue);
        }
        changed
    }

    /// With the likeliest changes that leave one solution.
    fn mended(&self, odds: &[Odds]) -> Option<Self> {
        let mut changes = Vec::new();
        for (cell, own) in odds.iter().enumerate() {
            let (digit, is_clue) = (self.digits[cell], self.is_clue[cell]);
            let others = own.others(digit).filter(|it| is_clue && it.1 > CLEAR);
            changes.extend(others.map(|(digit, odds)| Change { cell, digit, is_clue, odds }));
            let odds = (-own.handwritten.abs()).exp();
            changes.extend((digit > 0 && odds > CLEAR).then_some(Change {
                cell,
                digit,
                is_clue: !is_clue,
                odds,
            }));
        }
        changes.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        changes.truncate(if self.shape.side() > 9 { MOST_CHANGES / 3 } else { MOST_CHANGES });
        let members = |set: u32| {
            changes.iter().enumerate().filter(move |it| set >> it.0 & 1 == 1).map(|it| *it.1)
        };
        let odds = |set: u32| members(set).map(|it| it.odds).product::<f32>();
        let sets = (1..1u32 << changes.len())
            .filter(|&set| set.count_ones() <= 3 && odds(set) > CLEAR / 10.0);
        let mut sets = Vec::from_iter(sets);
        sets.sort_by(|&a, &b| odds(b).total_cmp(&odds(a)));
        sets.into_iter().map(|set| self.changed(members(set))).find(|it| it.solution().is_some())
    }

    fn favour_right_digits(&mut self, odds: &[Odds], solution: &Grid) {
        for (cell, &right) in solution.values().iter().enumerate() {
            let digit = &mut self.digits[cell];
            let favour = match *digit {
                0 => BLANK_ODDS,
                _ if self.is_clue[cell] => continue,
                _ => SOLVER_ODDS,
            };
            if odds[cell].of(right) * favour > odds[cell].of(*digit) {
                *digit = right;
            } else if odds[cell].of(0) * favour > odds[cell].of(*digit) && *digit != 0 {
                // A stain is likelier than a faint mistake.
                *digit = 0;
            }
        }
    }

    fn doubts(&self, odds: &[Odds], solution: Option<&Grid>) -> Vec<usize> {
        let against = |cell: usize| {
            let (digit, is_clue) = (self.digits[cell], self.is_clue[cell]);
            let right = solution.map(|it| it.values()[cell]);
            let weighed = |(other, odds): (u8, f32)| {
                let fits = || match is_clue {
                    true => self
                        .changed([Change { cell, digit: other, is_clue, odds }])
                        .solution()
                        .is_some(),
                    false => {
                        other == 0 || right == Some(other) || digit > 0 && right != Some(digit)
                    }
                };
                if right.is_some() && odds > CLEAR && !fits() { odds / SOLVER_ODDS } else { odds }
            };
            // A wrong entry will be called a mistake, so it must be as sure as a clue that spoils a puzzle.
            let is_borne_out = right.is_some_and(|right| digit == 0 || digit == right);
            let bar = if is_borne_out { DOUBT } else { DOUBT_UNSOLVED };
            odds[cell].others(digit).map(weighed).sum::<f32>() / bar
        };
        let against = Vec::from_iter((0..odds.len()).map(against));
        let is_doubtful = |&cell: &usize| {
            against[cell] > 1.0
                || odds[cell].is_strange
                || self.digits[cell] != odds[cell].likeliest()
        };
        let mut doubtful = Vec::from_iter((0..odds.len()).filter(is_doubtful));
        if doubtful.is_empty() && solution.is_none() {
            let least_sure = (0..odds.len()).max_by(|&a, &b| against[a].total_cmp(&against[b]));
            doubtful.extend(least_sure.filter(|&cell| against[cell] > 0.05));
        }
        doubtful
    }
}
