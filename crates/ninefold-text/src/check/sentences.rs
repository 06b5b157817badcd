//! A diagnosis for people to read.

use std::fmt::Display;

use indicatif::HumanCount;
use ninefold::diagnose::{Diagnosis, Fix, FixKind};
use ninefold::{Grid, Rule, Status, Symmetry};

use super::signs;
use crate::lesson::Page;
use crate::phrases::{self, PARTIAL};
use crate::words;

const CELLS_SHOWN: usize = 10;
const LINES_SHOWN: usize = 5;

const SUGGESTION: &str = "A fix is only a suggestion: hold it against the printed puzzle.";
const CELL_KEY: &str = "r2c7 is row 2 from the top, column 7 from the left.";

pub(super) fn write(page: &mut Page, puzzle: &Grid, diagnosis: &Diagnosis) {
    let groups = groups(diagnosis);
    let shown = groups.iter().flat_map(|fixes| fixes.iter().copied().take(LINES_SHOWN));
    signs::draw(page, puzzle, diagnosis, &Vec::from_iter(shown));
    let (status, strong) = (diagnosis.status(), page.palette.strong);
    page.say(&format!("{strong}{status}:{strong:#} {}", verdict(diagnosis)));
    if !diagnosis.is_complete() {
        page.say(&format!("{strong}{PARTIAL}{strong:#}"));
    }
    lines(page, diagnosis.conflicts());
    lines(page, diagnosis.breaches());
    if let Some([sum, expected]) = diagnosis.cage_totals() {
        page.say(&format!(
            "The cages' totals add up to {sum}, but the grid's digits to {expected}."
        ));
    }
    if let Some(shape) = ninefold_api::likelier_shape(puzzle, status) {
        page.say(&format!("{strong}{}{strong:#}", phrases::turned_boxes(shape)));
        if groups.is_empty() {
            return;
        }
    }
    findings(puzzle, diagnosis).iter().flatten().for_each(|sentence| page.say(sentence));
    if !groups.is_empty() {
        fixes(page, diagnosis, &groups);
    }
}

fn verdict(diagnosis: &Diagnosis) -> String {
    let count = diagnosis.count();
    match diagnosis.status() {
        Status::Unique => "This puzzle has exactly one solution.".into(),
        Status::Multiple => {
            let at_least = if count.is_exact() { "" } else { "at least " };
            format!("This puzzle has {at_least}{} solutions.", HumanCount(count.get()))
        }
        Status::NoSolution => phrases::NO_SOLUTION.into(),
        Status::Invalid if diagnosis.conflicts().is_empty() => phrases::BROKEN.into(),
        _ if count.doubt().is_some() => phrases::IN_DOUBT.into(),
        Status::Invalid => "This puzzle has no solution, because givens clash.".into(),
        _ if count.get() > 0 => {
            "There is a solution, but it is unknown if there are others.".into()
        }
        _ => "It is unknown if this puzzle has a solution.".into(),
    }
}

/// What was not found is mentioned only if the search was complete.
fn findings(puzzle: &Grid, diagnosis: &Diagnosis) -> Vec<Option<String>> {
    let if_complete = |sentence: &str| diagnosis.is_complete().then(|| sentence.into());
    let unless_fixed = |sentence| if_complete(sentence).filter(|_| diagnosis.fixes().is_empty());
    match diagnosis.status() {
        Status::Unique => {
            let (clues, symmetry) = (diagnosis.clue_count() as u64, diagnosis.symmetry());
            let clues = words::quantity(clues, "clue");
            let redundant = listing(
                diagnosis.redundant(),
                "It would stay unique without the clue in",
                "It would stay unique without any one of",
            );
            let redundant_rules = listing(
                &labels(diagnosis.redundant_rules()),
                "It would stay unique without",
                "It would stay unique without any one of",
            );
            let is_minimal = redundant.is_none() && redundant_rules.is_none();
            vec![
                Some(match symmetry {
                    _ if puzzle.is_variant() && diagnosis.clue_count() == 0 => {
                        "It has no givens.".into()
                    }
                    Symmetry::None => format!("It has {clues}, and no symmetry."),
                    _ => {
                        format!("It has {clues}, and {symmetry} symmetry: {}.", symmetry.summary())
                    }
                }),
                redundant,
                redundant_rules,
                if_complete("It is minimal: every clue is needed.").filter(|_| is_minimal),
            ]
        }
        Status::Multiple => {
            let at_least = if diagnosis.is_complete() { "" } else { "at least " };
            let cells = diagnosis.undecided().len();
            vec![
                (cells > 0).then(|| format!("They differ in {at_least}{cells} cells.")),
                unless_fixed("No single clue added, changed or moved leaves just one."),
            ]
        }
        Status::NoSolution | Status::Invalid => {
            let marks = diagnosis.suspect_marks();
            let mut core = labels(diagnosis.core_rules());
            core.extend(diagnosis.core().iter().map(ToString::to_string));
            let is_by_marks = puzzle.forbids_any() && (core.is_empty() || !marks.is_empty());
            let clues = if diagnosis.core_rules().is_empty() { "givens" } else { "clues" };
            vec![
                unless_fixed("The givens have a solution, but the pencil marks rule it out.")
                    .filter(|_| is_by_marks),
                listing(
                    marks,
                    "The right digit may be missing from the pencil marks of",
                    "The right digit may be missing from the pencil marks of",
                ),
                listing(
                    diagnosis.suspects(),
                    "The suspect, without which it can be solved, is",
                    "It can be solved without any one of these suspects, likeliest first:",
                ),
                listing(
                    &labels(diagnosis.suspect_rules()),
                    "It can be solved without",
                    "It can be solved without any one of these, likeliest first:",
                ),
                unless_fixed("No single slip explains it.").filter(|_| !is_by_marks),
                // Every one of them has to be looked at, so the list is whole.
                (!core.is_empty()).then(|| match &core[..] {
                    [only] => format!("No digits fit {only}."),
                    _ => format!("These {clues} cannot all stand: {}.", words::list(&core)),
                }),
            ]
        }
        _ => Vec::new(),
    }
}

fn labels(rules: &[Rule]) -> Vec<String> {
    rules.iter().map(Rule::label).collect()
}

/// The fixes by kind, each kind where its first fix is.
fn groups(diagnosis: &Diagnosis) -> Vec<Vec<Fix>> {
    let mut groups: Vec<Vec<Fix>> = Vec::new();
    for &fix in diagnosis.fixes() {
        match groups.iter_mut().find(|group| group[0].kind() == fix.kind()) {
            Some(group) => group.push(fix),
            None => groups.push(vec![fix]),
        }
    }
    groups
}

fn fixes(page: &mut Page, diagnosis: &Diagnosis, groups: &[Vec<Fix>]) {
    let (palette, count) = (page.palette, diagnosis.fixes().len());
    page.gap();
    page.say(&match count {
        1 => "This fix would leave exactly one solution.".into(),
        _ => format!("Each of these {count} fixes would leave exactly one solution."),
    });
    for group in groups {
        page.say(match group[0].kind() {
            FixKind::Add => "If a clue was left out:",
            FixKind::Change => "If a digit was mistyped:",
            FixKind::Move => "If a clue is in the wrong cell:",
            FixKind::Total => "If a total was mistyped:",
            _ => "If a clue should not be there:",
        });
        lines(page, group);
    }
    if let Some(fix) = diagnosis.likeliest_fix().filter(|_| count > 1) {
        let strong = palette.strong;
        page.say(&format!("The likeliest is to {strong}{fix}{strong:#}."));
    }
    page.say(SUGGESTION);
    page.aside(CELL_KEY);
}

/// A line for each of the first few items.
fn lines(page: &mut Page, items: &[impl Display]) {
    items.iter().take(LINES_SHOWN).for_each(|item| page.item("  ", &item.to_string()));
    if items.len() > LINES_SHOWN {
        page.item("  ", &format!("{} (--format json lists all)", more(items.len() - LINES_SHOWN)));
    }
}

/// A sentence that ends with the first few `cells`, if there are any.
fn listing(cells: &[impl Display], before_one: &str, before_several: &str) -> Option<String> {
    let shown = Vec::from_iter(cells.iter().take(CELLS_SHOWN).map(ToString::to_string));
    Some(match cells.len() {
        0 => return None,
        1 => format!("{before_one} {}.", cells[0]),
        2..=CELLS_SHOWN => format!("{before_several} {}.", words::list(cells)),
        all => format!("{before_several} {} {}.", shown.join(", "), more(all - CELLS_SHOWN)),
    })
}

fn more(count: usize) -> String {
    format!("and {} more", HumanCount(count as u64))
}
