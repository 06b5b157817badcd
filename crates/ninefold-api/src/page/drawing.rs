//! A variant's drawing, as paths and texts for SVG.

use ninefold::drawing::{Drawing, Figure, Ink, Point};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct DrawingObject {
    under: Vec<FigureObject>,
    over: Vec<FigureObject>,
    margin: f32,
    inset: Option<[f32; 2]>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum FigureObject {
    Line { path: String, width: f32, ink: String, dash: Option<f32> },
    Area { path: String, ink: String },
    Text { centre: Point, size: f32, text: String, ink: String },
}

impl DrawingObject {
    pub(super) fn new(drawing: &Drawing) -> Self {
        let [under, over] = [drawing.under(), drawing.over()]
            .map(|all| all.iter().cloned().filter_map(figure).collect());
        Self { under, over, margin: drawing.margin(), inset: drawing.inset() }
    }
}

fn figure(figure: Figure) -> Option<FigureObject> {
    let name = |ink: Ink| ink.name().to_owned();
    let point = |point: &Point| format!("{} {}", point[0], point[1]);
    let path =
        |points: Vec<Point>| format!("M{}", Vec::from_iter(points.iter().map(point)).join(" "));
    Some(match figure {
        Figure::Line { points, width, ink, dash } => {
            FigureObject::Line { path: path(points), width, ink: name(ink), dash }
        }
        Figure::Area { points, ink } => FigureObject::Area { path: path(points), ink: name(ink) },
        Figure::Text { centre, size, text, ink } => {
            FigureObject::Text { centre, size, text, ink: name(ink) }
        }
        _ => return None,
    })
}
