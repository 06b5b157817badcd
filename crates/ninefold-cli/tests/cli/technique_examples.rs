//! Runs the examples of `docs/techniques.md`. Each is a `console` block: a command, then its output.

use std::fs;

use ninefold::logic::Technique;

use crate::support::*;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");

#[test]
fn every_technique_has_an_example_and_every_example_is_true() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let mut missing = Technique::ALL.to_vec();
    for block in page.split("```console\n").skip(1) {
        let (block, _) = block.split_once("```").expect("a block ends");
        let (command, expected) = block.split_once('\n').expect("a block has a command");
        let arguments = words(command.strip_prefix("$ ninefold ").expect(command));
        assert_eq!(run(&arguments, "").out, expected, "{command}");
        missing.retain(|&technique| !shows(expected, technique));
    }
    assert_eq!(missing, [], "these have no example");
}

/// Splits at spaces, except between single quotes.
fn words(command: &str) -> Vec<&str> {
    let parts = command.split('\'').zip([false, true].into_iter().cycle());
    let split = |(part, is_quoted)| {
        if is_quoted { vec![part] } else { Vec::from_iter(str::split_whitespace(part)) }
    };
    parts.flat_map(split).collect()
}

/// Whether `output` has a step of `technique`. To ask for one and get none is no example.
fn shows(output: &str, technique: Technique) -> bool {
    let label = format!("{technique}:");
    output.split_whitespace().any(|word| word == label)
}
