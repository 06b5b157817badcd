//! Wings and alternating chains on any units and peers. The finders for 9×9 are faster, but know only
//! its boxes, rows and columns.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::fmt;

use super::common_peers::seeing;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Unit};

const MOST_STRONG_LINKS: usize = 7;

/// Two candidates of which one is true: the last of a cell, or of a digit in a unit.
#[derive(Clone, Copy, Debug)]
struct Strong {
    from: Candidate,
    to: Candidate,
    unit: Option<Unit>,
}

/// Each link's end rules out the start of the next.
#[derive(Debug)]
struct Chain {
    technique: Technique,
    links: Vec<Strong>,
}

/// The shortest first. `None` for a technique that is not found here.
pub(in crate::logic) fn steps(position: &Position, technique: Technique) -> Option<Vec<Step>> {
    // Whether it links within cells and within units, and its most strong links.
    let (in_cells, in_units, most) = match technique {
        Technique::XyzWing => return Some(xyz_wings(position)),
        Technique::TurbotFish => (false, true, 2),
        Technique::XChain => (false, true, MOST_STRONG_LINKS),
        Technique::XyWing => (true, false, 3),
        Technique::XyChain => (true, false, MOST_STRONG_LINKS),
        Technique::WWing => (true, true, 3),
        Technique::Aic => (true, true, MOST_STRONG_LINKS),
        _ => return None,
    };
    let mut links = strong_links(position);
    links.retain(|link| if link.unit.is_some() { in_units } else { in_cells });
    let mut by_start = BTreeMap::<Candidate, Vec<usize>>::new();
    links
        .iter()
        .enumerate()
        .for_each(|(index, link)| by_start.entry(link.from).or_default().push(index));
    let ruled_out = |it| weak_links(position, it, technique == Technique::Aic);
    let next = Vec::from_iter(links.iter().map(|link| {
        Vec::from_iter(ruled_out(link.to).filter_map(|it| by_start.get(&it)).flatten().copied())
    }));
    let mut found = Vec::new();
    for first in 0..links.len() {
        let victims = Vec::from_iter(ruled_out(links[first].from));
        let (mut before, mut queue) = (vec![None; links.len()], VecDeque::from([(first, 1)]));
        before[first] = Some(first);
        while let Some((last, length)) = queue.pop_front() {
            let end = links[last].to;
            let falls = |it: &&Candidate| match it.cell == end.cell {
                true => it.digit != end.digit && technique == Technique::Aic,
                false => it.digit == end.digit && position.geometry().are_peers(it.cell, end.cell),
            };
            if length > 1 && links[first].from < end && victims.iter().any(|it| falls(&it)) {
                let back =
                    std::iter::successors(Some(last), |&at| before[at].filter(|_| at != first));
                let mut chain = Vec::from_iter(back.map(|at| links[at]));
                chain.reverse();
                found.push((chain, Vec::from_iter(victims.iter().filter(falls).copied())));
            }
            for &link in next[last].iter().filter(|_| length < most) {
                if before[link].is_none() {
                    before[link] = Some(last);
                    queue.push_back((link, length + 1));
                }
            }
        }
    }
    found.retain(|(chain, _)| is_of(technique, chain));
    found.sort_by_key(|(chain, _)| chain.len());
    let mut results = HashSet::new();
    found.retain(|(_, victims)| results.insert(victims.clone()));
    Some(
        found
            .into_iter()
            .filter_map(|(links, victims)| Step::eliminate(Chain { technique, links }, victims))
            .collect(),
    )
}

fn is_of(technique: Technique, chain: &[Strong]) -> bool {
    let mut seen = HashSet::new();
    let is_simple = chain.iter().all(|link| seen.insert(link.from) && seen.insert(link.to));
    is_simple
        && match technique {
            Technique::XyWing => chain.len() == 3,
            Technique::WWing => {
                matches!(chain, [a, b, c] if a.unit.is_none() && b.unit.is_some() && c.unit.is_none())
            }
            _ => true,
        }
}

/// Each in both directions.
fn strong_links(position: &Position) -> Vec<Strong> {
    let mut pairs = BTreeMap::new();
    for cell in position.blank_cells().filter(|&cell| position.candidates(cell).len() == 2) {
        pairs.insert(
            Vec::from_iter(position.candidates(cell).iter().map(|digit| Candidate { cell, digit })),
            None,
        );
    }
    for unit in position.units() {
        for digit in
            position.missing(unit).iter().filter(|&digit| position.places(digit, unit).len() == 2)
        {
            let cells = position.geometry().cells_at(unit, position.places(digit, unit));
            pairs
                .entry(cells.map(|cell| Candidate { cell, digit }).collect())
                .or_insert(Some(unit));
        }
    }
    pairs
        .iter()
        .flat_map(|(ends, &unit)| {
            [0, 1].map(|end| Strong { from: ends[end], to: ends[1 - end], unit })
        })
        .collect()
}

fn weak_links(
    position: &Position,
    Candidate { cell, digit }: Candidate,
    in_cell: bool,
) -> impl Iterator<Item = Candidate> {
    let peers = position.geometry().peers(cell).iter().map(move |&cell| Candidate { cell, digit });
    let others =
        if in_cell { position.candidates(cell) - Digits::only(digit) } else { Digits::EMPTY };
    peers
        .filter(|&it| position.has(it))
        .chain(others.iter().map(move |digit| Candidate { cell, digit }))
}

impl Pattern for Chain {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, end) = (self.links[0].from, self.links[self.links.len() - 1].to);
        for (index, Strong { from, to, unit }) in self.links.iter().enumerate() {
            let lead = if index == 0 { "If" } else { "Then" };
            write!(
                f,
                "{lead} {} is not {}, {}",
                from.cell,
                from.digit,
                if index == 0 { "" } else { "so " }
            )?;
            match unit {
                Some(unit) => write!(f, "{unit} has its {} in {}. ", to.digit, to.cell)?,
                None => write!(f, "it is {}. ", to.digit)?,
            }
        }
        let result = words::remove(step.eliminations());
        write!(
            f,
            "So {} is {} or {} is {}: {result}.",
            start.cell, start.digit, end.cell, end.digit
        )
    }

    fn draw(&self, picture: &mut Picture) {
        for (index, link) in self.links.iter().enumerate() {
            picture.add_candidates([link.from], Role::Off);
            picture.add_candidates([link.to], Role::On);
            picture.add_link(link.from, link.to, true);
            self.links
                .get(index + 1)
                .into_iter()
                .for_each(|next| picture.add_link(link.to, next.from, false));
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        for link in &self.links {
            match link.unit {
                Some(unit) => premises.places(link.from.digit, unit),
                None => premises.cells([link.from.cell]),
            }
        }
    }
}

/// The pivot, and then its two wings.
#[derive(Debug)]
struct XyzWing([(Cell, Digits); 3]);

fn xyz_wings(position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    for pivot in position.blank_cells().filter(|&cell| position.candidates(cell).len() == 3) {
        let is_wing = |it: &Cell| {
            position.candidates(*it).len() == 2
                && (position.candidates(*it) - position.candidates(pivot)).is_empty()
        };
        let wings =
            Vec::from_iter(position.geometry().peers(pivot).iter().copied().filter(is_wing));
        for (a, b) in
            wings.iter().enumerate().flat_map(|(at, &b)| wings[..at].iter().map(move |&a| (a, b)))
        {
            let Some(digit) = (position.candidates(a) & position.candidates(b)).single() else {
                continue;
            };
            let pattern = XyzWing([pivot, a, b].map(|cell| (cell, position.candidates(cell))));
            steps.extend(Step::eliminate(pattern, seeing(position, digit, &[pivot, a, b])));
        }
    }
    steps
}

impl Pattern for XyzWing {
    fn technique(&self) -> Technique {
        Technique::XyzWing
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [pivot, a, b] = self.0.map(|(cell, digits)| format!("{cell} ({})", words::or(digits)));
        let (digit, result) =
            (words::and(self.0[1].1 & self.0[2].1), words::remove(step.eliminations()));
        write!(f, "{pivot} sees {a} and {b}, so one of the three holds {digit}: {result}.")
    }

    fn draw(&self, picture: &mut Picture) {
        for ((cell, digits), role) in self.0.into_iter().zip([Role::Pivot, Role::Base, Role::Base])
        {
            picture.add_candidates(digits.iter().map(|digit| Candidate { cell, digit }), role);
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.cells(self.0.map(|(cell, _)| cell));
    }
}
