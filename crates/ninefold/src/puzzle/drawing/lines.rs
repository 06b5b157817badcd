//! The rules that are drawn as lines.

use super::{Drawing, Ink, arrowhead, centre, disc, line, ring, text, towards};
use crate::{Rule, RuleKind};

const THIN: f32 = 0.05;
const THICK: f32 = 0.24;
const CIRCLE: f32 = 0.4;
const HOLLOW: [Ink; 2] = [Ink::Pencil, Ink::Paper];

pub(super) fn draw(drawing: &mut Drawing, rule: &Rule) {
    let points = Vec::from_iter(rule.cells().iter().copied().map(centre));
    let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
    let (ink, letter) = match rule.kind() {
        RuleKind::Whisper => (Ink::Green, format!("W{}", rule.number().unwrap_or(0))),
        RuleKind::Renban => (Ink::Pink, "R".into()),
        RuleKind::RegionSum => (Ink::Blue, "S".into()),
        RuleKind::Zipper => (Ink::Lilac, "Z".into()),
        RuleKind::Entropic => (Ink::Peach, "E".into()),
        RuleKind::Modular => (Ink::Teal, format!("M{}", rule.number().unwrap_or(0))),
        RuleKind::Palindrome => (Ink::Grey, "P".into()),
        RuleKind::Thermo | RuleKind::SlowThermo => {
            drawing
                .under
                .extend([line(points, THICK + 0.04, Ink::Grey), disc(first, CIRCLE, Ink::Grey)]);
            return drawing.under.extend(
                (rule.kind() == RuleKind::SlowThermo).then(|| disc(first, 0.3, Ink::Paper)),
            );
        }
        RuleKind::Between | RuleKind::DoubleArrow => {
            let count = points.len();
            let heads = [(points[1], first), (points[count - 2], last)]
                .map(|(from, end)| arrowhead(from, towards(end, from, CIRCLE), 0.12, Ink::Pencil));
            drawing.under.push(line(points, THIN, Ink::Pencil));
            drawing
                .under
                .extend(heads.into_iter().filter(|_| rule.kind() == RuleKind::DoubleArrow));
            return drawing
                .under
                .extend([first, last].into_iter().flat_map(|end| ring(&[end], CIRCLE, HOLLOW)));
        }
        RuleKind::Arrow => return arrow(drawing, points, rule.sides().0.len()),
        _ => return,
    };
    // The letter stands on the line, clear of both cells' digits.
    let label = [0, 1].map(|axis| (first[axis] + points[1][axis]) / 2.0);
    drawing.under.push(line(points, THICK, ink));
    drawing.over.extend([disc(label, 0.16, ink), text(label, 0.19, letter)]);
}

fn arrow(drawing: &mut Drawing, mut points: Vec<[f32; 2]>, head: usize) {
    let mut shaft = points.split_off(head);
    let distance = |it: &[f32; 2]| (it[0] - shaft[0][0]).hypot(it[1] - shaft[0][1]);
    let start = points.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    shaft.splice(..0, start);
    let (before, end) = (shaft[shaft.len() - 2], shaft[shaft.len() - 1]);
    // It reaches past the middle, where a digit would hide its head.
    let tip = towards(end, before, -0.3);
    shaft.push(tip);
    // All shafts lie under all circles, which several may share.
    let circles = drawing.under.iter().position(|it| *it == ring(&points, CIRCLE, HOLLOW)[0]);
    let at = circles.unwrap_or(drawing.under.len());
    drawing.under.splice(
        at..at,
        [line(shaft, THIN, Ink::Pencil), arrowhead(before, tip, 0.13, Ink::Pencil)],
    );
    drawing.under.extend(ring(&points, CIRCLE, HOLLOW).into_iter().filter(|_| circles.is_none()));
}
