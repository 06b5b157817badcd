//! Files as they are saved, and the options that overrule what is told from them.

use crate::support::*;

/// Written by openpyxl: [`PUZZLE`] as a grid, an empty sheet, and a table with a damaged row.
const WORKBOOK: &[u8] = include_bytes!("../data/three-sheets.xlsx");
/// [`PUZZLE`] as UTF-16, in gzip.
const PACKED: &[u8] = include_bytes!("../data/utf16.gz");

#[test]
fn a_file_is_told_by_its_content_and_not_its_name() {
    let folder = Folder::new()
        .with("a.csv", PACKED)
        .with("b.gz", format!("{{\"quiz\": \"{PUZZLE}\"}}"))
        .with("c.json", format!("<opensudoku><game data='{PUZZLE}'/></opensudoku>"));
    assert_eq!(folder.run(&["solve", "a.csv", "b.gz", "c.json"]).quiet(0), lines(&[SOLUTION; 3]));
    assert_eq!(run(&["solve"], PACKED).quiet(0), lines(&[SOLUTION]));
    run(&["solve"], &PACKED[..PACKED.len() - 4]).failed("<stdin>: the gzip data is cut short");
}

#[test]
fn a_message_about_a_workbook_names_the_sheet_and_the_row() {
    let finished = Folder::new().with("in.xlsx", WORKBOOK).run(&["solve", "in.xlsx"]);
    assert_eq!(finished.failed("in.xlsx[Data]:3:"), lines(&[SOLUTION, SOLUTION, "unreadable"]));
}

#[test]
fn the_json_of_each_command_reads_back() {
    let input = lines(&[PUZZLE, X_WING]);
    let commands: [&[&str]; 8] = [
        &["solve"],
        &["count", "--list"],
        &["compare", "--max-guesses=50"],
        &["hint", "--all"],
        &["explain"],
        &["rate"],
        &["check"],
        &["convert"],
    ];
    for command in commands {
        let json = run(&[command, &["--format=json"]].concat(), &input).out;
        assert_eq!(run(&["convert", "--format=line"], json).out, input, "{command:?}");
    }
}

#[test]
fn code_may_be_typed_in_place() {
    let array = format!("board = {:?}", rows(PUZZLE));
    assert_eq!(run(&["solve", &array], "").quiet(0), lines(&[SOLUTION]));
    run(&["solve", &array.replace("53..7", "53.7")], "").failed("expected 9 cells in this row");
}

#[test]
fn from_overrules_the_detection() {
    let json = format!("{{\"puzzle\":\"{PUZZLE}\"}}");
    assert_eq!(run(&["solve", "--from=JSONL"], &json).quiet(0), lines(&[SOLUTION]));
    run(&["solve", "--from=opensudoku"], &json).failed("expected a <game");
    run(&["solve", "--from=json"], PUZZLE).failed("expected an array or an object");
    run(&["solve", "--from=png"], "").failed("possible values: line, grid");
}

#[test]
fn column_settles_which_key_is_meant() {
    let json = format!("{{\"board\":\"{HARD}\",\"grid\":\"{PUZZLE}\"}}");
    run(&["solve"], &json).failed("under \"board\" or under \"grid\"; say which with --column");
    assert_eq!(run(&["solve", "--column=grid"], &json).quiet(0), lines(&[SOLUTION]));
}

#[test]
fn box_gives_the_shape() {
    // The two 1s share a box of two rows and three columns, but none of three and two.
    let json = format!("{:?}", ["1.....", "..1...", "......", "......", "......", "......"]);
    assert_eq!(run(&["count", "--limit=2"], &json).out, "0\n");
    assert_eq!(run(&["solve", "--first", "--box=3x2"], &json).code, Some(0));
    run(&["solve", "--box=3x3"], &json).failed("expected 9 cells in this row, found 6");
    run(&["solve", "--box=1x9"], "").failed("at least 2 rows");
    run(&["solve", "--box=big"], "").failed("such as 2x3");
}

#[test]
fn control_characters_in_names_and_keys_are_never_passed_on() {
    let inputs = [
        format!(
            "{{\"puzzle\":\"{PUZZLE}\",\"name\":\"\\u001b[2J\\u009b\"}}\n{{\"\x1B[2J\":1}}\n\x1B\n"
        ),
        format!("<opensudoku><game data='{PUZZLE}' note='&#27;[2J&#155;'/><game data='&\x1B;'/>"),
        "<?xml version='1.0'?><\x1B[2J>".into(),
    ];
    for input in &inputs {
        for command in ["solve", "convert"] {
            for format in FORMATS {
                let Finished { out, err, code } = run(&[command, "--format", format], input);
                assert_eq!(code, Some(2));
                assert!(!(out + &err).contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
}

#[test]
fn bytes_that_are_not_utf8_are_reported_once_and_an_option_reads_them() {
    let row = [PUZZLE.as_bytes(), b",Tr\xE8s\n"].concat();
    let table = [&b"puzzle,name\n"[..], &row.repeat(3000)].concat();
    let convert = |options: &[&str]| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold"));
        let command = command.args(["convert", "--format", "csv"]).args(options);
        let output = command.write_stdin(table.clone()).unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let [out, errors] = convert(&[]);
    assert_eq!((out.matches(PUZZLE).count(), errors.matches("--encoding").count()), (3000, 1));
    let [out, errors] = convert(&["--encoding", "latin1"]);
    assert!(out.ends_with(",\"Très\"\n") && !errors.contains("--encoding"), "{errors}");
}
