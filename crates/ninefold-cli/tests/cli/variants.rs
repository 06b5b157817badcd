//! Variants, through each command.

use crate::support::*;

pub(crate) const KILLER: &str = "\
abbcdd
aeccfg
heicfg
hjikll
jjmkkn
oommnn
a=5 b=8 c=13 d=10 e=8 f=5 g=8 h=8 i=3 j=11 k=12 l=7 m=15 n=8 o=5
";
const ANSWER: &str = "153264426135561423342516615342234651";
const IN_WORDS: &str =
    r#"{"puzzle":"1...............","rules":["odd r1c1"],"rules_text":"No\u001b twins."}"#;

#[test]
fn every_answer_reads_back_with_its_rules() {
    for arguments in [
        &["solve", "--format", "json"][..],
        &["solve", "--format", "csv"],
        &["count", "--format", "json"],
        &["check", "--format", "json"],
        &["compare", "--format", "json"],
        &["convert"],
        &["convert", "--format", "iss"],
        &["convert", "--format", "sudokupad"],
    ] {
        let first = run(arguments, KILLER);
        let second = run(&["solve"], &first.out);
        assert_eq!(
            (second.code, second.out),
            (Some(0), format!("{ANSWER}\n")),
            "{arguments:?}: {}",
            first.out
        );
    }
}

#[test]
fn a_format_that_cannot_hold_the_rules_writes_nothing() {
    let Finished { code, out, err } = run(&["convert", "--format", "line"], KILLER);
    assert_eq!((code, &*out), (Some(2), ""));
    assert!(err.contains("line cannot hold the rules"), "{err}");
}

#[test]
fn rules_are_added_to_plain_input() {
    let count = |rules| run(&["count", "--rules", rules], "1...............").out;
    assert_eq!([count("diagonal"), count("diagonal,cage 3 r1c1 r1c2")], ["12\n", "4\n"]);
    assert_eq!(run(&["count", "--rules", "knightmare"], "").code, Some(2));
}

#[test]
fn rules_in_words_are_shown_and_leave_no_verdict() {
    for arguments in [
        &["solve"][..],
        &["solve", "--first"],
        &["solve", "--method", "tree"],
        &["check"],
        &["count"],
        &["count", "--list"],
    ] {
        let Finished { out, err, .. } = run(arguments, IN_WORDS);
        assert!(
            out.contains("unknown") && err.contains(r"are: No\u{1b} twins."),
            "{arguments:?}: {out} {err}"
        );
    }
}

#[test]
fn a_broken_rule_and_a_short_link_are_named() {
    let Finished { code, out, err } = run(&["solve", "--rules", "anti-king"], ".1....1.........");
    assert_eq!((code, &*out), (Some(1), "invalid\n"));
    assert!(
        err.contains(":1:7: invalid: 1 in r1c2 and 1 in r2c3 break the anti-king rule"),
        "{err}"
    );
    let Finished { code, out, err } = run(&["solve", "https://sudokupad.app/abc123"], "");
    assert!(code == Some(2) && out == "unreadable\n" && err.contains("network"), "{err}");
}

#[test]
fn a_killer_is_taught_and_graded() {
    let Finished { code, out, .. } = run(&["explain"], KILLER);
    assert!(code == Some(0) && out.contains("A 10 in two cells is 4 and 6"), "{out}");
    assert!(run(&["hint"], KILLER).out.contains("Look at"));
    let rated: serde_json::Value =
        serde_json::from_str(&run(&["rate", "--format", "json"], KILLER).out).unwrap();
    assert_eq!(
        [&rated["rating"], &rated["difficulty"], &rated["technique"]],
        [&serde_json::Value::Null, &"medium".into(), &"innies-outies".into()]
    );
}

#[test]
fn generated_variants_read_back_whole() {
    for (rules, size) in [("killer", "9"), ("jigsaw", "7"), ("thermo,diagonal", "6")] {
        for format in ["line", "json", "csv"] {
            let arguments =
                ["generate", "--rules", rules, "--size", size, "-n", "2", "--seed", "1"];
            let made = run(&[&arguments[..], &["--format", format]].concat(), "").out;
            assert_eq!(run(&["count"], &made).out, "1\n1\n", "{rules} {format}: {made}");
            assert_eq!(run(&["count"], &run(&["rate"], &made).out).out, "1\n1\n", "{rules}");
        }
    }
}

#[test]
fn a_printed_killer_has_its_totals_and_its_rule() {
    let Finished { code, out, .. } = run(&["print", "--format", "svg"], KILLER);
    assert_eq!(code, Some(0));
    for part in [">15<", "stroke-dasharray", "The digits in a cage differ"] {
        assert!(out.contains(part), "{part}");
    }
}
