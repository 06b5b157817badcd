//! The strings of Interactive Sudoku Solver: `.Cage~3~R1C1~R1C2.~R5C5_9`.

use super::names::{ISS_NAMES, little_killers, pair_key};
use super::{Draft, Fault, parameter, unescaped};
use crate::format::error::excerpt;
use crate::puzzle::rule::{Form, Number, cell_named, groups_of, lower};
use crate::{Cell, Digit, Rule, RuleKind, Shape};

/// Whether `text` begins with an item.
pub(in crate::format) fn begins(text: &str) -> bool {
    let first = text.trim_start_matches('.').split('.').next().unwrap_or_default();
    let (name, arguments) = first.split_once('~').unzip();
    let is_name = |name: &str| match name.as_bytes() {
        [b'A'..=b'Z', rest @ ..] => rest.iter().all(u8::is_ascii_alphanumeric),
        _ => false,
    };
    text.starts_with('.')
        && match (name, arguments) {
            (Some(""), Some(givens)) => givens.starts_with(['R', 'r']) && givens.contains('_'),
            (Some(name), _) => is_name(name),
            _ if ISS_NAMES.iter().any(|it| it.0 == first && it.1.is_whole_grid()) => true,
            _ => first.starts_with("Strict") || is_name(first) && text.contains('~'),
        }
}

/// As much of `line` as is items. White space between them means nothing.
pub(super) fn extent(line: &str) -> &str {
    let is_other = |word: &&str| !word.starts_with('.') && !word.contains('~');
    let end =
        line.split_whitespace().find(is_other).map(|it| it.as_ptr().addr() - line.as_ptr().addr());
    line[..end.unwrap_or(line.len())]
        .trim_end_matches(|it: char| it.is_whitespace() || "\"'`),;".contains(it))
}

pub(super) fn read_link(link: &str) -> Option<Result<Draft, Fault>> {
    let text = unescaped(parameter(link, "q")?);
    begins(&text).then(|| read(&text))
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let text = String::from_iter(text.split_whitespace());
    let items =
        text.split('.').filter(|item| !item.is_empty()).map(|it| Vec::from_iter(it.split('~')));
    let items = Vec::from_iter(items);
    let shape = items.iter().find(|item| item[0] == "Shape");
    let draft = Draft::with_side(shape.map_or(Ok(9), |item| side_of(&item[1..]))?)?;
    let mut reader = Reader { draft, candidates: Vec::new(), negatives: Vec::new() };
    items.iter().try_for_each(|item| reader.add(item[0], &item[1..]))?;
    reader.finish()
}

fn side_of(arguments: &[&str]) -> Result<usize, Fault> {
    let (size, more) = arguments.split_first().unwrap_or((&"", &[]));
    let sides = size.split_once('x').and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    let fault = || Fault::new(format!("expected a size such as 9x9, found {}", excerpt(size)));
    let (rows, columns) = sides.ok_or_else(fault)?;
    let usual = ["", "Sudoku", &format!("{rows}"), &format!("1-{rows}")];
    match more.iter().find(|it| !usual.contains(it)) {
        _ if rows != columns => Err(Fault::not_square(rows, columns)),
        Some(other) if other.starts_with(char::is_alphabetic) => Err(Fault::unknown_rule(other)),
        Some(other) => Err(Fault::other_digits(other, rows)),
        None => Ok(rows),
    }
}

/// A row and a column are a character each, with `a` for 10.
fn cell(name: &str) -> Result<Cell, Fault> {
    let index = |byte: u8| char::from(byte).to_digit(36).map(|it| (it as u8).wrapping_sub(1));
    let found = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
        _ => None,
    };
    let fault = || Fault::new(format!("expected a cell such as R1C2, found {}", excerpt(name)));
    found.map(|(row, column)| Cell::new(row, column)).or_else(|| cell_named(name)).ok_or_else(fault)
}

fn cells(names: &[&str]) -> Result<Vec<Cell>, Fault> {
    names.iter().map(|name| cell(name)).collect()
}

struct Reader {
    draft: Draft,
    candidates: Vec<(Cell, Vec<Digit>)>,
    /// The pairs of a negative rule, which must prove to be all those with no dot.
    negatives: Vec<(RuleKind, [Cell; 2])>,
}

impl Reader {
    fn add(&mut self, name: &str, arguments: &[&str]) -> Result<(), Fault> {
        let (first, rest) = arguments.split_first().unwrap_or((&"", &[]));
        let draft = &mut self.draft;
        match (name, *first) {
            ("Shape" | "SearchPriority", _) => {}
            ("" | "Given", _) => {
                for given in arguments.iter().filter(|it| !it.is_empty()) {
                    self.add_given(given)?;
                }
            }
            ("Diagonal", "1") => draft.switch_on(RuleKind::RisingDiagonal),
            ("Diagonal", "-1") => draft.switch_on(RuleKind::FallingDiagonal),
            ("StrictKropki", _) => {
                draft.switch_on(RuleKind::WhiteDotNegative);
                draft.switch_on(RuleKind::BlackDotNegative);
            }
            ("Jigsaw", _) => self.add_jigsaw(arguments.last().unwrap_or(&""))?,
            ("Pair", key) => self.add_pairs(key, rest)?,
            ("Quad", corner) => {
                let digits = rest.iter().map(|it| draft.digit(it)).collect::<Result<_, _>>()?;
                draft.rules.push(Rule::quadruple(cell(corner)?, digits));
            }
            ("PillArrow", "2" | "3") => {
                let (all, length) = (cells(rest)?, if *first == "2" { 2 } else { 3 });
                let (pill, shaft) = all.split_at(length.min(all.len()));
                let mut pill = pill.to_vec();
                pill.sort_unstable();
                draft.rules.push(Rule::of_sides(RuleKind::Arrow, &pill, shaft));
            }
            ("SameValues", sets) if sets.parse() == Ok(rest.len()) => {
                let clone = |pair: &[Cell]| Rule::new(RuleKind::Clone, pair.to_vec());
                draft.rules.extend(cells(rest)?.windows(2).map(clone));
            }
            _ => {
                let known =
                    ISS_NAMES.iter().find(|it| it.0 == name && it.1 != RuleKind::FallingDiagonal);
                let &(_, kind) = known.ok_or_else(|| Fault::unknown_rule(name))?;
                let named = |fault| Fault::new(format!("in {name}, {fault}"));
                self.add_plain(kind, arguments).map_err(named)?;
            }
        }
        Ok(())
    }

    /// An item that is a name, perhaps a number, and cells.
    fn add_plain(&mut self, kind: RuleKind, mut arguments: &[&str]) -> Result<(), Fault> {
        let (draft, mut number) = (&mut self.draft, None);
        let takes_number = kind.number() != Number::Never && kind.form() != Form::Pair;
        if let [first, rest @ ..] = arguments
            && takes_number
            && cell(first).is_err()
        {
            let fault = |_| Fault::new(format!("expected a number, found {}", excerpt(first)));
            (number, arguments) = (Some(first.parse::<u32>().map_err(fault)?), rest);
        }
        let mut own = match (kind, arguments) {
            (RuleKind::Sandwich, [line]) => line_named(line)?,
            (RuleKind::LittleKiller, [first]) => {
                let (first, mut all) = (cell(first)?, little_killers(draft.grid.shape()));
                let fault = || Fault::new(format!("no diagonal begins at {first}"));
                all.find(|cells| cells[0] == first).ok_or_else(fault)?
            }
            _ => cells(arguments)?,
        };
        let listed = own.clone();
        match kind {
            _ if kind.form() == Form::Pair => {
                let pairs = (0..own.len()).flat_map(|a| (a + 1..own.len()).map(move |b| (a, b)));
                let beside = pairs.map(|(a, b)| [own[a], own[b]]).filter(|[a, b]| a.is_beside(*b));
                let before = draft.rules.len();
                draft
                    .rules
                    .extend(beside.take(lower::MOST_PAIRS).map(|pair| Rule::new(kind, pair)));
                if draft.rules.len() == before {
                    return Err(Fault::new("no two cells are neighbours"));
                }
            }
            RuleKind::Cage | RuleKind::ExtraRegion => {
                own.sort_unstable();
                own.dedup();
                let total = number.filter(|&total| total > 0);
                // A cell that is listed twice counts twice.
                if let Some(total) = total.filter(|_| own.len() < listed.len()) {
                    draft.rules.push(Rule::new(RuleKind::Sum, listed).with_number(total));
                    draft.add_cage(own, 0);
                } else {
                    draft.rules.push(Rule::new(kind, own).with_number(total));
                }
            }
            RuleKind::RegionSum if own.len() > 1 && own.first() == own.last() => {
                return Err(Fault::new("the line is a loop, whose first cell would count twice"));
            }
            _ => draft.rules.push(Rule::new(kind, own).with_number(number)),
        }
        Ok(())
    }

    fn add_given(&mut self, given: &str) -> Result<(), Fault> {
        let (name, digits) = given.split_once('_').unwrap_or((given, ""));
        let (own, side) = (cell(name)?, self.draft.side());
        if !self.draft.grid.shape().contains(own) {
            return Err(Fault::new(format!(
                "the given {} is off the {side}×{side} grid",
                excerpt(name)
            )));
        }
        let digits = digits.split('_').map(|it| self.draft.digit(it)).collect::<Result<_, _>>()?;
        self.candidates.push((own, digits));
        Ok(())
    }

    /// Cells that are in no region have one label, and are too many to be one.
    fn add_jigsaw(&mut self, layout: &str) -> Result<(), Fault> {
        let (draft, labels) = (&mut self.draft, Vec::from_iter(layout.chars()));
        let (side, found) = (draft.side(), labels.len());
        if found != side * side {
            return Err(Fault::new(format!(
                "the jigsaw has {found} labels; expected {}",
                side * side
            )));
        }
        let (regions, others): (Vec<_>, Vec<_>) =
            groups_of(&labels).into_iter().partition(|it| it.len() == side);
        let is_second = draft.rules.iter().any(|rule| rule.kind() == RuleKind::Jigsaw);
        if others.len() == 1 || others.is_empty() && is_second {
            draft.rules.extend(regions.into_iter().map(|it| Rule::new(RuleKind::ExtraRegion, it)));
        } else {
            draft.rules.push(Rule::jigsaw(&labels)?);
        }
        Ok(())
    }

    /// A custom relation is known by its table. Its lines are parted by names, which may be empty.
    fn add_pairs(&mut self, key: &str, arguments: &[&str]) -> Result<(), Fault> {
        use RuleKind::{
            BlackDot, BlackDotNegative, GreaterThan, SlowThermo, WhiteDot, WhiteDotNegative,
        };
        let side = self.draft.grid.shape().side();
        let dots = (1..side.into()).flat_map(|number| [(WhiteDot, number), (BlackDot, number)]);
        let plain =
            [SlowThermo, GreaterThan, WhiteDotNegative, BlackDotNegative].map(|kind| (kind, 0));
        let mut known = plain.into_iter().chain(dots);
        let found = known.find(|&(kind, number)| pair_key(kind, number, side) == key);
        let (kind, number) = found.ok_or_else(|| Fault::unknown_rule("Pair"))?;
        for line in
            arguments.split(|it| it.is_empty() || it.starts_with('_')).filter(|it| !it.is_empty())
        {
            let line = cells(line)?;
            let steps = line.windows(2).map(|pair| [pair[0], pair[1]]);
            match kind {
                SlowThermo => self.draft.rules.push(Rule::new(kind, line.clone())),
                _ if kind.is_whole_grid() => self.negatives.extend(steps.map(|pair| (kind, pair))),
                _ => {
                    let rule =
                        |pair| Rule::new(kind, pair).with_number((number > 0).then_some(number));
                    self.draft.rules.extend(steps.map(rule));
                }
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Draft, Fault> {
        let shape = self.draft.grid.shape();
        for kind in [RuleKind::WhiteDotNegative, RuleKind::BlackDotNegative] {
            let own = self.negatives.iter().filter(|it| it.0 == kind);
            let mut pairs = Vec::from_iter(own.map(|&(_, [a, b])| [a.min(b), a.max(b)]));
            if pairs.is_empty() {
                continue;
            }
            pairs.sort_unstable();
            if pairs != lower::unmarked(shape, &self.draft.rules, &lower::DOTS) {
                return Err(Fault::unknown_rule("Pair"));
            }
            self.draft.switch_on(kind);
        }
        self.place_candidates(shape);
        let has = |kind| self.draft.rules.iter().any(|rule| rule.kind() == kind);
        let keeps_boxes = has(RuleKind::Jigsaw) && !has(RuleKind::NoBoxes) && shape.has_boxes();
        self.draft.rules.extend(keeps_boxes.then(|| Rule::whole(RuleKind::Boxes)));
        Ok(self.draft)
    }

    /// Lists of candidates are odd and even cells, if every one of them is.
    fn place_candidates(&mut self, shape: Shape) {
        let parity = |digits: &[Digit]| {
            let is =
                |rest| shape.digits().filter(|it| it.get() % 2 == rest).eq(digits.iter().copied());
            is(1).then_some(RuleKind::Odd).or(is(0).then_some(RuleKind::Even))
        };
        let (givens, lists): (Vec<_>, Vec<_>) =
            self.candidates.iter().partition(|it| it.1.len() == 1);
        let rules = lists.iter().map(|(cell, digits)| Some(Rule::new(parity(digits)?, [*cell])));
        match rules.collect::<Option<Vec<_>>>() {
            Some(rules) => self.draft.rules.extend(rules),
            None => lists.iter().for_each(|(cell, digits)| self.draft.allow_only(*cell, digits)),
        }
        for &&(cell, ref digits) in &givens {
            let grid = &mut self.draft.grid;
            let clashes = grid.get(cell).is_some_and(|it| it != digits[0]);
            if clashes || grid.forbidden(cell).contains(digits[0]) {
                grid.set(cell, None);
                self.draft.allow_only(cell, &[]);
            } else {
                grid.set(cell, Some(digits[0]));
            }
        }
    }
}

/// The first two cells of `R3` or `C3`.
fn line_named(name: &str) -> Result<Vec<Cell>, Fault> {
    let (axis, index) =
        name.split(',').next().and_then(|it| it.split_at_checked(1)).unwrap_or_default();
    match axis {
        "R" | "r" => cells(&[&format!("R{index}C1"), &format!("R{index}C2")]),
        "C" | "c" => cells(&[&format!("R1C{index}"), &format!("R2C{index}")]),
        _ => Err(Fault::new(format!("expected a row or a column, found {}", excerpt(name)))),
    }
}
