//! Random rules of each kind, each with its text and a plain statement of what it means. Nothing here
//! uses the library.

use rand::prelude::*;

pub(crate) type Cell = (i32, i32);

/// A full grid.
pub(crate) struct Digits {
    pub(crate) side: i32,
    pub(crate) values: Vec<i32>,
}

pub(crate) struct Rule {
    pub(crate) text: String,
    pub(crate) holds: Box<dyn Fn(&Digits) -> bool>,
}

impl Digits {
    fn at(&self, (row, column): Cell) -> i32 {
        self.values[(row * self.side + column) as usize]
    }

    fn of(&self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    fn total(&self, cells: &[Cell]) -> i32 {
        self.of(cells).iter().sum()
    }

    fn differ(&self, cells: &[Cell]) -> bool {
        let digits = self.of(cells);
        (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
    }

    /// Whether each two cells that lie so that `are_bound` have digits that `fit`.
    fn pairs(
        &self,
        are_bound: impl Fn(Cell, Cell) -> bool,
        fit: impl Fn(i32, i32) -> bool,
    ) -> bool {
        let all = cells(self.side);
        all.iter().all(|&a| {
            all.iter().all(|&b| a == b || !are_bound(a, b) || fit(self.at(a), self.at(b)))
        })
    }
}

pub(crate) fn cells(side: i32) -> Vec<Cell> {
    (0..side * side).map(|index| (index / side, index % side)).collect()
}

/// Boxes are two rows high.
pub(crate) fn box_of((row, column): Cell, side: i32) -> i32 {
    row / 2 * 2 + column / (side / 2)
}

fn apart(a: Cell, b: Cell) -> Cell {
    ((a.0 - b.0).abs(), (a.1 - b.1).abs())
}

fn share_an_edge(a: Cell, b: Cell) -> bool {
    apart(a, b).0 + apart(a, b).1 == 1
}

fn names(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(|(row, column)| format!("r{}c{}", row + 1, column + 1)))
        .join(" ")
}

/// Different cells, each of which touches the one before.
fn path(random: &mut impl Rng, side: i32, length: usize, is_straight: bool) -> Vec<Cell> {
    let mut path = vec![*cells(side).choose(random).unwrap()];
    while path.len() < length {
        let last = path[path.len() - 1];
        let touches = |cell| {
            if is_straight {
                share_an_edge(last, cell)
            } else {
                apart(last, cell).0.max(apart(last, cell).1) == 1
            }
        };
        match cells(side)
            .into_iter()
            .filter(|&it| touches(it) && !path.contains(&it))
            .choose(random)
        {
            Some(next) => path.push(next),
            None => path.truncate(1),
        }
    }
    path
}

/// A rule of this `kind`. Any total is that of `sample`.
pub(crate) fn rule(kind: &str, sample: &Digits, random: &mut impl Rng) -> Rule {
    let (side, length) = (sample.side, random.random_range(3..=4));
    let (line, pair) = (path(random, side, length, false), path(random, side, 2, true));
    let (a, b, number) = (pair[0], pair[1], random.random_range(1..=3));
    let (whole, on_line) = (kind.to_owned(), format!("{kind} {}", names(&line)));
    let on_pair = format!("{kind} {}", names(&pair));
    let is_marked = move |one, other| (one, other) == (a, b) || (one, other) == (b, a);
    let unmarked = move |one, other| share_an_edge(one, other) && !is_marked(one, other);
    let falling = Vec::from_iter((0..side).map(|row| (row, row)));
    let rising = Vec::from_iter((0..side).map(|row| (row, side - 1 - row)));
    macro_rules! rule {
        ($text:expr, |$grid:ident| $holds:expr) => {
            Rule { text: $text, holds: Box::new(move |$grid| $holds) }
        };
    }
    match kind {
        "diagonal" => rule!(whole, |it| it.differ(&falling) && it.differ(&rising)),
        "falling-diagonal" => rule!(whole, |it| it.differ(&falling)),
        "rising-diagonal" => rule!(whole, |it| it.differ(&rising)),
        "windoku" => {
            let window = Vec::from_iter(
                cells(side)
                    .into_iter()
                    .filter(|it| (1..3).contains(&it.0) && (1..=side / 2).contains(&it.1)),
            );
            rule!(whole, |it| it.differ(&window))
        }
        "disjoint-groups" => rule!(whole, |it| it
            .pairs(|a, b| a.0 % 2 == b.0 % 2 && (a.1 - b.1) % (side / 2) == 0, |a, b| a != b)),
        "anti-knight" => {
            rule!(whole, |it| it.pairs(|a, b| apart(a, b).0 * apart(a, b).1 == 2, |a, b| a != b))
        }
        "anti-king" => rule!(whole, |it| it.pairs(|a, b| apart(a, b) == (1, 1), |a, b| a != b)),
        "non-consecutive" => rule!(whole, |it| it.pairs(share_an_edge, |a, b| a + 1 != b)),
        "white-dot-negative" => {
            rule!(format!("{kind}; white-dot {}", names(&pair)), |it| (it.at(a) - it.at(b)).abs()
                == 1
                && it.pairs(unmarked, |a, b| a + 1 != b))
        }
        "black-dot-negative" => {
            rule!(format!("{kind}; white-dot {}", names(&pair)), |it| (it.at(a) - it.at(b)).abs()
                == 1
                && it.pairs(unmarked, |a, b| a * 2 != b))
        }
        "xv-negative" => rule!(format!("{kind}; v {}", names(&pair)), |it| it.total(&pair) == 5
            && it.pairs(unmarked, |a, b| a + b != 5 && a + b != 10)),
        "extra-region" => {
            let region = path(random, side, side as usize + 3 - length, false);
            rule!(format!("{kind} {}", names(&region)), |it| it.differ(&region))
        }
        "cage" if number == 1 => rule!(on_line, |it| it.differ(&line)),
        "cage" | "sum" => {
            let (total, may_repeat) = (sample.total(&line), kind == "sum");
            rule!(format!("{kind} {total} {}", names(&line)), |it| it.total(&line) == total
                && (may_repeat || it.differ(&line)))
        }
        "arrow" if number == 1 => {
            let line = path(random, side, 6, false);
            rule!(format!("{kind} {} = {}", names(&line[..2]), names(&line[2..])), |it| 10
                * it.at(line[0])
                + it.at(line[1])
                == it.total(&line[2..]))
        }
        "arrow" => rule!(on_line, |it| it.at(line[0]) == it.total(&line[1..])),
        "double-arrow" => {
            rule!(on_line, |it| it.total(&line) == 2 * it.total(&line[1..length - 1]))
        }
        "little-killer" => {
            let diagonal =
                Vec::from_iter(cells(side).into_iter().filter(|it| it.0 + it.1 == number + 1));
            let total = sample.total(&diagonal);
            rule!(format!("{kind} {total} {}", names(&diagonal)), |it| it.total(&diagonal) == total)
        }
        "sandwich" => {
            let across =
                Vec::from_iter((0..side).map(|at| if length == 3 { (a.0, at) } else { (at, a.0) }));
            let filling = move |it: &Digits| {
                it.of(&across)
                    .split(|&digit| digit == 1 || digit == side)
                    .nth(1)
                    .unwrap()
                    .iter()
                    .sum::<i32>()
            };
            let total = filling(sample);
            rule!(
                format!("{kind} {total} {}{}", if length == 3 { "r" } else { "c" }, a.0 + 1),
                |it| filling(it) == total
            )
        }
        "region-sum" => rule!(on_line, |it| {
            let totals = Vec::from_iter(
                line.chunk_by(|&a, &b| box_of(a, side) == box_of(b, side))
                    .map(|piece| it.total(piece)),
            );
            totals.iter().all(|&total| total == totals[0])
        }),
        "zipper" => rule!(on_line, |it| it.at(line[0]) + it.at(line[length - 1])
            == it.total(&line[1..length - 1])),
        "white-dot" => {
            rule!(format!("{kind} {number} {}", names(&pair)), |it| (it.at(a) - it.at(b)).abs()
                == number)
        }
        "black-dot" => rule!(on_pair, |it| it.at(a) == 2 * it.at(b) || it.at(b) == 2 * it.at(a)),
        "x" => rule!(on_pair, |it| it.total(&pair) == 10),
        "v" => rule!(on_pair, |it| it.total(&pair) == 5),
        "greater-than" => rule!(on_pair, |it| it.at(a) > it.at(b)),
        "minimum" | "maximum" => {
            let is_low = kind == "minimum";
            rule!(on_pair, |it| it.pairs(
                |a, b| share_an_edge(a, b) && pair.contains(&a) && !pair.contains(&b),
                |a, b| (a < b) == is_low
            ))
        }
        "thermo" => rule!(on_line, |it| it.of(&line).is_sorted_by(|a, b| a < b)),
        "slow-thermo" => rule!(on_line, |it| it.of(&line).is_sorted()),
        "whisper" => {
            rule!(on_line, |it| it.of(&line).is_sorted_by(|a, b| (a - b).abs() * 2 >= side))
        }
        "palindrome" => rule!(on_line, |it| it.of(&line).iter().eq(it.of(&line).iter().rev())),
        "clone" => rule!(format!("{kind} {} = {}", names(&pair), names(&line[..2])), |it| it
            .of(&pair)
            == it.of(&line[..2])),
        "odd" => rule!(on_pair, |it| it.at(a) * it.at(b) % 2 == 1),
        "even" => rule!(on_pair, |it| it.at(a) % 2 + it.at(b) % 2 == 0),
        "renban" => rule!(on_line, |it| it.differ(&line)
            && it.of(&line).iter().all(|a| it.of(&line).iter().all(|b| a - b < length as i32))),
        "between" => rule!(on_line, |it| it
            .of(&line[1..length - 1])
            .iter()
            .all(|digit| (digit - it.at(line[0])) * (digit - it.at(line[length - 1])) < 0)),
        "entropic" | "modular" => {
            let class =
                if kind == "entropic" { |digit| (digit - 1) / 2 } else { |digit| digit % 3 };
            rule!(on_line, |it| it
                .of(&line)
                .windows(3)
                .all(|three| (0..3).all(|own| three.iter().any(|&digit| class(digit) == own))))
        }
        "quadruple" => {
            let (row, column) = (a.0.min(side - 2), a.1.min(side - 2));
            let block =
                [(row, column), (row + 1, column + 1), (row, column + 1), (row + 1, column)];
            let digits = sample.of(&block[..length - 1]);
            let count =
                |digits: &[i32], digit: &i32| digits.iter().filter(|&it| it == digit).count();
            let listed = Vec::from_iter(digits.iter().map(i32::to_string)).join(" ");
            rule!(format!("{kind} {listed} {}", names(&block[..1])), |it| digits
                .iter()
                .all(|digit| count(&it.of(&block), digit) >= count(&digits, digit)))
        }
        _ => panic!("{kind} has no meaning here"),
    }
}

/// Every way to fill the blanks, which are 0, with no digit twice in a row, a column or a group. Each
/// of `maps` gives every cell a group.
pub(crate) fn fillings(
    side: i32,
    values: &mut Vec<i32>,
    maps: &[Vec<i32>],
    found: &mut Vec<Digits>,
) {
    let Some(blank) = values.iter().position(|&value| value == 0) else {
        return found.push(Digits { side, values: values.clone() });
    };
    let size = side as usize;
    let sees = |other: usize| {
        blank / size == other / size
            || blank % size == other % size
            || maps.iter().any(|map| map[blank] == map[other])
    };
    for digit in 1..=side {
        if (0..values.len()).all(|other| values[other] != digit || !sees(other)) {
            values[blank] = digit;
            fillings(side, values, maps, found);
            values[blank] = 0;
        }
    }
}
