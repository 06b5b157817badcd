//! `docs/techniques.md` shows every technique. That its examples are true is tested in `documented`.

use std::fs;

use ninefold::logic::Technique;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");

#[test]
fn every_technique_has_an_example() {
    let page = fs::read_to_string(PAGE).unwrap();
    let blocks = Vec::from_iter(page.split("```").filter(|block| block.starts_with("console")));
    let mut missing = Technique::ALL.to_vec();
    missing.retain(|&technique| !blocks.iter().any(|block| shows(block, technique)));
    assert_eq!(missing, [], "these have no example");
}

/// Whether `output` has a step of `technique`. To ask for one and get none is no example.
fn shows(output: &str, technique: Technique) -> bool {
    let label = format!("{technique}:");
    output.split_whitespace().any(|word| word == label)
}
