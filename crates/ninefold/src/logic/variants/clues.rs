//! The steps that one rule gives by itself.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use ninefold_simd::variant::Constraint;

use super::innies::Equation;
use super::narrow::{Narrowed, Narrower};
use super::{options, sentences};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique};
use crate::puzzle::position::Position;
use crate::puzzle::rules::Rules;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, RuleKind, Unit};

/// What a step looks at. A number is the index of a constraint.
#[derive(Clone, Debug)]
pub(super) enum Subject {
    One(usize),
    /// The pairs along a thermo.
    Rising(Range<usize>),
    /// The digits that its cells must hold.
    Required(usize),
    /// A cage that has all of a unit's places for a digit.
    Locked(usize, Unit, Digit),
    Innies(Arc<Equation>),
}

pub(super) struct Deduction {
    pub(super) technique: Technique,
    pub(super) subject: Subject,
    pub(super) rules: Arc<Rules>,
    pub(super) narrowed: Narrowed,
    /// The subject's cells with their options, filled ones too.
    pub(super) seen: Vec<(Cell, Digits)>,
}

/// The technique that a constraint of this kind of rule belongs to.
fn technique_of(kind: RuleKind, constraint: &Constraint) -> Option<Technique> {
    Some(match (kind, constraint) {
        (_, Constraint::Differ(_) | Constraint::Distinct(_)) => return None,
        (RuleKind::Thermo | RuleKind::SlowThermo, Constraint::Pair(..)) => Technique::Thermo,
        (RuleKind::Cage, _) => Technique::CageCombination,
        (RuleKind::X | RuleKind::V, _) | (_, Constraint::Pair(..)) => Technique::PairRule,
        (_, Constraint::Among { .. }) => Technique::CellRule,
        (_, Constraint::Sum { .. }) => Technique::SumCombination,
        (_, Constraint::Run(_)) => Technique::Renban,
        (_, Constraint::Between { .. }) => Technique::BetweenLine,
        (_, Constraint::Holds { .. }) => Technique::Quadruple,
        (_, Constraint::Sandwich { .. }) => Technique::Sandwich,
    })
}

/// Those of a technique that has a kind of constraint to itself.
pub(in crate::logic) fn steps(
    position: &Position,
    technique: Technique,
) -> impl Iterator<Item = Step> {
    let rules = position.puzzle().rule_set();
    let all = rules.constraints().iter().enumerate();
    let own = all.filter(move |(_, (rule, it))| {
        technique_of(rules.list()[*rule].kind(), it) == Some(technique)
    });
    own.filter_map(move |(index, _)| find(position, technique, Subject::One(index)))
}

pub(in crate::logic) fn thermos(position: &Position) -> impl Iterator<Item = Step> {
    let (rules, mut end) = (position.puzzle().rule_set(), 0);
    rules.constraints().chunk_by(|a, b| a.0 == b.0).filter_map(move |own| {
        end += own.len();
        (technique_of(rules.list()[own[0].0].kind(), &own[0].1) == Some(Technique::Thermo))
            .then(|| find(position, Technique::Thermo, Subject::Rising(end - own.len()..end)))?
    })
}

pub(in crate::logic) fn last_in_sums(position: &Position) -> impl Iterator<Item = Step> {
    let (values, all) = (position.grid().values(), position.puzzle().rule_set().constraints());
    let has_one_blank = move |it: &Constraint| matches!(it, Constraint::Sum { terms, .. } if terms.iter().filter(|term| values[usize::from(term.0)] == 0).count() == 1);
    let sums = (0..all.len()).filter(move |&index| has_one_blank(&all[index].1));
    sums.filter_map(|index| find(position, Technique::LastInSum, Subject::One(index)))
}

pub(in crate::logic) fn required_digits(position: &Position) -> impl Iterator<Item = Step> {
    let (rules, geometry) = (position.puzzle().rule_set(), position.geometry());
    let all = || rules.constraints().iter().enumerate();
    let may_require = all().filter(|(_, (_, it))| {
        matches!(
            it,
            Constraint::Sum { .. }
                | Constraint::Distinct(_)
                | Constraint::Run(_)
                | Constraint::Holds { .. }
        )
    });
    let cages = all().filter(|(_, (rule, it))| {
        technique_of(rules.list()[*rule].kind(), it) == Some(Technique::CageCombination)
    });
    let locked = cages.flat_map(move |(index, (rule, _))| {
        let cells = rules.list()[*rule].cells();
        let mut units = Vec::from_iter(
            cells.iter().flat_map(|&cell| geometry.memberships(cell)).map(|it| it.unit),
        );
        units.sort_unstable();
        let shared = Vec::from_iter(
            units.chunk_by(Unit::eq).filter(|same| same.len() > 1).map(|same| same[0]),
        );
        shared.into_iter().flat_map(move |unit| {
            let inside = move |digit: &Digit| {
                geometry.cells_at(unit, position.places(*digit, unit)).all(|it| cells.contains(&it))
            };
            position
                .missing(unit)
                .iter()
                .filter(inside)
                .map(move |digit| Subject::Locked(index, unit, digit))
        })
    });
    let subjects = may_require.map(|(index, _)| Subject::Required(index)).chain(locked);
    subjects.filter_map(|subject| find(position, Technique::CageDigit, subject))
}

/// The step that `subject` gives, if it changes anything.
pub(super) fn find(position: &Position, technique: Technique, subject: Subject) -> Option<Step> {
    let (rules, geometry) = (position.puzzle().rule_set(), position.geometry());
    let narrower = Narrower { rules, options: |cell| options(position, cell) };
    let constraint = |index: usize| &rules.constraints()[index].1;
    let narrowed = match (&subject, subject.first().map(constraint)) {
        (Subject::Rising(pairs), _) => rise(position, pairs.clone()),
        (Subject::Innies(equation), _) => {
            narrower.sum(&equation.terms, equation.total, Digits::EMPTY)
        }
        (Subject::Locked(index, unit, digit), Some(Constraint::Sum { terms, total })) => {
            let cage = rules.list()[rules.constraints()[*index].0].cells();
            let mut places = geometry.cells_at(*unit, position.places(*digit, *unit)).peekable();
            (places.peek().is_some()
                && places.all(|it| cage.contains(&it) && position.candidates(it).len() > 1))
            .then_some(())?;
            narrower.sum(terms, *total, Digits::only(*digit))
        }
        (_, constraint) => narrower.narrow(constraint?),
    };
    let eliminations = match subject {
        _ if narrowed.is_broken => return None,
        Subject::Required(_) => confined(position, &narrowed),
        _ => narrowed
            .cells
            .iter()
            .flat_map(|&(cell, own, kept)| {
                (own - kept).iter().map(move |digit| Candidate { cell, digit })
            })
            .collect(),
    };
    eliminations.first()?;
    let placed = match narrowed.cells[..] {
        [(cell, _, kept)]
            if matches!(subject, Subject::Innies(_)) || technique == Technique::LastInSum =>
        {
            kept.single().map(|digit| Candidate { cell, digit })
        }
        _ => None,
    };
    let cells = match &subject {
        Subject::Innies(equation) => equation.terms.iter().map(|term| term.0).collect(),
        Subject::Rising(_) => {
            narrowed.cells.iter().map(|it| position.shape().index_of(it.0) as u8).collect()
        }
        _ => constraint(subject.first()?).cells(),
    };
    let seen = cells
        .into_iter()
        .map(|it| position.shape().cell_at(it.into()))
        .map(|cell| (cell, options(position, cell)));
    let pattern =
        Deduction { technique, subject, rules: rules.clone(), seen: seen.collect(), narrowed };
    match placed {
        Some(placed) => Some(Step::place(pattern, placed)),
        None => Step::eliminate(pattern, eliminations),
    }
}

/// Along a line and back again, which is all that a chain of pairs needs.
fn rise(position: &Position, pairs: Range<usize>) -> Narrowed {
    let rules = position.puzzle().rule_set();
    let own = &rules.constraints()[pairs];
    let line = rules.list()[own[0].0].cells().iter();
    let mut cells =
        Vec::from_iter(line.map(|&cell| (cell, options(position, cell), options(position, cell))));
    for (_, pair) in
        own.iter().chain(own.iter().rev()).filter(|it| matches!(it.1, Constraint::Pair(..)))
    {
        let kept = |cell| cells.iter().find(|it| it.0 == cell).map_or(Digits::EMPTY, |it| it.2);
        for (cell, _, kept) in (Narrower { rules, options: kept }).narrow(pair).cells {
            cells.iter_mut().filter(|it| it.0 == cell).for_each(|it| it.2 = kept);
        }
    }
    Narrowed { is_broken: cells.iter().any(|it| it.2.is_empty()), cells, ..Narrowed::default() }
}

/// The candidates that see every place of a required digit.
fn confined(position: &Position, narrowed: &Narrowed) -> Vec<Candidate> {
    let places = |digit| {
        Vec::from_iter(narrowed.cells.iter().filter(|it| it.1.contains(digit)).map(|it| it.0))
    };
    narrowed
        .required
        .iter()
        .flat_map(|digit| super::common_peers::seeing(position, digit, &places(digit)))
        .collect()
}

impl Subject {
    pub(super) fn first(&self) -> Option<usize> {
        match *self {
            Self::One(index) | Self::Required(index) | Self::Locked(index, ..) => Some(index),
            Self::Rising(ref pairs) => Some(pairs.start),
            Self::Innies(_) => None,
        }
    }
}

impl Pattern for Deduction {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentences::of(self, step))
    }

    fn draw(&self, picture: &mut Picture) {
        match &self.subject {
            Subject::Innies(equation) => {
                picture.add_units(equation.units.iter().copied(), Role::Base);
                let outies = equation.terms.iter().filter(|term| !equation.is_inside(term.0));
                picture.add_cells(
                    outies.map(|term| self.rules.shape().cell_at(term.0.into())),
                    Role::Cover,
                );
            }
            Subject::Locked(_, unit, _) => picture.add_units([*unit], Role::Base),
            _ => {}
        }
        picture.add_cells(self.seen.iter().map(|it| it.0), Role::Base);
        for &(cell, own, kept) in self.narrowed.cells.iter().filter(|it| it.1.len() > 1) {
            let shown = if matches!(self.subject, Subject::Required(_)) {
                own & self.narrowed.required
            } else {
                kept
            };
            picture.add_candidates(shown.iter().map(|digit| Candidate { cell, digit }), Role::Base);
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        let cells = self.seen.iter().map(|it| it.0);
        if self.technique == Technique::LastInSum {
            premises.filled(cells.clone());
            // A cell with one candidate counts as filled.
            return premises.cells(cells.filter(|&cell| self.narrowed.cells[0].0 != cell));
        }
        premises.cells(cells);
        if let Subject::Locked(_, unit, digit) = self.subject {
            premises.places(digit, unit);
        }
    }

    fn again(&self, position: &Position) -> Option<Option<Step>> {
        Some(find(position, self.technique, self.subject.clone()))
    }
}

impl fmt::Debug for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.technique, self.subject)
    }
}
