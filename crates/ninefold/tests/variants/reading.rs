//! Variants as people write them, and as they are written back.

use ninefold::format::write::{Item, Loss, Target};
use ninefold::format::{Batch, Options, Reader};
use ninefold::{Grid, Rule, RuleKind, Solver, Status};

use crate::{BLANK, KILLER, puzzle};

const REGIONS: &str = "1112213222133344345544555";

fn rules(puzzle: &Grid) -> Vec<String> {
    puzzle.rules().iter().map(Rule::to_string).collect()
}

fn fault(text: &str) -> String {
    text.parse::<Grid>().unwrap_err().to_string()
}

fn f_puzzles(keys: &str) -> String {
    format!(
        r#"{{"size":4,"grid":[[{{"value":1,"given":true}},{{}},{{}},{{}}],{0},{0},{0}],{keys}}}"#,
        "[{},{},{},{}]"
    )
}

#[test]
fn a_killer_reads_the_same_however_it_is_typed() {
    let killer: Grid = KILLER.parse().unwrap();
    assert_eq!(ninefold::solve(&killer).status(), Status::Unique);
    let (map, totals) = KILLER.split_at(42);
    let spaced = |gap: &str| {
        String::from_iter(
            map.lines().map(|row| Vec::from_iter(row.chars().map(String::from)).join(gap) + "\n"),
        )
    };
    for text in [
        KILLER.to_uppercase(),
        KILLER.replace('\n', "\r\n"),
        format!(
            "Killer Sudoku 12\n\n{map}\nTotals:\n{}",
            totals.replace(' ', "\n").replace('=', ": ")
        ),
        format!("{}\n{totals}", spaced(" ")),
        format!("{}{}", spaced(","), totals.replace(' ', "\n").replace('=', ",")),
        format!("{}\n{map}{totals}", "......\n".repeat(6)),
    ] {
        assert_eq!(text.parse::<Grid>().as_ref(), Ok(&killer), "{text}");
    }
    assert!(fault(&KILLER.replace("a=5 ", "")).contains("\"a\" has no total"));
    assert!(fault(&KILLER.replace("a=5", "a=5 z=4")).contains("\"z\" is not in the map"));
}

#[test]
fn a_jigsaw_may_have_any_side() {
    let rows = |cells: &str| {
        String::from_iter(
            cells.as_bytes().chunks(5).map(|it| format!("{}\n", String::from_utf8_lossy(it))),
        )
    };
    let givens = format!("{:.<25}", "1234");
    let jigsaw = puzzle(&givens, &[&format!("jigsaw {REGIONS}")]);
    assert_eq!(format!("{}\n{}", rows(&givens), rows(REGIONS)).parse().as_ref(), Ok(&jigsaw));
    assert!(fault(&rows(&givens)).contains("cannot be divided into boxes"));
    let uneven = format!(r#"{{"puzzle":"{givens}","rules":["jigsaw 11111{}"]}}"#, &REGIONS[5..]);
    assert!(
        fault(&uneven).contains("region at r1c1 has 7 cells; expected 5"),
        "{}",
        fault(&uneven)
    );
}

#[test]
fn each_format_keeps_the_rules_or_writes_nothing() {
    let all = [
        "anti-king",
        "cage 7 r1c1 r1c2",
        "sum 9 r2c1 r3c2",
        "arrow r1c5 = r2c5 r3c5",
        "little-killer 6 r1c2 r2c1",
        "sandwich 0 r4",
        "white-dot r5c1 r5c2",
        "thermo r6c1 r6c2 r6c3",
        "quadruple 1 2 r4c4",
        "odd r6c6",
    ];
    let givens = format!("{:.<36}", ".3");
    for rule in all {
        let puzzle = puzzle(&format!("{}{}", &givens[..18], "45.1.......2..3..."), &[rule]);
        assert_eq!(rules(&puzzle), [rule]);
        let count = |puzzle: &Grid| Solver::new().count(puzzle, 100_000).get();
        for &target in Target::ALL {
            let (text, losses) = target.document([Item::new(&puzzle)]);
            let holds = [Target::Json, Target::Iss, Target::SudokuPad].contains(&target);
            assert!(holds || losses.contains(Loss::Rules) && !text.contains('3'), "{target}");
            if !losses.contains(Loss::Rules) {
                assert_eq!(count(&text.parse().unwrap()), count(&puzzle), "{rule} in {target}");
            }
        }
    }
}

#[test]
fn a_malformed_rule_is_named() {
    for (rule, cause) in [
        ("cage 7 r1c1 r5c1", "has r5c1, which is off the 4×4 grid"),
        ("cage 7 r1c1 r1c1", "has r1c1 twice"),
        ("extra-region r1c1 r1c2 r1c3 r1c4 r2c1", "has 5 cells"),
        ("thermo r1c1", "needs at least 2 cells"),
        ("sandwich r1", "needs its total"),
        ("nabner r1c1 r1c2", "is not known"),
    ] {
        let found = fault(&format!(r#"{{"puzzle":"{BLANK}","rules":["{rule}"]}}"#));
        assert!(found.contains(rule) && found.contains(cause), "{found}");
    }
    for (text, cause) in [
        ("https://sudokupad.app/blobz/lynx", "network"),
        ("https://f-puzzles.com/?id=yfk8x2ne", "network"),
        (".Shape~9x9~0-8.~R1C1_0", "digits"),
        (".Shape~4x6.~R1C1_1", "square"),
        (&f_puzzles(r#""nabner":[{"lines":[["R1C1","R1C2"]]}]"#), "nabner"),
    ] {
        assert!(fault(text).contains(cause), "{}", fault(text));
    }
}

#[test]
fn unread_words_and_drawings_leave_no_verdict() {
    let status = |keys: &str| {
        let puzzle: Grid = f_puzzles(keys).parse().unwrap();
        let back: Grid = Target::Json.document([Item::new(&puzzle)]).0.parse().unwrap();
        assert_eq!(back, puzzle);
        assert_eq!(Solver::new().count(&puzzle, 500).doubt(), ninefold::solve(&puzzle).doubt());
        ninefold::solve(&puzzle).status()
    };
    let thermos = r#""thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4"],["R4C4","R4C3","R4C2","R4C1"],["R2C3","R2C4","R2C1","R2C2"]]}]"#;
    assert_eq!(status(r#""title":"A""#), Status::Multiple);
    assert_eq!(status(r#""ruleset":"Normal sudoku rules apply.""#), Status::Multiple);
    assert_eq!(status(r#""ruleset":"Even digits never touch.""#), Status::Unknown);
    assert_eq!(status(r#""line":[{"lines":[["R1C1","R1C2"]]}]"#), Status::Unknown);
    assert_eq!(
        status(&format!(r#"{thermos},"ruleset":"Have fun with the heat.""#)),
        Status::Unique
    );
    assert_eq!(
        status(&format!(r#"{thermos},"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]"#)),
        Status::Unique
    );
    assert_eq!(
        status(&format!(r#"{thermos},"solution":[1,2,3,4,4,3,2,1,2,1,4,3,3,4,1,2]"#)),
        Status::Unknown
    );
}

#[test]
fn rules_that_are_told_meet_the_signs_of_them() {
    let read = |text: String, told: &str| {
        let (options, mut batch) =
            (Options::new().rules(Rule::parse_list(told).unwrap()), Batch::new());
        Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 10).unwrap();
        batch.puzzles().first().map(rules)
    };
    assert_eq!(read(BLANK.into(), "anti-knight, Diagonal").unwrap(), ["diagonal", "anti-knight"]);
    assert_eq!(read(format!("Sudoku X\n{BLANK}\n"), "diagonal").unwrap(), ["diagonal"]);
    assert_eq!(read(format!("Sudoku X\n{BLANK}\n"), "anti-king"), None);
    assert!(RuleKind::ALL.iter().all(|kind| kind.name().parse() == Ok(*kind)));
}
