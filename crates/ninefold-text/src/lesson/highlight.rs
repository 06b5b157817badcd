//! Which pencil marks a step picks out, and how.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use ninefold::Candidate;
use ninefold::logic::{Role, Step, Technique};

use crate::Palette;

/// Each has a sign as well as a colour, so that it can be read without colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Highlight {
    pub(super) sign: char,
    pub(super) style: Style,
    meaning: &'static str,
}

#[derive(Default)]
pub(super) struct Highlights {
    by_candidate: HashMap<Candidate, Highlight>,
    /// In the order in which they were first used.
    kinds: Vec<Highlight>,
}

impl Highlights {
    pub(super) fn new(step: &Step, palette: &Palette) -> Self {
        let picture = step.picture();
        let pattern = picture.candidates().iter();
        let pattern = pattern.map(|&(mark, role)| (mark, of_role(role, step.technique())));
        let removal = ('x', AnsiColor::Red.on_default().invert(), "remove");
        let placement = ('!', AnsiColor::Green.on_default().invert(), "place");
        let removed = step.eliminations().iter().map(|&mark| (mark, removal));
        let placed = step.placements().iter().map(|&mark| (mark, placement));
        let mut highlights = Self::default();
        // What the step does comes last, and so is drawn over the pattern.
        for (candidate, (sign, style, meaning)) in pattern.chain(removed).chain(placed) {
            let style = if palette.has_colour { style.bold() } else { Style::new() };
            let highlight = Highlight { sign, style, meaning };
            highlights.by_candidate.insert(candidate, highlight);
            if !highlights.kinds.contains(&highlight) {
                highlights.kinds.push(highlight);
            }
        }
        highlights
    }

    pub(super) fn of(&self, candidate: Candidate) -> Option<Highlight> {
        self.by_candidate.get(&candidate).copied()
    }

    /// An entry for each kind that can be seen.
    pub(super) fn legend(&self) -> impl Iterator<Item = String> {
        let seen =
            self.kinds.iter().filter(|&kind| self.by_candidate.values().any(|it| it == kind));
        seen.map(|Highlight { sign, style, meaning }| format!("{style}{sign}{style:#} {meaning}"))
    }
}

fn of_role(role: Role, technique: Technique) -> (char, Style, &'static str) {
    let is_colouring = technique == Technique::SimpleColoring;
    let (sign, colour, meaning) = match role {
        Role::Cover => ('~', AnsiColor::Blue, "second set"),
        Role::Pivot => ('*', AnsiColor::Magenta, "pivot"),
        Role::Fin => ('#', AnsiColor::Yellow, "fin or extra"),
        Role::On if is_colouring => ('+', AnsiColor::Green, "one colour"),
        Role::Off if is_colouring => ('-', AnsiColor::Yellow, "the other colour"),
        Role::On => ('+', AnsiColor::Green, "true in the chain"),
        Role::Off => ('-', AnsiColor::Yellow, "false in the chain"),
        _ => ('^', AnsiColor::Cyan, "pattern"),
    };
    (sign, colour.on_default(), meaning)
}
