//! The setter's tools: true candidates, patterns, drafts and `minimize`.

use serde_json::{Value, json};

use crate::support::*;

fn pattern_of(puzzle: &str) -> String {
    puzzle.trim().replace(char::is_numeric, "x")
}

#[test]
fn true_candidates_are_those_of_the_solutions() {
    let draft = PUZZLE.replacen("53..7", ".....", 1).replacen("28", "..", 1);
    let small = "1..........4....";
    for arguments in
        [&[&*draft][..], &[small], &[small, "--rules=cage 5 r1c2 r1c3"], &[PUZZLE], &[DEAD]]
    {
        let listed = object(&[&["count", "--list"], arguments].concat());
        let solutions = Vec::from_iter(
            listed["solutions"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()),
        );
        let counts = |cell: usize| {
            let count = |digit: u8| {
                solutions.iter().filter(|it| it.as_bytes()[cell] == b'0' + digit).count()
            };
            Vec::from_iter((1..=9).map(|digit| (digit, count(digit))).filter(|it| it.1 > 0))
        };
        let (digits, counts): (Vec<Vec<_>>, Vec<Vec<_>>) =
            (0..arguments[0].len()).map(|cell| counts(cell).into_iter().unzip()).unzip();
        let checked = |limit| object(&[&["check", "--candidates", limit], arguments].concat());
        let (whole, cut) = (checked("--limit=10000"), checked("--limit=2"));
        assert_eq!([&whole["candidates"], &cut["candidates"]], [&json!(digits); 2]);
        assert_eq!(whole["candidate_counts"], json!(counts));
        assert_eq!(cut["candidate_counts"].is_null(), solutions.len() > 2);
    }
    assert_eq!(object(&["check", PUZZLE])["candidates"], Value::Null);
}

#[test]
fn a_pattern_is_read_as_people_draw_it() {
    let line = pattern_of(PUZZLE);
    let made = run(&["generate", "--seed=1", "--pattern", &line], "").quiet(0);
    assert_eq!((pattern_of(&made), run(&["solve"], &made).code), (line.clone(), Some(0)));
    let cells =
        |row: &&str| Vec::from_iter(row.chars().map(String::from)).join(",").replace('.', "");
    let utf16 = "\u{FEFF}".encode_utf16().chain(line.encode_utf16()).flat_map(u16::to_le_bytes);
    for file in [
        format!("My box pattern\r\n\r\n{}\r\n", rows(&line.to_uppercase()).join("\r\n"))
            .into_bytes(),
        Vec::from_iter(rows(&line).iter().map(cells)).join("\n").into(),
        run(&["convert", PUZZLE, "--format=grid"], "").out.replace(char::is_numeric, "x").into(),
        utf16.collect(),
        PUZZLE.into(),
    ] {
        let folder = Folder::new().with("a.txt", file);
        assert_eq!(folder.run(&["generate", "--seed=1", "--pattern=a.txt"]).quiet(0), made);
    }
}

#[test]
fn a_request_that_cannot_be_met_ends_with_its_cause() {
    let (line, boxes) = (
        pattern_of(PUZZLE),
        ["xxx......", "...xxx...", "......xxx"].map(|it| it.repeat(3)).concat(),
    );
    for (arguments, cause) in [
        (&["--pattern", &line[1..]][..], "found 80"),
        (&["--pattern", BLANK], "at least 17 clues"),
        (&["--pattern", &line, "--symmetry=mirror"], "lacks the symmetry mirror"),
        (&["--pattern", &line, "--rules=killer"], "the rules killer"),
        (&["--from-draft", DEAD], "no solution"),
        (&["--from-draft", PUZZLE, "--clues=40"], "number of clues"),
        (&["--from-draft", PUZZLE, "--difficulty=hard"], "easier than that already"),
        (&["--from-draft=missing.txt"], "cannot read missing.txt"),
    ] {
        assert_eq!(run(&[&["generate"], arguments].concat(), "").failed(cause), "");
    }
    run(&["generate", "--pattern", &boxes, "--max-tries=3000"], "").unsolved("gave up");
}

#[test]
fn a_draft_keeps_the_marks_that_it_needs() {
    let draft = format!("1...{}12..", "1234".repeat(14));
    for format in ["line", "json", "csv"] {
        let made = run(&["generate", "--seed=1", "--from-draft", &draft, "--format", format], "");
        assert_eq!(run(&["count"], made.quiet(0)).out, "1\n", "{format}");
    }
}

#[test]
fn minimize_keeps_each_record_in_its_place() {
    let input = format!("name,puzzle,solution\na,{PUZZLE},{SOLUTION}\nb,{TWO_SOLUTIONS},\n");
    let results = run(&["minimize", "--format=json"], input).unsolved(":3:3: multiple").json();
    assert_eq!(
        [&results[0]["name"], &results[0]["solution"], &results[1]["status"]],
        ["a", SOLUTION, "multiple"]
    );
    let checked = object(&["check", results[0]["puzzle"].as_str().unwrap()]);
    assert_eq!([&checked["status"], &checked["redundant"]], [&json!("unique"), &json!([])]);
    run(&["minimize", HARD, "--difficulty=easy"], "").unsolved("harder than that");
}

#[test]
fn difficulties_take_turns_and_shards_join() {
    let made = |more: &[&str]| {
        run(&[&["generate", "--seed=1", "--format=json"], more].concat(), "").json()
    };
    let mixed = |more: &[&str]| made(&[&["--difficulty=medium,easy,medium"], more].concat());
    let whole = mixed(&["-n", "7"]);
    assert!(whole.iter().map(|it| &it["difficulty"]).eq(["medium", "easy"].iter().cycle().take(7)));
    assert_eq!(
        [mixed(&[]), mixed(&["--start=2", "-n", "1"]), mixed(&["--start=3", "-n", "4"])].concat(),
        whole
    );
    assert_eq!(made(&["--difficulty=easy", "--start=2"])[0]["puzzle"], whole[5]["puzzle"]);
}
