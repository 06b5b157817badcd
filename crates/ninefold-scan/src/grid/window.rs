//! The square of a lattice that is a whole grid: its inner lines are there, and they end at its sides.
//! Its frame need not be, since a screenshot may be cut just there.

use std::ops::Range;

use super::lattice::{Lattice, Node};
use super::mesh::Mesh;

const SIDES: Range<i32> = 4..17;

/// The contrast of each edge of a lattice, or 0.
struct Edges {
    first: Node,
    size: Node,
    /// By crossing, those that go from it along each axis.
    strengths: Vec<[f32; 2]>,
}

/// The two best of the largest side that has any.
pub(super) fn best(lattice: &Lattice) -> Vec<Mesh> {
    let Some(edges) = lattice.is_large().then(|| Edges::new(lattice)) else { return Vec::new() };
    let of_side = |side| {
        let places =
            |axis: usize| edges.first[axis] + 1..edges.first[axis] + edges.size[axis] - side - 1;
        let origins = places(1).flat_map(|row| places(0).map(move |column| [column, row]));
        let scored = origins.filter_map(|origin| Some((edges.score(origin, side)?, origin)));
        let mut scored = Vec::from_iter(scored);
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        Vec::from_iter(scored.iter().take(2).map(|it| lattice.mesh(it.1, side as usize)))
    };
    SIDES.rev().map(of_side).find(|meshes| !meshes.is_empty()).unwrap_or_default()
}

impl Edges {
    fn new(lattice: &Lattice) -> Self {
        let extents = [0, 1].map(|axis| lattice.extent(axis));
        let first = extents.clone().map(|it| it.start() - 2);
        let size = extents.map(|it| it.end() - it.start() + 5);
        let nodes =
            (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| [first[0] + x, first[1] + y]));
        let places = Vec::from_iter(nodes.map(|node| lattice.place(node)));
        let strengths = places.iter().enumerate().map(|(index, &(point, axes))| {
            let (x, y) = (index as i32 % size[0], index as i32 / size[0]);
            let nexts = [(x + 1 < size[0], index + 1), (y + 1 < size[1], index + size[0] as usize)];
            [0, 1].map(|axis| match nexts[axis] {
                (true, next) => {
                    lattice.lines.edge(point, places[next].0 - point, axes[1 - axis]).on_line()
                }
                (false, _) => 0.0,
            })
        });
        Self { first, size, strengths: strengths.collect() }
    }

    /// Those along `axis` that are so many cells `along` from `origin`, and so many lines `across`.
    fn of(&self, origin: Node, axis: usize, along: Range<i32>, across: Range<i32>) -> Vec<f32> {
        let strength = |along: i32, across: i32| {
            let [x, y] = if axis == 0 { [along, across] } else { [across, along] };
            let (x, y) = (origin[0] + x - self.first[0], origin[1] + y - self.first[1]);
            self.strengths[(y * self.size[0] + x) as usize][axis]
        };
        along.flat_map(|along| across.clone().map(move |across| strength(along, across))).collect()
    }

    fn score(&self, origin: Node, side: i32) -> Option<f32> {
        let share = |strengths: &[f32], least: f32| {
            strengths.iter().filter(|&&it| it > least).count() as f32 / strengths.len() as f32
        };
        let mut inner = [0, 1].map(|axis| self.of(origin, axis, 0..side, 1..side)).concat();
        if share(&inner, 0.0) < if side < 9 { 0.9 } else { 0.72 } {
            return None;
        }
        inner.retain(|&it| it > 0.0);
        inner.sort_by(f32::total_cmp);
        let least = 0.3 * inner[inner.len() / 4];
        let strips = |places: [i32; 2]| {
            let strip = |axis, at: i32| share(&self.of(origin, axis, at..at + 1, 1..side), least);
            [0, 1].map(|axis| places.map(|at| strip(axis, at))).concat()
        };
        let (within, beyond) = (strips([0, side - 1]), strips([-1, side]));
        // A keypad or another grid may be right beside it. A small one would pass for part of a 9×9.
        let goes_on =
            beyond.iter().filter(|&&it| it > 0.65).count() > usize::from(side == 9 || side == 16);
        if goes_on || within.iter().any(|&it| it < 0.45) {
            return None;
        }
        let line = |axis, at: i32| self.of(origin, axis, 0..side, at..at + 1).iter().sum::<f32>();
        let lines =
            |step| (0..=side).step_by(step).map(|at| line(0, at) + line(1, at)).sum::<f32>();
        let of_boxes = if side == 9 { lines(3) / lines(1) } else { 0.0 };
        Some(within.iter().sum::<f32>() - beyond.iter().sum::<f32>() + 6.0 * of_boxes)
    }
}
