//! The crossings of lines, found one from another.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::edge::{self, Lines};
use super::mesh::Mesh;
use super::seeds::Seed;
use crate::Picture;
use crate::point::Point;

/// A crossing's column and row, from the seed's first corner.
pub(super) type Node = [i32; 2];

/// A lattice reaches so far from its seed, which is enough for a 16×16 and what is around it.
const REACH: i32 = 18;
const WIDTH: i32 = 2 * REACH + 1;

/// A crossing is foretold from those within this reach.
const NEAR: i32 = 3;

const STEPS: [Node; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

pub(super) struct Lattice<'a> {
    pub(super) lines: Lines<'a>,
    seed: Seed,
    points: Vec<Option<Point>>,
    found: Vec<Node>,
}

impl<'a> Lattice<'a> {
    fn new(lines: Lines<'a>, seed: Seed) -> Self {
        Self { lines, seed, points: vec![None; (WIDTH * WIDTH) as usize], found: Vec::new() }
    }

    /// Adds to `work` the number of crossings that it looks for.
    pub(super) fn grow(picture: &'a Picture, seed: &Seed, work: &mut usize) -> Self {
        let mut lattice = Self::new(Lines { picture, darkness: seed.darkness }, *seed);
        let mut waiting = VecDeque::new();
        for (tried, node @ [column, row]) in
            [[0, 0], [1, 0], [1, 1], [0, 1]].into_iter().enumerate()
        {
            if lattice.found.len() < tried {
                return lattice;
            }
            let [across, down] = seed.axes;
            let guess = seed.centre + across * (column as f32 - 0.5) + down * (row as f32 - 0.5);
            lattice.set(node, crossing(lattice.lines, guess, seed.axes));
            waiting.extend(STEPS.map(|step| moved(node, step)));
            *work += 1;
        }
        // A crossing is tried again from each neighbour, since each makes the guess better.
        while let Some(node) = waiting.pop_front().filter(|_| lattice.found.len() >= 4) {
            if index(node).is_none() || lattice.get(node).is_some() {
                continue;
            }
            *work += 1;
            let (guess, axes) = lattice.foretell(node);
            let is_sound = (0.5..2.0).contains(&(axes[0].cross(axes[1]).sqrt() / seed.size()));
            if lattice.set(node, crossing(lattice.lines, guess, axes).filter(|_| is_sound)) {
                waiting.extend(STEPS.map(|step| moved(node, step)));
            }
        }
        lattice
    }

    pub(super) fn is_large(&self) -> bool {
        self.found.len() >= 9
    }

    /// Whether `seed` would grow much the same lattice.
    pub(super) fn covers(&self, seed: &Seed) -> bool {
        let is_near = |point: Point| (point - seed.centre).length() < seed.size();
        self.seed.darkness == seed.darkness
            && (0.8..1.25).contains(&(self.seed.size() / seed.size()))
            && self.found.iter().filter_map(|&node| self.get(node)).any(is_near)
    }

    /// The columns, or the rows, in which it has crossings.
    pub(super) fn extent(&self, axis: usize) -> RangeInclusive<i32> {
        let places = || self.found.iter().map(|node| node[axis]);
        places().min().unwrap_or(0)..=places().max().unwrap_or(0)
    }

    /// Where a crossing is, or would be, and the steps from there. It is drawn into line with the others.
    pub(super) fn place(&self, node: Node) -> (Point, [Point; 2]) {
        let (guess, axes) = self.foretell(node);
        let is_in_line = |&point: &Point| (point - guess).length() < 0.17 * axes[0].length();
        (self.get(node).filter(is_in_line).map_or(guess, |it| it.towards(guess, 0.4)), axes)
    }

    /// The grid of this `side` whose first corner is `origin`, by its own crossings alone.
    pub(super) fn mesh(&self, origin: Node, side: usize) -> Mesh {
        let mut own = Self::new(self.lines, self.seed);
        for node in nodes(side).map(|it| moved(origin, it)) {
            own.set(node, self.get(node));
        }
        let points = nodes(side).map(|it| own.place(moved(origin, it)).0).collect();
        Mesh { side, points, darkness: self.lines.darkness }
    }

    fn get(&self, node: Node) -> Option<Point> {
        self.points[index(node)?]
    }

    fn set(&mut self, node: Node, point: Option<Point>) -> bool {
        let Some((index, point)) = index(node).zip(point) else { return false };
        self.points[index] = Some(point);
        self.found.push(node);
        true
    }

    /// By the other crossings, of which the nearest count most.
    fn foretell(&self, node: Node) -> (Point, [Point; 2]) {
        let steps = (-NEAR..=NEAR).flat_map(|row| (-NEAR..=NEAR).map(move |column| [column, row]));
        let known = steps.filter_map(|step| Some((step, self.get(moved(node, step))?)));
        let known = Vec::from_iter(known.filter(|it| it.0 != [0, 0]));
        let nearness = |[across, down]: Node| ((across * across + down * down) as f32).recip();
        let axes = [0, 1].map(|axis| {
            let pairs = known.iter().filter_map(|&(step, point)| {
                let next = Some(moved(step, STEPS[axis])).filter(|&it| it != [0, 0])?;
                Some((self.get(moved(node, next))? - point, nearness(step) + nearness(next)))
            });
            mean(pairs).unwrap_or(self.seed.axes[axis])
        });
        let back = |[across, down]: Node| axes[0] * across as f32 + axes[1] * down as f32;
        let guesses =
            known.iter().map(|&(step, point)| (point - back(step), nearness(step).powi(2)));
        let from_seed = self.seed.centre + back(node) - (axes[0] + axes[1]) * 0.5;
        (mean(guesses).unwrap_or(from_seed), axes)
    }
}

/// `rough`, with each crossing moved to the lines that are near it.
pub(super) fn fit(lines: Lines, rough: &Mesh) -> Mesh {
    let seed = Seed {
        centre: rough.at(0.5, 0.5),
        axes: rough.axes(0.5, 0.5),
        darkness: lines.darkness,
        neighbours: 0,
    };
    let mut lattice = Lattice::new(lines, seed);
    // A corner may be far off. So it goes from the middle out, and each starts as its neighbours have moved.
    let (mut guesses, side) =
        (Vec::from_iter(nodes(rough.side).zip(&rough.points)), rough.side as i32);
    guesses.sort_by_key(|([x, y], _)| (2 * x - side).abs() + (2 * y - side).abs());
    let mut shifts: Vec<(Node, Point)> = Vec::new();
    for (node @ [x, y], &guess) in guesses {
        let near = shifts.iter().filter(|([a, b], _)| a.abs_diff(x).max(b.abs_diff(y)) == 1);
        let start = guess + mean(near.map(|&(_, shift)| (shift, 1.0))).unwrap_or_default();
        let found = crossing(lines, start, rough.axes(x as f32, y as f32)).unwrap_or(start);
        lattice.set(node, Some(found));
        shifts.push((node, found - guess));
    }
    lattice.mesh([0, 0], rough.side)
}

/// Where two lines meet near `guess`.
fn crossing(lines: Lines, guess: Point, [across, down]: [Point; 2]) -> Option<Point> {
    let offset = |along: Point, other: Point| {
        edge::offset([along, along * -1.0].map(|along| lines.edge(guess, along, other)))
    };
    Some(guess + down * offset(across, down)? + across * offset(down, across)?)
}

/// Those of a grid, in reading order.
fn nodes(side: usize) -> impl Iterator<Item = Node> {
    (0..=side as i32).flat_map(move |row| (0..=side as i32).map(move |column| [column, row]))
}

fn moved(node: Node, step: Node) -> Node {
    [node[0] + step[0], node[1] + step[1]]
}

fn index([column, row]: Node) -> Option<usize> {
    (column.abs() <= REACH && row.abs() <= REACH)
        .then(|| ((row + REACH) * WIDTH + column + REACH) as usize)
}

fn mean(weighted: impl Iterator<Item = (Point, f32)>) -> Option<Point> {
    let add = |(sum, total): (Point, f32), (point, weight)| (sum + point * weight, total + weight);
    let (sum, total) = weighted.fold(Default::default(), add);
    (total > 0.0).then(|| sum * total.recip())
}
