//! The front of a book: its title page, and then its rules and contents.

use std::collections::BTreeSet;

use super::{Booklet, write_heading, write_number};
use crate::font::Font;
use crate::layout::Area;
use crate::page::{BLACK, GREY, Page, Style};

/// Text on the left, and any on the right.
type Line = (String, String, Style);

pub(super) fn pages(booklet: &Booklet) -> Vec<Page> {
    if !booklet.design.is_book {
        return Vec::new();
    }
    let area = booklet.design.area(1);
    // Large paper is for large print.
    let size = (area.width / 30.0).clamp(9.0, 16.0);
    let (pitch, top) = (1.5 * size, 50.0);
    let lines = lines(booklet, area.width, size);
    let mut pages = vec![title_page(booklet, area)];
    for lines in lines.chunks((((area.height - top - 14.0) / pitch) as usize).max(1)) {
        let (mut page, area) = (Page::default(), booklet.design.area(pages.len() + 1));
        write_heading(&mut page, area, "How to play");
        for (row, (left, right, style)) in lines.iter().enumerate() {
            let baseline = area.top + top + row as f32 * pitch;
            let placed = [(left, area.left), (right, area.left + area.width - style.width(right))];
            for (text, x) in placed.into_iter().filter(|(text, _)| !text.is_empty()) {
                page.write(text.clone(), [x, baseline], *style);
            }
        }
        write_number(&mut page, area, pages.len() + 1);
        pages.push(page);
    }
    pages
}

fn title_page(booklet: &Booklet, area: Area) -> Page {
    const MOST_LINES: usize = 4;
    let usual = (area.width / 9.0).min(area.height / 12.0);
    let fits = |&size: &f32| {
        let lines = Style::new(Font::Bold, size, BLACK).wrap(&booklet.title, area.width);
        lines.len() <= MOST_LINES
            && lines.join(" ").chars().count() == booklet.title.chars().count()
    };
    let size =
        (4..=10).rev().map(|tenths| usual * tenths as f32 / 10.0).find(fits).unwrap_or(0.4 * usual);
    let (style, mut page) = (Style::new(Font::Bold, size, BLACK), Page::default());
    let mut y = area.top + area.height * 0.3;
    for line in style.wrap_within(&booklet.title, area.width, MOST_LINES) {
        page.centre(line, [area.middle(), y], style);
        y += 1.25 * size;
    }
    let count = booklet.puzzles.len();
    let grades = BTreeSet::from_iter(booklet.puzzles.iter().filter_map(|it| it.1.difficulty()));
    let subtitle = match (grades.first(), grades.last()) {
        _ if count == 1 => "1 puzzle".into(),
        (Some(least), Some(most)) if least != most => {
            format!("{count} puzzles, from {least} to {most}")
        }
        (Some(only), _) => format!("{count} {only} puzzles"),
        _ => format!("{count} puzzles"),
    };
    let style = Style::new(Font::Regular, 0.4 * usual, GREY);
    page.centre(style.fit(&subtitle, area.width), [area.middle(), y + 0.3 * size], style);
    page
}

fn lines(booklet: &Booklet, width: f32, size: f32) -> Vec<Line> {
    let [plain, strong] = Font::ALL.map(|font| Style::new(font, size, BLACK));
    let line = |text: &str, style| (text.into(), String::new(), style);
    let mut lines = Vec::new();
    for paragraph in rules(booklet) {
        lines.extend(plain.wrap(&paragraph, width).iter().map(|text| line(text, plain)));
        lines.push(line("", plain));
    }
    lines.push(line("Contents", strong));
    lines.extend(
        booklet.sections().iter().map(|(name, page)| ((*name).into(), page.to_string(), plain)),
    );
    lines
}

fn rules(booklet: &Booklet) -> Vec<String> {
    let puzzles = || booklet.puzzles.iter().map(|(_, puzzle)| puzzle);
    let ranges = BTreeSet::from_iter(puzzles().filter_map(|puzzle| {
        let symbols = || puzzle.grid.shape().digits().map(|digit| puzzle.alphabet.symbol(digit));
        Some(format!("digit from {} to {}", symbols().next()?, symbols().last()?))
    }));
    let digits = ranges.first().filter(|_| ranges.len() == 1).map_or("digit", String::as_str);
    let mut rules = vec![format!(
        "Fill in the empty cells, so that each row, each column and each boldly outlined part of the grid \
         holds every {digits} just once."
    )];
    if puzzles().all(|puzzle| puzzle.solution.is_some()) {
        rules.push(
            "Each puzzle has exactly one solution. Under each grid is the page where you will find it."
                .into(),
        );
    }
    let more = BTreeSet::from_iter(puzzles().flat_map(|puzzle| puzzle.grid.rule_sentences()));
    if !more.is_empty() {
        rules.push("These rules hold too, for the puzzles that they are printed with.".into());
    }
    rules.into_iter().chain(more).collect()
}
