//! The commands, and their flags, values and defaults, from the short help.

use ninefold::logic::Technique;

use super::Surface;
use crate::support::*;
use crate::usage::commands;

/// Other names that `--from` takes. They are not among its possible values, so each is tried.
const FAMILY_ALIASES: &str = "lines sdm hodoku url solo sdk ss rows euler sdx sukaku pencilmarks \
    candidates dataset jsonl ndjson leetcode python numpy array code xml tsv xlsx sheet";

pub(super) fn gather(surface: &mut Surface) {
    let help = run(&["-h"], "").quiet(0);
    surface.extend(section(&help, "Options:").map(|line| format!("ninefold {}", usage(line))));
    for command in commands().iter().filter(|&name| name != "help") {
        let help = run(&[command, "-h"], "").quiet(0);
        let headings = ["Arguments:", "Options:", "Reading the input:"];
        for line in headings.iter().flat_map(|heading| section(&help, heading)) {
            surface.extend(items(command, line).iter().map(|item| format!("{command} {item}")));
        }
    }
    let is_taken = |alias: &&str| run(&["convert", "--from", alias, "-h"], "").code == Some(0);
    let aliases = FAMILY_ALIASES.split(' ').filter(is_taken);
    surface.extend(aliases.map(|alias| format!("convert --from alias {alias}")));
    // Neither the short help nor an error lists these.
    let is_taken = |name: &&str| run(&["hint", "--technique", name, "-h"], "").code == Some(0);
    let techniques = Technique::ALL.iter().map(|it| it.name()).filter(is_taken);
    surface.extend(techniques.map(|name| format!("hint --technique value {name}")));
}

fn section<'a>(help: &'a str, heading: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = help.lines().skip_while(move |&line| line != heading).skip(1);
    lines.map(str::trim).take_while(|line| !line.is_empty())
}

/// What stands before the description, such as `-o, --output <FILE>`.
fn usage(line: &str) -> &str {
    line.split_once("  ").map_or(line, |(usage, _)| usage)
}

fn items(command: &str, line: &str) -> Vec<String> {
    let usage = usage(line);
    let (short, rest) = usage.split_once(", ").map_or((None, usage), |(s, rest)| (Some(s), rest));
    let (name, takes_value) = rest.split_once(' ').map_or((rest, false), |(name, _)| (name, true));
    let mut values = possible_values(line);
    if takes_value && values.is_empty() {
        // Help may hide them, but an error does not. With -h, a value that is taken runs nothing.
        values = possible_values(&run(&[command, name, "?", "-h"], "").err);
    }
    let mut items = vec![if takes_value { format!("{name} VALUE") } else { name.into() }];
    items.extend(short.map(|short| format!("{name} short {short}")));
    items.extend(values.iter().map(|value| format!("{name} value {value}")));
    items.extend(default(line, &values).map(|default| format!("{name} default {default}")));
    items
}

fn possible_values(text: &str) -> Vec<String> {
    note(text, "[possible values").iter().flat_map(|it| it.split(", ")).map(String::from).collect()
}

/// Of a default that is told in words, only the numbers and the `values` among them.
fn default(line: &str, values: &[String]) -> Option<String> {
    let words = Vec::from_iter(note(line, "[default")?.split([' ', ',']));
    let is_value = |word: &str| word.parse::<u64>().is_ok() || values.iter().any(|it| it == word);
    let kept = Vec::from_iter(words.iter().copied().filter(|it| words.len() == 1 || is_value(it)));
    (!kept.is_empty()).then(|| kept.join(" or "))
}

/// The `4` of `[default: 4]`.
fn note<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(opening)?;
    Some(rest.split_once(": ")?.1.split_once(']')?.0)
}
