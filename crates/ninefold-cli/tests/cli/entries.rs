//! The player's digits and pencil marks, in `hint` and `explain`.

use serde_json::json;

use crate::support::*;

/// `grid` with `text` in place of as many cells, from the one at `index`.
fn with(grid: &str, index: usize, text: &str) -> String {
    format!("{}{text}{}", &grid[..index], &grid[index + text.len()..])
}

#[test]
fn entries_come_typed_or_in_a_file_with_or_without_the_givens() {
    let (alone, repeated) = (with(BLANK, 5, "8"), with(PUZZLE, 5, "8"));
    let nine_rows = lines(&rows(&repeated));
    let folder = Folder::new().with("mine", &nine_rows);
    let explain = |entries| folder.run(&["explain", PUZZLE, "--entries", entries]).quiet(0);
    let expected = explain(&alone);
    assert!(expected.contains("Solved in 50 steps.") && !expected.contains("r1c6"));
    for entries in [repeated.as_str(), &nine_rows, "mine"] {
        assert_eq!(explain(entries), expected);
    }
    assert_eq!(run(&["explain", "--entries", &alone], PUZZLE).quiet(0), expected);
}

#[test]
fn mistakes_come_first() {
    let entries = with(BLANK, 2, "52");
    for command in ["hint", "explain"] {
        let result = object(&[command, PUZZLE, "--entries", &entries]);
        assert_eq!((&result["mistakes"], &result["steps"]), (&json!(["r1c3", "r1c4"]), &json!([])));
        let details = &result["mistake_details"];
        assert_eq!([&details[0]["kind"], &details[1]["kind"]], ["clash", "wrong"]);
        for format in LESSON_FORMATS {
            let out =
                run(&[command, PUZZLE, "--entries", &entries, "--format", format], "").quiet(1);
            assert!(out.contains("The 2 in r1c4 breaks no rule yet") && !out.contains("Look"));
        }
    }
}

#[test]
fn a_hodoku_line_has_entries_and_pencil_marks() {
    let line = |struck| format!(":0000:x:53+4{}:{struck}::", &PUZZLE[3..]);
    let first = &object(&["hint", &line("214"), "--technique=naked-single"])["steps"][0];
    assert_eq!(first["placements"], json!([{"cell": "r1c4", "digit": 6}]));
    let wrong = line("614");
    for arguments in [&["hint", &wrong][..], &["hint", PUZZLE, "--entries", &wrong]] {
        assert_eq!(object(arguments)["mistake_details"][0]["kind"], "struck-out");
    }
    assert_eq!(object(&["rate", &wrong])["puzzle"], PUZZLE);
}

#[test]
fn entries_that_cannot_be_used_are_errors_before_any_output() {
    let folder = Folder::new().with("two", lines(&[BLANK, BLANK])).with("mine", BLANK);
    let over_a_given = with(BLANK, 1, "4");
    let cases = [
        (&[PUZZLE, "--entries", &over_a_given][..], "4 in r1c2, where the puzzle gives 3"),
        (&[PUZZLE, PUZZLE, "--entries", BLANK], "--entries is for one puzzle"),
        (&[PUZZLE, "--entries", "two"], "expected one grid"),
        (&[PUZZLE, "--entries", &BLANK[1..]], "<entries>:1:81: unreadable"),
        (&[PUZZLE, "--entries", "absent.txt"], "--entries: cannot read absent.txt"),
        (&[PUZZLE, "--entries", "mine", "-o", "mine"], "refusing to write"),
    ];
    for (arguments, cause) in cases {
        assert_eq!(folder.run(&[&["hint"], arguments].concat()).failed(cause), "");
    }
}

#[test]
fn a_clash_is_told_even_if_the_puzzle_has_several_solutions() {
    let entries = format!("--entries={:.<81}", format!("{:.<32}5", ""));
    for command in ["hint", "explain"] {
        let answer = object(&[command, TWO_SOLUTIONS, &entries]);
        assert_eq!(answer["status"], "multiple");
        assert_eq!(answer["mistake_details"][0]["kind"], "clash");
        let told = run(&[command, TWO_SOLUTIONS, &entries], "").out;
        assert!(
            told.contains("The 5 in r4c6 clashes") && told.contains("multiple solutions"),
            "{told}"
        );
    }
}

#[test]
fn a_few_marks_are_notes_and_no_mistake() {
    let mut marks = vec![vec![]; 81];
    marks[2] = vec![1];
    let game = serde_json::json!({"puzzle": PUZZLE, "marks": marks}).to_string();
    assert_eq!(run(&["hint"], &game).quiet(0), run(&["hint"], PUZZLE).quiet(0));
    assert_eq!(object(&["convert", &game])["notes"][2], serde_json::json!([1]));
}
