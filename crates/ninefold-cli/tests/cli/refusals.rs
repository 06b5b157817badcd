//! What `hint`, `explain` and `rate` make of a puzzle that does not have one solution.

use serde_json::{Value, json};

use crate::support::*;

const IMPROPER: [(&str, &str, &str); 3] = [
    (TWO_SOLUTIONS, "multiple", "has multiple solutions"),
    (DEAD, "none", "has no solution"),
    (CLASH, "invalid", "r1c1 and r1c7 both hold 5"),
];

#[test]
fn it_gets_its_status_and_a_sentence() {
    for command in ["hint", "explain", "rate"] {
        for (puzzle, status, sentence) in IMPROPER {
            let out = |format| run(&[command, puzzle, format], "").unsolved(sentence).out;
            assert_eq!(out("--format=line").replace(puzzle, "").trim(), status);
            let for_people = out("--format=grid");
            let last = for_people.lines().nth_back(1).unwrap();
            assert!(last.starts_with(status) && last.contains(sentence), "{for_people}");
        }
    }
}

#[test]
fn it_gets_no_step_and_no_rating() {
    for (puzzle, status, _) in IMPROPER.into_iter().chain([(&PUZZLE[1..], "unreadable", "")]) {
        for command in ["hint", "explain"] {
            let result = object(&[command, puzzle, "--entries", BLANK]);
            assert_eq!([&result["status"], &result["steps"]], [&json!(status), &json!([])]);
            assert!(result["solved"] == false && result["message"].is_string());
        }
        let result = object(&["rate", puzzle]);
        assert_eq!(result["status"], status);
        for key in ["rating", "difficulty", "technique"] {
            assert_eq!(result.get(key), Some(&Value::Null));
        }
    }
}
