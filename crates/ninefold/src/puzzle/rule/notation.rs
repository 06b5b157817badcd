//! A rule as words: its kind, any numbers, and its cells.

use std::fmt;
use std::str::FromStr;

use super::{Form, Number, Rule, RuleError, RuleKind};
use crate::{Cell, Digit};

const LABELS: &[u8] = b"123456789ABCDEFG";

/// Other names that players use, in lower case with nothing between the words.
const ALIASES: &[(&str, RuleKind)] = &[
    ("diagonals", RuleKind::Diagonal),
    ("sudokux", RuleKind::Diagonal),
    ("xsudoku", RuleKind::Diagonal),
    ("hyper", RuleKind::Windoku),
    ("disjoint", RuleKind::DisjointGroups),
    ("disjointsets", RuleKind::DisjointGroups),
    ("anticonsecutive", RuleKind::NonConsecutive),
    ("killer", RuleKind::Cage),
    ("killercage", RuleKind::Cage),
    ("thermometer", RuleKind::Thermo),
    ("quad", RuleKind::Quadruple),
];

impl Rule {
    /// The rules of a list with commas, semicolons or line ends between them.
    ///
    /// # Errors
    /// With the first that is malformed.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, RuleError> {
        let mut rules = Vec::new();
        let mut items: Vec<String> = Vec::new();
        for part in text.split([',', ';', '\n']).map(str::trim).filter(|part| !part.is_empty()) {
            // Commas may stand between a rule's cells too.
            let first = part.split_whitespace().next().unwrap_or_default();
            let goes_on = cell_named(first).is_some() || first.starts_with(char::is_numeric);
            match items.last_mut().filter(|_| goes_on) {
                Some(item) => item.extend([" ", part]),
                None => items.push(part.into()),
            }
        }
        for item in items {
            if plain(&item) == "kropkinegative" {
                rules.extend(
                    [RuleKind::WhiteDotNegative, RuleKind::BlackDotNegative].map(Self::whole),
                );
            } else {
                rules.push(item.parse()?);
            }
        }
        Ok(rules)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let fault = |cause: String| RuleError(format!("the rule {} {cause}", quoted(text)));
        let spaced = text.replace('=', " = ");
        let words = Vec::from_iter(
            spaced
                .split(|it: char| it.is_whitespace() || it == ',' || it == ':')
                .filter(|it| !it.is_empty()),
        );
        let is_name = |word: &&&str| !word.contains(|it: char| it.is_ascii_digit() || it == '=');
        let name_length = match words.first() {
            Some(first) if first.eq_ignore_ascii_case("jigsaw") => 1,
            _ => words.iter().take_while(is_name).count(),
        };
        let (name, rest) = words.split_at(name_length);
        let kind = kind_named(&name.join(" "), rest.is_empty()).map_err(&fault)?;
        if kind == RuleKind::Jigsaw && !rest.is_empty() {
            let characters = Vec::from_iter(rest.iter().flat_map(|word| word.chars()));
            let are_words = rest.len() > usize::from(super::LONGEST_SIDE);
            return if are_words { Self::jigsaw(rest) } else { Self::jigsaw(&characters) };
        }
        let (mut rule, mut numbers) = (Self::whole(kind), Vec::new());
        for &word in rest {
            match (cell_named(word), word.parse::<u32>(), line_named(word)) {
                (Some(cell), ..) => rule.cells.push(cell),
                (_, Ok(number), _) => numbers.push(number),
                (.., Some(line)) if kind == RuleKind::Sandwich => rule.cells.extend(line),
                _ if word == "=" && kind.form() == Form::Sides => rule.head = rule.cells.len(),
                _ if word == "=" && kind.number() != Number::Never => {}
                _ => {
                    let found = quoted(word);
                    return Err(fault(format!("has {found}; expected a cell such as r1c2")));
                }
            }
        }
        if kind == RuleKind::Quadruple {
            let digit = |number: u32| Digit::new(number.try_into().ok()?);
            let digits = numbers.drain(..).map(digit).collect::<Option<_>>();
            rule.digits = digits.ok_or_else(|| fault("has a number that is no digit".into()))?;
        }
        match numbers[..] {
            [] => Ok(rule),
            [number] if kind.number() != Number::Never => Ok(rule.with_number(number)),
            _ => Err(fault("has a number too many".into())),
        }
    }
}

fn kind_named(name: &str, is_alone: bool) -> Result<RuleKind, String> {
    let alias = ALIASES.iter().find(|(alias, _)| *alias == plain(name)).map(|&(_, kind)| kind);
    match alias.map_or_else(|| name.parse(), Ok) {
        Ok(RuleKind::X) if is_alone => Ok(RuleKind::Diagonal),
        Ok(kind) => Ok(kind),
        Err(error) => Err(format!("is not known: {error}")),
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

/// Text from the input as it may stand in a message.
pub(super) fn quoted(text: &str) -> String {
    let shown = String::from_iter(text.chars().take(48));
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}

/// The cell such as `r1c2` or `R10C3`. A row or a column 0 wraps round, and so is off every grid.
pub(crate) fn cell_named(word: &str) -> Option<Cell> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |text: &str| text.parse::<u8>().ok().map(|it| it.wrapping_sub(1));
    Some(Cell::new(index(row)?, index(column)?))
}

/// The first two cells of a row or a column such as `r3`.
fn line_named(word: &str) -> Option<[Cell; 2]> {
    let index = word.get(1..)?.parse::<u8>().ok()?.wrapping_sub(1);
    match word.as_bytes()[0] {
        b'r' | b'R' => Some([0, 1].map(|column| Cell::new(index, column))),
        b'c' | b'C' => Some([0, 1].map(|row| Cell::new(row, index))),
        _ => None,
    }
}

impl Rule {
    /// A jigsaw's label for each cell, in reading order.
    pub(crate) fn region_labels(&self) -> String {
        let side = self.cells.len().isqrt();
        let mut labels = vec!['?'; self.cells.len()];
        for (index, cell) in self.cells.iter().enumerate() {
            let place = usize::from(cell.row()) * side + usize::from(cell.column());
            labels[place] = LABELS[index / side].into();
        }
        labels.into_iter().collect()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        let number = self.written_number();
        let digits = self.digits.iter().map(|digit| u32::from(digit.get()));
        number.into_iter().chain(digits).try_for_each(|number| write!(f, " {number}"))?;
        match (self.kind, &self.cells[..]) {
            (RuleKind::Jigsaw, [_, ..]) => write!(f, " {}", self.region_labels()),
            (RuleKind::Sandwich, [first, second, ..]) if first.row() == second.row() => {
                write!(f, " r{}", u32::from(first.row()) + 1)
            }
            (RuleKind::Sandwich, [first, second, ..]) if first.column() == second.column() => {
                write!(f, " c{}", u32::from(first.column()) + 1)
            }
            (RuleKind::Quadruple, [corner, ..]) => write!(f, " {corner}"),
            (_, cells) => cells.iter().enumerate().try_for_each(|(index, cell)| {
                write!(f, "{} {cell}", if index == self.head && index > 0 { " =" } else { "" })
            }),
        }
    }
}
