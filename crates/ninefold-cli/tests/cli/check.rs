use serde_json::{Value, json};

use crate::support::*;

/// It lacks the 5 in r6c3.
const DROPPED: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
const KEYS: [&str; 7] =
    ["puzzle", "status", "conflicts", "suspects", "undecided", "fixes", "redundant"];

fn checked(puzzle: &str) -> Value {
    object(&["check", puzzle])
}

fn for_people(puzzle: &str) -> String {
    run(&["check", puzzle, "--format=grid"], "").out
}

/// [`PUZZLE`] with its first 5 one cell lower and to the right.
fn moved() -> String {
    format!(".3..7....65{}", &PUZZLE[11..])
}

fn applied(puzzle: &str, fix: &Value) -> String {
    let mut cells = Vec::from(puzzle);
    for (cell, digit) in [(&fix["erase"]["cell"], &Value::Null), (&fix["cell"], &fix["digit"])] {
        if let Some(&[_, row, _, column]) = cell.as_str().map(str::as_bytes) {
            cells[usize::from(9 * (row - b'1') + column - b'1')] =
                digit.as_u64().map_or(b'.', |digit| b'0' + digit as u8);
        }
    }
    String::from_utf8(cells).unwrap()
}

#[test]
fn a_dropped_clue_is_among_the_fixes() {
    let result = checked(DROPPED);
    assert!(result["status"] == "multiple" && result["count"] == 26 && result["exact"] == true);
    let fix =
        json!({"kind": "add", "cell": "r6c3", "digit": 5, "erase": null, "text": "add 5 in r6c3"});
    assert!(result["fixes"].as_array().unwrap().contains(&fix));
    let text = for_people(DROPPED);
    for part in ["has 26 solutions", "add 5 in r6c3", ".~", "~ undecided", "printed puzzle"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn each_fix_says_all_that_it_takes_to_apply_it() {
    for puzzle in [DROPPED, CLASH, TWO_SOLUTIONS, &moved()] {
        let result = checked(puzzle);
        let fixes = ["fixes", "removals"].iter().flat_map(|&key| result[key].as_array().unwrap());
        let mended: String = fixes.map(|fix| applied(puzzle, fix) + "\n").collect();
        assert!(!run(&["solve"], mended).quiet(0).is_empty());
        assert!(result["fixes"].as_array().unwrap().iter().all(|fix| fix["digit"].is_u64()));
    }
    assert_eq!(applied(&moved(), &checked(&moved())["likeliest"]), PUZZLE);
    assert_eq!(applied(CLASH, &checked(CLASH)["likeliest"]), PUZZLE);
}

#[test]
fn a_clash_has_its_pairs_and_suspects() {
    let result = checked(CLASH);
    assert!(result["conflicts"] == json!([["r1c1", "r1c7"]]) && result["suspects"][0] == "r1c7");
    let text = for_people(CLASH);
    assert!(text.contains("│ 5! 3 ") && text.contains("r1c1 and r1c7 both hold 5 in row 1"));
}

#[test]
fn two_slips_leave_givens_that_cannot_all_stand() {
    let puzzle = format!("{:.<63}9.........34567812", "12345678.........9");
    let result = checked(&puzzle);
    assert!(result["status"] == "none" && result["fixes"] == json!([]));
    assert!(result["core"].as_array().unwrap().len() > 2);
    assert!(for_people(&puzzle).contains("These givens cannot all stand: r"));
}

#[test]
fn a_proper_puzzle_is_described() {
    let line = run(&["check", PUZZLE], "").quiet(0);
    assert!(line.starts_with("unique clues=30 symmetry=rotate180 redundant=r"), "{line}");
    let redundant = checked(PUZZLE)["redundant"].as_array().unwrap().len();
    assert!(for_people(PUZZLE).contains(&format!("and {} more.", redundant - 10)));
    assert!(for_people(HARD).contains("It has 21 clues, and no symmetry.\nIt is minimal"));
}

#[test]
fn each_record_has_one_line_and_every_key() {
    let input = lines(&[PUZZLE, DROPPED, DEAD, "5.3", CLASH, BLANK, SOLUTION]);
    let statuses = ["unique", "multiple", "none", "unreadable", "invalid", "multiple", "unique"];
    let out = run(&["check"], &input).failed("unreadable");
    assert!(out.lines().map(|line| line.split(' ').next().unwrap()).eq(statuses), "{out}");
    let results = run(&["check", "--format=json"], &input).json();
    assert!(results.iter().map(|result| result["status"].as_str().unwrap()).eq(statuses));
    assert!(results.iter().all(|result| KEYS.iter().all(|&key| result.get(key).is_some())));
    assert!(run(&["check", BLANK, "--limit=7"], "").quiet(1).starts_with("multiple count=7+ "));
}

#[test]
fn a_partial_answer_says_so() {
    let hasty = |format| run(&["check", DROPPED, "--timeout=0", format], "").unsolved("partial");
    assert!(hasty("--format=line").out.starts_with("multiple partial"));
    assert_eq!(hasty("--format=json").json()[0]["complete"], false);
    let text = hasty("--format=grid").out;
    assert!(text.contains("partial") && !text.contains("No single"), "{text}");
}

#[test]
fn other_commands_point_people_to_it() {
    for command in ["solve", "hint", "explain", "rate"] {
        let points = |puzzle, format| run(&[command, puzzle, format], "").out.contains("check`");
        assert!([DROPPED, DEAD, CLASH].iter().all(|puzzle| points(puzzle, "--format=grid")));
        assert!(!points(PUZZLE, "--format=grid") && !points(DROPPED, "--format=line"));
    }
}
