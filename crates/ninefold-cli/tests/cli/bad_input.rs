use std::io::Write;

use crate::support::*;

#[test]
fn clashing_givens_are_named() {
    let folder = Folder::new().with("in.txt", lines(&[PUZZLE, CLASH]) + &lines(&rows(CLASH)));
    let finished = folder.run(&["solve", "in.txt"]);
    let cause = "invalid: r1c1 and r1c7 both hold 5 in row 1";
    assert_eq!((finished.code, finished.out), (Some(1), lines(&[SOLUTION, "invalid", "invalid"])));
    assert_eq!(finished.err, format!("in.txt:2:7: {cause}\nin.txt:3:7: {cause}\n"));
}

#[test]
fn a_damaged_record_keeps_its_place() {
    let mut bad_row = rows(PUZZLE);
    bad_row[4] = "4..8.3.1";
    let cases = [
        (lines(&[&PUZZLE[1..]]), "2:81: unreadable: expected 81 cells, found 80"),
        (format!("{PUZZLE}1\n"), "2:82: unreadable: expected 81 cells, found 82"),
        (lines(&[&PUZZLE.replacen('7', "l", 1)]), "2:5: unreadable: expected 1 to 9"),
        (lines(&[&"junk ".repeat(400)]), "2:1: unreadable: expected 1 to 9"),
        (lines(&[&"junk ".repeat(400_000)]), "2:1: unreadable: this line is too long"),
        (lines(&bad_row), "6:9: unreadable: expected 9 cells in this row, found 8"),
        (lines(&rows(PUZZLE)[1..]), "2:1: unreadable: expected nine rows in this grid, found 8"),
    ];
    for (damaged, message) in cases {
        let input = format!("{PUZZLE}\n{damaged}\n{}", lines(&rows(PUZZLE)));
        let finished = Folder::new().with("in.txt", input).run(&["solve", "in.txt"]);
        assert_eq!(finished.err.lines().count(), 1);
        let out = finished.failed(&format!("in.txt:{message}"));
        assert_eq!(out, lines(&[SOLUTION, "unreadable", SOLUTION]));
    }
}

#[test]
fn an_endless_line_is_refused_before_it_is_all_read() {
    let folder = Folder::new();
    let mut running = Running::start(folder.command(&["solve"]));
    let answers = running.answers(1);
    running.send(&lines(&[PUZZLE]));
    let (mut stdin, mebibyte) = (running.0.stdin.take().unwrap(), vec![b'1'; 1 << 20]);
    let taken = (0..1024).take_while(|_| stdin.write_all(&mebibyte).is_ok()).count();
    assert!(taken < 20, "it took {taken} MiB");
    assert_eq!(answers.next(), SOLUTION);
    running.wait().failed("cannot read <stdin>: line 2 is too long");
}

#[test]
fn what_is_not_text_is_refused() {
    assert_eq!(run(&["solve", env!("CARGO_BIN_EXE_ninefold")], "").failed("binary data"), "");
    assert_eq!(run(&["solve", "--format=csv"], "%PDF-1.7\n").failed("a PDF document"), "");
    #[cfg(unix)]
    run(&["solve", "/dev/zero"], "").failed("binary data");
}

#[test]
fn empty_input_is_said_to_be_empty() {
    run(&["solve"], "").failed("<stdin> is empty");
    run(&["count"], "# nothing\n\n").failed("<stdin> is empty but for comments");
    run(&["solve", ""], "").failed("<argument 1> is empty");
    let out = Folder::new().with("in", "").run(&["solve", PUZZLE, "in"]).failed("in is empty");
    assert_eq!(out, lines(&[SOLUTION]));
}

#[test]
fn a_mistyped_puzzle_gets_the_error_of_a_puzzle() {
    let typos = [
        &PUZZLE[1..],
        "53..7",
        &PUZZLE.replacen('7', "/", 1),
        &PUZZLE[1..].replace('.', "x"),
        &PUZZLE.replace("..79", "..lo"),
        &rows(PUZZLE)[1..].join(" "),
        &lines(&rows(PUZZLE)[1..]),
    ];
    for typo in typos {
        assert_eq!(run(&["solve", typo], "").failed("<argument 1>:1:"), "unreadable\n");
    }
}

#[test]
fn a_mistyped_file_name_gets_the_error_of_a_file_before_any_work() {
    for name in ["puzles.txt", "top95", "20240101.txt", "../17/1", "1.sdk"] {
        assert_eq!(run(&["solve", PUZZLE, name], "").failed(&format!("cannot read {name}: ")), "");
    }
    run(&["solve", "."], "").failed("it is a directory");
}

#[test]
fn control_characters_are_never_passed_on() {
    let input = lines(&[PUZZLE, "\x1B[2J", "12\x07", "\u{9B}31m"]);
    let name = if cfg!(unix) { "in\x1B[2J\n.txt" } else { "in.txt" };
    let folder = Folder::new().with(name, input);
    for format in FORMATS {
        for input in [name, "missing\x1B[2J.txt"] {
            let Finished { out, err, code } = folder.run(&["solve", "--format", format, input]);
            assert_eq!(code, Some(2));
            assert!(!(out + &err).contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
