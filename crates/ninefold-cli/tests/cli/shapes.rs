//! Every command on other sizes, other symbols and forbidden digits.

use crate::support::*;

const SMALL: &str = ".321..3..4..21..";

/// A full grid of square boxes, less every seventh cell, with `symbol` writing each digit from 0.
fn puzzle(size: usize, gap: &str, symbol: impl Fn(usize) -> String) -> String {
    let side = size * size;
    let cell = |index: usize| match (index / side, index % side) {
        _ if index % 7 == 1 => ".".into(),
        (row, column) => symbol((row % size * size + row / size + column) % side),
    };
    Vec::from_iter((0..side * side).map(cell)).join(gap)
}

fn hexadecimal() -> String {
    puzzle(4, "", |digit| format!("{digit:X}"))
}

/// [`TWO_SOLUTIONS`] as Sukaku, in which only a forbidden 3 leaves one.
fn sukaku() -> String {
    let cell = |(index, given)| match given {
        '.' if index == 32 => "12.456789".into(),
        '.' => "123456789".into(),
        _ => String::from_iter(('1'..='9').map(|digit| if digit == given { digit } else { '.' })),
    };
    TWO_SOLUTIONS.chars().enumerate().map(cell).collect()
}

#[test]
fn every_command_takes_every_kind_of_puzzle() {
    let large = puzzle(6, " ", |digit| (digit + 1).to_string());
    let commands: [&[&str]; 8] = [
        &["solve"],
        &["solve", "--method=guided", "--logic=all"],
        &["count", "--list"],
        &["compare"],
        &["trace"],
        &["trace", "--format=svg"],
        &["hint", "--all", "--format=grid"],
        &["explain", "--format=grid"],
    ];
    for input in [SMALL.into(), hexadecimal(), large, sukaku()] {
        commands.iter().for_each(|arguments| drop(run(arguments, &input).quiet(0)));
    }
}

#[test]
fn forbidden_digits_count_and_are_mentioned() {
    assert_eq!(run(&["solve"], sukaku()).quiet(0), lines(&[SOLUTION]));
    for command in ["solve", "count", "rate", "explain"] {
        let out = run(&[command, "--format=grid"], sukaku()).quiet(0);
        assert!(out.contains("The pencil marks of the input are taken into account."), "{out}");
    }
}

#[test]
fn grids_for_people_keep_the_symbols() {
    for command in ["solve", "count", "rate", "explain"] {
        let out = run(&[command, "--format=grid"], hexadecimal()).out;
        assert!(out.contains("│ 4 5 6 7 │ 8 9 A B │") || out.contains("│ 0 . 2 3 │"), "{out}");
        assert!(!out.contains('G'), "{out}");
    }
    let hint = run(&["hint", "--level=3", "--format=grid"], hexadecimal()).quiet(0);
    assert!(hint.contains("r1c2") && hint.contains("r1 │ [0]"), "{hint}");
    assert!(run(&["convert", "--format=grid"], hexadecimal()).out.contains("| 0 . 2 3 |"));
    assert!(run(&["convert"], hexadecimal()).quiet(0).starts_with("1.345678.ABCDEF."));
}

#[test]
fn what_is_only_for_nine_by_nine_says_so() {
    assert_eq!(run(&["rate", SMALL], "").quiet(0), format!("{SMALL} easy\n"));
    let hint = run(&["hint", SMALL, "--technique=unique-rectangle"], "").quiet(0);
    assert!(hint.contains("only in 9×9"), "{hint}");
}

#[test]
fn sentences_keep_the_symbols_and_json_keeps_numbers() {
    let commands: [&[&str]; 5] = [
        &["explain"],
        &["explain", "--format=line"],
        &["trace", "--method=backtrack"],
        &["trace", "--method=backtrack", "--format=dot"],
        &["trace", "--method=backtrack", "--format=svg"],
    ];
    for arguments in commands {
        let out = run(arguments, hexadecimal()).quiet(0);
        let has =
            |symbol| [' ', '='].iter().any(|before| out.contains(&format!("{before}{symbol}")));
        assert!(has("F") && !out.contains("=16") && !out.contains("Guess 16"), "{out}");
    }
    let explained = &run(&["explain", "--format=json"], hexadecimal()).json()[0];
    let steps = explained["steps"].as_array().unwrap();
    let step = steps.iter().find(|step| step["placements"][0]["cell"] == "r1c16").unwrap();
    assert_eq!(step["placements"][0]["digit"], 16);
    assert!(step["text"].as_str().unwrap().contains(" 16"), "{step}");

    let clash = hexadecimal().replacen('.', "A", 1);
    for command in ["solve", "count", "check", "hint", "explain", "rate", "trace", "compare"] {
        let format = if command == "trace" { "--format=text" } else { "--format=grid" };
        let out = run(&[command, format], &clash).out;
        assert!(out.contains("r1c2 and r1c11 both hold A in row 1"), "{command}: {out}");
    }
    assert!(run(&["check", "--format=grid"], clash).out.contains("change the A in r1c2 to 1"));
}

#[test]
fn entries_are_read_in_the_puzzles_alphabet() {
    let letters = puzzle(4, "", |digit| char::from(b'A' + digit as u8).into());
    let numbers = puzzle(4, " ", |digit| (digit + 1).to_string());
    for (puzzle, right, wrong) in
        [(hexadecimal(), '1', '2'), (letters, 'B', 'C'), (numbers, '2', 'A')]
    {
        let entries = |symbol| format!("--entries={:.<256}", format!(".{symbol}"));
        run(&["hint", &entries(right)], &puzzle).quiet(0);
        let out = run(&["hint", &entries(wrong)], &puzzle).out;
        let symbol = if wrong == 'A' { "10".into() } else { wrong.to_string() };
        assert!(out.contains(&format!("The {symbol} in r1c2 clashes")), "{out}");
    }
    let over_a_given = format!("--entries={:.<256}", "F");
    run(&["hint", &over_a_given], hexadecimal())
        .failed("cannot enter F in r1c1, where the puzzle gives 0");
}

#[test]
fn boxes_the_other_way_round_are_told() {
    let tall = "1425362536143614254152635263416341..";
    for command in ["solve", "count", "check", "hint", "explain", "rate", "trace", "compare"] {
        let finished = run(&[command], tall);
        assert!((finished.out + &finished.err).contains("try --box 3x2"), "{command}");
    }
    assert!(run(&["check", "--format=grid"], tall).out.contains("try --box 3x2"));
    assert_eq!(run(&["check", "--format=json"], tall).json()[0]["likelier_box"], "3x2");
    run(&["solve", "--box=3x2"], tall).quiet(0);
    let clashing_either_way = run(&["solve"], tall.replace("..", "66")).unsolved("both hold");
    assert!(!clashing_either_way.err.contains("--box"));
}

#[test]
fn a_timeout_ends_every_command_on_a_large_grid() {
    let empty = vec!["0"; 64 * 64].join(" ");
    let commands: [&[&str]; 8] = [
        &["count"],
        &["count", "--list"],
        &["check"],
        &["hint"],
        &["explain"],
        &["trace", "--method=guided", "--logic=all"],
        &["solve", "--method=tree"],
        &["compare", "--method=random"],
    ];
    for command in commands {
        let finished = run(&[command, &["--timeout=0"]].concat(), &empty);
        assert!((finished.out + &finished.err).contains("unknown"), "{command:?}");
    }
}

#[test]
fn marks_that_cannot_fit_are_left_out() {
    let out = run(&["explain", "--timeout=0"], vec!["0"; 36 * 36].join(" ")).out;
    assert!(out.contains("marks left out") && out.lines().all(|it| it.chars().count() < 200));
}
