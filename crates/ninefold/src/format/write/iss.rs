//! The string of Interactive Sudoku Solver.

use std::fmt::Display;

use super::{Item, Loss, Losses};
use crate::format::notation::names::{ISS_NAMES, little_killers, pair_key};
use crate::puzzle::rule::{Form, lower};
use crate::{Cell, Digit, Grid, Rule, RuleKind};

pub(super) fn write(item: Item, out: &mut Vec<u8>) -> Losses {
    let Some(puzzle) = super::with_usual_boxes(item.puzzle) else { return Loss::Size.when(true) };
    // The size comes first even if it is the usual one, so that each line begins a puzzle.
    let mut writer =
        Writer { puzzle: &puzzle, text: format!(".Shape~{0}x{0}", puzzle.shape().side()) };
    if puzzle.rules().iter().any(|rule| writer.rule(rule).is_none()) {
        return Loss::Rules.when(true);
    }
    writer.givens();
    out.extend(writer.text.bytes().chain([b'\n']));
    item.extras().but(&[Loss::Boxes, Loss::Candidates])
}

fn name(cell: &Cell) -> String {
    let index = |index: u8| char::from_digit(u32::from(index) + 1, 36).unwrap_or('?');
    format!("R{}C{}", index(cell.row()), index(cell.column()))
}

struct Writer<'a> {
    puzzle: &'a Grid,
    text: String,
}

impl Writer<'_> {
    fn item(&mut self, head: impl Display, cells: &[Cell]) {
        self.text += &format!(".{head}");
        cells.iter().for_each(|cell| self.text.extend(["~", &name(cell)]));
    }

    fn candidates(&mut self, cell: Cell, digits: impl Iterator<Item = Digit>) {
        self.text.extend([".~", &name(&cell)]);
        digits.for_each(|digit| self.text += &format!("_{}", digit.get()));
    }

    fn givens(&mut self) {
        let (puzzle, shape) = (self.puzzle, self.puzzle.shape());
        for cell in shape.cells() {
            let (given, forbidden) = (puzzle.get(cell), puzzle.forbidden(cell));
            if given.is_some() {
                self.candidates(cell, given.into_iter());
            } else if forbidden.len() == usize::from(shape.side()) {
                // No list may be empty, but two may have nothing in common.
                shape.digits().take(2).for_each(|it| self.candidates(cell, [it].into_iter()));
            } else if !forbidden.is_empty() {
                self.candidates(cell, shape.digits().filter(|&it| !forbidden.contains(it)));
            }
        }
    }

    /// `None` if there is no way to say it.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        use RuleKind::*;
        let (puzzle, kind, cells) = (self.puzzle, rule.kind(), rule.cells());
        let (shape, rules, (head, tail)) = (puzzle.shape(), puzzle.rules(), rule.sides());
        let number = rule.number().unwrap_or(0);
        let pair = || format!("Pair~{}~_{kind}", pair_key(kind, number, shape.side()));
        match kind {
            Boxes => {}
            Jigsaw => {
                self.text.extend((!puzzle.rule_set().has_boxes()).then_some(".NoBoxes"));
                self.item(format_args!("Jigsaw~{}", rule.region_labels()), &[]);
            }
            Diagonal => self.text += ".Diagonal~1.Diagonal~-1",
            RisingDiagonal => self.text += ".Diagonal~1",
            FallingDiagonal => self.text += ".Diagonal~-1",
            WhiteDotNegative | BlackDotNegative if self.is_strict_kropki() => {
                self.text.extend((kind == WhiteDotNegative).then_some(".StrictKropki"));
            }
            WhiteDotNegative | BlackDotNegative => {
                self.item(pair(), &[]);
                for [a, b] in lower::unmarked(shape, rules, &lower::DOTS) {
                    self.text.extend(["~", &name(&a), "~", &name(&b), "~"]);
                }
            }
            Minimum | Maximum => {
                for [own, other] in lower::fortress(shape, rules, rule) {
                    self.item(
                        "GreaterThan",
                        &if kind == Maximum { [own, other] } else { [other, own] },
                    );
                }
            }
            Odd | Even => {
                let digits = shape.digits().filter(|it| (it.get() % 2 == 1) == (kind == Odd));
                cells.iter().for_each(|&cell| self.candidates(cell, digits.clone()));
            }
            Clone => head.iter().zip(tail).for_each(|(&a, &b)| self.item("SameValues~2", &[a, b])),
            Quadruple => {
                self.item("Quad", &cells[..1]);
                rule.digits().iter().for_each(|digit| self.text += &format!("~{}", digit.get()));
            }
            SlowThermo => self.item(pair(), cells),
            X | V if !is_plain_pair(rule) => {
                self.item(if kind == X { "Sum~10" } else { "Sum~5" }, cells)
            }
            WhiteDot | BlackDot | GreaterThan if !is_plain_pair(rule) => self.item(pair(), cells),
            Arrow if head.len() > 1 => {
                let reads_on =
                    |it: &[Cell]| [(0, 1), (1, 0), (1, 1)].contains(&it[0].offset_to(it[1]));
                head.windows(2).all(reads_on).then_some(())?;
                self.item(format_args!("PillArrow~{}", head.len()), cells);
            }
            Sandwich => {
                let axis = if cells[0].row() == cells[1].row() { 0..2 } else { 2..4 };
                self.item(format_args!("Sandwich~{number}~{}", &name(&cells[0])[axis]), &[]);
            }
            LittleKiller => {
                let is_same = |it: &Vec<Cell>| {
                    it.len() == cells.len() && it.iter().all(|it| cells.contains(it))
                };
                match little_killers(shape).find(is_same) {
                    Some(line) => self.item(format_args!("LittleKiller~{number}"), &line[..1]),
                    None => self.item(format_args!("Sum~{number}"), cells),
                }
            }
            Renban if cells.len() > 2 && cells.first() == cells.last() => {
                self.item("Renban", &cells[1..])
            }
            Cage if rule.number() == Some(0) => self.item("Sum~0", cells),
            Entropic if shape.side() != 9 => return None,
            RegionSum if cells.first() == cells.last() => return None,
            _ => {
                let (own, _) = ISS_NAMES.iter().find(|it| it.1 == kind)?;
                match kind == Cage || rule.number().is_some() && kind.form() != Form::Pair {
                    true => self.item(format_args!("{own}~{number}"), cells),
                    false => self.item(own, cells),
                }
            }
        }
        Some(())
    }

    /// Whether there are both negative rules, and every dot is one that `StrictKropki` heeds.
    fn is_strict_kropki(&self) -> bool {
        let mut dots = self.puzzle.rules().iter().filter(|it| lower::DOTS.contains(&it.kind()));
        self.puzzle.has_rule(RuleKind::WhiteDotNegative)
            && self.puzzle.has_rule(RuleKind::BlackDotNegative)
            && dots.all(is_plain_pair)
    }
}

/// Whether it joins neighbours, and has no number of its own.
fn is_plain_pair(rule: &Rule) -> bool {
    rule.cells()[0].is_beside(rule.cells()[1]) && rule.written_number().is_none()
}
