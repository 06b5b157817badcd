use serde_json::json;

use crate::support::*;

const TARGETS: [&str; 8] =
    ["line", "grid", "sdk", "csv", "json", "pencil-marks", "leetcode", "opensudoku"];
const SMALL: &str = ".321..3..4..21..";

fn convert(format: &str, input: &str) -> Finished {
    run(&["convert", "--format", format], input)
}

#[test]
fn every_format_reads_back_and_improper_puzzles_pass() {
    let input = lines(&[PUZZLE, HARD, CLASH, DEAD, BLANK, SOLUTION]);
    assert_eq!(run(&["convert"], &input).quiet(0), input);
    for format in TARGETS.into_iter().filter(|&format| format != "pencil-marks") {
        assert_eq!(convert("line", &convert(format, &input).quiet(0)).quiet(0), input, "{format}");
    }
}

#[test]
fn pencil_marks_keep_the_solution() {
    let marks = convert("pencil-marks", PUZZLE);
    assert!(marks.code == Some(0) && marks.err.contains("a cell with one candidate"), "{marks:?}");
    assert_eq!(run(&["solve"], marks.out).quiet(0), lines(&[SOLUTION]));
    assert_eq!(convert("line", &convert("pencil-marks", HARD).quiet(0)).quiet(0), lines(&[HARD]));
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let input = lines(&[PUZZLE, HARD, X_WING]).repeat(200);
    for format in ["sdk", "opensudoku"] {
        let [one, two, seven] = THREADS
            .map(|threads| run(&["convert", "--format", format, "--threads", threads], &input).out);
        assert!(one == two && one == seven);
        assert_eq!(convert("line", &one).out, input);
    }
}

#[test]
fn each_kind_of_loss_is_told_once_with_its_count() {
    let named = json!({ "puzzle": PUZZLE, "name": "Monday" }).to_string();
    let played = format!(":0000:x:53+4{}:214::", &PUZZLE[3..]);
    let folder = Folder::new()
        .with("named", lines(&[&named]).repeat(1500))
        .with("played", lines(&[&played, PUZZLE, &played]));
    let finished = folder.run(&["convert", "named", "played"]);
    assert_eq!((finished.code, finished.out), (Some(0), lines(&[PUZZLE]).repeat(1503)));
    let told = [
        "ninefold: 2 puzzles: line cannot hold the player's entries; json can",
        "ninefold: 2 puzzles: line cannot hold the player's pencil marks; json can",
        "ninefold: 1,500 puzzles: line cannot hold the name; csv and json can",
    ];
    assert_eq!(finished.err, lines(&told));
    folder.run(&["convert", "named", "played", "--format=json"]).quiet(0);
}

#[test]
fn boxes_and_columns_are_told() {
    let turned = format!("{:.<36}", "123456");
    let arguments = ["convert", &turned, "--box=3x2"];
    assert_eq!(run(&arguments, "").quiet(0), format!("{turned} box=3x2\n"));
    let bare = run(&[&arguments[..], &["--format=sdk"]].concat(), "");
    assert!(bare.err.contains("1 puzzle: sdk cannot hold the shape of the boxes"));
    assert_eq!(object(&arguments), json!({ "puzzle": turned, "box": "3x2" }));
    let table = lines(&["puzzle,rating", &format!("{PUZZLE},1.2")]);
    assert!(convert("csv", &table).err.contains("1 puzzle: csv cannot hold the table's other"));
    convert("csv", &lines(&["name,puzzle", &format!("Monday,{PUZZLE}")])).quiet(0);
}

#[test]
fn a_size_that_cannot_be_held_is_a_failure_and_the_rest_is_written() {
    let finished = run(&["convert", SMALL, PUZZLE, SMALL, "--format=opensudoku"], "");
    let xml = finished.failed("2 puzzles: not written");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let games = document.descendants().filter_map(|node| node.attribute("data"));
    assert!(games.eq([PUZZLE.replace('.', "0")]));
}

#[test]
fn any_name_is_well_formed_xml() {
    let input = json!({ "puzzle": PUZZLE, "name": "<a> & \"b\"\n\u{1b}\u{ffff}" }).to_string();
    let finished = convert("opensudoku", &input);
    let document = roxmltree::Document::parse(&finished.out).unwrap();
    let name = document.descendants().find_map(|node| node.attribute("note"));
    assert_eq!(name, Some("<a> & \"b\"\n\u{fffd}\u{fffd}"));
    assert!(finished.err.contains("the name is changed"));
}

#[test]
fn an_unreadable_record_is_reported_and_keeps_its_row() {
    let input = lines(&[PUZZLE, &PUZZLE[1..], HARD]);
    let failed = |format| convert(format, &input).failed(":2:");
    assert_eq!(failed("line"), lines(&[PUZZLE, "unreadable", HARD]));
    assert_eq!(failed("csv").lines().nth(2), Some("unreadable,"));
    assert_eq!(convert("json", &input).json()[1]["status"], "unreadable");
    for format in ["grid", "sdk", "leetcode", "opensudoku"] {
        assert_eq!(convert("line", &failed(format)).quiet(0), lines(&[PUZZLE, HARD]));
    }
}

#[test]
fn a_line_is_answered_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut running = Running::start(folder.command(&["convert", "--format=json"]));
    let answers = running.answers(2);
    for puzzle in [PUZZLE, HARD] {
        running.send(&lines(&[puzzle]));
        assert_eq!(answers.next(), json!({ "puzzle": puzzle }).to_string());
    }
}

#[test]
fn a_tables_solutions_are_kept() {
    let table = format!("id,quiz,answer\n7,{PUZZLE},{SOLUTION}\n8,{HARD},\n");
    let csv = run(&["convert", "--format=csv"], &table).quiet(0);
    assert_eq!(csv, format!("puzzle,name,solution\n{PUZZLE},\"7\",{SOLUTION}\n{HARD},\"8\",\n"));
    let json = run(&["convert", "--format=json"], &csv);
    assert_eq!(run(&["convert", "--format=csv"], &json.out).quiet(0), csv);
    let objects = json.json();
    assert!(objects[0]["solution"] == SOLUTION && objects[1].get("solution").is_none());
    assert!(
        run(&["convert"], table)
            .err
            .contains("1 puzzle: line cannot hold the table's other columns")
    );
}
