use ninefold::logic::Technique;
use serde_json::{Value, json};

use crate::support::*;

fn hint(arguments: &[&str]) -> String {
    run(&[&["hint"], arguments].concat(), "").quiet(0)
}

fn steps(arguments: &[&str]) -> Vec<Value> {
    object(&[&["hint"], arguments].concat())["steps"].as_array().unwrap().clone()
}

#[test]
fn each_level_tells_more_and_says_how_to_get_the_next() {
    let more = "--level 2 names the technique, and --level 3 shows the step.";
    assert_eq!(hint(&[PUZZLE]), lines(&["Look at box 2.", more]));
    let second = hint(&[PUZZLE, "--level=2"]);
    assert!(second.starts_with("Look at box 2. The technique is hidden-single: a digit has only"));
    assert!(second.ends_with("\n--level 3 shows the step.\n"));
    assert_eq!(hint(&[PUZZLE, "--level=3"]), "hidden-single: In box 2, only r1c6 can hold 8.\n");
}

#[test]
fn the_lower_levels_have_only_their_own_keys() {
    let first = json!({
        "puzzle": PUZZLE, "status": "unique", "mistakes": [], "mistake_details": [], "solved": false,
        "steps": [{"region": [{"kind": "box", "number": 2}], "text": "Look at box 2."}],
    });
    assert_eq!(object(&["hint", PUZZLE]), first);
    for step in steps(&[X_WING, "--level=2", "--all"]) {
        assert!(step.as_object().unwrap().keys().eq(["region", "technique", "text"]));
    }
}

/// Every cell and digit has a numeral, so the only ones allowed are those that count something else.
#[test]
fn the_lower_levels_name_no_cell_or_digit_in_any_format() {
    let counted = ["box", "row", "column", "number", "level", "shows"];
    let requests = [[PUZZLE, "--threads=1"], [X_WING, "--all"], [PUZZLE, "--technique=pointing"]];
    for [puzzle, option] in requests {
        for (format, level) in LESSON_FORMATS.iter().flat_map(|&it| [(it, "1"), (it, "2")]) {
            let out = hint(&[puzzle, option, "--level", level, "--format", format]);
            let told = out.replace(puzzle, "");
            let unlabelled =
                told.lines().map(|line| line.trim_start_matches(|c| c != 'L' && c != '{'));
            let words = unlabelled.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
            let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
            for pair in words.windows(2).filter(|pair| pair[1].contains(char::is_numeric)) {
                assert!(counted.contains(&pair[0]), "{pair:?} in {out}");
            }
            assert!(told.contains("Look at") && !told.contains('│'), "{out}");
            let names_one = Technique::ALL.iter().any(|technique| told.contains(technique.name()));
            assert_eq!(names_one, level == "2", "{out}");
        }
    }
}

#[test]
fn a_whole_step_has_its_picture() {
    let [step] = &steps(&[PUZZLE, "--level=3"])[..] else { panic!("expected one step") };
    assert_eq!(step["placements"], json!([{"cell": "r1c6", "digit": 8}]));
    assert_eq!(step["units"], json!([{"kind": "box", "number": 2, "role": "base"}]));
    assert_eq!(step["links"], json!([]));
    let link = &steps(&[X_WING, "--technique=xy-chain"])[0]["links"][0];
    assert!(link["from"]["cell"].is_string() && link["to"]["digit"].is_u64());
    assert!(link["strong"].is_boolean());
}

#[test]
fn signs_stand_under_their_marks() {
    let out = hint(&[PUZZLE, "--technique=pointing", "--format=grid"]);
    let row = lines(&[
        "r2 │ [6]  247   247    │ [1]   [9]  [5]  │ 3478   234   2478 │",
        "   │        ^     ^    │                 │   x            x  │",
    ]);
    assert!(out.contains(&row) && out.contains("^ pattern   x remove"), "{out}");
}

#[test]
fn all_lists_the_easiest_first() {
    let rank = |step: &Value| Technique::ALL.iter().position(|it| step["technique"] == it.name());
    let ranks = Vec::from_iter(steps(&[PUZZLE, "--all", "--logic=basic"]).iter().map(rank));
    assert!(ranks.is_sorted() && ranks[0].is_some() && ranks.first() < ranks.last());
    assert_eq!(hint(&[X_WING, "--all", "--format=line"]).lines().count(), 1);
}

#[test]
fn people_see_only_the_simplest_step_for_each_result() {
    let mut results = std::collections::HashSet::new();
    let mut expected = steps(&[X_WING, "--all"]);
    let count = expected.len();
    expected.retain(|step| {
        let own = ["placements", "eliminations"]
            .map(|key| step[key].as_array().unwrap())
            .map(Clone::clone);
        own.concat().iter().filter(|it| results.insert(it.to_string())).count() > 0
    });
    let text = hint(&[X_WING, "--all"]);
    assert!(expected.len() < count && text.lines().count() == expected.len(), "{text}");
    assert!(
        text.lines()
            .zip(&expected)
            .all(|(line, step)| line.ends_with(step["text"].as_str().unwrap()))
    );
}

#[test]
fn level_3_goes_to_the_next_digit_and_lower_levels_to_its_first_step() {
    let puzzle =
        "1..45........8.1.3....1..6423.19467..478.29...19...4.2...921..7.726483....1...246";
    let [pointing, single] = &steps(&[puzzle, "--level=3"])[..] else {
        panic!("expected two steps")
    };
    assert_eq!(
        [&pointing["key"], &single["key"], &single["needs"][0]],
        [&json!(true), &json!(false), &json!(0)]
    );
    assert_eq!(single["placements"], json!([{"cell": "r8c1", "digit": 5}]));
    assert!(hint(&[puzzle, "--level=3"]).ends_with("(Uses step 1.)\n"));
    assert!(
        hint(&[puzzle]).starts_with("Look at box 9.") && steps(&[puzzle, "--level=2"]).len() == 1
    );
}

#[test]
fn people_see_the_first_step_of_a_technique_and_programs_see_all() {
    let all = steps(&[PUZZLE, "--technique=pointing", "--logic=singles"]);
    assert!(all.len() > 1 && all.iter().all(|step| step["technique"] == "pointing"));
    let (first, more) = (all[0]["text"].as_str().unwrap(), all.len() - 1);
    let expected = format!("pointing: {first}\n--all shows {more} more.\n");
    assert_eq!(hint(&[PUZZLE, "--technique=pointing"]), expected);
    assert_eq!(hint(&[PUZZLE, "--technique=pointing", "--all"]).lines().count(), all.len());
    assert_eq!(steps(&[X_WING, "--technique=cell-forcing-chain"]).len(), 1);
}

#[test]
fn having_no_step_is_said_plainly() {
    let absent = "There is no full-house step in this position.\n";
    assert_eq!(hint(&[PUZZLE, "--technique=full-house"]), absent);
    assert_eq!(hint(&[SOLUTION]), "The grid is finished, and it is right.\n");
    assert_eq!(object(&["hint", PUZZLE, "--entries", SOLUTION])["solved"], true);
    assert!(hint(&[X_WING, "--logic=singles"]).starts_with("--logic singles runs out"));
}

#[test]
fn names_are_matched_leniently() {
    for name in ["X-Wing", "x_wing", "x wing", "XWING"] {
        assert_eq!(steps(&[X_WING, "--technique", name])[0]["technique"], "x-wing");
    }
    hint(&[PUZZLE, "--technique", "Simple Colouring"]);
    for (typed, nearest) in [("swordfsih", "swordfish"), ("kite", "two-string-kite")] {
        run(&["hint", PUZZLE, "--technique", typed], "").failed(&format!("nearest is {nearest}"));
    }
}

#[test]
fn help_and_completion_know_the_names() {
    let help = hint(&["--help"]);
    assert!(help.find("sue-de-coq") > help.find("--timeout"));
    for text in [help, run(&["completions", "bash"], "").quiet(0)] {
        assert!(Technique::ALL.iter().all(|technique| text.contains(technique.name())));
    }
}

#[test]
fn uniqueness_can_be_forbidden() {
    run(&["hint", PUZZLE, "--technique=bug", "--no-uniqueness"], "").failed("--no-uniqueness");
    let assumes = |option| {
        let name = |step: &Value| step["technique"].as_str().unwrap().parse::<Technique>().unwrap();
        steps(&[PUZZLE, "--all", option]).iter().map(name).any(Technique::assumes_uniqueness)
    };
    assert!(assumes("--logic=all") && !assumes("--no-uniqueness"));
}
