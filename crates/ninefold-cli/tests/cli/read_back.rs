//! What a command writes reads back as the same puzzle.

use serde_json::{Value, json};

use crate::support::*;

/// With the default boxes it has one solution too, and another one.
const TURNED: [&str; 7] = ["generate", "--box", "3x2", "--seed", "1", "--start", "13"];

/// What `solve` makes of `text`.
fn verdict(text: &str) -> Value {
    let solved = run(&["solve", "--format=json"], text).json().remove(0);
    json!([solved["status"], solved["solution"], solved["box"]])
}

fn written(arguments: &[&str], format: &[&str], input: &str) -> String {
    run(&[arguments, format].concat(), input).out
}

const FORMATS: [&[&str]; 3] = [&[], &["--format=json"], &["--format=csv"]];

#[test]
fn boxes_are_kept() {
    let made = run(&[&TURNED[..], &["--format=json"]].concat(), "").json().remove(0);
    let (expected, line) = (json!(["unique", made["solution"], "3x2"]), written(&TURNED, &[], ""));
    for format in FORMATS.into_iter().chain([&["--format=grid"][..]]) {
        assert_eq!(verdict(&written(&TURNED, format, "")), expected, "{format:?}");
        assert_eq!(verdict(&written(&["convert"], format, &line)), expected, "{format:?}");
    }
    for command in ["solve", "count", "check", "hint", "explain", "rate", "compare"] {
        for format in &FORMATS[1..] {
            let text = written(&[command], format, &line);
            let has_no_csv =
                matches!(command, "check" | "hint" | "explain") && format[0].ends_with("csv");
            assert!(has_no_csv || verdict(&text) == expected, "{command}: {text}");
        }
    }
    for command in [&["rate"][..], &["count", "--list"]] {
        assert_eq!(verdict(&written(command, &[], &line)), expected, "{command:?}");
    }
    let table = format!("id,puzzle\n7,{}\n", made["puzzle"].as_str().unwrap());
    assert_eq!(verdict(&written(&["solve", "--box=3x2"], FORMATS[2], &table)), expected);
}

#[test]
fn candidates_that_set_a_puzzle_are_kept() {
    let mut marks = vec![Vec::from_iter(1..=9); 81];
    marks[32] = vec![1, 2];
    let input = json!({"puzzle": TWO_SOLUTIONS, "marks": marks}).to_string();
    let expected = json!(["unique", SOLUTION, null]);
    for (command, format) in [("convert", 0), ("rate", 0), ("solve", 1), ("hint", 1), ("solve", 2)]
    {
        assert_eq!(verdict(&written(&[command], FORMATS[format], &input)), expected, "{command}");
    }
}
