//! How a variant's rules are drawn, for the page and for paper alike.

mod lines;
mod marks;
mod outline;

use crate::support::sort;
use crate::{Cell, Grid, Rule, RuleKind};

/// `[x, y]`, in cells from the grid's top left corner.
pub type Point = [f32; 2];

/// All that is drawn on a grid beside its [borders](Grid::borders) and its digits.
///
/// ```
/// use ninefold::drawing::Figure;
///
/// let puzzle = "................".parse::<ninefold::Grid>()?.with_rules(["x r1c1 r1c2".parse()?])?;
/// assert!(matches!(puzzle.drawing().over(), [.., Figure::Text { text, .. }] if text == "X"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    under: Vec<Figure>,
    over: Vec<Figure>,
    margin: f32,
    inset: Option<[f32; 2]>,
}

/// One thing in a [`Drawing`]. Lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields say what they are")]
pub enum Figure {
    /// With round ends and corners, unless it has dashes of this length.
    Line { points: Vec<Point>, width: f32, ink: Ink, dash: Option<f32> },
    /// A filled polygon.
    Area { points: Vec<Point>, ink: Ink },
    /// Digits or capitals, with their middle at `centre`.
    Text { centre: Point, size: f32, text: String, ink: Ink },
}

/// What a [`Figure`] is drawn in. A line of a colour has a letter too, so black ink loses nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// That of the digits.
    Pen,
    /// That of the background.
    Paper,
    /// For thin lines.
    Pencil,
    /// For thick lines and shapes that digits stand on.
    Grey,
    /// Paler still, for whole cells.
    Shade,
    /// A black dot, even on dark paper.
    Black,
    /// A white dot, even on dark paper.
    White,
    /// A whisper.
    Green,
    /// A renban.
    Pink,
    /// A region-sum line.
    Blue,
    /// A zipper.
    Lilac,
    /// An entropic line.
    Peach,
    /// A modular line.
    Teal,
}

impl Ink {
    /// The word that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pen => "pen",
            Self::Paper => "paper",
            Self::Pencil => "pencil",
            Self::Grey => "grey",
            Self::Shade => "shade",
            Self::Black => "black",
            Self::White => "white",
            Self::Green => "green",
            Self::Pink => "pink",
            Self::Blue => "blue",
            Self::Lilac => "lilac",
            Self::Peach => "peach",
            Self::Teal => "teal",
        }
    }
}

impl Grid {
    /// The drawing of its rules. It is empty for the ordinary ones.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::default();
        // Shaded cells lie under lines, and those under circles.
        let layer = |rule: &&Rule| match rule.kind() {
            RuleKind::Windoku
            | RuleKind::ExtraRegion
            | RuleKind::Clone
            | RuleKind::Minimum
            | RuleKind::Maximum => 0,
            RuleKind::Arrow | RuleKind::DoubleArrow | RuleKind::Between => 2,
            _ => 1,
        };
        let mut rules = Vec::from_iter(self.rules());
        sort::by_key(&mut rules, layer);
        for rule in rules {
            lines::draw(&mut drawing, rule);
            marks::draw(&mut drawing, self, rule);
        }
        drawing
    }
}

impl Drawing {
    /// What goes under the lines between the cells, in order.
    pub fn under(&self) -> &[Figure] {
        &self.under
    }

    /// What goes over those lines, in order. Digits go over all.
    pub fn over(&self) -> &[Figure] {
        &self.over
    }

    /// How far it reaches beyond the grid, on any side.
    pub fn margin(&self) -> f32 {
        self.margin
    }

    /// If there are cages: how far pencil marks must keep from a cell's top, and from its other edges.
    pub fn inset(&self) -> Option<[f32; 2]> {
        self.inset
    }
}

fn centre(cell: Cell) -> Point {
    [f32::from(cell.column()) + 0.5, f32::from(cell.row()) + 0.5]
}

fn line(points: impl IntoIterator<Item = Point>, width: f32, ink: Ink) -> Figure {
    Figure::Line { points: points.into_iter().collect(), width, ink, dash: None }
}

fn disc(centre: Point, radius: f32, ink: Ink) -> Figure {
    line([centre; 2], 2.0 * radius, ink)
}

/// A circle or a pill around `points`, with a thin edge.
fn ring(points: &[Point], radius: f32, [edge, inside]: [Ink; 2]) -> [Figure; 2] {
    let points = points.iter().chain(points.last()).copied();
    [line(points.clone(), 2.0 * radius, edge), line(points, 2.0 * radius - 0.06, inside)]
}

fn rectangle([x, y]: Point, [across, down]: Point, ink: Ink) -> Figure {
    let points = vec![
        [x - across, y - down],
        [x + across, y - down],
        [x + across, y + down],
        [x - across, y + down],
    ];
    Figure::Area { points, ink }
}

fn text(centre: Point, size: f32, text: impl ToString) -> Figure {
    Figure::Text { centre, size, text: text.to_string(), ink: Ink::Pen }
}

/// The point so far from `from` on the way to `to`.
fn towards(from: Point, to: Point, distance: f32) -> Point {
    let share = distance / (to[0] - from[0]).hypot(to[1] - from[1]).max(f32::EPSILON);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Two strokes of this `length` that meet at `tip`, and point away from `from`.
fn arrowhead(from: Point, tip: Point, length: f32, ink: Ink) -> Figure {
    let [x, y] = towards(tip, from, length);
    let [across, down] = [x - tip[0], y - tip[1]];
    line([[x + down, y - across], tip, [x - down, y + across]], 0.035, ink)
}
