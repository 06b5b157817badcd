//! All that one constraint says of its cells' options.

use ninefold_simd::variant::Constraint;

use super::ways::{ALL_PEERS, MOST_CELLS, Ways};
use crate::puzzle::combinations;
use crate::puzzle::rules::Rules;
use crate::puzzle::set::Digits;
use crate::{Cell, Digit};

#[derive(Clone, Debug, Default)]
pub(super) struct Narrowed {
    /// Each cell that was looked at, its options, and those that are left.
    pub(super) cells: Vec<(Cell, Digits, Digits)>,
    /// The sets of digits that those cells may hold, if they are a cage or a renban; or a sandwich's fillings.
    pub(super) sets: Vec<Digits>,
    /// The digits that they must hold.
    pub(super) required: Digits,
    pub(super) is_broken: bool,
}

pub(super) struct Narrower<'a, F> {
    pub(super) rules: &'a Rules,
    pub(super) options: F,
}

impl<F: Fn(Cell) -> Digits> Narrower<'_, F> {
    pub(super) fn narrow(&self, constraint: &Constraint) -> Narrowed {
        match constraint {
            Constraint::Differ(_) => Narrowed::default(),
            Constraint::Among { cell, digits } => self.keep(&[*cell], |own, kept| {
                kept[0] = own[0] & Digits::from_bits((*digits).into());
            }),
            Constraint::Distinct(cells) => {
                let all = cells.iter().fold(Digits::EMPTY, |all, &cell| all | self.of(cell));
                if all.len() > cells.len() {
                    Narrowed::default()
                } else {
                    self.hold(cells, vec![all])
                }
            }
            Constraint::Pair([a, b], relation) => self.keep(&[*a, *b], |own, kept| {
                let differ = self.are_peers(*a, *b);
                for digit in own[0] {
                    let partners = Digits::from_bits(
                        relation.partners(Digits::only(digit).bits() as u16).into(),
                    );
                    let partners = own[1]
                        & (partners - if differ { Digits::only(digit) } else { Digits::EMPTY });
                    if !partners.is_empty() {
                        kept[0].insert(digit);
                        kept[1] = kept[1] | partners;
                    }
                }
            }),
            Constraint::Sum { terms, total } => self.sum(terms, *total, Digits::EMPTY),
            Constraint::Run(cells) => {
                let (side, count) = (usize::from(self.rules.shape().side()), cells.len());
                let run = |low| Digits::from_bits(((1u64 << count) - 1) << low);
                let runs = (0..(side + 1).saturating_sub(count)).map(run).collect();
                self.hold(&cells[..count.min(side + 1)], runs)
            }
            Constraint::Between { ends, inner } => self.keep(&[&ends[..], inner].concat(), between),
            Constraint::Holds { cells, digits } => {
                let fits = |chosen: &[Digit]| {
                    let lacking = |same: &[u8]| {
                        same.len()
                            .saturating_sub(chosen.iter().filter(|it| it.get() == same[0]).count())
                    };
                    digits.chunk_by(u8::eq).map(lacking).sum::<usize>() + chosen.len()
                        <= cells.len()
                };
                let ways = Ways { peers: &self.peers(cells), fits };
                let required = digits.iter().copied().filter_map(Digit::new).collect();
                Narrowed { required, ..self.keep(cells, |own, kept| _ = ways.mark(own, kept)) }
            }
            Constraint::Sandwich { cells, total } => self.sandwich(cells, *total),
        }
    }

    /// Cells with one option count as filled. If the rest are a cage, they hold the `required` digits.
    pub(super) fn sum(&self, terms: &[(u8, i32)], total: i32, required: Digits) -> Narrowed {
        let known =
            |&(cell, weight): &(u8, i32)| Some(weight * i32::from(self.of(cell).single()?.get()));
        let rest = total - terms.iter().filter_map(known).sum::<i32>();
        let (cells, weights): (Vec<_>, Vec<_>) =
            terms.iter().filter(|it| known(it).is_none()).copied().unzip();
        if cells.is_empty() || cells.len() > MOST_CELLS {
            return Narrowed { is_broken: cells.is_empty() && rest != 0, ..Narrowed::default() };
        }
        let peers = self.peers(&cells);
        if peers == ALL_PEERS[..cells.len()]
            && weights.iter().all(|&it| it == weights[0] && it.abs() == 1)
        {
            let all = cells.iter().fold(Digits::EMPTY, |all, &cell| all | self.of(cell));
            let mut sets = combinations::of(all, cells.len(), rest * weights[0]);
            sets.retain(|&set| (required - set).is_empty());
            return self.hold(&cells, sets);
        }
        // By cell, the least and the most that those after it can add.
        let mut later = vec![(0, 0); cells.len() + 1];
        for at in (0..cells.len()).rev() {
            let own = self.of(cells[at]);
            let [a, b] = [own.first(), own.iter().last()]
                .map(|it| weights[at] * it.map_or(0, |it| i32::from(it.get())));
            later[at] = (later[at + 1].0 + a.min(b), later[at + 1].1 + a.max(b));
        }
        let fits = |chosen: &[Digit]| {
            let so_far: i32 = chosen
                .iter()
                .zip(&weights)
                .map(|(digit, weight)| weight * i32::from(digit.get()))
                .sum();
            (later[chosen.len()].0..=later[chosen.len()].1).contains(&(rest - so_far))
        };
        self.keep(&cells, |own, kept| _ = Ways { peers: &peers, fits }.mark(own, kept))
    }

    /// `cells` differ, and hold one of `sets`.
    fn hold(&self, cells: &[u8], mut sets: Vec<Digits>) -> Narrowed {
        let narrowed = self.keep(cells, |own, kept| {
            let mut within = own.to_vec();
            sets.retain(|&set| {
                within.iter_mut().zip(own).for_each(|(it, &own)| *it = own & set);
                mark_different(&within, kept)
            });
        });
        let required = sets.iter().copied().reduce(|all, set| all & set).unwrap_or_default();
        Narrowed { sets, required, ..narrowed }
    }

    fn sandwich(&self, cells: &[u8], total: u32) -> Narrowed {
        let (side, mut sets) = (cells.len(), Vec::new());
        let crusts = Digits::from_bits(1 | 1 << (side - 1));
        let middle = Digits::lowest(side as u8) - crusts;
        let narrowed = self.keep(cells, |own, kept| {
            for filling in
                (0..side - 1).flat_map(|length| combinations::of(middle, length, total as i32))
            {
                let has_crusts = |&first: &usize| {
                    [first, first + filling.len() + 1]
                        .iter()
                        .all(|&at| !(own[at] & crusts).is_empty())
                };
                for first in (0..side - filling.len() - 1).filter(has_crusts) {
                    let last = first + filling.len() + 1;
                    let allowed = |at| match at {
                        _ if at == first || at == last => crusts,
                        _ if (first..last).contains(&at) => filling,
                        _ => middle - filling,
                    };
                    let within = Vec::from_iter((0..side).map(|at| own[at] & allowed(at)));
                    sets.extend(mark_different(&within, kept).then_some(filling));
                }
            }
        });
        sets.dedup();
        Narrowed { sets, ..narrowed }
    }

    /// `find` is given the options of `cells`, and marks those to keep.
    fn keep(&self, cells: &[u8], find: impl FnOnce(&[Digits], &mut [Digits])) -> Narrowed {
        let own = Vec::from_iter(cells.iter().map(|&cell| self.of(cell)));
        let mut kept = vec![Digits::EMPTY; cells.len()];
        find(&own, &mut kept);
        let is_broken = kept.contains(&Digits::EMPTY);
        let cells = cells
            .iter()
            .zip(own)
            .zip(kept)
            .map(|((&cell, own), kept)| (self.cell(cell), own, kept));
        Narrowed { cells: cells.collect(), is_broken, ..Narrowed::default() }
    }

    fn peers(&self, cells: &[u8]) -> Vec<u32> {
        let earlier = |at: usize| {
            (0..at).fold(0, |all, other| {
                all | u32::from(self.are_peers(cells[at], cells[other])) << other
            })
        };
        (0..cells.len()).map(earlier).collect()
    }

    fn are_peers(&self, a: u8, b: u8) -> bool {
        let (a, b) = (self.cell(a), self.cell(b));
        a.row() == b.row() || a.column() == b.column() || self.rules.geometry().are_peers(a, b)
    }

    fn of(&self, cell: u8) -> Digits {
        (self.options)(self.cell(cell))
    }

    fn cell(&self, index: u8) -> Cell {
        self.rules.shape().cell_at(index.into())
    }
}

fn mark_different(options: &[Digits], used: &mut [Digits]) -> bool {
    let all = options.iter().fold(Digits::EMPTY, |all, &it| all | it);
    all.len() >= options.len()
        && Ways { peers: &ALL_PEERS, fits: |_: &[Digit]| true }.mark(options, used)
}

/// The two ends come first.
fn between(own: &[Digits], kept: &mut [Digits]) {
    for (a, b) in own[0].iter().flat_map(|a| own[1].iter().map(move |b| (a, b))) {
        let range = Digits::lowest(a.max(b).get() - 1) - Digits::lowest(a.min(b).get());
        if !range.is_empty() && own[2..].iter().all(|&it| !(it & range).is_empty()) {
            kept[0].insert(a);
            kept[1].insert(b);
            kept[2..]
                .iter_mut()
                .zip(&own[2..])
                .for_each(|(kept, &own)| *kept = *kept | own & range);
        }
    }
}
