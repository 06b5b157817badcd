//! A variant's drawing on paper.

use ninefold::drawing::{Figure, Ink, Point};

use super::font::Font;
use super::page::{BLACK, Colour, GREY, Page, Path, Pen, Square, Style, WHITE};

/// `cell` is the grid's first.
pub(super) fn draw(page: &mut Page, cell: Square, figures: &[Figure]) {
    let place = |&[x, y]: &Point| [cell.left + x * cell.side, cell.top + y * cell.side];
    for figure in figures {
        let (points, ink, pen) = match figure {
            Figure::Line { points, width, ink, dash: None } => {
                (points, ink, Pen::Round(width * cell.side))
            }
            Figure::Line { points, width, ink, dash: Some(dash) } => {
                (points, ink, Pen::Dashed(width * cell.side, dash * cell.side))
            }
            Figure::Area { points, ink } => (points, ink, Pen::Fill),
            Figure::Text { centre, size, text, ink } => {
                page.centre(
                    text.clone(),
                    place(centre),
                    Style::new(Font::Regular, size * cell.side, colour(*ink)),
                );
                continue;
            }
            _ => continue,
        };
        let mut line = Vec::from_iter(points.iter().map(place));
        // Some programs draw nothing for a line with no length.
        if line.iter().all(|&point| point == line[0]) {
            line[0][0] += 0.02;
        }
        page.paths.push(Path { lines: vec![line], colour: colour(*ink), pen });
    }
}

/// Each colour is pale, so that in black ink it is a grey that digits show on.
fn colour(ink: Ink) -> Colour {
    match ink {
        Ink::Paper | Ink::White => WHITE,
        Ink::Pencil => GREY,
        Ink::Grey => [205, 205, 205],
        Ink::Shade => [230, 230, 230],
        Ink::Green => [160, 228, 160],
        Ink::Pink => [246, 184, 232],
        Ink::Blue => [156, 212, 248],
        Ink::Lilac => [208, 192, 250],
        Ink::Peach => [255, 208, 170],
        Ink::Teal => [140, 218, 208],
        _ => BLACK,
    }
}
