//! Short contradictions: a candidate is taken as true, and singles and the rules soon reach a dead end.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use ninefold_simd::variant::Constraint;

use super::narrow::Narrower;
use super::options;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::rules::Rules;
use crate::puzzle::set::Digits;
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Digit, Unit};

/// An assumption is followed for so many consequences, of which the proof may use so many.
const MOST_FOLLOWED: usize = 80;
const MOST_USED: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Assumed,
    /// The cell has no other digit.
    Cell(Cell),
    /// The unit has no other place.
    Unit(Unit, Digit),
    /// The constraint with this index.
    Rule(usize),
}

/// A cell comes down to some digits. With none, its cause has reached a dead end.
#[derive(Clone, Copy, Debug)]
struct Consequence {
    cause: Cause,
    cell: Cell,
    digits: Digits,
}

struct Assumption<'a> {
    position: &'a Position,
    /// By cell.
    options: Vec<Digits>,
    is_placed: Vec<bool>,
    followed: Vec<Consequence>,
    /// Each candidate that has gone, with the place of the consequence that took it.
    gone: Vec<(Candidate, usize)>,
    /// What may have something to say. Singles come first.
    singles: VecDeque<Cause>,
    rules: VecDeque<usize>,
}

struct Contradiction {
    rules: Arc<Rules>,
    /// From the assumption to the dead end, each with the places of those that it follows from.
    proof: Vec<(Consequence, Vec<usize>)>,
}

/// The shortest first.
pub(in crate::logic) fn steps(position: &Position, clock: Clock) -> impl Iterator<Item = Step> {
    let cells = position.blank_cells().take_while(|_| !clock.has_run_out());
    let candidates = cells.flat_map(|cell| {
        position.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
    });
    let mut found = Vec::from_iter(candidates.filter_map(|it| refute(position, it)));
    found.sort_by_key(|it| it.proof.len());
    found.into_iter().filter_map(Contradiction::into_step)
}

fn refute(position: &Position, Candidate { cell, digit }: Candidate) -> Option<Contradiction> {
    let cells = position.geometry().cells();
    let mut it = Assumption {
        position,
        options: cells.clone().map(|cell| options(position, cell)).collect(),
        is_placed: cells.map(|cell| position.grid().get(cell).is_some()).collect(),
        followed: Vec::new(),
        gone: Vec::new(),
        singles: VecDeque::new(),
        rules: VecDeque::new(),
    };
    it.follow(Consequence { cause: Cause::Assumed, cell, digits: Digits::only(digit) });
    while !it.followed.last()?.digits.is_empty() {
        let cause = it.singles.pop_front().or_else(|| it.rules.pop_front().map(Cause::Rule));
        it.consult(cause.filter(|_| it.followed.len() < MOST_FOLLOWED)?);
    }
    Some(it.proof()).filter(|it| it.proof.len() <= MOST_USED)
}

impl Assumption<'_> {
    fn of(&self, cell: Cell) -> Digits {
        self.options[self.position.shape().index_of(cell)]
    }

    fn is_open(&self, cell: Cell) -> bool {
        !self.is_placed[self.position.shape().index_of(cell)]
    }

    fn consult(&mut self, cause: Cause) {
        let (rules, anywhere) = (self.position.puzzle().rule_set(), self.followed[0].cell);
        let dead_end = Consequence { cause, cell: anywhere, digits: Digits::EMPTY };
        match cause {
            Cause::Cell(cell) if self.is_open(cell) || self.of(cell).is_empty() => {
                self.follow(Consequence { cause, cell, digits: self.of(cell) });
            }
            Cause::Unit(unit, digit) => {
                let mut places = self
                    .position
                    .geometry()
                    .cells_of(unit)
                    .iter()
                    .filter(|&&it| self.of(it).contains(digit));
                match (places.next(), places.next()) {
                    (None, _) => self.follow(dead_end),
                    (Some(&cell), None) if self.is_open(cell) => {
                        self.follow(Consequence { cause, cell, digits: Digits::only(digit) })
                    }
                    _ => {}
                }
            }
            Cause::Rule(index) => {
                let narrowed = Narrower { rules, options: |cell| self.of(cell) }
                    .narrow(&rules.constraints()[index].1);
                if narrowed.is_broken {
                    return self.follow(dead_end);
                }
                for (cell, _, digits) in
                    narrowed.cells.into_iter().filter(|(_, own, kept)| own != kept)
                {
                    self.follow(Consequence { cause, cell, digits });
                }
                self.rules.retain(|&it| it != index);
            }
            _ => {}
        }
    }

    fn follow(&mut self, consequence @ Consequence { cell, digits, .. }: Consequence) {
        self.followed.push(consequence);
        if digits.is_empty() {
            return;
        }
        self.is_placed[self.position.shape().index_of(cell)] = digits.len() == 1;
        (self.of(cell) - digits).iter().for_each(|digit| self.strike(Candidate { cell, digit }));
        if let Some(digit) = digits.single() {
            for &cell in self.position.geometry().peers(cell) {
                if self.of(cell).contains(digit) {
                    self.strike(Candidate { cell, digit });
                }
            }
        }
    }

    fn strike(&mut self, gone @ Candidate { cell, digit }: Candidate) {
        let rules = self.position.puzzle().rule_set();
        self.options[self.position.shape().index_of(cell)].remove(digit);
        self.gone.push((gone, self.followed.len() - 1));
        match self.of(cell).len() {
            0 => self.singles.push_front(Cause::Cell(cell)),
            1 => self.singles.push_back(Cause::Cell(cell)),
            _ => {}
        }
        self.singles.extend(
            self.position.geometry().memberships(cell).iter().map(|it| Cause::Unit(it.unit, digit)),
        );
        for &index in rules.constraints_on(cell) {
            let is_peers = matches!(
                rules.constraints()[index].1,
                Constraint::Differ(_) | Constraint::Distinct(_)
            );
            if !is_peers && !self.rules.contains(&index) {
                self.rules.push_back(index);
            }
        }
    }

    /// The consequences that the dead end rests on.
    fn proof(&self) -> Contradiction {
        let rules = self.position.puzzle().rule_set();
        let grounds = |at: usize| {
            let (cause, cells) =
                (self.followed[at].cause, cells_of(self.followed[at].cause, rules));
            let matters = |it: Candidate| {
                cells.contains(&it.cell)
                    && !matches!(cause, Cause::Unit(_, digit) if digit != it.digit)
            };
            // What one rule says of several cells is said at once.
            let start =
                self.followed[..at].iter().rposition(|it| it.cause != cause).map_or(0, |it| it + 1);
            let mut grounds = Vec::from_iter(
                self.gone.iter().filter(|&&(it, by)| by < start && matters(it)).map(|it| it.1),
            );
            grounds.dedup();
            grounds
        };
        let mut is_used = vec![false; self.followed.len()];
        (is_used[0], is_used[self.followed.len() - 1]) = (true, true);
        let mut proof = Vec::new();
        for at in (0..self.followed.len()).rev() {
            if is_used[at] {
                proof.push((self.followed[at], grounds(at)));
                proof[proof.len() - 1].1.iter().for_each(|&ground| is_used[ground] = true);
            }
        }
        proof.reverse();
        let place = |at: usize| is_used[..at].iter().filter(|&&it| it).count();
        proof.iter_mut().flat_map(|it| &mut it.1).for_each(|ground| *ground = place(*ground));
        Contradiction { rules: rules.clone(), proof }
    }
}

fn cells_of(cause: Cause, rules: &Rules) -> Vec<Cell> {
    match cause {
        Cause::Assumed => Vec::new(),
        Cause::Cell(cell) => vec![cell],
        Cause::Unit(unit, _) => rules.geometry().cells_of(unit).into(),
        Cause::Rule(index) => rules.constraints()[index]
            .1
            .cells()
            .into_iter()
            .map(|it| rules.shape().cell_at(it.into()))
            .collect(),
    }
}

impl Consequence {
    fn placed(&self) -> Option<Candidate> {
        Some(Candidate::new(self.cell, self.digits.single()?))
    }
}

impl Contradiction {
    fn into_step(self) -> Option<Step> {
        let assumed = self.proof[0].0.placed();
        Step::eliminate(self, assumed)
    }
}

impl Pattern for Contradiction {
    fn technique(&self) -> Technique {
        Technique::Contradiction
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |index: usize| self.rules.list()[self.rules.constraints()[index].0].label();
        for &(Consequence { cause, cell, digits }, _) in &self.proof {
            let is = words::or(digits);
            match cause {
                Cause::Assumed => write!(f, "Suppose that {cell} is {is}. "),
                Cause::Cell(_) if digits.is_empty() => write!(f, "That leaves no digit for {cell}"),
                Cause::Unit(unit, digit) if digits.is_empty() => {
                    write!(f, "That leaves no place for {digit} in {unit}")
                }
                Cause::Rule(index) if digits.is_empty() => {
                    write!(f, "That leaves no way to meet {}", label(index))
                }
                Cause::Cell(_) => write!(f, "Then {cell} can be only {is}. "),
                Cause::Unit(unit, _) => write!(f, "Then {unit} has its {is} in {cell}. "),
                Cause::Rule(index) => write!(f, "Then by {}, {cell} is {is}. ", label(index)),
            }?;
        }
        write!(f, ": {}.", words::remove(step.eliminations()))
    }

    fn draw(&self, picture: &mut Picture) {
        for (consequence, grounds) in &self.proof {
            let Consequence { cause, cell, digits } = *consequence;
            let role = if digits.len() == 1 { Role::On } else { Role::Base };
            picture.add_candidates(digits.iter().map(|digit| Candidate { cell, digit }), role);
            let from = grounds.iter().rev().find_map(|&at| self.proof[at].0.placed());
            from.zip(consequence.placed())
                .into_iter()
                .for_each(|(from, to)| picture.add_link(from, to, false));
            if digits.is_empty() {
                picture.add_cells(cells_of(cause, &self.rules), Role::Cover);
            }
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        for (consequence, _) in &self.proof {
            match consequence.cause {
                Cause::Unit(unit, digit) => premises.places(digit, unit),
                cause => premises.cells(cells_of(cause, &self.rules)),
            }
        }
    }

    fn again(&self, position: &Position) -> Option<Option<Step>> {
        let assumed = self.proof[0].0.placed().filter(|&it| position.has(it));
        Some(assumed.and_then(|it| refute(position, it)?.into_step()))
    }
}

impl fmt::Debug for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.proof.fmt(f)
    }
}
