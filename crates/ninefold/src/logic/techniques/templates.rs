//! Templates: the ways to put one digit in every row, column and box that lacks it.

use std::fmt;

use super::distinct::distinct;
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::{Cell, Digit, Shape, Unit, UnitKind};

/// More than these are only counted.
const MOST_LISTED: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Templates {
    digit: Digit,
    /// Its places that are left out, since another digit has them in every one of its templates.
    taken: Cells,
    count: usize,
    first_few: Vec<Cells>,
    in_any: Cells,
    in_all: Cells,
}

/// A place that is in no template goes, and one that is in all is filled. First for each digit by
/// itself, and then with the digits keeping out of each other's way.
pub(in crate::logic) fn steps(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let mut alone = Vec::from_iter(
        Shape::CLASSIC.digits().map(|it| Templates::of(position, &marks, it, Cells::EMPTY)),
    );
    alone.sort_by_cached_key(|templates| templates.count);
    let mut together = alone.clone();
    while let Some((index, taken)) = (0..together.len()).find_map(|index| clash(&together, index)) {
        together[index] = Templates::of(position, &marks, together[index].digit, taken);
    }
    let all = alone.into_iter().chain(together).filter(|templates| templates.count > 0);
    distinct(all.flat_map(move |it| {
        let (unused, sure) = (it.unused(&marks).with(it.digit), it.in_all.with(it.digit).collect());
        [Step::eliminate(it.clone(), unused), Step::place_all(it, sure)].into_iter().flatten()
    }))
}

/// Whether one of a digit's `places` is on none of its templates. It finds only as many as it needs.
pub(super) fn has_place_on_no_template(places: Cells) -> bool {
    let mut unproved = places;
    while let Some(cell) = unproved.iter().next() {
        let Some(template) = template_through(cell, places, places) else { return true };
        unproved = unproved - template;
    }
    false
}

/// One that has `cell`, and one of the `free` places in each other row that has some of `wanting`.
fn template_through(cell: Cell, free: Cells, wanting: Cells) -> Option<Cells> {
    let row = |cell: Cell| Cells::of(Unit::new(UnitKind::Row, cell.row()));
    let (free, wanting) = (free - Cells::peers(cell), wanting - row(cell));
    let Some(next) = wanting.iter().next() else { return Some(Cells::only(cell)) };
    let rest = (free & row(next)).iter().find_map(|next| template_through(next, free, wanting))?;
    Some(rest | Cells::only(cell))
}

/// The places that one digit must leave to the others, if it has not yet.
fn clash(all: &[Templates], index: usize) -> Option<(usize, Cells)> {
    let others = all.iter().filter(|other| other.digit != all[index].digit && other.count > 0);
    let wanted = others.fold(Cells::EMPTY, |cells, other| cells | other.in_all) & all[index].in_any;
    (!wanted.is_empty()).then_some((index, all[index].taken | wanted))
}

impl Templates {
    pub(super) fn of(position: &Position, marks: &Marks, digit: Digit, taken: Cells) -> Self {
        let rows = rows().filter(|&row| position.missing(row).contains(digit));
        let mut rows = Vec::from_iter(rows.map(Cells::of));
        rows.sort_by_cached_key(|&row| (row & marks.cells(digit)).len());
        let (in_any, in_all) = (Cells::EMPTY, Cells::ALL);
        let mut templates = Self { digit, taken, count: 0, first_few: Vec::new(), in_any, in_all };
        templates.fill(&rows, marks.cells(digit) - taken, Cells::EMPTY);
        templates
    }

    fn fill(&mut self, rows: &[Cells], open: Cells, chosen: Cells) {
        let Some((&row, rest)) = rows.split_first() else {
            self.count += 1;
            self.first_few.extend((self.count <= MOST_LISTED).then_some(chosen));
            (self.in_any, self.in_all) = (self.in_any | chosen, self.in_all & chosen);
            return;
        };
        for cell in (open & row).iter() {
            self.fill(rest, open - Cells::peers(cell), chosen | Cells::only(cell));
        }
    }

    /// No pattern on this digit alone can eliminate any other.
    pub(super) fn unused(&self, marks: &Marks) -> Cells {
        if self.count == 0 { Cells::EMPTY } else { marks.cells(self.digit) - self.in_any }
    }
}

fn rows() -> impl Iterator<Item = Unit> {
    (0..9).map(|index| Unit::new(UnitKind::Row, index))
}

impl Pattern for Templates {
    fn technique(&self) -> Technique {
        Technique::Template
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, taken, count, ref first_few, .. } = *self;
        if !taken.is_empty() {
            let cells = words::and(taken.iter());
            write!(f, "Every way to complete the other digits takes up {cells}. ")?;
        }
        let ways = if count == 1 { "is only one way".into() } else { format!("are {count} ways") };
        write!(f, "There {ways} to put {digit} in each row, column and box that lacks it")?;
        if count == first_few.len() {
            let lists = Vec::from_iter(first_few.iter().map(|cells| words::and(cells.iter())));
            write!(f, ": {}", lists.join("; or "))?;
        }
        match step.placements() {
            [] => write!(
                f,
                ". A place that no way uses cannot hold it: {}.",
                words::remove(step.eliminations())
            ),
            sure => write!(
                f,
                ". A place that every way uses must hold it: write {digit} in {}.",
                words::and(sure.iter().map(|it| it.cell))
            ),
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        match self.taken.is_empty() {
            true => rows().for_each(|row| premises.places(self.digit, row)),
            false => premises.whole_grid(),
        }
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_candidates(self.in_any.with(self.digit), Role::Base);
        picture.add_cells(self.taken.iter(), Role::Cover);
    }
}
