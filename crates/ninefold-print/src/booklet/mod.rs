//! What goes on which page: in a book its front pages, then the puzzles, and then their solutions.

mod front;
mod grids;
mod notes;

use ninefold::{Grid, RuleKind};

use crate::font::{self, Font};
use crate::layout::Area;
use crate::page::{BLACK, GREY, Page, Style};
use crate::{Design, PerPage, Puzzle};

const TITLE: &str = "Sudoku";
const KILLER_TITLE: &str = "Killer Sudoku";
/// The sides of the smallest cell that is easy to read, and of the smallest grid to write in, in points.
const SMALLEST_CELL: f32 = 12.0;
const SMALLEST_PUZZLE: f32 = 190.0;

pub struct Booklet {
    pub(super) design: Design,
    pub(super) title: String,
    /// In the order of their pages, each with its number in the input.
    puzzles: Vec<(u64, Puzzle)>,
    /// A book's title page and rules.
    front_pages: usize,
    grids: Vec<Grids>,
    /// By puzzle.
    solution_pages: Vec<Option<usize>>,
}

/// What a page of puzzles or solutions has.
struct Grids {
    heading: String,
    /// By their places in the booklet.
    puzzles: Vec<usize>,
    per_page: PerPage,
    are_solved: bool,
}

impl Booklet {
    /// The `design` must be [valid](Design::validate).
    pub fn new(design: &Design, mut puzzles: Vec<(u64, Puzzle)>) -> Self {
        if design.is_book {
            puzzles.sort_by_key(|(_, it)| (it.difficulty().is_none(), it.difficulty()));
        }
        let is_killer = |grid: &Grid| {
            grid.rules().iter().any(|it| it.kind() == RuleKind::Cage)
                && grid.rule_sentences().len() == 1
        };
        let usual =
            if puzzles.iter().all(|it| is_killer(&it.1.grid)) { KILLER_TITLE } else { TITLE };
        let mut booklet = Self {
            design: design.clone(),
            title: font::one_line(design.title.as_deref().unwrap_or(usual)),
            solution_pages: vec![None; puzzles.len()],
            puzzles,
            front_pages: 0,
            grids: Vec::new(),
        };
        booklet.grids = booklet.deal();
        booklet.front_pages = front::pages(&booklet).len();
        for (number, page) in (booklet.front_pages + 1..).zip(&booklet.grids) {
            let solved = page.puzzles.iter().filter(|_| page.are_solved);
            solved.for_each(|&index| booklet.solution_pages[index] = Some(number));
        }
        booklet
    }

    fn deal(&self) -> Vec<Grids> {
        let (per_page, solutions_per_page) = self.counts_per_page();
        let (all, puzzle) =
            (Vec::from_iter(0..self.puzzles.len()), |at: usize| &self.puzzles[at].1);
        let heading =
            |index| if self.design.is_book { puzzle(index).section() } else { self.title.clone() };
        let mut pages = Vec::new();
        let mut add = |heading: String, puzzles: &[usize], per_page: PerPage, are_solved| {
            let page = |it: &[_]| Grids {
                heading: heading.clone(),
                puzzles: it.into(),
                per_page,
                are_solved,
            };
            pages.extend(puzzles.chunks(per_page.0.into()).map(page));
        };
        for section in all.chunk_by(|&a, &b| heading(a) == heading(b)) {
            add(heading(section[0]), section, per_page, false);
        }
        let is_shown =
            |&index: &usize| self.design.has_solutions() && puzzle(index).solution.is_some();
        add(
            "Solutions".into(),
            &Vec::from_iter(all.into_iter().filter(is_shown)),
            solutions_per_page,
            true,
        );
        pages
    }

    /// Of the puzzles, and of their solutions.
    fn counts_per_page(&self) -> (PerPage, PerPage) {
        let (area, grids) = (self.design.area(1), || self.puzzles.iter().map(|it| &it.1.grid));
        let side = grids().map(|grid| grid.shape().side()).max().unwrap_or(1);
        let densest = |most: u8, smallest: f32| {
            let fits = |&it: &PerPage| it.0 <= most && area.holds(it) && area.side(it) >= smallest;
            PerPage::ALL.into_iter().rfind(fits).unwrap_or(PerPage(1))
        };
        let most = match side {
            _ if side > 12 || self.puzzles.len() == 1 => 1,
            _ if side > 9 || grids().any(|grid| grid.forbids_any()) => 2,
            _ => 4,
        };
        let per_page = self.design.per_page.unwrap_or(densest(most, SMALLEST_PUZZLE));
        // A lone solution is centred, and not left in a corner.
        let most = if self.puzzles.len() == 1 { 2 } else { 12 };
        let legible = densest(most, SMALLEST_CELL * f32::from(side));
        (per_page, self.design.solutions_per_page.unwrap_or(legible.max(per_page)))
    }

    fn solution_page(&self, index: usize) -> Option<usize> {
        self.solution_pages[index]
    }

    /// Each heading, with the number of its first page.
    fn sections(&self) -> Vec<(&str, usize)> {
        let headings = self.grids.iter().map(|page| page.heading.as_str());
        let mut sections = Vec::from_iter(headings.zip(self.front_pages + 1..));
        sections.dedup_by_key(|(heading, _)| *heading);
        sections
    }

    /// A book has whole leaves.
    pub fn page_count(&self) -> usize {
        (self.front_pages + self.grids.len()).next_multiple_of(if self.design.is_book {
            2
        } else {
            1
        })
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = Page> {
        let grids = (self.front_pages + 1..).zip(&self.grids).map(|(number, contents)| {
            let (mut page, area) = (Page::default(), self.design.area(number));
            write_heading(&mut page, area, &contents.heading);
            grids::write(&mut page, area, self, contents);
            write_number(&mut page, area, number);
            page
        });
        let blank = std::iter::repeat_with(Page::default);
        front::pages(self).into_iter().chain(grids).chain(blank).take(self.page_count())
    }
}

fn write_heading(page: &mut Page, area: Area, heading: &str) {
    let style = Style::new(Font::Bold, 18.0, BLACK);
    page.centre(style.fit(heading, area.width), [area.middle(), area.top + 8.0], style);
}

fn write_number(page: &mut Page, area: Area, number: usize) {
    let style = Style::new(Font::Regular, 9.0, GREY);
    page.centre(number.to_string(), [area.middle(), area.top + area.height - 3.5], style);
}
