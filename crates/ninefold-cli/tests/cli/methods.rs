//! `solve` with the step-by-step methods.

use serde_json::json;

use crate::support::*;

#[test]
fn each_method_solves_and_takes_every_option() {
    for method in METHODS {
        let arguments = ["solve", PUZZLE, "--method", method, "--logic=all", "--seed=5", "--first"];
        assert_eq!(run(&arguments, "").quiet(0), lines(&[SOLUTION]));
    }
}

#[test]
fn stats_are_in_every_format_but_line() {
    let stats = json!({"logic_steps": 0, "guesses": 4208, "backtracks": 4157, "restarts": 0,
        "max_depth": 51, "peak_nodes": 51});
    let expected =
        json!({"puzzle": PUZZLE, "status": "solved", "solution": SOLUTION, "stats": stats});
    assert_eq!(solved(&[PUZZLE, "--method=backtrack"]), expected);

    let output = |format| run(&["solve", "--method=backtrack", format, PUZZLE, "1"], "").out;
    let rows = [
        "puzzle,status,solution,logic_steps,guesses,backtracks,restarts,max_depth,peak_nodes,message",
        &format!("{PUZZLE},solved,{SOLUTION},0,4208,4157,0,51,51,"),
        r#",unreadable,,,,,,,,"<argument 2>:1:2: unreadable: expected 81 cells, found 1""#,
    ];
    assert_eq!(output("--format=csv"), lines(&rows));
    assert!(output("--format=grid").contains("\n0 logical steps, 4,208 guesses, 4,157 backtracks"));
}

#[test]
fn logic_and_seed_reach_the_search() {
    assert_eq!(solved(&[PUZZLE, "--method=tree"])["stats"]["guesses"], 0);
    assert_eq!(solved(&[PUZZLE, "--method=tree", "--logic=none"])["stats"]["guesses"], 4208);
    let random = |seed| solved(&[HARD, "--method=random", "--seed", seed]);
    assert_eq!(random("1"), random("1"));
    assert_ne!(random("1"), random("2"));
}

#[test]
fn unknown_names_the_limit_that_ran_out() {
    let limits = [
        (["--max-guesses=3", "--timeout=10m"], "Guesses ran out (--max-guesses 3)"),
        (["--max-guesses=3", "--timeout=0s"], "Time ran out (--timeout 0s)"),
    ];
    for method in METHODS {
        for ([guesses, time], cause) in limits {
            let arguments = ["solve", HARD, "--format=grid", "--method", method, guesses, time];
            let out = run(&arguments, "").unsolved(&format!("unknown: {cause}")).out;
            assert!(out.contains(cause), "{out}");
            assert_eq!(out.contains("cannot prove"), method == "random");
        }
    }
}

#[test]
fn random_guessing_ends_by_itself_and_proves_nothing() {
    let random = |logic| run(&["solve", IMPOSSIBLE, "--method=random", logic], "");
    assert_eq!(random("--logic=none").unsolved("--max-guesses 100000").out, "unknown\n");
    assert_eq!(random("--logic=basic").unsolved("cannot prove").out, "unknown\n");
    assert_eq!(run(&["solve", IMPOSSIBLE, "--method=tree"], "").quiet(1), "none\n");
}

#[test]
fn clashes_are_refused() {
    for method in METHODS {
        let finished = run(&["solve", CLASH, "--method", method], "");
        assert_eq!(finished.unsolved("r1c1 and r1c7").out, "invalid\n");
    }
}

#[test]
fn what_the_fast_method_cannot_do_is_bad_usage() {
    for option in ["--logic=basic", "--seed=0", "--max-guesses=5"] {
        run(&["solve", PUZZLE, option], "").failed("use --method");
        run(&["solve", PUZZLE, option, "--method=fast"], "").failed("use --method");
    }
    for command in ["trace", "compare"] {
        run(&[command, PUZZLE, "--method=fast"], "").failed("no steps to show");
    }
}
