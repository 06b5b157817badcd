//! Chains whose nodes may be groups: "this digit is in one of these cells".

mod graph;
mod pattern;
mod search;

pub(super) use graph::{Because, Links, Strong};
pub(super) use search::{all_chains, shortest_chains};

use self::pattern::{Chain, Ending};
use crate::Candidate;
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks};
use crate::logic::techniques::distinct::distinct;
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

/// First the shortest chain against each candidate, without sets and then with them. Then the rest.
pub(in crate::logic) fn grouped_chains(position: &Position) -> impl Iterator<Item = Step> {
    const KINDS: [Links; 2] = [Links::Groups, Links::GroupsAndSets];
    let marks = Marks::of(position);
    let [for_shortest, for_all] = [marks.clone(), marks.clone()];
    let shortest =
        KINDS.into_iter().flat_map(move |links| shortest_chains(for_shortest.clone(), links));
    let all = KINDS.into_iter().flat_map(move |links| all_chains(for_all.clone(), links));
    let chains = shortest.map(|links| (links, false)).chain(all.map(|links| (links, true)));
    let grouped = chains.filter(|(links, _)| links.iter().any(Strong::is_grouped));
    distinct(grouped.flat_map(move |(links, wants_all)| steps(&links, &marks, wants_all)))
}

/// What a chain shows. With `wants_all`, also the lesser conclusions that players draw from it.
fn steps(links: &[Strong], marks: &Marks, wants_all: bool) -> Vec<Step> {
    let (first, last) = (links[0].off, links[links.len() - 1].on);
    let step = |ending, victims| Step::eliminate(Chain { links: links.to_vec(), ending }, victims);
    let victims = first.victims_with(last, marks);
    let mut steps = Vec::new();
    if last.excludes(first) && links.len() > 1 {
        let cells = Cells::from_iter(links.iter().flat_map(|link| link.cells().iter()));
        steps.extend(step(Ending::Loop, around_loop(links, marks, Cells::EMPTY)));
        if wants_all {
            steps.extend(step(Ending::Loop, around_loop(links, marks, cells)));
        }
    }
    let alone = victims.iter().filter(|_| wants_all && victims.len() > 1);
    let alone = Vec::from_iter(alone.filter_map(|&victim| step(Ending::Open, vec![victim])));
    steps.extend(step(Ending::Open, victims).into_iter().chain(alone));
    steps
}

/// One end of each weak link is true, and each set holds all its digits but the two of its link. A
/// link in a unit leaves the `spared` cells alone.
fn around_loop(links: &[Strong], marks: &Marks, spared: Cells) -> Vec<Candidate> {
    let mut victims = Vec::new();
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        let (is_in_cell, between) =
            (link.on.digit != next.off.digit, link.on.victims_with(next.off, marks));
        victims.extend(between.into_iter().filter(|it| is_in_cell || !spared.contains(it.cell)));
        let (set, contested, seeing_cell) = match &link.because {
            Because::Unit(_) => continue,
            Because::Set(set) => (set, Digits::EMPTY, Cells::ALL),
            Because::SetAndCell(set, contested, left) => (set, *contested, Cells::peers(left.cell)),
        };
        let in_set =
            [link.off, link.on].into_iter().filter(|it| (it.cells - set.group.cells).is_empty());
        for digit in set.group.digits - in_set.map(|node| node.digit).collect() {
            let also = if contested.contains(digit) { seeing_cell } else { Cells::ALL };
            victims.extend((set.seeing(digit) & also).with(digit));
        }
    }
    victims
}
