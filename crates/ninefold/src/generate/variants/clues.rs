//! Lines and dots that are true of a solution. No two lines share a cell or cross.

use super::super::rng::SeededRng;
use super::{Variant, value};
use crate::puzzle::rule::lower::relates;
use crate::{Cell, Grid, Rule, RuleKind};

/// The share of the cells that the lines take, in hundredths.
const COVER: usize = 42;

/// Each line is the best of so many random ones.
const CHOICES: usize = 24;

/// Clockwise, so that a line turns by a right angle at most if its next step is within two of its last.
const STEPS: [(i16, i16); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

pub(super) fn draw(variants: &[Variant], solution: &Grid, rng: &mut SeededRng) -> Vec<Rule> {
    let mut kinds = Vec::new();
    kinds.extend(variants.contains(&Variant::Thermo).then_some(RuleKind::Thermo));
    kinds.extend(variants.contains(&Variant::Arrow).then_some(RuleKind::Arrow));
    let (mut rules, count) = (Vec::<Rule>::new(), solution.values().len());
    for &kind in kinds.iter().cycle().take(count) {
        if rules.iter().map(|it| it.cells().len()).sum::<usize>() * 100 >= COVER * count {
            break;
        }
        let lines = (0..CHOICES).filter_map(|_| line(kind, solution, &rules, rng));
        let turns = |line: &[Cell]| {
            line.windows(3).filter(|it| it[0].offset_to(it[1]) != it[1].offset_to(it[2])).count()
        };
        let best = lines.max_by_key(|line| 2 * line.len() - turns(line));
        rules.extend(best.map(|cells| Rule::new(kind, cells)));
    }
    if variants.contains(&Variant::Kropki) {
        rules.extend(dots(solution));
    }
    rules
}

fn line(kind: RuleKind, solution: &Grid, drawn: &[Rule], rng: &mut SeededRng) -> Option<Vec<Cell>> {
    let shape = solution.shape();
    let is_free =
        |cell: Cell| shape.contains(cell) && drawn.iter().all(|it| !it.cells().contains(&cell));
    let mut cells =
        vec![Some(shape.cell_at(rng.below(shape.cell_count()))).filter(|&it| is_free(it))?];
    let (mut way, mut shaft) = (None, 0);
    while cells.len() < 7 {
        let last = cells[cells.len() - 1];
        let fits = |next: Cell| match kind {
            RuleKind::Thermo => (1..=3)
                .contains(&(i16::from(value(solution, next)) - i16::from(value(solution, last)))),
            _ => shaft + value(solution, next) <= value(solution, cells[0]),
        };
        let crosses = |next: Cell| {
            let corners =
                [Cell::new(last.row(), next.column()), Cell::new(next.row(), last.column())];
            let lines = drawn.iter().map(Rule::cells).chain([&cells[..]]);
            lines
                .flat_map(|it| it.windows(2))
                .any(|step| corners.iter().all(|it| step.contains(it)))
        };
        let ways = (0..8usize).filter(|&it| way.is_none_or(|way: usize| (it + 10 - way) % 8 <= 4));
        let open = Vec::from_iter(
            ways.filter_map(|way| Some((way, last.moved(STEPS[way])?)))
                .filter(|&(_, it)| is_free(it) && !cells.contains(&it) && fits(it) && !crosses(it)),
        );
        let Some(&(taken, next)) = open.get(rng.below(open.len())) else { break };
        cells.push(next);
        (way, shaft) = (Some(taken), shaft + value(solution, next));
    }
    (cells.len() >= 3 && (kind == RuleKind::Thermo || shaft == value(solution, cells[0])))
        .then_some(cells)
}

/// Every dot, with the rules that say so. A 1 beside a 2 gets a white one.
fn dots(solution: &Grid) -> Vec<Rule> {
    let shape = solution.shape();
    let pairs = shape
        .cells()
        .flat_map(|a| shape.neighbours(a).filter(move |&b| a < b).map(move |b| [a, b]));
    let dot = |cells: [Cell; 2]| {
        let [a, b] = cells.map(|cell| u32::from(value(solution, cell)));
        let mut kinds = [(RuleKind::WhiteDot, 1), (RuleKind::BlackDot, 2)].into_iter();
        kinds
            .find(|&(kind, number)| relates(kind, number, a, b))
            .map(|(kind, _)| Rule::new(kind, cells))
    };
    pairs
        .filter_map(dot)
        .chain([RuleKind::WhiteDotNegative, RuleKind::BlackDotNegative].map(Rule::whole))
        .collect()
}
