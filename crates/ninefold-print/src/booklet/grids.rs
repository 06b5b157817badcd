//! A page of puzzles, or of their solutions.

use super::{Booklet, Grids};
use crate::board;
use crate::font::{self, Font};
use crate::layout::Area;
use crate::page::{BLACK, GREY, Page, Square, Style};

pub(super) fn write(page: &mut Page, area: Area, booklet: &Booklet, grids: &Grids) {
    let (places, design) = (area.places(grids.per_page), &booklet.design);
    let puzzles = || grids.puzzles.iter().map(|&index| (index, &booklet.puzzles[index].1));
    let mut rules =
        Vec::from_iter(puzzles().map(|(_, it)| it.rules()).filter(|_| !grids.are_solved));
    // Rules that all the puzzles share are told once, if there is room under the heading.
    let style = Style::new(Font::Regular, 9.0, GREY);
    let shared = rules.first().filter(|&first| rules.iter().all(|it| it == first));
    let (shared, top) = (shared.map(|it| style.wrap(it, area.width)), area.top + 26.0);
    let room = places[0].top - top - 9.0;
    for (row, line) in
        shared.iter().filter(|it| it.len() as f32 * 11.0 <= room).flatten().enumerate()
    {
        page.centre(line.clone(), [area.middle(), top + row as f32 * 11.0], style);
        rules.clear();
    }
    for (turn, ((index, puzzle), place)) in puzzles().zip(places).enumerate() {
        let pointer = booklet.solution_page(index).filter(|_| design.is_book && !grids.are_solved);
        let place = pointer.map_or(place, |number| point_to_solution(page, place, number));
        let place = rules.get(turn).map_or(place, |text| write_rules(page, place, text));
        let is_told = !grids.are_solved && (!design.hides_rating || puzzle.solution.is_none());
        caption(page, place, &label(booklet, index), is_told.then(|| puzzle.verdict()));
        let solution = puzzle.solution.as_ref().filter(|_| grids.are_solved);
        board::draw(page, place, puzzle, solution, design.solution_colour());
    }
}

/// The number stays beside a name, which may be cut short or shared with another puzzle.
fn label(booklet: &Booklet, index: usize) -> String {
    let ((number, puzzle), is_book) = (&booklet.puzzles[index], booklet.design.is_book);
    let number = if is_book { index as u64 + 1 } else { *number };
    match font::one_line(&puzzle.name) {
        id if id.bytes().all(|byte| byte.is_ascii_digit()) => match id.is_empty() || is_book {
            true => format!("Puzzle {number}"),
            false => format!("Puzzle {id}"),
        },
        name if booklet.puzzles.len() == 1 => name,
        name => format!("{number}. {name}"),
    }
}

/// Writes at the foot of `place`, and returns what is left of it.
fn point_to_solution(page: &mut Page, place: Square, number: usize) -> Square {
    let style = Style::new(Font::Regular, 5.5 + place.side / 100.0, GREY);
    let (text, side) = (
        style.fit(&format!("Solution on page {number}"), place.side),
        place.side - 1.6 * style.size,
    );
    let left = place.left + (place.side - side) / 2.0;
    page.write(
        text.clone(),
        [(left + side - style.width(&text)).max(place.left), place.top + place.side],
        style,
    );
    Square { left, side, ..place }
}

/// Writes them at the foot of `place`, and returns what is left for the grid.
fn write_rules(page: &mut Page, place: Square, text: &str) -> Square {
    let style = Style::new(Font::Regular, 5.0 + place.side / 130.0, GREY);
    let pitch = style.size * 1.25;
    let lines = style.wrap_within(text, place.side, (place.side * 0.4 / pitch) as usize);
    let side = place.side - if lines.is_empty() { 0.0 } else { (lines.len() as f32 + 0.3) * pitch };
    for (row, line) in lines.into_iter().enumerate() {
        page.write(line, [place.left, place.top + side + (row as f32 + 1.3) * pitch], style);
    }
    Square { left: place.left + (place.side - side) / 2.0, side, ..place }
}

/// Above a grid: its label on the left, and the verdict on the right.
fn caption(page: &mut Page, place: Square, label: &str, verdict: Option<String>) {
    let size = 7.0 + place.side / 70.0;
    let baseline = place.top - 0.65 * size;
    let (strong, plain) =
        (Style::new(Font::Bold, size, BLACK), Style::new(Font::Regular, 0.9 * size, GREY));
    // The number must stay whole, so the word before it gives way, and then the verdict.
    let verdict = verdict.map(|verdict| (plain.width(&verdict), verdict));
    let verdict = verdict.filter(|(width, _)| width + size + strong.width("0000") <= place.side);
    let room = place.side - verdict.as_ref().map_or(0.0, |(width, _)| width + size);
    let label =
        label.strip_prefix("Puzzle ").filter(|_| strong.width(label) > room).unwrap_or(label);
    page.write(strong.fit(label, room), [place.left, baseline], strong);
    if let Some((width, verdict)) = verdict {
        page.write(verdict, [place.left + place.side - width, baseline], plain);
    }
}
