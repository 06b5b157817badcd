//! Data sets through `solve`, `count` and `rate`.

use crate::support::*;

fn wrong() -> String {
    SOLUTION.replacen("534", "535", 1)
}

#[test]
fn csv_keeps_every_column_and_row() {
    let table = lines(&[
        "id;Puzzle;Status",
        &format!("\"a,\"\"b\"\"\n c\";{PUZZLE};new"),
        "2;5.3E+80;old",
        &format!("3;{PUZZLE}"),
        &format!("4;{PUZZLE};new;more;"),
    ]);
    let expected = [
        "id,Puzzle,Status,ninefold_status,solution,message",
        &format!("\"a,\"\"b\"\"\n c\",{PUZZLE},new,unique,{SOLUTION},"),
        "2,5.3E+80,old,unreadable,,\"<stdin>:4:3: unreadable: a spreadsheet has turned these cells \
         into the number 5.3E+80; import the column as text, or write blanks as dots\"",
        &format!("3,{PUZZLE},,unique,{SOLUTION},"),
        &format!("4,{PUZZLE},new,unique,{SOLUTION},\"more fields: column_4=more\""),
    ];
    assert_eq!(run(&["solve", "--format=csv"], table).failed("spreadsheet"), lines(&expected));
}

#[test]
fn each_command_adds_its_columns_without_overwriting() {
    let table = format!("puzzle,solution,rating\n{PUZZLE},{SOLUTION},9\n");
    let pass = |command, table: &str| run(&[command, "--format=csv"], table).quiet(0);
    let start = format!("{PUZZLE},{SOLUTION},9,unique");
    let header = "puzzle,solution,rating,status";
    let counted = format!("{header},count,exact,solution_check,message\n{start},1,true,right,\n");
    assert_eq!(pass("count", &table), counted);
    let own = "ninefold_rating,difficulty,technique,solution_check,message";
    let rated = format!("{header},{own}\n{start},1.2,easy,hidden-single,right,\n");
    assert_eq!(pass("rate", &table), rated);
    let again = "ninefold_status,ninefold_solution_2,ninefold_solution_check,ninefold_message";
    let twice = pass("solve", &pass("solve", &table));
    assert!(
        twice.starts_with(&format!("{header},ninefold_solution,solution_check,message,{again}\n"))
    );
    let listed = run(&["count", "--list", "--format=csv"], &table).quiet(0);
    assert!(listed.lines().count() == 3 && listed.lines().all(|row| row.matches(',').count() == 8));
}

#[test]
fn differing_headers_are_merged_by_name() {
    let folder = Folder::new()
        .with("a.csv", format!("id,puzzle\n1,{PUZZLE}\n"))
        .with("b.csv", format!("Puzzle,level,ID\n{PUZZLE},easy,2\n"));
    let command = folder.command(&["count", "--format=csv", "a.csv", "b.csv", PUZZLE, "-"]);
    let expected = [
        "id,puzzle,level,status,count,exact,message",
        &format!("1,{PUZZLE},,unique,1,true,"),
        &format!("2,{PUZZLE},easy,unique,1,true,"),
        &format!(",{PUZZLE},,unique,1,true,"),
        &format!("3,{PUZZLE},,unique,1,true,\"more fields: by=me\""),
    ];
    assert_eq!(
        finish(command, format!("by,puzzle,id\nme,{PUZZLE},3\n")).quiet(0),
        lines(&expected)
    );
}

#[test]
fn wrong_solutions_are_reported_in_every_format() {
    let other = SOLUTION.replace("761423426853", "763421426851").replace("791713", "793713");
    let rows = [(PUZZLE, SOLUTION), (PUZZLE, &wrong()), (PUZZLE, ""), (PUZZLE, "5.35E+80")];
    let more = [(TWO_SOLUTIONS, SOLUTION), (TWO_SOLUTIONS, &other)];
    let rows = rows.iter().chain(&more).map(|(puzzle, solution)| format!("{puzzle},{solution}\n"));
    let table = format!("quizzes,solutions\n{}", String::from_iter(rows));
    for (command, format) in
        ["solve", "count", "rate"].into_iter().flat_map(|it| FORMATS.map(|f| (it, f)))
    {
        let finished = run(&[command, "--format", format], &table);
        let reported =
            Vec::from_iter(finished.err.lines().filter(|it| it.contains("wrong solution")));
        assert_eq!(reported.len(), 3, "{}", finished.err);
        assert_eq!(reported[0], "<stdin>:3:1: wrong solution: r1c1 and r1c3 both hold 5 in box 1");
        assert!(reported[1].contains("spreadsheet"));
        assert!(reported[2].ends_with("; 2 wrong solutions in the input"));
        if format == "json" {
            let objects = finished.json();
            let checks = objects.iter().map(|it| it["solution_check"].as_str().unwrap_or("-"));
            assert_eq!(Vec::from_iter(checks), ["right", "wrong", "-", "wrong", "right", "right"]);
        }
    }
}

#[test]
fn a_wrong_solution_fails_all_but_count() {
    let table = format!("{PUZZLE},{}\n", wrong());
    let codes = ["solve", "rate", "count"].map(|command| run(&[command], &table).code.unwrap());
    assert_eq!(codes, [1, 1, 0]);
}

#[test]
fn formulas_stay_text_and_numbers_stay_numbers() {
    let table = format!("puzzle,=x,b,c,d,e,f\n{PUZZLE},=1+1,-1.5,-1+1, @a,+cmd,-inf\n");
    let once = run(&["count", "--format=csv"], table).quiet(0);
    let kept = format!("{PUZZLE},'=1+1,-1.5,'-1+1,' @a,'+cmd,'-inf,unique");
    assert!(once.starts_with("puzzle,'=x,") && once.contains(&kept), "{once}");
    assert!(run(&["count", "--format=csv"], once).quiet(0).contains(&kept));
}

#[test]
fn names_are_shown_without_control_characters() {
    let table = format!("name,puzzle,\u{1B}[1m\nZoë\u{1B}[2J\u{9B}\u{7F},{PUZZLE},\u{7}\n");
    for command in ["solve", "count", "rate"] {
        for format in ["grid", "json", "csv"] {
            let out = run(&[command, "--format", format], &table).quiet(0);
            assert!(
                out.contains("Zoë") && out.chars().all(|it| it == '\n' || !it.is_control()),
                "{out:?}"
            );
        }
    }
}

#[test]
fn names_from_other_formats_get_a_column() {
    let input = format!("{PUZZLE} First\n{PUZZLE}\n");
    let expected = [
        "name,puzzle,status,count,exact,message",
        &format!("First,{PUZZLE},unique,1,true,"),
        &format!(",{PUZZLE},unique,1,true,"),
    ];
    assert_eq!(run(&["count", "--format=csv"], &input).quiet(0), lines(&expected));
    assert_eq!(run(&["solve", "--format=json"], &input).json()[0]["name"], "First");
}

#[test]
fn each_clash_is_placed_in_its_own_row() {
    let rows = [PUZZLE, CLASH, PUZZLE, PUZZLE, CLASH, CLASH].map(|puzzle| format!("x,{puzzle}\n"));
    let finished = run(&["solve"], format!("id,puzzle\n{}", rows.concat()));
    let places = finished.err.lines().map(|line| line.split(": ").next().unwrap());
    assert_eq!(Vec::from_iter(places), ["<stdin>:3:9", "<stdin>:6:9", "<stdin>:7:9"]);
}

#[test]
fn the_column_can_be_chosen() {
    let table = format!("a,b\n{HARD},{PUZZLE}\n");
    assert_eq!(run(&["solve"], &table).failed("--column"), "");
    assert_eq!(run(&["solve", "--column=b"], &table).quiet(0), lines(&[SOLUTION]));
    run(&["solve", "--column=c"], &table).failed("the columns are 1 (\"a\"), 2 (\"b\")");
}

#[test]
fn a_long_table_keeps_its_order_on_any_number_of_threads() {
    let rows = (0..3000).map(|id| format!("\"{id}\n\",{PUZZLE}"));
    let table = format!("id,puzzle\r\n{}", String::from_iter(rows.clone().map(|it| it + "\r\n")));
    let results = String::from_iter(rows.map(|row| format!("{row},unique,{SOLUTION},\n")));
    for threads in THREADS {
        let out = run(&["solve", "--format=csv", "--threads", threads], &table).quiet(0);
        assert!(out == format!("id,puzzle,status,solution,message\n{results}"));
    }
}

#[test]
fn every_result_in_json_has_its_puzzles_name() {
    let table = format!("name,puzzle\nMonday,{PUZZLE}\n");
    for command in ["solve", "count", "check", "hint", "explain", "rate", "compare", "convert"] {
        assert_eq!(
            run(&[command, "--format=json"], &table).json()[0]["name"],
            "Monday",
            "{command}"
        );
    }
}
