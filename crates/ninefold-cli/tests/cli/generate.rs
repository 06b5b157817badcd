use serde_json::json;

use crate::support::*;

fn generate(arguments: &str) -> Finished {
    run(&Vec::from_iter(["generate"].into_iter().chain(arguments.split_whitespace())), "")
}

#[test]
fn threads_back_ends_and_shards_give_the_same_bytes() {
    for request in ["", "--difficulty easy --clues 30-34 --format json", "--size 6 --format grid"] {
        let with = |more: &str| generate(&format!("--seed 5 {request} {more}")).out;
        let whole = with("-n 300");
        assert!(whole.lines().count() >= 300);
        for threads in THREADS {
            assert_eq!(with(&format!("-n 300 --threads {threads}")), whole);
        }
        assert_eq!(with("-n 1") + &with("-n 199 --start 1") + &with("-n 100 --start 200"), whole);
    }
    let folder = Folder::new();
    let mut portable = folder.command(&["generate", "--seed=5", "-n300"]);
    portable.env("NINEFOLD_SIMD", "portable");
    assert_eq!(finish(portable, "").out, generate("--seed 5 -n 300").out);
}

#[test]
fn a_fresh_seed_is_reported_and_repeats() {
    let (first, second) = (generate("-n 2"), generate("-n 2"));
    assert_ne!(first.out, second.out);
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(generate(&format!("-n 2 --seed {seed}")).out, first.out);
}

#[test]
fn each_format_is_read_back() {
    let with = |format| generate(&format!("--seed 1 -n 3 --rating 4-4.4 --format {format}"));
    let (lines, objects) = (with("line").out, with("json").json());
    for format in FORMATS {
        assert_eq!(run(&["convert", "--format=line"], with(format).out).out, lines);
    }
    let puzzle = lines.lines().nth(2).unwrap();
    let expected = json!({
        "puzzle": puzzle, "solution": solved(&[puzzle])["solution"], "index": 2,
        "clues": 81 - puzzle.matches('.').count(),
        "rating": object(&["rate", puzzle])["rating"], "difficulty": "hard",
    });
    assert_eq!(objects[2], expected);
    assert_eq!(generate("--seed 1 -n 0 --format csv").quiet(0), "puzzle,solution,index,clues\n");
}

#[test]
fn the_options_shape_the_puzzle() {
    let clues = |options| generate(&format!("--seed 1 --format json {options}")).json().remove(0);
    assert_eq!(clues("--clues 30")["clues"], 30);
    assert_eq!(clues("--clues 80-")["clues"], 80);
    assert_eq!(clues("--size 12x12")["puzzle"].as_str().unwrap().len(), 144);
    let tall = generate("--seed 1 --box 3x2").quiet(0);
    run(&["solve", "--box=3x2"], tall).quiet(0);
    let turned = generate("--seed 1 --symmetry Rotate180 --technique XWing").quiet(0);
    let blanks = Vec::from_iter(turned.trim().chars().map(|cell| cell == '.'));
    assert!(blanks.iter().eq(blanks.iter().rev()));
    assert!(run(&["explain"], turned).quiet(0).contains("x-wing"));
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    for (arguments, cause) in [
        ("--clues 16", "at least 17 clues"),
        ("--clues many", "such as 28-32"),
        ("--rating -", "such as 4.0-4.4"),
        ("--difficulty easy --technique jellyfish", "rated at least 4.5"),
        ("--size 7", "must be a jigsaw"),
        ("--size 17", "not prime"),
        ("--size 36", "up to 25×25"),
        ("--size 9 --box 2x3", "--size is 9"),
        ("--size 16 --rating 3-4", "only for 9×9"),
        ("--rules killer --clues 20", "difficulty"),
        ("--technique cage-digit", "a technique of variants"),
        ("--size 6 --difficulty easy --clues 20", "for 6×6, ask for a difficulty alone"),
        ("--size 6 --difficulty easy --rating 2", "only for 9×9"),
        ("--size 4 --difficulty hard", "that can be made are easy"),
        ("--start 18446744073709551615 -n 2", "below 2^64"),
    ] {
        assert_eq!(generate(arguments).failed(cause), "");
    }
}

#[test]
fn giving_up_keeps_what_was_made_and_what_was_there() {
    let folder = Folder::new().with("out", "former");
    let request = ["generate", "--seed=0", "-n1000", "-oout"];
    let hopeless = [&request[..], &["--clues=17", "--max-tries=50"]].concat();
    folder.run(&hopeless).unsolved("gave up on puzzle 0 at the limit of 50 tries");
    assert_eq!(folder.read("out"), "former");

    for threads in THREADS {
        let limited = ["--difficulty=hard", "--max-tries=30", "--threads", threads];
        let message = folder.run(&[&request[..], &limited].concat()).unsolved("gave up").err;
        let made = folder.read("out").lines().count();
        assert!(made > 0 && message.contains(&format!("puzzle {made} at")), "{message}");
        assert_eq!(message.matches("gave up").count(), 1);
        let unlimited = generate(&format!("--seed 0 --difficulty hard -n {made}"));
        assert_eq!(folder.read("out"), unlimited.out);
    }
}
