//! `minlex`, `dedupe` and `shuffle`.

use serde_json::json;

use crate::support::*;
use crate::variants::KILLER;

/// That of [`PUZZLE`].
const MINLEX: &str =
    "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45.";

fn shuffled(puzzle: &str, copies: &str) -> String {
    run(&["shuffle", puzzle, "--seed=1", "-n", copies], "").quiet(0)
}

#[test]
fn copies_differ_and_have_one_minlex() {
    let copies = shuffled(PUZZLE, "50");
    assert_eq!(std::collections::BTreeSet::from_iter(copies.lines()).len(), 50);
    assert!(copies.starts_with(&shuffled(PUZZLE, "3")));
    assert_eq!(run(&["minlex"], copies).quiet(0), lines(&[MINLEX; 50]));
    assert_eq!(object(&["minlex", PUZZLE]), json!({ "puzzle": PUZZLE, "minlex": MINLEX }));
    let table = run(&["minlex", "--format=csv"], format!("id,puzzle\n7,{PUZZLE}\n")).quiet(0);
    assert_eq!(table, format!("id,puzzle,minlex,message\n7,{PUZZLE},{MINLEX},\n"));
}

#[test]
fn a_puzzle_that_cannot_be_taken_keeps_its_place() {
    let input = run(&["convert"], KILLER).out + &json!({ "puzzle": PUZZLE }).to_string();
    assert_eq!(
        run(&["minlex"], &input).failed("only a classic 9×9"),
        lines(&["unreadable", MINLEX])
    );
    assert_eq!(run(&["shuffle"], &input).failed("break its rules").lines().count(), 2);
}

#[test]
fn the_first_is_kept_with_its_row_on_any_threads() {
    let made = run(&["generate", "-n", "300", "--seed=1"], "").out;
    let copies = run(&["shuffle", "--seed=1", "-n", "9"], &made).out;
    let rows = Vec::from_iter(
        copies
            .lines()
            .chain(made.lines())
            .enumerate()
            .map(|(id, it)| format!("{id},{it},\"a,b\"\n")),
    );
    let kept = String::from_iter(rows[..2700].iter().step_by(9).cloned());
    for threads in THREADS {
        let Finished { code, out, err } =
            run(&["dedupe", "--threads", threads], format!("id,quiz,note\n{}", rows.concat()));
        assert_eq!((code, out), (Some(0), format!("id,quiz,note\n{kept}")));
        assert_eq!(err, "Kept 300 of 3,000 puzzles, and dropped 2,700.\n");
    }
}

#[test]
fn against_drops_what_leaks_and_must_be_read_whole() {
    let folder = Folder::new()
        .with("train.txt", shuffled(PUZZLE, "1"))
        .with("damaged.txt", lines(&[PUZZLE, &HARD[1..]]))
        .with("test.txt", lines(&[PUZZLE, HARD, HARD, PUZZLE]));
    let Finished { out, err, .. } = folder.run(&["dedupe", "test.txt", "--against=train.txt"]);
    assert_eq!(out, lines(&[HARD]));
    assert!(err.contains("dropped 3: 2 for --against, and 1 for an earlier one"), "{err}");
    assert_eq!(
        folder.run(&["dedupe", "test.txt", "--against=damaged.txt"]).failed("damaged.txt:2"),
        ""
    );
    folder
        .run(&["dedupe", "test.txt", "--against=train.txt", "-o", "train.txt"])
        .failed("train.txt");
    assert_eq!(folder.read("train.txt"), shuffled(PUZZLE, "1"));
}

#[test]
fn other_puzzles_are_compared_exactly_and_it_says_so() {
    let (one, other) = ("1...............", "2...............");
    let Finished { out, err, .. } = run(&["dedupe", one, other, one, KILLER, KILLER], "");
    assert!(
        out.starts_with(&lines(&[one, other])) && out.lines().count() == 3 && out.contains("cage")
    );
    assert!(err.contains("Compared exactly") && err.contains("5 puzzles of another size"), "{err}");
}

#[test]
fn each_form_of_input_keeps_its_fields_and_moves_its_solution() {
    let cells =
        |grid: &str| Vec::from_iter(grid.replace('.', "0").chars().map(String::from)).join(",");
    let names = |letter| Vec::from_iter((1..=81).map(|it| format!("{letter}{it}"))).join(",");
    type Form<'a> = &'a dyn Fn(&str, &str) -> String;
    let forms: [Form; 6] = [
        &|puzzle, solution| {
            format!("quizzes,solutions,source\n{},{solution},web\n", puzzle.replace('.', "0"))
        },
        &|puzzle, solution| {
            format!("{},{}\n{},{}\n", names("p"), names("solution"), cells(puzzle), cells(solution))
        },
        &|puzzle, solution| {
            format!(
                "{{\"puzzle\":\"{puzzle}\",\"solution\":\"{solution}\",\"id\":7,\"by\":\"a\\\"b\"}}\n"
            )
        },
        &|puzzle, solution| format!("{puzzle} {solution} 7.2\n"),
        &|puzzle, _| format!("00005f66 {puzzle} 3.4\n"),
        &|puzzle, _| format!("{puzzle} Monday's\n"),
    ];
    let moved = shuffled(PUZZLE, "1");
    let solution = run(&["solve"], &moved).out;
    for form in forms {
        let input = form(PUZZLE, SOLUTION);
        assert_eq!(run(&["dedupe"], &input).out, input);
        assert_eq!(
            run(&["shuffle", "--seed=1"], &input).quiet(0),
            form(moved.trim(), solution.trim())
        );
    }
}

#[test]
fn a_solution_that_cannot_be_moved_is_not_left_behind() {
    let input = format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n{PUZZLE},{}\n", &SOLUTION[1..]);
    let Finished { out, err, .. } = run(&["shuffle", "--seed=1"], input);
    assert!(out.ends_with(",\n") && err.contains("1 puzzle:"), "{out}{err}");
}

#[test]
fn unlike_inputs_share_the_first_tables_columns() {
    let folder = Folder::new()
        .with("a.csv", format!("quizzes,solutions\n{PUZZLE},{SOLUTION}\n"))
        .with("b.csv", format!("level,puzzle\n9,{HARD}\n"))
        .with(
            "c.json",
            json!({ "puzzle": TWO_SOLUTIONS, "answer": SOLUTION, "level": 1 }).to_string(),
        );
    let command = folder.command(&["dedupe", "a.csv", "b.csv", "c.json", "-"]);
    let Finished { out, err, .. } = finish(command, format!("{X_WING} 3.2\n"));
    let rows = [
        format!("{PUZZLE},{SOLUTION},"),
        format!("{HARD},,9"),
        format!("{TWO_SOLUTIONS},{SOLUTION},1"),
        format!("{X_WING},,"),
    ];
    assert_eq!(out, format!("quizzes,solutions,level\n{}\n", rows.join("\n")));
    assert!(err.starts_with("ninefold: 1 puzzle: csv cannot hold"), "{err}");
}

#[test]
fn a_table_keeps_rules_that_it_is_told_and_marks_what_was_not_shuffled() {
    let table = format!("id,puzzle\n1,{BLANK}\n");
    let kept = run(&["dedupe", "--rules=diagonal"], table).out;
    assert_eq!(run(&["convert"], &kept).json()[0]["rules"], json!(["diagonal"]));
    assert_eq!(run(&["shuffle"], kept).failed("break its rules"), "id,puzzle\n1,unreadable\n");
}

#[test]
fn a_solution_moves_wherever_it_stands() {
    let digits = |row: &&str| Vec::from_iter(row.chars().map(|it| it.to_digit(10)));
    let nested = Vec::from_iter(rows(SOLUTION).iter().map(digits));
    for input in [
        json!({ "puzzle": PUZZLE, "solution": nested }).to_string(),
        json!([[PUZZLE, SOLUTION]]).to_string(),
        format!("{PUZZLE} # {SOLUTION}"),
        format!("{PUZZLE} 7.2 solution={SOLUTION}"),
    ] {
        let moved = run(&["shuffle", "--seed=1", "--format=json"], &input).json().remove(0);
        assert_eq!(
            solved(&[moved["puzzle"].as_str().unwrap()])["solution"],
            moved["solution"],
            "{input}"
        );
    }
}
