//! Each stage of the search, and the learner alone, find just what the plain search does. The library's
//! tests hold that against the meaning of each rule.

use std::collections::BTreeSet;

use fearless_simd::Simd;

use super::depth_first::DepthFirst;
use super::innies::{self, Reach};
use super::learn::Learner;
use super::model::{Model, Propagator};
use super::{Constraint, Problem, Progress, Relation, Search, merged};
use crate::{Backend, on_backend};

const SOLUTION: &[u8; 36] = b"123456456123231564564231312645645312";

/// A 6×6 grid that `SOLUTION` fills, with a few givens and many constraints of every kind.
fn problem(seed: u32) -> Problem {
    let mut state = seed.wrapping_mul(2_654_435_761) | 1;
    let mut below = |limit: u8| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((state >> 16) % u32::from(limit)) as u8
    };
    let digit = |cell: u8| SOLUTION[usize::from(cell)] - b'0';
    let unit = |kind: u8, index: u8| {
        Vec::from_iter((0..36).filter(|cell| {
            [cell / 12 * 2 + cell % 6 / 3, cell / 6, cell % 6][usize::from(kind)] == index
        }))
    };
    let mut constraints =
        Vec::from_iter((0..18).map(|at| Constraint::Distinct(unit(at / 6, at % 6))));
    for _ in 0..8 {
        let (first, step, count) = (below(18), [1, 6, 5][usize::from(below(3))], 2 + below(3));
        let cells = Vec::from_iter((0..count).map(|at| first + at * step));
        let mut digits = Vec::from_iter(cells.iter().map(|&cell| digit(cell)));
        let (ends, inner) =
            ([cells[0], cells[cells.len() - 1]], cells[1..cells.len() - 1].to_vec());
        let is_between = inner.iter().all(|&it| {
            (digit(ends[0]) < digit(it)) == (digit(it) < digit(ends[1]))
                && !ends.map(digit).contains(&digit(it))
        });
        digits.sort_unstable();
        constraints.push(match below(8) {
            _ if count > 2 && is_between => Constraint::Between { ends, inner },
            _ if count > 2 && digits.windows(2).all(|it| it[0] + 1 == it[1]) && step == 6 => {
                Constraint::Run(cells)
            }
            0 => Constraint::Holds { cells, digits: digits[1..].into() },
            1 => Constraint::Pair(
                ends,
                Relation::new(6, |a, b| {
                    a.abs_diff(b) == digit(ends[0]).abs_diff(digit(ends[1])).into()
                }),
            ),
            2 => {
                let cells = unit(2, below(6));
                let filling = cells.split(|&it| digit(it) == 1 || digit(it) == 6).nth(1).unwrap();
                Constraint::Sandwich {
                    total: filling.iter().map(|&it| u32::from(digit(it))).sum(),
                    cells,
                }
            }
            kind => {
                let terms = Vec::from_iter(
                    cells
                        .iter()
                        .map(|&cell| (cell, if kind == 3 && cell == first { -2 } else { 1 })),
                );
                Constraint::Sum {
                    total: terms
                        .iter()
                        .map(|&(cell, weight)| i32::from(digit(cell)) * weight)
                        .sum(),
                    terms,
                }
            }
        });
    }
    let candidates =
        (0..36).map(|cell| if cell % 7 == 0 && cell > 10 { 1 << (digit(cell) - 1) } else { 63 });
    Problem { side: 6, candidates: candidates.collect(), constraints }
}

fn descend(backend: Backend, model: &Model) -> BTreeSet<Vec<u8>> {
    let (mut search, mut found) = (DepthFirst::new(model), BTreeSet::new());
    while on_backend!(backend, |simd| search.advance::<_, 3>(simd, model, u32::MAX.into()))
        == Progress::Found
    {
        assert!(found.insert(search.solution(model)));
    }
    found
}

#[test]
fn every_means_finds_the_same_solutions() {
    let backends = Backend::available();
    for (seed, &backend) in (0..60).zip(backends.iter().cycle()) {
        let (problem, mut learnt) = (problem(seed), BTreeSet::new());
        let mut model = Model::new(&problem);
        let plain = descend(backend, &model);
        assert!(plain.contains(&Vec::from(SOLUTION.map(|it| it - b'0'))), "{seed}");

        let start = model.start.clone();
        innies::add_to(&mut model, &start, Reach::Far);
        merged::add_to(&mut model);
        model.propagators.extend(model.lanes.iter().map(|cells| Propagator::Unit(cells.into())));
        model.index();
        assert_eq!(descend(backend, &model), plain, "{seed}");

        let mut search = Search::new(backend, &problem);
        let listed = std::iter::from_fn(|| {
            (search.advance(u32::MAX.into()) == Progress::Found).then(|| search.solution().to_vec())
        });
        let mut listed = Vec::from_iter(listed);
        listed.sort();
        assert!(listed.iter().eq(&plain), "{seed}");

        let mut root = DepthFirst::new(&model);
        on_backend!(backend, |simd| root.advance::<_, 3>(simd, &model, 0));
        let mut learner = Learner::new(&model, &root.root(), &[1.0; 256]).unwrap();
        while learner.advance(u32::MAX.into()) == Progress::Found {
            assert!(learnt.insert(learner.solution()), "{seed}");
            learner.exclude(&learner.solution());
        }
        assert_eq!(learnt, plain, "{seed}");
    }
}
