use super::*;
use crate::format::{Alphabet, Family};
use crate::{Digit, Shape};

/// A solution with two cells in five blanked.
fn sample(shape: Shape) -> Grid {
    let [side, height, width] =
        [shape.side(), shape.box_height(), shape.box_width()].map(usize::from);
    let mut grid = Grid::empty(shape);
    for (index, cell) in shape.cells().enumerate() {
        let (row, column) = (index / side, index % side);
        let digit = (row % height * width + row / height + column * (side - 1)) % side + 1;
        grid.set(cell, Digit::new(digit as u8).filter(|_| (index * 7 + row * row) % 5 > 1));
    }
    grid
}

fn cells(grid: &Grid, alphabet: Alphabet, blank: &str) -> Vec<String> {
    let symbol = |cell| grid.get(cell).map_or(blank.into(), |digit| alphabet.symbol(digit));
    grid.shape().cells().map(symbol).collect()
}

fn in_frame(cells: &[String], shape: Shape) -> String {
    let stack = |cells: &[String]| String::from_iter(cells.iter().map(|it| format!("{it:>2} ")));
    let row = |cells: &[String]| {
        let stacks = cells.chunks(shape.box_width().into()).map(stack);
        format!("| {}|\n", Vec::from_iter(stacks).join("| "))
    };
    let rows = Vec::from_iter(cells.chunks(shape.side().into()).map(row));
    rows.chunks(shape.box_height().into()).map(|band| band.concat() + "+---+\n").collect()
}

#[test]
fn every_size_in_every_alphabet() {
    use Alphabet::*;
    for shape in (4..=64).filter_map(Shape::with_side) {
        let (grid, side) = (sample(shape), usize::from(shape.side()));
        let alphabets = [Canonical, FromZero, LowerCase, UpperCase, Numbers];
        for alphabet in alphabets.into_iter().filter(|it| it.for_shape(shape) == *it) {
            if side <= 9 && [FromZero, Numbers].contains(&alphabet) {
                continue;
            }
            let separators: &[_] = if alphabet == Numbers { &[" ", ","] } else { &["", " ", ","] };
            let blank = if alphabet == Numbers { "0" } else { "." };
            let written = cells(&grid, alphabet, blank);
            let mut forms =
                vec![in_frame(&written, shape), in_frame(&cells(&grid, alphabet, ""), shape)];
            for separator in separators {
                forms.push(written.join(separator));
                forms.push(written.chunks(side).map(|row| row.join(separator) + "\n").collect());
            }
            let (batch, _) = parse(&forms[0], &Options::new());
            assert_all_read(&grid.to_string(), forms);
            assert_eq!(batch.records().next().unwrap().alphabet(), alphabet, "{side}");
        }
    }
}

#[test]
fn zero_is_a_digit_only_where_it_must_be() {
    let grid = sample(Shape::with_side(16).unwrap());
    let line = |alphabet, blank| cells(&grid, alphabet, blank).concat();
    let forms = [
        line(Alphabet::Canonical, "0"),
        line(Alphabet::Canonical, "x").to_lowercase(),
        line(Alphabet::FromZero, "*").to_lowercase(),
        line(Alphabet::LowerCase, "0"),
    ];
    assert_all_read(&grid.to_string(), forms);
    assert_all_refused([(line(Alphabet::Canonical, ".").replacen('.', "0", 1), "found '0'")]);
}

#[test]
fn boxes_are_as_drawn_or_as_told() {
    let tall = Shape::new(3, 2).unwrap();
    let (grid, told) = (sample(tall), Options::new().shape(tall));
    let drawn = in_frame(&cells(&grid, Alphabet::Canonical, "."), tall);
    assert_eq!(parse(drawn, &Options::new()).0.puzzles(), std::slice::from_ref(&grid));
    assert_eq!(parse(grid.to_string(), &told).0.puzzles(), [grid]);
    assert_eq!(records_with(text(&[A]), &told), ["line 1, column 37: expected 36 cells, found 81"]);
}

#[test]
fn sizes_that_cannot_be() {
    let rows = |side: usize| format!("1{}\n", " 0".repeat(side - 1)).repeat(side);
    let sixteen = cells(&sample(Shape::with_side(16).unwrap()), Alphabet::Numbers, "0").join(" ");
    assert_all_refused([
        (rows(7), "a 7×7 grid cannot be divided into boxes"),
        (rows(11).replace('\n', " "), "a 11×11 grid cannot be divided into boxes"),
        (rows(7).replace(['\n', ' '], ""), "a 7×7 grid"),
        (rows(65), "the largest is 64×64"),
        (rows(81).replace('\n', " "), "the largest is 64×64"),
        (sixteen.replacen("16", "17", 1), "the digit 17 is too large"),
        (sixteen.replacen("16 ", "", 1), "expected 256 cells, found 255"),
        ("1..4\n.5..\n..1.\n4...".into(), "line 2, column 2: the digit 5 is too large"),
        ("1".repeat(300_000), "the limit is 256 KiB"),
    ]);
}

#[test]
fn sixteen_cells_are_a_puzzle_or_a_row() {
    let (small, other) = (".321..3..4..21..", "14......321.4.2.");
    assert_eq!(records(text(&[small, other].repeat(8))), [small, other].repeat(8));
    assert_eq!(outline(text(&[small, &other[1..], "1...2...3...4...", small, A])).len(), 5);
    assert_eq!(records(format!("7 {small} 1.2\n{A}\n{small}")), [small, A, small]);

    // Each line has its digits in places of its own.
    let line = |row: usize| format!("{:.<16}", ".".repeat(row % 4 * 4 + row / 4) + "1");
    let lines = Vec::from_iter((0..16).map(line));
    let both = lines.join("\n") + "\n";
    let [message] = &records(&both)[..] else { panic!("{:?}", records(&both)) };
    assert!(["failed", "--from line", "--from grid"].iter().all(|it| message.contains(it)));
    let side = |side| Options::new().shape(Shape::with_side(side).unwrap());
    for options in [Options::new().family(Family::Line), side(4)] {
        assert_eq!(records_with(&both, &options), lines);
    }
    for options in [Options::new().family(Family::Grid), side(16)] {
        assert_eq!(records_with(&both, &options), [lines.concat()]);
    }
}
