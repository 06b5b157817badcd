use serde_json::Value;

use crate::support::*;

#[test]
fn text_is_numbered_sentences_and_a_tally() {
    let out = run(&["explain", PUZZLE], "").quiet(0);
    assert!(out.starts_with(" 1. hidden-single: In box 2, only r1c6 can hold 8.\n 2. "), "{out}");
    let (_, tally) = out.split_once("\n\nSolved in 51 steps.\n\nTechniques used:\n").unwrap();
    let count = |line: &str| line.split_whitespace().next().unwrap().parse::<u32>().unwrap();
    assert_eq!(tally.lines().map(count).sum::<u32>(), 51);
}

#[test]
fn the_steps_in_json_lead_to_the_solution() {
    let result = object(&["explain", X_WING]);
    let (steps, mut grid) = (result["steps"].as_array().unwrap(), X_WING.as_bytes().to_vec());
    for placement in steps.iter().flat_map(|step| step["placements"].as_array().unwrap()) {
        let cell = placement["cell"].as_str().unwrap().as_bytes();
        let index = usize::from((cell[1] - b'1') * 9 + cell[3] - b'1');
        grid[index] = b'0' + placement["digit"].as_u64().unwrap() as u8;
    }
    assert_eq!(result["grid"], String::from_utf8(grid).unwrap());
    assert_eq!(result["grid"], solved(&[X_WING])["solution"]);
    assert_eq!(result["solved"], true);
    let tally = result["tally"].as_object().unwrap().values().filter_map(Value::as_u64);
    assert_eq!(tally.sum::<u64>(), steps.len() as u64);
}

#[test]
fn only_steps_harder_than_singles_have_a_grid_and_only_in_that_format() {
    let result = object(&["explain", X_WING]);
    let steps = result["steps"].as_array().unwrap().iter();
    let harder = steps.filter(|step| step["placements"][0].is_null()).count();
    let out = run(&["explain", X_WING, "--format=grid"], "").quiet(0);
    assert_eq!(out.matches("x remove").count(), harder);
    assert!(out.lines().filter(|line| line.contains('│')).all(|line| line.chars().count() <= 80));
    assert!(harder > 0 && !run(&["explain", X_WING], "").quiet(0).contains('│'));
}

#[test]
fn colour_changes_nothing_else() {
    let folder = Folder::new();
    let arguments = ["explain", X_WING, "--format=grid"];
    let mut command = folder.command(&arguments);
    command.env("CLICOLOR_FORCE", "1");
    let coloured = finish(command, "").quiet(0);
    assert!(coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), folder.run(&arguments).out);
}

#[test]
fn logic_that_runs_out_shows_where_it_stands() {
    let out = run(&["explain", X_WING, "--logic=singles"], "").quiet(0);
    assert!(out.starts_with("--logic singles runs out") && out.contains("r1 │ [1]  378 "), "{out}");
    let result = object(&["explain", X_WING, "--logic=singles"]);
    assert_eq!([&result["status"], &result["grid"]], ["unique", X_WING]);
    assert_eq!(result["solved"], false);
}

#[test]
fn a_timeout_keeps_the_steps_so_far() {
    let puzzle = X_WING.replacen("492", "4.2", 1);
    let finished = run(&["explain", &puzzle, "--timeout=0", "--format=json"], "");
    let result = finished.unsolved("unknown: Time ran out").json().remove(0);
    assert_eq!(result["status"], "unknown");
    assert!(result["solved"] == false && result["steps"][0].is_object());
}

#[test]
fn a_record_is_one_line() {
    let input = lines(&[PUZZLE, CLASH, X_WING, "5.3"]);
    let out = run(&["explain", "--format=line"], input).failed("unreadable");
    let [easy, "invalid", _, "unreadable"] = Vec::from_iter(out.lines())[..] else {
        panic!("{out}")
    };
    assert!(easy.ends_with(" | Solved in 51 steps."));
}
