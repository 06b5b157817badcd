use serde_json::json;

use crate::support::*;

#[test]
fn solves_an_argument_a_file_and_standard_input_in_order() {
    let folder = Folder::new().with("in.txt", lines(&[IMPOSSIBLE]));
    assert_eq!(run(&["solve", PUZZLE], "").quiet(0), lines(&[SOLUTION]));
    assert_eq!(run(&["solve"], PUZZLE).quiet(0), lines(&[SOLUTION]));
    let mixed = folder.command(&["solve", "in.txt", "-", &lines(&rows(PUZZLE)), "in.txt"]);
    assert_eq!(finish(mixed, PUZZLE).quiet(1), lines(&["none", SOLUTION, SOLUTION, "none"]));
}

#[test]
fn reads_files_as_editors_save_them() {
    let grid = rows(PUZZLE).join("\r\n");
    let input =
        format!("\u{FEFF}# 2 puzzles\r\n\r\n{grid}\r\n {} # zeros", PUZZLE.replace('.', "0"));
    assert_eq!(run(&["solve"], input).quiet(0), lines(&[SOLUTION, SOLUTION]));
}

#[test]
fn several_solutions_are_marked_unless_only_the_first_is_wanted() {
    for puzzle in [TWO_SOLUTIONS, MANY_SOLUTIONS, BLANK] {
        let first = run(&["solve", "--first", puzzle], "").quiet(0);
        assert_eq!(first.len(), 82);
        assert_eq!(run(&["solve", puzzle], "").quiet(1), first.replace('\n', " multiple\n"));
    }
    assert_eq!(run(&["solve", "--first", "--format=json"], PUZZLE).json()[0]["status"], "solved");
}

#[test]
fn json_has_an_object_for_each_record() {
    let input = lines(&[&PUZZLE.replace('.', "0"), IMPOSSIBLE, CLASH, "123"]);
    let finished = run(&["solve", "--format", "json"], input);
    let invalid = "<stdin>:3:7: invalid: r1c1 and r1c7 both hold 5 in row 1";
    let unreadable = "<stdin>:4:4: unreadable: expected 81 cells, found 3";
    let expected = [
        json!({"puzzle": PUZZLE, "status": "unique", "solution": SOLUTION}),
        json!({"puzzle": IMPOSSIBLE, "status": "none", "solution": null}),
        json!({"puzzle": CLASH, "status": "invalid", "solution": null, "message": invalid}),
        json!({"puzzle": null, "status": "unreadable", "solution": null, "message": unreadable}),
    ];
    assert_eq!(finished.json(), expected);
    assert_eq!(finished.err, lines(&[invalid, unreadable]));
}

#[test]
fn csv_has_one_header_and_no_formulas() {
    let folder = Folder::new().with("=1+1", lines(&[PUZZLE, "\""]));
    let expected = [
        "puzzle,status,solution,message",
        &format!("{PUZZLE},unique,{SOLUTION},"),
        r#",unreadable,,"'=1+1:2:1: unreadable: expected 1 to 9, or '.' or '0' for blank, found '""'""#,
        &format!("{IMPOSSIBLE},none,,"),
    ];
    assert_eq!(folder.run(&["solve", "--format=csv", "=1+1", IMPOSSIBLE]).out, lines(&expected));
}

#[test]
fn the_grid_reads_well_without_colour() {
    let expected = "\
┌───────┬───────┬───────┐
│ 5 3 4 │ 6 7 8 │ 9 1 2 │
│ 6 7 2 │ 1 9 5 │ 3 4 8 │
│ 1 9 8 │ 3 4 2 │ 5 6 7 │
├───────┼───────┼───────┤
│ 8 5 9 │ 7 6 1 │ 4 2 3 │
│ 4 2 6 │ 8 5 3 │ 7 9 1 │
│ 7 1 3 │ 9 2 4 │ 8 5 6 │
├───────┼───────┼───────┤
│ 9 6 1 │ 5 3 7 │ 2 8 4 │
│ 2 8 7 │ 4 1 9 │ 6 3 5 │
│ 3 4 5 │ 2 8 6 │ 1 7 9 │
└───────┴───────┴───────┘
Solved. The solution is unique.
";
    assert_eq!(run(&["solve", "--format=grid", PUZZLE], "").quiet(0), expected);
    let folder = Folder::new().with("in", lines(&[PUZZLE, "", PUZZLE]));
    let mut command = folder.command(&["solve", "--format=grid", "in"]);
    command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1");
    assert_eq!(finish(command, "").quiet(0), format!("in:1\n{expected}\nin:3\n{expected}"));
}

#[test]
fn givens_are_bold_and_solved_digits_red() {
    let folder = Folder::new();
    let coloured = |format| {
        let mut command = folder.command(&["solve", "--format", format, PUZZLE]);
        command.env("CLICOLOR_FORCE", "1");
        finish(command, "").quiet(0)
    };
    let (grid, blanks) = (coloured("grid"), PUZZLE.matches('.').count());
    assert!(grid.contains("│ \x1B[1m5\x1B[0m \x1B[1m3\x1B[0m \x1B[31m4\x1B[0m │"));
    assert_eq!(grid.matches("\x1B[31m").count(), blanks);
    assert_eq!(grid.matches("\x1B[1m").count(), 81 - blanks);
    assert_eq!(coloured("line"), lines(&[SOLUTION]));
}

#[test]
fn the_grid_has_its_verdict_in_words() {
    let cases = [
        (TWO_SOLUTIONS, "multiple solutions"),
        (IMPOSSIBLE, "no solution"),
        (CLASH, "r1c1 and r1c7 both hold 5"),
        ("123", "expected 81 cells"),
    ];
    for (puzzle, verdict) in cases {
        assert!(run(&["solve", "--format=grid", puzzle], "").out.contains(verdict), "{verdict}");
    }
}

#[test]
fn a_puzzle_that_runs_out_of_time_is_unknown() {
    assert_eq!(run(&["solve", "--timeout=0s", IMPOSSIBLE], "").quiet(1), "unknown\n");
}

#[test]
fn a_generous_timeout_changes_nothing() {
    for timeout in ["10m", "600", "600.5", "1h 30m", "18446744073709551615s"] {
        assert_eq!(run(&["solve", "--timeout", timeout], PUZZLE).quiet(0), lines(&[SOLUTION]));
    }
}
