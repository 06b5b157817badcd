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
    assert!(hint.contains("a number: 0=1 1=2") && hint.contains("r1 │ [0]"), "{hint}");
    assert!(run(&["convert", "--format=grid"], hexadecimal()).out.contains("| 0 . 2 3 |"));
    assert!(run(&["convert"], hexadecimal()).quiet(0).starts_with("1.345678.ABCDEF."));
}

#[test]
fn what_is_only_for_nine_by_nine_says_so() {
    let rated = run(&["rate", SMALL], "").unsolved("for 9×9 puzzles only");
    assert_eq!(rated.out, format!("{SMALL} unknown\n"));
    run(&["rate", SMALL, "--timeout=1m"], "").unsolved("for 9×9 puzzles only");
    let hint = run(&["hint", SMALL, "--technique=unique-rectangle"], "").quiet(0);
    assert!(hint.contains("only in 9×9"), "{hint}");
}
