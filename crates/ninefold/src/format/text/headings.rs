//! What the titles and comments so far say of the grids that follow: that they have other rules,
//! are solutions, or are no puzzles at all.

use super::chars::Chars;
use crate::format::variant::{self, Claim};
use crate::format::{Location, ParseError, keys};

const MOST_SIGNS: usize = 16;

/// A line of words.
pub(super) struct Heading {
    /// Other rules, as the error that they make of a record; `Ok` for the ordinary ones.
    pub(super) rules: Option<Result<(), ParseError>>,
    /// It is `key: value` or a `[section]`, which may as well follow its grid.
    pub(super) is_field: bool,
    /// The clues of other rules follow.
    has_clues: bool,
    pub(super) is_solution: bool,
    /// The name of a `[section]`, in lower case.
    section: Option<String>,
}

#[derive(Default)]
pub(super) struct Headings {
    sign: Option<Sign>,
    /// How many have come since the last record.
    count: usize,
    /// No gap has come since the last record.
    abuts: bool,
    /// Whether the ordinary rules were named above the last record, and since it.
    was_classic: bool,
    is_classic: bool,
    /// What cannot be read is the clues of other rules, and no record of its own.
    pub(super) in_clues: bool,
    pub(super) in_solutions: bool,
    /// There was a `[Puzzle]`, so other sections are about it.
    has_sections: bool,
    pub(super) in_other_section: bool,
    /// In a YAML list, the sign that stands above it.
    above_list: Option<Option<Sign>>,
    item_has_record: bool,
}

/// The signs of other rules that hold just now.
#[derive(Clone)]
struct Sign {
    errors: Vec<ParseError>,
    /// The headings between it and its first record. It lasts until a record has more than that
    /// above it: a title of a collection outlasts the titles of its puzzles.
    depth: usize,
    is_used: bool,
    ends_at_gap: bool,
}

impl Heading {
    pub(super) fn of(chars: &Chars) -> Self {
        const MOST_WORDS_IN_A_LABEL: usize = 8;
        let line = chars.plain();
        let (claim, at) = (variant::of_line(&line), chars.locate(chars.indent()));
        let section = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let is_label = !line.ends_with('.') && line.split(' ').count() <= MOST_WORDS_IN_A_LABEL;
        Self {
            has_clues: claim.as_ref().is_some_and(Claim::is_listed),
            rules: claim.map(|it| it.variant().map_or(Ok(()), |variant| Err(variant.at(at)))),
            is_field: section.is_some() || line.contains([':', '=']),
            is_solution: is_label && keys::is_solution(&line),
            section: section.map(str::to_lowercase),
        }
    }

    /// A name is its author's choice, so only the surest words in it count.
    pub(super) fn of_name(name: &str, at: Location) -> Self {
        let rules = variant::of_name(name).map(|variant| Err(variant.at(at)));
        Self { rules, is_field: false, has_clues: false, is_solution: false, section: None }
    }

    pub(super) fn is_sign(&self) -> bool {
        matches!(self.rules, Some(Err(_)))
    }

    pub(super) fn lists_clues(&self) -> bool {
        self.has_clues
    }
}

impl Headings {
    /// Whether a puzzle that came now would be taken as it is.
    pub(super) fn are_plain(&self) -> bool {
        self.sign.is_none() && !(self.in_solutions || self.in_other_section)
    }

    /// Whether the rows above `heading` must be judged before it is noted.
    pub(super) fn change_with(&self, heading: &Heading) -> bool {
        self.sign.is_some() || heading.is_sign() || heading.is_solution || heading.section.is_some()
    }

    /// Returns the error for the record above, if `heading` shows that it has other rules.
    pub(super) fn note(&mut self, heading: Heading, has_record_above: bool) -> Option<ParseError> {
        self.count += 1;
        self.in_solutions |= heading.is_solution;
        if let Some(section) = &heading.section {
            let is_puzzle = section.starts_with("puzzle");
            let is_marks = ["marks", "candidates", "notes"].iter().any(|it| section.ends_with(it));
            self.in_other_section = has_record_above
                && (self.has_sections || is_marks)
                && !is_puzzle
                && section != "state";
            self.has_sections |= is_puzzle;
        }
        match (heading.rules, &mut self.sign) {
            (Some(Ok(())), _) => (self.sign, self.is_classic) = (None, true),
            (Some(Err(error)), earlier) => {
                let follows = heading.has_clues || heading.is_field && self.abuts;
                let is_used = has_record_above && follows && !self.was_classic;
                let ends_at_gap = is_used && self.abuts;
                // A puzzle may have one rule by its book's title, and another by its own.
                let holds = |it: &Sign| !it.is_used || is_used || self.count <= it.depth;
                let Sign { mut errors, depth, ends_at_gap, .. } = match earlier.take().filter(holds)
                {
                    Some(sign) => Sign { depth: sign.depth + usize::from(!sign.is_used), ..sign },
                    None => Sign { errors: Vec::new(), depth: 0, is_used, ends_at_gap },
                };
                errors.retain(|it| it.variant() != error.variant());
                errors.truncate(MOST_SIGNS);
                errors.push(error.clone());
                self.sign = Some(Sign { errors, depth, is_used, ends_at_gap });
                self.in_clues |= heading.has_clues;
                return is_used.then_some(error);
            }
            (None, Some(sign)) if !sign.is_used => sign.depth += 1,
            (None, Some(sign)) if self.count > sign.depth && !heading.is_solution => {
                self.sign = None
            }
            (None, _) => {}
        }
        None
    }

    /// Whether a heading has come since the last record.
    pub(super) fn has_title(&self) -> bool {
        self.count > 0
    }

    /// A map has been joined to the last record, and so were the headings between the two.
    pub(super) fn note_map(&mut self) {
        if self.in_clues {
            self.sign.take_if(|sign| sign.errors.len() == 1);
        }
        (self.count, self.in_clues, self.in_other_section) = (0, false, false);
    }

    /// An item of a YAML list begins. Returns whether the last one was a puzzle, whose signs end
    /// with it. A list that begins right below a puzzle is about that puzzle.
    pub(super) fn note_item(&mut self) -> bool {
        let was_puzzle = std::mem::take(&mut self.item_has_record) && self.above_list.is_some();
        let above = self.above_list.get_or_insert_with(|| self.sign.clone());
        if was_puzzle {
            (self.sign, self.was_classic) = (above.clone(), false);
        }
        was_puzzle
    }

    pub(super) fn note_gap(&mut self) {
        self.abuts = false;
        self.sign.take_if(|sign| sign.ends_at_gap);
    }

    /// Returns the signs that are of the record.
    pub(super) fn note_record(&mut self) -> Vec<ParseError> {
        (self.count, self.abuts, self.in_clues, self.item_has_record) = (0, true, false, true);
        self.was_classic = std::mem::take(&mut self.is_classic);
        let Some(sign) = &mut self.sign else { return Vec::new() };
        sign.is_used = true;
        sign.errors.clone()
    }

    /// The signs that no record has followed yet.
    pub(super) fn unused_signs(&self) -> &[ParseError] {
        self.sign.as_ref().filter(|sign| !sign.is_used).map_or(&[], |sign| &sign.errors)
    }
}
