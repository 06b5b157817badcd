//! Patches of paper that are closed in by ink, and about square.

use crate::Picture;
use crate::picture::Grey;
use crate::point::Point;

/// They are looked for in the first two levels that are no larger than this.
const LONGEST_SIDE: usize = 1300;
const FEWEST_PIXELS: usize = 80;

/// Ink differs by so much from the mean of the pixels within this reach.
const CONTRAST: i32 = 3;
const REACH: usize = 7;

/// A cell is this much wider than the paper in it.
const WITH_LINES: f32 = 1.1;

#[derive(Clone, Copy)]
pub(super) struct Seed {
    pub(super) centre: Point,
    /// The steps to the next cell, of which the second is clockwise of the first.
    pub(super) axes: [Point; 2],
    /// 1 if its lines are darker than it, and -1 if lighter.
    pub(super) darkness: f32,
    /// How many others like it are where the cells beside it would be.
    pub(super) neighbours: usize,
}

impl Seed {
    pub(super) fn size(&self) -> f32 {
        self.axes[0].cross(self.axes[1]).sqrt()
    }

    /// The middle cell, if it is a box.
    pub(super) fn third(&self) -> Option<Self> {
        (self.size() > 45.0).then(|| Self {
            axes: self.axes.map(|it| it * 0.315),
            neighbours: self.neighbours.min(1),
            ..*self
        })
    }
}

pub(super) fn find(picture: &Picture) -> Vec<Seed> {
    let mut seeds = Vec::new();
    let levels = picture.levels.iter().filter(|it| it.width.max(it.height) <= LONGEST_SIDE);
    for level in levels.take(2) {
        let means = local_means(level);
        for darkness in [1, -1] {
            let is_paper = |(&own, &mean)| darkness * (i32::from(mean) - i32::from(own)) < CONTRAST;
            let paper = level.pixels.iter().zip(&means).map(is_paper).collect();
            let mut own = Vec::new();
            for_each_patch(paper, level.width, |area, outline| {
                own.extend(square(area, outline).map(|(centre, axes)| Seed {
                    centre: centre * level.scale.recip(),
                    axes: axes.map(|axis| axis * (WITH_LINES / level.scale)),
                    darkness: darkness as f32,
                    neighbours: 0,
                }));
            });
            seeds.extend(with_neighbours(own));
        }
    }
    seeds
}

fn with_neighbours(mut seeds: Vec<Seed>) -> Vec<Seed> {
    seeds.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let counted = seeds.iter().map(|seed| {
        let ([across, down], size) = (seed.axes, seed.size());
        let has_one = |step: &Point| {
            let (place, slack) = (seed.centre + *step, 0.2 * size);
            let first = seeds.partition_point(|it| it.centre.y < place.y - slack);
            let mut level = seeds[first..].iter().take_while(|it| it.centre.y < place.y + slack);
            level
                .any(|it| (it.centre.x - place.x).abs() < slack && (it.size() - size).abs() < slack)
        };
        Seed {
            neighbours: [across, down, across * -1.0, down * -1.0]
                .iter()
                .filter(|it| has_one(it))
                .count(),
            ..*seed
        }
    });
    counted.collect()
}

fn local_means(Grey { width, height, pixels, .. }: &Grey) -> Vec<u8> {
    let (width, span) = (*width, 2 * REACH + 1);
    let row = |y: usize| &pixels[y.saturating_sub(REACH).min(height - 1) * width..][..width];
    let (mut means, mut sums) = (Vec::with_capacity(pixels.len()), vec![0; width]);
    for y in 0..height + span - 1 {
        sums.iter_mut().zip(row(y)).for_each(|(sum, &it)| *sum += usize::from(it));
        let Some(oldest) = (y + 1).checked_sub(span) else { continue };
        let column = |x: usize| sums[x.saturating_sub(REACH).min(width - 1)];
        let mut total: usize = (0..span).map(column).sum();
        for x in 0..width {
            means.push(((total + span * span / 2) / (span * span)) as u8);
            total = total + column(x + span) - column(x);
        }
        sums.iter_mut().zip(row(oldest)).for_each(|(sum, &it)| *sum -= usize::from(it));
    }
    means
}

/// Gives the area of each connected patch, and the ends of its runs along the rows.
fn for_each_patch(mut paper: Vec<bool>, width: usize, mut take: impl FnMut(usize, &[Point])) {
    let (mut waiting, mut outline) = (Vec::new(), Vec::new());
    for start in 0..paper.len() {
        if !paper[start] {
            continue;
        }
        let mut area = 0;
        waiting.push(start);
        outline.clear();
        while let Some(at) = waiting.pop() {
            if !paper[at] {
                continue;
            }
            let row = at - at % width;
            let first = at - paper[row..at].iter().rev().take_while(|&&it| it).count();
            let end = at + paper[at..row + width].iter().take_while(|&&it| it).count();
            paper[first..end].fill(false);
            area += end - first;
            let y = (row / width) as f32 + 0.5;
            outline.extend([first, end].map(|at| Point { x: (at - row) as f32, y }));
            let beside =
                [first.checked_sub(width), Some(first + width).filter(|&it| it < paper.len())];
            for other in beside.into_iter().flatten() {
                let starts_run = |&at: &usize| paper[at] && (at == other || !paper[at - 1]);
                waiting.extend((other..other + end - first).filter(starts_run));
            }
        }
        if area >= FEWEST_PIXELS {
            take(area, &outline);
        }
    }
}

/// The centre and the sides of a patch, if it is a square seen at a slant with at most a digit out of it.
fn square(area: usize, outline: &[Point]) -> Option<(Point, [Point; 2])> {
    let most = |measure: &dyn Fn(Point) -> f32| {
        outline
            .iter()
            .map(|&it| (measure(it), it))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|it| it.1)
    };
    let a = most(&|it| (it - outline[outline.len() / 2]).length())?;
    let c = most(&|it| (it - a).length())?;
    let (b, d) = (most(&|it| (it - a).cross(c - a))?, most(&|it| (c - a).cross(it - a))?);
    let sides = [b - a, c - d, d - a, c - b].map(Point::length);
    let axes = [(b - a + c - d) * 0.5, (d - a + c - b) * 0.5];
    let are_alike = |a: f32, b: f32, ratio: f32| a < b * ratio && b < a * ratio;
    let is_square = are_alike(sides[0], sides[1], 1.3)
        && are_alike(sides[2], sides[3], 1.3)
        && are_alike(sides[0], sides[2], 1.8)
        && are_alike((c - a).length(), (d - b).length(), 1.5)
        && (0.4..1.3).contains(&(area as f32 / axes[0].cross(axes[1])));
    is_square.then(|| ((a + b + c + d) * 0.25, axes))
}
