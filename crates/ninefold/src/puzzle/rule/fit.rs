//! Holds rules against a grid, and puts them in the one form that the rest of the code expects.

use std::collections::HashSet;

use super::notation::quoted;
use super::{Form, Number, Rule, RuleError, RuleKind};
use crate::support::sort;
use crate::{Cell, Shape};

/// A variant's digits fit a `u16`, and its cells' numbers a `u8`.
pub(crate) const LONGEST_SIDE: u8 = 16;

const MOST_RULES: usize = 2000;
const MOST_CELLS_IN_A_RULE: usize = 256;
const LARGEST_NUMBER: u32 = 9999;
const LONGEST_PILL: usize = 3;

/// The whole-grid rules come first, and none comes twice.
pub(in crate::puzzle) fn fit_all(rules: Vec<Rule>, shape: Shape) -> Result<Vec<Rule>, RuleError> {
    let side = shape.side();
    if side > LONGEST_SIDE && !rules.is_empty() {
        return Err(RuleError(format!("a variant is at most 16×16, and this is {side}×{side}")));
    }
    if rules.len() > MOST_RULES {
        let found = rules.len();
        return Err(RuleError(format!("there are {found} rules, and the limit is {MOST_RULES}")));
    }
    let mut fitted = Vec::with_capacity(rules.len());
    for rule in rules {
        let mut fit = rule.clone();
        match fit.fit(shape) {
            Ok(()) => fitted.push(fit),
            Err(cause) => {
                return Err(RuleError(format!("the rule {} {cause}", quoted(&rule.to_string()))));
            }
        }
    }
    tidy(fitted, shape)
}

fn tidy(mut rules: Vec<Rule>, shape: Shape) -> Result<Vec<Rule>, RuleError> {
    use RuleKind::{Boxes, Diagonal, FallingDiagonal, Jigsaw, NoBoxes, RegionSum, RisingDiagonal};
    let kinds = rules.iter().fold(0u64, |kinds, rule| kinds | 1 << rule.kind as u8);
    let has = |kind: RuleKind| kinds >> kind as u8 & 1 == 1;
    if has(Boxes) && has(NoBoxes) {
        return Err(RuleError("the rules boxes and no-boxes cannot both hold".into()));
    }
    let is_latin = !has(Jigsaw) && (has(NoBoxes) || !shape.has_boxes());
    if is_latin && has(RegionSum) {
        return Err(RuleError("a region-sum line needs boxes or a jigsaw".into()));
    }
    let has_both = has(Diagonal) || has(FallingDiagonal) && has(RisingDiagonal);
    rules.retain(|rule| match rule.kind {
        Boxes => has(Jigsaw),
        NoBoxes => false,
        FallingDiagonal | RisingDiagonal => !has_both,
        _ => true,
    });
    rules.extend(is_latin.then(|| Rule::whole(NoBoxes)));
    rules.extend(has_both.then(|| Rule::whole(Diagonal)));
    sort::by_key(&mut rules, |rule| rule.kind.min(RuleKind::ExtraRegion));
    let mut seen = HashSet::with_capacity(rules.len());
    let mut are_new = Vec::from_iter(rules.iter().map(|rule| seen.insert(rule))).into_iter();
    rules.retain(|_| are_new.next() == Some(true));
    if rules.iter().filter(|rule| rule.kind == Jigsaw).count() > 1 {
        let advice = "give the second's regions as extra regions";
        return Err(RuleError(format!("there are two jigsaws; {advice}")));
    }
    Ok(rules)
}

impl Rule {
    /// The error goes on a sentence that begins with the rule.
    fn fit(&mut self, shape: Shape) -> Result<(), String> {
        let side = shape.side();
        if self.kind == RuleKind::Jigsaw && !self.cells.is_empty() {
            let found = self.cells.len().isqrt();
            let cause = || format!("is {found}×{found}, but the grid is {side}×{side}");
            return if found == usize::from(side) { Ok(()) } else { Err(cause()) };
        }
        self.complete(shape);
        if let Some(cell) = self.cells.iter().find(|&&cell| !shape.contains(cell)) {
            return Err(format!("has {}, which is off the {side}×{side} grid", off_grid(*cell)));
        }
        if self.cells.len() > MOST_CELLS_IN_A_RULE {
            return Err(format!("has more than {MOST_CELLS_IN_A_RULE} cells"));
        }
        self.check_cells(shape)?;
        self.check_number(shape)
    }

    /// Fills in what may be left unwritten.
    fn complete(&mut self, shape: Shape) {
        match (self.kind, &self.cells[..]) {
            (RuleKind::Arrow, [_, ..]) => self.head = self.head.max(1),
            (RuleKind::Clone, cells) if self.head == 0 => self.head = cells.len() / 2,
            (RuleKind::Quadruple, &[corner]) => self.cells = block(corner).collect(),
            (RuleKind::Sandwich | RuleKind::LittleKiller, &[first, second]) => {
                let step = first.offset_to(second);
                let next = |cell: &Cell| cell.moved(step).filter(|&it| shape.contains(it));
                if first != second && shape.contains(second) {
                    self.cells = std::iter::successors(Some(first), next).collect();
                }
            }
            _ => {}
        }
        match self.kind.number() {
            Number::Usually(usual) => self.number = self.number.or(Some(usual)),
            _ if self.kind == RuleKind::Whisper => {
                self.number = self.number.or(Some(shape.side().div_ceil(2).into()));
            }
            _ => {}
        }
        if matches!(self.kind.form(), Form::Set | Form::Block) {
            self.cells.sort_unstable();
        }
        self.digits.sort_unstable();
    }

    fn check_cells(&self, shape: Shape) -> Result<(), String> {
        let (count, side, cells) = (self.cells.len(), usize::from(shape.side()), &self.cells[..]);
        let (head, tail) = self.sides();
        let need = |holds: bool, what: &str| if holds { Ok(()) } else { Err(what.to_owned()) };
        match self.kind.form() {
            Form::Whole => {
                need(count == 0, "binds the whole grid, and takes no cells")?;
                let needs_boxes = [RuleKind::Boxes, RuleKind::Windoku, RuleKind::DisjointGroups];
                let cause = format!("needs boxes, which a {side}×{side} grid cannot have");
                need(shape.has_boxes() || !needs_boxes.contains(&self.kind), &cause)
            }
            Form::Map => Err("needs a label for each cell".into()),
            Form::Set => {
                need(count > 0, "needs its cells, such as r1c2")?;
                if let Some(twice) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
                    return Err(format!("has {} twice", twice[0]));
                }
                let differ = matches!(self.kind, RuleKind::Cage | RuleKind::ExtraRegion);
                if differ && count > side {
                    return Err(format!("has {count} cells, but only {side} digits can differ"));
                }
                Ok(())
            }
            Form::Line(fewest) if count < fewest => Err(format!("needs at least {fewest} cells")),
            Form::Line(_) => Ok(()),
            Form::Pair => need(count == 2 && cells[0] != cells[1], "needs two cells"),
            Form::Sides if self.kind == RuleKind::Clone => {
                need(count > 0 && head.len() == tail.len(), "needs as many cells on each side of =")
            }
            Form::Sides => {
                need(!tail.is_empty(), "needs a circle and a shaft")?;
                need(head.len() <= LONGEST_PILL, "has a pill of more than 3 cells")
            }
            Form::Across if self.kind == RuleKind::Sandwich => {
                let is_line = count == side && [(0, 1), (1, 0)].contains(&step_of(cells));
                need(is_line, "needs a row or a column, such as r3 or c3")
            }
            Form::Across => need(
                crosses_diagonally(cells, shape),
                "needs a diagonal from edge to edge, or its first two cells",
            ),
            Form::Block => {
                let is_block = count == 4 && block(cells[0]).eq(cells.iter().copied());
                need(is_block, "needs the top left cell of a 2×2 block")?;
                need((1..=4).contains(&self.digits.len()), "needs one to four digits")?;
                let cause = format!("has a digit above {side}");
                need(self.digits.iter().all(|digit| digit.get() <= shape.side()), &cause)
            }
        }
    }

    fn check_number(&self, shape: Shape) -> Result<(), String> {
        match (self.kind, self.number) {
            (kind, None) if kind.number() == Number::Required => Err("needs its total".into()),
            (_, Some(number)) if number > LARGEST_NUMBER => {
                Err(format!("has a number above {LARGEST_NUMBER}"))
            }
            (RuleKind::Modular, Some(number)) if !(2..=shape.side().into()).contains(&number) => {
                Err(format!("needs a divisor from 2 to {}", shape.side()))
            }
            (RuleKind::Entropic, _) if !shape.side().is_multiple_of(3) => {
                Err(format!("needs digits that divide into thirds, not {}", shape.side()))
            }
            _ => Ok(()),
        }
    }
}

fn block(corner: Cell) -> impl Iterator<Item = Cell> {
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(move |step| corner.moved(step))
}

/// The step from each cell to the next, or no step if it is not always the same.
fn step_of(cells: &[Cell]) -> (i16, i16) {
    let mut steps = cells.windows(2).map(|pair| pair[0].offset_to(pair[1]));
    steps.next().filter(|&first| steps.all(|step| step == first)).unwrap_or((0, 0))
}

fn crosses_diagonally(cells: &[Cell], shape: Shape) -> bool {
    let leaves = |cell: Cell, step| cell.moved(step).is_none_or(|it| !shape.contains(it));
    let ends = |(down, right): (i16, i16)| {
        (down.abs(), right.abs()) == (1, 1)
            && leaves(cells[0], (-down, -right))
            && leaves(cells[cells.len() - 1], (down, right))
    };
    match cells {
        [] => false,
        [_] => ends((1, 1)) || ends((1, -1)),
        _ => ends(step_of(cells)),
    }
}

/// A row or a column 0 has wrapped round.
fn off_grid(cell: Cell) -> String {
    format!("r{}c{}", cell.row().wrapping_add(1), cell.column().wrapping_add(1))
}
