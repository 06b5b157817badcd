//! Groups lines into records.
//!
//! Taking the next nine rows as a grid would misread every grid after a missing row. So rows are
//! held until their *paragraph* ends, at a gap (empty lines or comments), a one-line puzzle or a
//! title, and are then [judged](super::judge) together. A paragraph that is less than a grid is
//! held on, because the next ones may complete it exactly.

use std::mem::take;

use super::headings::Heading;
use super::items::Items;
use super::judge::{Block, Judge};
use super::layout::Layout;
use super::letters::Letters;
use super::line::{Line, Row};
use super::whole::Sizes;
use crate::Shape;
use crate::format::parser::Parsed;
use crate::format::{Location, Options, ParseError};

/// About the most cells that are held back, which bounds the memory.
pub(super) const MOST_CELLS_HELD: usize = 81 * 2048;

/// More rows than this are not one grid, even with labels and spacers.
const MOST_ROWS_IN_A_GRID: usize = 140;

pub(super) struct Grouper {
    items: Items,
    letters: Letters,
    judge: Judge,
    /// Earlier paragraphs that are less than a grid together, and then the open paragraph.
    block: Block,
    /// Where the open paragraph starts in `block`.
    parts: usize,
    /// The widest gap among the parts, and the gap since the last row, in lines.
    inner_gap: usize,
    gap: usize,
    /// Rows that were no whole grid when a title came. It may be a damaged row of theirs.
    interrupted: Option<(Block, Row)>,
    /// The cells held, and the rows that were held at the last pause.
    weight: usize,
    rows_at_pause: usize,
    /// The first title. It is reported if no record is found at all.
    first_title: Option<ParseError>,
    has_lower_case_titles: bool,
    is_below_whole: bool,
}

impl Grouper {
    pub(super) fn new(options: Options) -> Self {
        Self {
            items: Items::default(),
            letters: Letters::default(),
            judge: Judge::new(options),
            block: Block::default(),
            parts: 0,
            inner_gap: 0,
            gap: 0,
            interrupted: None,
            weight: 0,
            rows_at_pause: 0,
            first_title: None,
            has_lower_case_titles: false,
            is_below_whole: false,
        }
    }

    pub(super) fn sizes(&self) -> Sizes<'_> {
        self.judge.sizes()
    }

    /// Whether a one-line puzzle need not pass through here, once the last record is closed.
    pub(super) fn is_idle(&self) -> bool {
        self.block.rows.is_empty()
            && self.interrupted.is_none()
            && self.items.is_empty()
            && self.letters.is_empty()
            && self.judge.records.are_settled()
    }

    /// Nothing more belongs to the last record. Returns whether there is one to pop.
    pub(super) fn close(&mut self) -> bool {
        self.judge.records.close();
        !self.judge.records.is_empty()
    }

    pub(super) fn note_clean_lines(&mut self) {
        self.judge.records.note_puzzles();
        self.letters = Letters::default();
        self.note_whole(Some(Shape::CLASSIC));
    }

    /// The next record; or, after them all, the reason why there can be no more.
    pub(super) fn pop(&mut self) -> Result<Option<Parsed>, ParseError> {
        let record = self.judge.records.pop();
        self.judge.fatal.take_if(|_| record.is_none()).map_or(Ok(record), Err)
    }

    /// A one-line puzzle of this shape has gone by.
    fn note_whole(&mut self, shape: Option<Shape>) {
        self.judge.note_whole(shape);
        (self.block, self.is_below_whole) = (Block::default(), true);
    }

    /// An item of a YAML list begins.
    pub(super) fn begin_item(&mut self) {
        self.flush();
        if self.judge.records.headings.note_item() {
            self.judge.records.close();
        }
    }

    pub(super) fn push(&mut self, text: &[u8], start: Location) {
        if self.items.wants(text) {
            let ended = self.items.push(text, start);
            return self.push_items(ended);
        }
        let ended = self.items.release();
        self.push_items(ended);
        if !self.judge.records.take_totals(text, start) {
            self.push_line(Line::parse(text, start, self.sizes()));
        }
    }

    fn push_items(&mut self, items: Option<(String, Location)>) {
        if let Some((text, start)) = items {
            self.push_line(Line::parse(text.as_bytes(), start, self.sizes()));
        }
    }

    fn push_line(&mut self, line: Line) {
        if self.letters.ignores(&line) {
            return self.place(line);
        }
        self.letters.push(line).into_iter().for_each(|line| self.place(line));
    }

    fn place(&mut self, line: Line) {
        let is_below_whole = take(&mut self.is_below_whole);
        match line {
            Line::Gap => {
                self.end_paragraph();
                self.judge.records.headings.note_gap();
            }
            Line::Comment(heading) => {
                self.end_paragraph();
                self.judge.records.headings.note_gap();
                self.note(heading);
            }
            Line::Map(error) => {
                let name = self.block.name.clone().filter(|_| self.block.rows.is_empty());
                self.flush();
                self.judge.has_records = true;
                self.judge.records.push_map(error, name);
            }
            Line::TooWide(error) => {
                self.flush();
                self.judge.records.close();
                self.judge.fatal.get_or_insert(error);
            }
            Line::Name(name, heading) => {
                self.flush();
                self.note(heading);
                self.block.name = Some(name).filter(|it| !it.is_empty());
            }
            Line::Rule { is_starred } => {
                if self.block.rows.is_empty() {
                    self.judge.records.headings.note_gap();
                }
                self.block.is_starred |= is_starred;
                self.block.rows.last_mut().into_iter().for_each(|row| row.has_rule_below = true);
            }
            Line::Row(row) => self.push_row(row),
            Line::Title(row) if is_below_whole && !self.may_head_a_list(&row) => {
                self.place(Line::Whole(Err(row.wordy())))
            }
            Line::Title(row) => self.push_title(row),
            Line::Move(logged, row) => {
                self.flush();
                if !self.judge.records.log(&logged) {
                    self.push_title(row);
                }
            }
            Line::Whole(record) => {
                let shape = record.as_ref().ok().map(|puzzle| puzzle.grid.shape());
                self.judge.next_side = shape.map(|shape| shape.side().into());
                self.flush();
                self.judge.records.push(record);
                self.note_whole(shape);
            }
        }
    }

    fn note(&mut self, heading: Heading) {
        if self.sizes().options.is_answer {
            return;
        }
        if self.judge.records.headings.change_with(&heading) {
            self.flush();
        }
        self.judge.has_records |= heading.is_sign();
        self.judge.records.note(heading);
    }

    /// Words right below a one-line puzzle are a damaged record, unless the input has such titles or
    /// they look like one: `Puzzle 2`, `Hard:`.
    fn may_head_a_list(&self, title: &Row) -> bool {
        let text = title.chars.content().trim_ascii_end();
        let is_numbered = text.iter().any(u8::is_ascii_digit) || text.ends_with(b":");
        let heading = Heading::of(&title.chars);
        match starts_in_lower_case(title) {
            _ if heading.rules.is_some() || heading.is_solution || heading.is_field => true,
            true => self.has_lower_case_titles,
            false => self.first_title.is_some() || is_numbered,
        }
    }

    fn push_title(&mut self, title: Row) {
        self.first_title.get_or_insert_with(|| title.wordy());
        self.has_lower_case_titles |= starts_in_lower_case(&title);
        if self.parts < self.block.rows.len() && self.parts == 0 {
            self.rejoin();
        }
        let (text, heading) = (title.chars.content().trim_ascii_end(), Heading::of(&title.chars));
        let is_state = text.eq_ignore_ascii_case(b"[state]");
        let name = match text.eq_ignore_ascii_case(b"[puzzle]") {
            true => self.block.name.clone().filter(|_| self.block.rows.is_empty()),
            false => title.chars.name(0..title.chars.bytes.len()),
        };
        if self.parts < self.block.rows.len()
            && self.interrupted.is_none()
            && !self.layout().is_whole()
        {
            self.interrupted = Some((self.take_block(), title));
        } else {
            self.flush();
        }
        self.note(heading);
        (self.block.name, self.block.is_state) = (name, is_state);
    }

    fn push_row(&mut self, row: Row) {
        match self.block.rows.last() {
            Some(last) if row.is_comment && !last.is_comment => {
                self.end_paragraph();
                if !self.block.rows.is_empty() {
                    return;
                }
            }
            Some(last) if last.is_comment && !row.is_comment => {
                let name = self.block.name.clone();
                self.flush();
                self.block.name = name;
            }
            // Past the first band, a wider gap than any so far sets grids apart.
            Some(last)
                if (1..self.gap).contains(&self.inner_gap)
                    && self.block.rows.len() * 2 > last.tokens.len() =>
            {
                self.flush()
            }
            Some(_) => self.inner_gap = self.inner_gap.max(self.gap),
            None => {}
        }
        self.gap = 0;
        self.weight += row.tokens.len().max(row.chars.bytes.len() / 8).max(9);
        let width = row.tokens.len();
        self.block.rows.push(row);
        let is_at_seam = self.block.rows.len().is_multiple_of(width);
        if self.weight >= MOST_CELLS_HELD * if is_at_seam { 1 } else { 2 } {
            self.release();
        }
    }

    /// The writer may be waiting, so lets go of what needs no more lines to make sense.
    /// Returns whether there is a record to pop.
    pub(super) fn pause(&mut self) -> bool {
        let ended = self.items.release();
        self.push_items(ended);
        self.letters.release().into_iter().for_each(|line| self.place(line));
        let count = self.block.rows.len();
        // Looking at a long paragraph after each of its lines would take quadratic time.
        let is_due = count > self.rows_at_pause
            && (count <= MOST_ROWS_IN_A_GRID || count - self.rows_at_pause > count / 8);
        if is_due {
            self.rows_at_pause = count;
            self.split_parts();
            self.rejoin();
            if !self.block.rows.is_empty() && self.judge.needs_no_more(&self.block) {
                self.release();
            }
        }
        self.judge.records.pause();
        self.judge.records.has_ready() || self.judge.fatal.is_some()
    }

    /// The input has ended. Returns whether there is a record to pop.
    pub(super) fn finish(&mut self) -> bool {
        let ended = self.items.release();
        self.push_items(ended);
        take(&mut self.letters).release().into_iter().for_each(|line| self.place(line));
        self.flush();
        if let Some(error) = self.first_title.take().filter(|_| !self.judge.has_records) {
            self.judge.records.push(Err(error));
        }
        self.judge.records.finish();
        self.judge.records.has_ready() || self.judge.fatal.is_some()
    }

    fn layout(&self) -> Layout<'_> {
        Layout::of(&self.block.rows, self.sizes().options)
    }

    fn take_block(&mut self) -> Block {
        (self.parts, self.inner_gap, self.weight, self.rows_at_pause) = (0, 0, 0, 0);
        take(&mut self.block)
    }

    fn end_paragraph(&mut self) {
        self.gap += 1;
        if self.block.rows.is_empty() {
            (self.block.is_starred, self.block.began_at) = (false, None);
        } else if self.parts < self.block.rows.len() {
            self.split_parts();
            self.rejoin();
            let count = self.block.rows.len();
            let may_be_part = self.block.began_at.is_none() && count < MOST_ROWS_IN_A_GRID;
            let (layout, is_row_by_row) = (self.layout(), self.parts + 1 == count);
            if may_be_part && (layout.is_short() || is_row_by_row && layout.may_have_heading()) {
                self.parts = count;
            } else {
                self.flush();
            }
        }
    }

    /// If the parts and the open paragraph are more than a grid, the parts are a record of their own.
    fn split_parts(&mut self) {
        let is_too_much = |layout: Layout| {
            let earlier = &self.block.rows[..self.parts];
            let own = Layout::of(&self.block.rows[self.parts..], self.sizes().options);
            layout.rows.len() > layout.side
                || own.is_whole() && earlier.len() >= 3 && own.side != layout.side
        };
        if (1..self.block.rows.len()).contains(&self.parts) && is_too_much(self.layout()) {
            let (rows, is_starred) = (self.block.rows.split_off(self.parts), self.block.is_starred);
            self.flush();
            self.weight = rows.iter().map(|row| row.tokens.len()).sum();
            self.block = Block { rows, is_starred, ..Block::default() };
        }
    }

    /// Takes the title that interrupted a grid as its damaged row, if the rows since complete it.
    fn rejoin(&mut self) {
        let Some((before, _)) = &self.interrupted else { return };
        let options = self.sizes().options;
        let (above, below) = (Layout::of(&before.rows, options), self.layout());
        if below.is_whole() || !(above.rows.len() + 1 + below.rows.len()).is_multiple_of(above.side)
        {
            return;
        }
        let (mut block, title) = self.interrupted.take().expect("it was just seen");
        block.rows.push(title);
        block.rows.append(&mut self.take_block().rows);
        self.judge.judge(block);
    }

    /// No more rows follow those that are held.
    fn flush(&mut self) {
        self.split_parts();
        self.rejoin();
        if let Some((before, _)) = self.interrupted.take() {
            self.judge.judge(before);
        }
        let block = self.take_block();
        self.judge.judge(block);
    }

    /// Judges the paragraph so far, though it may go on.
    fn release(&mut self) {
        let is_grid = self.block.rows.len() >= 4;
        let first_line = self.block.rows.first().filter(|_| is_grid).map(|row| row.start().line());
        let began_at = self.block.began_at.or(first_line);
        self.flush();
        self.block.began_at = began_at;
    }
}

fn starts_in_lower_case(title: &Row) -> bool {
    title.chars.content().first().is_some_and(u8::is_ascii_lowercase)
}
