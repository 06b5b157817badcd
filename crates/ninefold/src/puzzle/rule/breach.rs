//! Whether the digits that are written break a rule, whatever goes in the blanks.

use std::fmt;

use ninefold_simd::variant::Constraint;

use crate::{Candidate, Cell, Grid, Rule};

/// Digits that break a rule of a variant. Two in one unit are a [`Conflict`](crate::Conflict) instead.
///
/// ```
/// let puzzle: ninefold::Grid = "21..............".parse()?;
/// let breach = puzzle.with_rules(["thermo r1c1 r1c2".parse()?])?.breach().unwrap();
/// assert_eq!(breach.to_string(), "2 in r1c1 and 1 in r1c2 break the thermo at r1c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    rule: Rule,
    digits: Vec<Candidate>,
}

impl Breach {
    /// The rule that is broken.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The cells whose digits break it, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.digits.iter().map(|it| it.cell)
    }
}

impl Grid {
    /// The first rule of a variant that the digits break, if they break any.
    pub fn breach(&self) -> Option<Breach> {
        self.each_breach().next()
    }

    /// Every such rule. One that binds the whole grid comes once for each place where it is broken.
    pub fn breaches(&self) -> Vec<Breach> {
        self.each_breach().collect()
    }

    fn each_breach(&self) -> impl Iterator<Item = Breach> {
        let (shape, values) = (self.shape(), self.values());
        self.rule_set().constraints().iter().filter_map(move |(rule, constraint)| {
            let value = |cell: &u8| values[usize::from(*cell)];
            let mut cells =
                is_broken(constraint, values, shape.side()).then(|| constraint.cells())?;
            if let Constraint::Distinct(all) = constraint {
                cells.retain(|cell| all.iter().filter(|it| value(it) == value(cell)).count() > 1);
                // A region with each digit is a unit.
                if self.geometry().has_unit(all.iter().map(|&cell| shape.cell_at(cell.into()))) {
                    return None;
                }
            }
            cells.sort_unstable();
            let cells = cells.into_iter().map(|cell| shape.cell_at(cell.into()));
            let written = cells.filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)));
            let digits = Some(Vec::from_iter(written)).filter(|it| !it.is_empty())?;
            Some(Breach { rule: self.rules()[*rule].clone(), digits })
        })
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Candidate { cell, digit }) in self.digits.iter().enumerate() {
            let joint = match index {
                0 => "",
                _ if index + 1 == self.digits.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{digit} in {cell}")?;
        }
        write!(f, " break{} {}", if self.digits.len() == 1 { "s" } else { "" }, self.rule.label())
    }
}

/// `values` has 0 for blank. With blanks it errs towards `false`.
pub(crate) fn is_broken(constraint: &Constraint, values: &[u8], side: u8) -> bool {
    let value = |cell: u8| values[usize::from(cell)];
    let written = |cells: &[u8]| cells.iter().fold(0u32, |all, &cell| all | 1 << value(cell)) >> 1;
    let blanks = |cells: &[u8]| cells.iter().filter(|&&cell| value(cell) == 0).count();
    match constraint {
        Constraint::Among { cell, digits } => written(&[*cell]) & !u32::from(*digits) != 0,
        Constraint::Differ([a, b]) => value(*a) != 0 && value(*a) == value(*b),
        Constraint::Distinct(cells) => {
            (written(cells).count_ones() as usize) < cells.len() - blanks(cells)
        }
        Constraint::Pair(cells, relation) => !relation.may_hold(cells.map(value)),
        Constraint::Sum { terms, total } => {
            let (mut least, mut most) = (0, 0);
            for &(cell, weight) in terms {
                let ends = if value(cell) == 0 { [1, side] } else { [value(cell); 2] };
                let [low, high] = ends.map(|digit| weight * i32::from(digit));
                (least, most) = (least + low.min(high), most + low.max(high));
            }
            !(least..=most).contains(total)
        }
        Constraint::Run(cells) => match written(cells) {
            0 => cells.len() > side.into(),
            digits => (digits.ilog2() - digits.trailing_zeros()) as usize >= cells.len(),
        },
        Constraint::Between { ends, inner } => {
            let digits = written(inner);
            let (least, most) = (digits.trailing_zeros() + 1, 32 - digits.leading_zeros());
            let fits = |[low, high]: [u32; 2]| {
                let (low, high) = (low.max(1), if high == 0 { side.into() } else { high });
                low + 1 < high && (digits == 0 || low < least && most < high)
            };
            let [a, b] = ends.map(|cell| u32::from(value(cell)));
            ends[0] == ends[1] || !fits([a, b]) && !fits([b, a])
        }
        Constraint::Holds { cells, digits } => {
            let lacking = digits.chunk_by(u8::eq).map(|same| {
                let held = cells.iter().filter(|&&cell| value(cell) == same[0]).count();
                same.len().saturating_sub(held)
            });
            lacking.sum::<usize>() > blanks(cells)
        }
        Constraint::Sandwich { cells, total } => {
            let place = |digit| cells.iter().position(|&cell| value(cell) == digit);
            let (Some(a), Some(b)) = (place(1), place(side)) else { return false };
            let filling = &cells[a.min(b) + 1..a.max(b)];
            let sum: u32 = filling.iter().map(|&cell| u32::from(value(cell))).sum();
            let blanks = blanks(filling) as u32;
            !(sum + 2 * blanks..=sum + u32::from(side - 1) * blanks).contains(total)
        }
    }
}
