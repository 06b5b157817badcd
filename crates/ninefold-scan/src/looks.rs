//! Which printed digits look like an app's clues, and not like its entries.

use crate::ink::Ink;
use crate::patch::Patch;

/// Two kinds of digit differ by so much on average in tint, in strength, or in the width of their strokes.
const LEAST_DIFFERENCE: f32 = 0.13;

/// And by so many times the sum of their spreads.
const LEAST_SEPARATION: f32 = 1.7;
const LEAST_SEPARATION_IN_GREY: f32 = 2.2;

/// A cell is highlighted if its paper's colours, against the usual ones, differ by more.
const HIGHLIGHT: f32 = 0.15;

/// An ink is a third one, such as that of a clash, if it differs by more from nearly all of its kind.
const THIRD_INK: f32 = 70.0;

/// Shaded cells are at most this bright, against the others.
const SHADED: f32 = 0.95;

/// Sets of cells that may be the clues.
#[derive(Default)]
pub(crate) struct Looks {
    /// The likeliest first. Each needs one solution to bear it out.
    pub(crate) choices: Vec<Vec<usize>>,
    /// The digits in the plainer ink, if others have another colour.
    pub(crate) plainest: Option<Vec<usize>>,
}

/// Digits parted by some measure: the low and the high ones.
struct Split<'a> {
    parts: [Vec<&'a Ink>; 2],
    separation: f32,
}

pub(crate) fn of(inks: &[Ink], patches: &[Patch], blanks: &[usize]) -> Looks {
    let side = patches.len().isqrt();
    let (highlighted, usual) = by_paper(inks);
    let tints =
        [(0, 1), (1, 2), (0, 2)].map(|(a, b)| split(&usual, |it| it.tint()[a] - it.tint()[b]));
    let by_tint = tints.into_iter().flatten().max_by(|a, b| a.separation.total_cmp(&b.separation));
    let mut looks = Looks::default();
    if let Some(Split { mut parts, .. }) = by_tint {
        let plainness = |part: &[&Ink]| {
            let each = part.iter().map(|it| it.tint().iter().sum::<f32>() + it.strength());
            // A few digits in a plain ink are highlighted ones, not all the clues.
            each.sum::<f32>() / part.len() as f32 + if part.len() >= side { 9.0 } else { 0.0 }
        };
        parts.sort_by(|a, b| plainness(a).total_cmp(&plainness(b)));
        looks.add(&parts, &highlighted);
        looks.plainest = looks.choices.first().cloned();
        parts.reverse();
        looks.add(&parts, &highlighted);
    }
    for measure in [Ink::strength, |it: &Ink| it.stroke_width] {
        let found = split(&usual, measure).filter(|it| it.is_no_accident(side));
        found.iter().for_each(|it| looks.add(&it.parts, &highlighted));
    }
    looks.choices.extend(shaded(inks, patches, blanks));
    looks
}

impl Looks {
    fn add(&mut self, [entries, clues]: &[Vec<&Ink>; 2], highlighted: &[&Ink]) {
        let difference = |ink: &Ink, part: &[&Ink]| {
            let mut each = Vec::from_iter(part.iter().map(|it| ink.difference(it)));
            *each.select_nth_unstable_by(part.len() / 3, f32::total_cmp).1
        };
        let (more, others): (Vec<&Ink>, Vec<&Ink>) =
            highlighted.iter().partition(|it| difference(it, clues) <= difference(it, entries));
        let third = entries.iter().filter(|it| difference(it, entries) > THIRD_INK);
        let loose = Vec::from_iter(others.iter().chain(third).map(|it| it.cell));
        let clues = Vec::from_iter(clues.iter().chain(&more).map(|it| it.cell));
        self.choices.push(clues.clone());
        self.choices.extend(loose.iter().take(9).map(|&cell| [&clues[..], &[cell]].concat()));
        self.choices.push([clues, loose].concat());
    }
}

impl Split<'_> {
    /// A shadow or a glare parts digits by their place, and a typeface makes its 1 thin.
    fn is_no_accident(&self, side: usize) -> bool {
        let [low, high] = &self.parts;
        let is_near =
            |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) <= 2;
        let among = low.iter().filter(|a| high.iter().any(|b| is_near(a.cell, b.cell))).count();
        let is_plain = self.separation > 2.0 * LEAST_SEPARATION_IN_GREY;
        self.separation > LEAST_SEPARATION_IN_GREY
            && (low.len() > side / 2 + 1 || is_plain)
            && among * 10 >= low.len() * 8
    }
}

/// Those in a highlighted cell, and the others.
fn by_paper(inks: &[Ink]) -> (Vec<&Ink>, Vec<&Ink>) {
    let usual = [0, 1, 2].map(|channel| {
        let mut all = Vec::from_iter(inks.iter().map(|it| it.paper[channel]));
        all.sort_by(f32::total_cmp);
        all.get(all.len() / 2).map_or(1.0, |it| it.max(1.0))
    });
    inks.iter().partition(|ink| {
        let [red, green, blue] = [0, 1, 2].map(|at| ink.paper[at] / usual[at]);
        red.max(green).max(blue) - red.min(green).min(blue) > HIGHLIGHT
    })
}

/// By Otsu's method, if there seem to be two kinds.
fn split<'a>(inks: &[&'a Ink], measure: impl Fn(&Ink) -> f32) -> Option<Split<'a>> {
    let mut low = inks.to_vec();
    low.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
    let values = Vec::from_iter(low.iter().map(|it| measure(it)));
    let mean = |part: &[f32]| part.iter().sum::<f32>() / part.len() as f32;
    let difference = |count: usize| mean(&values[count..]) - mean(&values[..count]);
    let variance =
        |count: usize| difference(count).powi(2) * (count * (values.len() - count)) as f32;
    let count = (1..values.len()).max_by(|&a, &b| variance(a).total_cmp(&variance(b)))?;
    // The median distance from the median, scaled to a standard deviation. A third ink does not move it.
    let spread = |part: &[f32]| {
        let mut distances = Vec::from_iter(part.iter().map(|it| (it - part[part.len() / 2]).abs()));
        1.5 * *distances.select_nth_unstable_by(part.len() / 2, f32::total_cmp).1
    };
    let spreads = [&values[..count], &values[count..]].map(spread);
    let separation = difference(count)
        / (spreads[0].max(spreads[1] / 2.0) + spreads[1].max(spreads[0] / 2.0) + 0.01);
    let high = low.split_off(count);
    (difference(count) > LEAST_DIFFERENCE && separation > LEAST_SEPARATION)
        .then_some(Split { parts: [low, high], separation })
}

/// The digits on shaded cells, if no blank cell is shaded but the selected one.
fn shaded(inks: &[Ink], patches: &[Patch], blanks: &[usize]) -> Option<Vec<usize>> {
    let mut papers = Vec::from_iter(blanks.iter().map(|&cell| patches[cell].paper));
    papers.sort_by(f32::total_cmp);
    let (darkest, lightest) = (*papers.get(1)?, *papers.last()?);
    let is_shaded = |&cell: &usize| patches[cell].paper < SHADED * darkest;
    (papers.len() > 4 && darkest > SHADED * lightest)
        .then(|| inks.iter().map(|it| it.cell).filter(is_shaded).collect())
}
