//! The pages: first the puzzles, then their solutions.

use std::collections::BTreeSet;

use ninefold::{Grid, RuleKind};

use super::font::{self, Font};
use super::page::{BLACK, GREY, Page, Square, Style};
use super::paper::{FOOTING, HEADING, MARGIN};
use super::{Paper, PerPage, Puzzle, board};

const TITLE: &str = "Sudoku";
const KILLER_TITLE: &str = "Killer Sudoku";
/// The side of the smallest cell that is easy to read, in points.
const SMALLEST_CELL: f32 = 12.0;
const MOST_CHARACTERS_NAMED: usize = 12;

/// What the user chooses.
#[derive(Clone, Default)]
pub struct Design {
    pub paper: Paper,
    /// If it is left open, the puzzles decide.
    pub per_page: Option<PerPage>,
    pub solutions: bool,
    pub title: Option<String>,
}

pub struct Booklet {
    pub(super) paper: Paper,
    pub(super) title: String,
    /// Each with its number.
    puzzles: Vec<(u64, Puzzle)>,
    per_page: PerPage,
    solutions_per_page: Option<PerPage>,
}

/// What one page has.
struct Contents<'a> {
    puzzles: Vec<&'a (u64, Puzzle)>,
    per_page: PerPage,
    are_solved: bool,
}

impl Booklet {
    pub fn new(design: &Design, puzzles: Vec<(u64, Puzzle)>) -> Self {
        let grids = || puzzles.iter().map(|(_, puzzle)| &puzzle.grid);
        let side = grids().map(|grid| grid.shape().side()).max().unwrap_or(1);
        let per_page = design.per_page.unwrap_or(match side {
            _ if side > 12 || puzzles.len() == 1 => PerPage::One,
            _ if side > 9 || grids().any(|grid| grid.forbids_any()) => PerPage::Two,
            _ => PerPage::Four,
        });
        let is_legible = |&denser: &PerPage| {
            design.paper.places(denser)[0].side / f32::from(side) >= SMALLEST_CELL
        };
        // A lone solution is centred, and not left in a corner.
        let most = if puzzles.len() == 1 { PerPage::Two } else { PerPage::Twelve };
        let densest = PerPage::ALL.into_iter().filter(|&it| it <= most).rfind(is_legible);
        let solutions_per_page =
            design.solutions.then_some(densest.unwrap_or(per_page).max(per_page));
        let is_killer = |grid: &Grid| {
            grid.rules().iter().any(|it| it.kind() == RuleKind::Cage)
                && grid.rule_sentences().len() == 1
        };
        let usual = if grids().all(is_killer) { KILLER_TITLE } else { TITLE };
        let title = font::one_line(design.title.as_deref().unwrap_or(usual));
        Self { paper: design.paper, title, puzzles, per_page, solutions_per_page }
    }

    /// A sentence about the characters that cannot be printed, if there are any.
    pub fn lacking(&self) -> Option<String> {
        let texts = self.puzzles.iter().map(|(_, puzzle)| &puzzle.name).chain([&self.title]);
        let lacking = BTreeSet::from_iter(texts.flat_map(|text| font::lacking(text)));
        let named = lacking.iter().take(MOST_CHARACTERS_NAMED);
        // One that reorders a line would do so to the sentence too.
        let reorders = |it: &char| matches!(it, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let shown =
            |it: &char| if reorders(it) { it.escape_debug().collect() } else { it.to_string() };
        let mut named = Vec::from_iter(named.map(shown));
        if lacking.len() > named.len() {
            named.push(format!("{} more", lacking.len() - named.len()));
        }
        let last = named.pop()?;
        let named =
            if named.is_empty() { last } else { format!("{} and {last}", named.join(", ")) };
        Some(format!("The font lacks {named}, so {} is printed.", font::REPLACEMENT))
    }

    pub fn page_count(&self) -> usize {
        self.contents().len()
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = Page> {
        (1..).zip(self.contents()).map(|(number, contents)| self.page(number, &contents))
    }

    fn contents(&self) -> Vec<Contents<'_>> {
        let mut pages = Vec::new();
        let solutions = self.solutions_per_page.map(|per_page| (per_page, true));
        for (per_page, are_solved) in [(self.per_page, false)].into_iter().chain(solutions) {
            let shown = self.puzzles.iter().filter(|(_, it)| !are_solved || it.solution.is_some());
            for puzzles in Vec::from_iter(shown).chunks(per_page.count()) {
                pages.push(Contents { puzzles: puzzles.to_vec(), per_page, are_solved });
            }
        }
        pages
    }

    fn page(&self, number: usize, contents: &Contents) -> Page {
        let (mut page, [width, height]) = (Page::default(), self.paper.size());
        let heading = if contents.are_solved { "Solutions" } else { &self.title };
        let style = Style::new(Font::Bold, 18.0, BLACK);
        let heading = style.fit(heading, width - 2.0 * MARGIN);
        page.write(heading.clone(), [(width - style.width(&heading)) / 2.0, HEADING], style);
        let places = self.paper.places(contents.per_page);
        let mut rules = Vec::from_iter(
            contents.puzzles.iter().map(|(_, it)| it.rules()).filter(|_| !contents.are_solved),
        );
        // Rules that all the puzzles share are told once, if there is room under the heading.
        let style = Style::new(Font::Regular, 9.0, GREY);
        let shared = rules
            .first()
            .filter(|&first| rules.iter().all(|it| it == first))
            .map(|it| style.wrap(it, width - 2.0 * MARGIN));
        let room = places[0].top - HEADING - 22.0;
        for (row, line) in
            shared.iter().filter(|it| it.len() as f32 * 11.0 <= room).flatten().enumerate()
        {
            page.centre(line.clone(), [width / 2.0, HEADING + 13.0 + row as f32 * 11.0], style);
            rules.clear();
        }
        for (index, (&(number, puzzle), place)) in contents.puzzles.iter().zip(places).enumerate() {
            let place = rules.get(index).map_or(place, |text| write_rules(&mut page, place, text));
            let solution = puzzle.solution.as_ref().filter(|_| contents.are_solved);
            let verdict = (!contents.are_solved).then(|| puzzle.verdict());
            caption(&mut page, place, &self.label(*number, &puzzle.name), verdict);
            board::draw(&mut page, place, puzzle, solution);
        }
        page.centre(number.to_string(), [width / 2.0, height - FOOTING], style);
        page
    }

    /// The number stays beside a name, which may be cut short or shared with another puzzle.
    fn label(&self, number: u64, name: &str) -> String {
        match font::one_line(name) {
            name if name.is_empty() => format!("Puzzle {number}"),
            id if id.bytes().all(|byte| byte.is_ascii_digit()) => format!("Puzzle {id}"),
            name if self.puzzles.len() == 1 => name,
            name => format!("{number}. {name}"),
        }
    }
}

/// Writes them at the foot of `place`, and returns what is left for the grid.
fn write_rules(page: &mut Page, place: Square, text: &str) -> Square {
    let style = Style::new(Font::Regular, 5.0 + place.side / 130.0, GREY);
    let (mut lines, pitch) = (style.wrap(text, place.side), style.size * 1.25);
    let most = (place.side * 0.4 / pitch) as usize;
    if lines.len() > most {
        lines[most - 1] = style.fit(&lines[most - 1..].join(" "), place.side);
        lines.truncate(most);
    }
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
    let verdict = verdict.map(|verdict| (plain.width(&verdict), verdict));
    let room = place.side - verdict.as_ref().map_or(0.0, |(width, _)| width + size);
    page.write(strong.fit(label, room), [place.left, baseline], strong);
    if let Some((width, verdict)) = verdict {
        page.write(verdict, [place.left + place.side - width, baseline], plain);
    }
}
