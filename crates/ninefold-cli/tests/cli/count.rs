use serde_json::json;

use crate::support::*;

#[test]
fn counts_and_minds_only_what_is_unreadable() {
    let input = lines(&[PUZZLE, TWO_SOLUTIONS, IMPOSSIBLE, CLASH, MANY_SOLUTIONS]);
    let finished = run(&["count", "--limit", "1000"], &input);
    assert_eq!((finished.code, finished.out.as_str()), (Some(0), "1\n2\n0\n0\n1000+\n"));
    assert!(finished.err.contains("<stdin>:4:7: invalid: r1c1 and r1c7"));
    assert_eq!(run(&["count"], lines(&[PUZZLE, "oops"])).failed("<stdin>:2:1"), "1\nunreadable\n");
}

#[test]
fn a_limit_of_one_still_tells_one_solution_from_several() {
    for list in [&[][..], &["--list"]] {
        let arguments = [&["count", "--limit=1", "--format=json", PUZZLE, TWO_SOLUTIONS], list];
        let objects = run(&arguments.concat(), "").json();
        assert_eq!([&objects[0]["status"], &objects[1]["status"]], ["unique", "multiple"]);
    }
}

#[test]
fn writes_every_format() {
    let count = |format| run(&["count", "--limit=5", "--format", format, TWO_SOLUTIONS, BLANK], "");
    let objects = [
        json!({"puzzle": TWO_SOLUTIONS, "status": "multiple", "count": 2, "exact": true}),
        json!({"puzzle": BLANK, "status": "multiple", "count": 5, "exact": false}),
    ];
    assert_eq!(count("json").json(), objects);
    let header = "puzzle,status,count,exact,message";
    let table = format!("{header}\n{TWO_SOLUTIONS},multiple,2,true,\n{BLANK},multiple,5,false,\n");
    assert_eq!(count("csv").quiet(0), table);
    let grids = count("grid").quiet(0);
    assert!(grids.contains("Exactly 2 solutions.") && grids.contains("At least 5 solutions."));
}

#[test]
fn a_list_can_be_read_back_as_puzzles() {
    let list = run(&["count", "--list", TWO_SOLUTIONS, IMPOSSIBLE], "").quiet(0);
    assert!(list.contains(SOLUTION) && list.ends_with("\n# 2\n# 0\n"), "{list}");
    assert_eq!(run(&["count"], list).quiet(0), "1\n1\n");
}

#[test]
fn listing_agrees_with_counting() {
    let input = lines(&[PUZZLE, TWO_SOLUTIONS, IMPOSSIBLE, CLASH, "oops", BLANK]);
    for limit in ["1", "2", "3", "5000"] {
        let counted = run(&["count", "--format=json", "--limit", limit], &input).json();
        let mut listed =
            run(&["count", "--format=json", "--limit", limit, "--list"], &input).json();
        for object in &mut listed {
            let solutions = object.as_object_mut().unwrap().remove("solutions").unwrap();
            let length = solutions.as_array().unwrap().len() as u64;
            assert_eq!(length, object["count"].as_u64().unwrap_or(0));
        }
        assert_eq!(listed, counted);
    }
}

#[test]
fn a_csv_list_has_a_row_for_each_solution_and_one_for_the_count() {
    let expected = [
        "puzzle,solution,status,count,exact,message",
        &format!("{PUZZLE},{SOLUTION},,,,"),
        &format!("{PUZZLE},,unique,1,true,"),
        r#",,unreadable,,false,"<argument 2>:1:2: unreadable: expected 81 cells, found 1""#,
    ];
    assert_eq!(run(&["count", "--list", "--format=csv", PUZZLE, "1"], "").out, lines(&expected));
}

#[test]
fn long_lists_keep_their_order_on_any_number_of_threads() {
    let input = lines(&[BLANK, PUZZLE, MANY_SOLUTIONS, CLASH, BLANK]);
    for format in FORMATS {
        let list = |threads| {
            run(
                &["count", "--list", "--limit=4000", "--format", format, "--threads", threads],
                &input,
            )
        };
        assert!(list("1").out == list("4").out, "{format}");
    }
}

#[test]
fn an_endless_list_streams_in_every_format() {
    let folder = Folder::new();
    let limit = u64::MAX.to_string();
    for format in FORMATS {
        let arguments = ["count", "--list", "--limit", &limit, "--format", format, BLANK, BLANK];
        let mut running = Running::start(folder.command(&arguments));
        let mut stdout = running.0.stdout.take().unwrap();
        std::io::Read::read_exact(&mut stdout, &mut vec![0; 1 << 20]).unwrap();
        drop(stdout);
        running.wait().quiet(0);
    }
}

#[test]
fn the_timeout_is_for_each_puzzle() {
    let limit = format!("--limit={}", u64::MAX);
    let finished = run(&["count", &limit, "--timeout=300ms", "--threads=1", BLANK, SOLUTION], "");
    assert!(finished.code == Some(0) && finished.out.ends_with("+ unknown\n1\n"), "{finished:?}");
    let listed = run(&["count", &limit, "--timeout=5ms", "--list", "--format=json", BLANK], "");
    let object = &listed.json()[0];
    assert_eq!((&object["status"], &object["exact"]), (&json!("unknown"), &json!(false)));
}
