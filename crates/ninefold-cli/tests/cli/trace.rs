//! `trace` as text and JSON.

use serde_json::{Value, json};

use crate::support::*;

fn replay(puzzle: &str, events: &[Value]) -> String {
    // The grid now, on top of the grid before each guess that stands.
    let mut grids = vec![puzzle.as_bytes().to_vec()];
    for event in events {
        match event["event"].as_str().unwrap() {
            "guess" => grids.push(grids[grids.len() - 1].clone()),
            "deduce" => {}
            "backtrack" => {
                grids.pop();
                continue;
            }
            "restart" => grids = vec![puzzle.as_bytes().to_vec()],
            _ => continue,
        }
        assert_eq!(event["depth"], grids.len() - 1);
        if let (Some(cell), Some(digit)) = (event["cell"].as_str(), event["digit"].as_u64()) {
            let [row, column] = [1, 3].map(|at| usize::from(cell.as_bytes()[at] - b'1'));
            let held = &mut grids.last_mut().unwrap()[row * 9 + column];
            assert_eq!(std::mem::replace(held, b'0' + digit as u8), b'.');
        }
    }
    String::from_utf8(grids.pop().unwrap()).unwrap()
}

#[test]
fn events_rebuild_the_solution_and_the_stats() {
    for method in METHODS {
        let puzzle = if method == "backtrack" { PUZZLE } else { HARD };
        let result = solved(&[puzzle, "--method", method]);
        let events = run(&["trace", puzzle, "--format=json", "--method", method], "").json();
        assert_eq!(replay(puzzle, &events), result["solution"]);
        assert_eq!(events.last().unwrap()["event"], "solved");
        let counted = [
            ("deduce", "logic_steps"),
            ("guess", "guesses"),
            ("backtrack", "backtracks"),
            ("restart", "restarts"),
        ];
        for (kind, key) in counted {
            let count = events.iter().filter(|event| event["event"] == kind).count();
            assert_eq!(result["stats"][key], count, "{method} {key}");
        }
        let deepest = events.iter().filter_map(|event| event["depth"].as_u64()).max();
        assert_eq!(result["stats"]["max_depth"].as_u64(), deepest);
    }
}

#[test]
fn a_deduction_has_its_step_and_what_a_picture_needs() {
    let events = run(&["trace", PUZZLE, "--format=json"], "").json();
    let text = "In box 2, only r1c6 can hold 8.";
    let step = json!({"technique": "hidden-single", "text": text, "eliminations": [], "links": [],
        "placements": [{"cell": "r1c6", "digit": 8}],
        "units": [{"kind": "box", "number": 2, "role": "base"}],
        "cells": [{"cell": "r1c6", "role": "base"}],
        "candidates": [{"cell": "r1c6", "digit": 8, "role": "base"}]});
    let first = json!({"event": "deduce", "cell": "r1c6", "digit": 8, "depth": 0, "text": text,
        "record": 1, "step": step});
    let last = json!({"event": "solved", "cell": null, "digit": null, "depth": 0,
        "text": "Solved.", "record": 1});
    assert_eq!([&events[0], &events[51]], [&first, &last]);
}

#[test]
fn records_are_numbered_across_inputs_and_batches() {
    let folder = Folder::new().with("in", lines(&[SOLUTION, "123", CLASH]).repeat(100));
    let expected: Vec<_> = (1..=601).step_by(3).map(|record| json!(record)).collect();
    for threads in THREADS {
        let arguments = ["trace", "--format=json", "--threads", threads, "in", "in", SOLUTION];
        let finished = folder.run(&arguments);
        let records: Vec<_> = finished.json().iter().map(|event| event["record"].clone()).collect();
        assert_eq!(records, expected);
        finished.failed("in:2:4: unreadable");
    }
}

#[test]
fn other_verdicts_are_told_on_standard_error() {
    let cases = [
        ([DEAD, "--method=guided"], "none: This puzzle has no solution"),
        ([HARD, "--max-guesses=2"], "unknown: Guesses ran out"),
        ([HARD, "--timeout=0s"], "unknown: Time ran out"),
    ];
    for ([puzzle, option], cause) in cases {
        let events = run(&["trace", "--format=json", puzzle, option], "").unsolved(cause).json();
        assert!(
            events.iter().all(|event| event["event"].is_string() && event["event"] != "solved")
        );
    }
    for format in ["json", "dot", "svg"] {
        assert_eq!(run(&["trace", CLASH, "--format", format], "").unsolved("invalid").out, "");
    }
}

#[test]
fn text_is_indented_within_80_columns_and_ends_with_the_verdict() {
    let text = run(&["trace", PUZZLE, "--method=backtrack"], "").quiet(0);
    assert!(text.contains("┘\n 1  Guess 1 in r1c3.\n 2    Guess 2 in r1c4.\n"), "{}", &text[..900]);
    assert!(text.lines().all(|line| line.chars().count() <= 80));
    let ending = [
        "Solved. Other solutions were not looked for.",
        "0 logical steps, 4,208 guesses, 4,157 backtracks, depth 51, 51 peak nodes.",
    ];
    assert!(text.ends_with(&lines(&ending)));
}

#[test]
fn an_endless_trace_streams_and_ends_with_its_reader() {
    let (folder, endless) = (Folder::new(), format!("--max-guesses={}", u64::MAX));
    for format in ["--format=text", "--format=json"] {
        let arguments = ["trace", IMPOSSIBLE, "--method=random", "--logic=none", &endless, format];
        let mut running = Running::start(folder.command(&arguments));
        running.answers(1).next();
        running.wait().quiet(0);
    }
}
