use serde_json::json;

use crate::support::*;

/// So that no verdict depends on the speed of the machine.
const NO_HURRY: &str = "--timeout=10m";

/// The cells of each row of a table that begins with `method`.
fn rows_of<'a>(text: &'a str, method: &str) -> Vec<Vec<&'a str>> {
    let cells = |line: &'a str| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
    text.lines().filter(|line| line.starts_with(method)).map(|line| cells(line).collect()).collect()
}

#[test]
fn json_agrees_with_solve() {
    let result =
        run(&["compare", HARD, "--format=json", "--seed=3", NO_HURRY], "").json().remove(0);
    assert_eq!([&result["puzzle"], &result["status"]], [HARD, "solved"]);
    for method in METHODS {
        let (compared, alone) =
            (&result["methods"][method], solved(&[HARD, "--seed=3", "--method", method]));
        assert_eq!([&compared["status"], &compared["stats"]], [&alone["status"], &alone["stats"]]);
        assert!(compared["seconds"].is_f64() && compared["limit"].is_null());
    }
}

#[test]
fn the_table_is_the_default_and_one_puzzle_has_no_summary() {
    let table = run(&["compare", PUZZLE, NO_HURRY], "").quiet(0);
    let expected = ["backtrack", "solved", "0", "4,208", "4,157", "0", "51", "51"];
    assert_eq!(rows_of(&table, "backtrack")[0][..8], expected);
    assert_eq!(table.lines().count(), 2 + METHODS.len());
}

#[test]
fn the_summary_marks_what_a_limit_cut_short() {
    let arguments = ["compare", PUZZLE, HARD, CLASH, "--max-guesses=5000"];
    let text = run(&arguments, "").unsolved("invalid").out;
    assert!(text.contains("Summary of 2 puzzles") && text.contains("lower bound"), "{text}");
    let (backtrack, tree) = (rows_of(&text, "backtrack"), rows_of(&text, "tree"));
    assert_eq!(backtrack[1][1], "unknown: guess limit");
    assert_eq!(backtrack[2][1..6], ["1", "0", "1", "0", "≥4,604"]);
    assert_eq!(tree[2][1..4], ["2", "0", "0"]);
    assert!(!tree[2].concat().contains('≥'));
}

#[test]
fn any_method_that_solves_a_puzzle_is_enough() {
    let line = |methods, limit| run(&["compare", PUZZLE, "--format=line", methods, limit], "");
    let some = line("--method=tree,backtrack,tree", "--max-guesses=9").quiet(0);
    assert_eq!(some, "solved backtrack=unknown/9 tree=solved/0\n");
    assert_eq!(line("--method=tree", "--timeout=0s").quiet(1), "unknown tree=unknown/0\n");
    let none = run(&["compare", IMPOSSIBLE, "--format=json", "--max-guesses=9"], "");
    assert_eq!((none.code, &none.json()[0]["status"]), (Some(1), &json!("none")));
}

#[test]
fn by_default_guesses_stop_a_slow_method_so_that_runs_repeat() {
    let result =
        run(&["compare", IMPOSSIBLE, "--format=json", "--method=tree", "--logic=none"], "");
    let tree = &result.json()[0]["methods"]["tree"];
    assert_eq!(
        (&tree["limit"], &tree["stats"]["guesses"]),
        (&json!("max-guesses"), &json!(100_000))
    );
}

#[test]
fn csv_has_a_row_for_each_method_and_line_one_for_each_record() {
    let output = |format| run(&["compare", format, "--max-guesses=9", PUZZLE, CLASH, "1"], "");
    assert_eq!(output("--format=line").failed("unreadable").lines().count(), 3);
    let csv = output("--format=csv").failed("unreadable");
    assert_eq!(csv.lines().count(), 2 + 2 * METHODS.len());
    // The message is last, and may have commas of its own.
    assert!(csv.lines().all(|row| row.split('"').next().unwrap().matches(',').count() == 11));
    assert!(csv.contains(&format!("{PUZZLE},backtrack,unknown,0,9,")));
    assert!(csv.contains(",max-guesses,\n"));
}

#[test]
fn many_puzzles_end_with_medians_that_are_not_buried() {
    let input = lines(&[[PUZZLE; 30].as_slice(), &[HARD; 10]].concat());
    let text = |more: &[&str]| {
        run(&[&["compare", "--method=backtrack", "--max-guesses=5000"], more].concat(), &input).out
    };
    let (short, long) = (text(&[]), text(&["--each"]));
    let rows = rows_of(&short, "backtrack");
    assert_eq!((rows.len(), rows_of(&long, "backtrack").len()), (3 + 2, 40 + 2));
    assert_eq!([rows[3][5], rows[4][5]], ["≥4,406", "4,208"]);
}
