//! Diagnoses of variants.

use ninefold::{Cell, Grid, Rule, Status, diagnose};

use crate::{BLANK, KILLER, puzzle};

fn texts(rules: &[Rule]) -> Vec<String> {
    rules.iter().map(Rule::to_string).collect()
}

#[test]
fn a_broken_rule_is_named() {
    let diagnosis = diagnose(&puzzle("3.1.............", &["odd r4c4", "thermo r1c1 r1c3"]));
    assert_eq!(diagnosis.status(), Status::Invalid);
    assert_eq!(
        diagnosis.breaches()[0].to_string(),
        "3 in r1c1 and 1 in r1c3 break the thermo at r1c1"
    );
    assert_eq!(texts(diagnosis.core_rules()), ["thermo r1c1 r1c3"]);
    assert_eq!(diagnosis.core(), [Cell::new(0, 2)], "no digit is below 1");
}

#[test]
fn a_mistyped_total_is_mended() {
    let mut killer: Grid = KILLER.replace("e=8", "e=6").parse().unwrap();
    let diagnosis = diagnose(&killer);
    assert_eq!(diagnosis.status(), Status::NoSolution);
    let fix = diagnosis
        .fixes()
        .iter()
        .find(|fix| fix.to_string() == "change the total of the cage at r2c2 from 6 to 8");
    fix.unwrap().apply(&mut killer);
    assert_eq!(Ok(killer), KILLER.parse());
    assert!(texts(diagnosis.suspect_rules()).contains(&"cage 6 r2c2 r3c2".into()));
}

#[test]
fn the_core_is_small_and_needs_each_of_its_clues() {
    let rules = [
        "thermo r4c1 r4c2 r4c3",
        "cage 3 r1c1 r1c2",
        "odd r3c3",
        "cage 4 r1c3 r1c4",
        "v r2c1 r3c1",
    ];
    let diagnosis = diagnose(&puzzle(".......2........", &rules));
    assert_eq!(
        (texts(diagnosis.core_rules()), diagnosis.core()),
        (vec![rules[1].into(), rules[3].into()], &[][..])
    );
}

#[test]
fn redundant_rules_are_listed() {
    let rules = [
        "thermo r1c1 r1c2 r1c3 r1c4",
        "thermo r4c4 r4c3 r4c2 r4c1",
        "thermo r2c3 r2c4 r2c1 r2c2",
        "odd r1c1",
    ];
    let spare = texts(diagnose(&puzzle(BLANK, &rules)).redundant_rules());
    for rule in rules {
        let others = Vec::from_iter(rules.into_iter().filter(|&it| it != rule));
        assert_eq!(
            spare.contains(&rule.into()),
            ninefold::solve(&puzzle(BLANK, &others)).status() == Status::Unique
        );
    }
    assert!(spare.contains(&"odd r1c1".into()) && spare.len() < rules.len());
}
