//! What a key and its value say of a puzzle's rules: in JSON, a table, a link or a line of text.

use super::names::{self, is_among, is_plain, words};
use super::{Variant, grids};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::format) enum Claim {
    Classic,
    /// The rules are named.
    Named(Variant),
    /// Their clues are listed, perhaps on the lines below.
    Listed(Variant),
}

/// Their values may name a rule and mean something else, as a symmetry or a difficulty does.
const HARMLESS: &str = "source url link origin author date symmetry difficulty level rating grade \
    technique strategy message text status solution answer";

/// Any value but the ordinary rules is another rule.
const RULE_KEYS: &str = "variant variation rule ruleset constraint";

/// The value may be a rule's name.
const KIND_KEYS: &str = "type subtype kind mode category tag game style genre family";

/// The value is a few words about the puzzle.
const PROSE_KEYS: &str = "name title id description comment note instruction prompt";

/// The value is a map or a list of cells. It may be of the ordinary boxes.
const REGION_KEYS: &str = "region zone area";

/// What a key may have beside a rule's name.
const KEY_FILLERS: &str = "is has use with extra sudoku puzzle map sum total cell id line clue \
    board grid list data positive negative pos neg enabled";

/// All that is needed to say that the rules are the ordinary ones.
const ORDINARY: &str = "classic classical standard normal regular vanilla plain ordinary usual \
    traditional basic default original base mini hexadoku easy medium hard expert sudoku rule apply \
    puzzle type name kind true a an the and or of in into to from with so such that each every all \
    no not any must may can cannot should only be is are has have it contain hold appear fill \
    place put complete repeat repeated repetition duplicate without exactly once one nine through \
    digit number row column col box boxes block subgrid sub grid square cell empty blank unique \
    different distinct x by naked hidden single pair triple use for as mark denote represent \
    indicate zero given clue solve solution this these you your guess guessing ok check valid time \
    memory limit";

impl Claim {
    pub(in crate::format) fn is_listed(&self) -> bool {
        matches!(self, Self::Listed(_))
    }

    pub(in crate::format) fn variant(self) -> Option<Variant> {
        match self {
            Self::Classic => None,
            Self::Named(variant) | Self::Listed(variant) => Some(variant),
        }
    }
}

fn ends_in(key: &[String], list: &str) -> bool {
    key.last().is_some_and(|word| is_among(word, list))
}

/// Whether nothing under `key` is a sign of other rules.
pub(in crate::format) fn is_harmless(key: &str) -> bool {
    words(key).iter().any(|word| is_among(word, HARMLESS))
}

/// Whether any value under `key`, other than a map, could be a sign.
pub(in crate::format) fn may_tell_of_rules(key: &str) -> bool {
    of_field(key, "killer sudoku").is_some() || ends_in(&words(key), REGION_KEYS)
}

/// A list's or an object's `value` is its words and numbers, with spaces between.
pub(in crate::format) fn of_field(key: &str, value: &str) -> Option<Claim> {
    if is_plain(key) && is_plain(value) && grids::of_labels(value).is_none() {
        return None;
    }
    let (key_words, value) = (words(key), value.trim_matches([' ', '\t', '"', '\'', ',', ';']));
    if key_words.iter().any(|word| is_among(word, HARMLESS)) {
        return None;
    }
    let listed = rule_of_key(&key_words);
    if listed.is_none() && ends_in(&key_words, RULE_KEYS) {
        return Some(of_rules(value));
    }
    if is_off(value) {
        return None;
    }
    let is_of_regions = ends_in(&key_words, REGION_KEYS);
    if listed.is_none() || listed == Some(Variant::JIGSAW) {
        match grids::of_labels(value) {
            Some(Some(variant)) => return Some(Claim::Listed(variant)),
            Some(None) if listed.is_some() || is_of_regions => return None,
            _ => {}
        }
    }
    match listed {
        Some(variant) => Some(Claim::Listed(variant)),
        None if is_of_regions && words(value).len() >= 16 => Some(Claim::Listed(Variant::JIGSAW)),
        None if ends_in(&key_words, KIND_KEYS) => match names::of_kind(value) {
            None => is_among(&value.to_lowercase(), "classic standard").then_some(Claim::Classic),
            variant => variant.map(Claim::Named),
        },
        None if ends_in(&key_words, PROSE_KEYS) => names::of_name(value).map(Claim::Named),
        None => None,
    }
}

/// The rule whose name the key is, as in `cages`, `isDiagonal` or `anti_knight`.
fn rule_of_key(key: &[String]) -> Option<Variant> {
    let is_filler =
        |word: &&String| is_among(word, KEY_FILLERS) || word.starts_with(char::is_numeric);
    let rest = Vec::from_iter(key.iter().filter(|it| !is_filler(it)).cloned());
    let is_everyday = is_among(&rest.concat(), names::EVERYDAY) && key[0] != "is";
    let whole =
        names::of_word(&key.concat(), true).or_else(|| names::of_word(&rest.concat(), true));
    whole.filter(|_| !is_everyday).or_else(|| names::find(key, false))
}

pub(in crate::format) fn is_off(value: &str) -> bool {
    let value = value.to_lowercase();
    ["", "0", "0.0", "-", "[]", "{}", "n/a"].contains(&value.as_str())
        || is_among(&value, "false no n off none null nil na nan")
}

fn of_rules(value: &str) -> Claim {
    let words = words(value);
    let (numbers, rest): (Vec<_>, Vec<_>) =
        words.iter().partition(|it| it.starts_with(char::is_numeric));
    let lists_cells = numbers.len() > if rest.is_empty() { 1 } else { 24 };
    match names::find(&words, true) {
        _ if is_off(value) => Claim::Classic,
        Some(variant) => Claim::Named(variant),
        None if !lists_cells && rest.iter().all(|word| is_among(word, ORDINARY)) => Claim::Classic,
        None => Claim::Named(Variant::quoting(value)),
    }
}

/// A title, a comment, a `[section]` or a `key: value`.
pub(in crate::format) fn of_line(line: &str) -> Option<Claim> {
    if let Some(variant) = grids::of_cell_list(line) {
        return Some(Claim::Listed(variant));
    }
    if is_plain(line) {
        return None;
    }
    let line = line.trim_matches([' ', '\t', '-', '*', '#', '/']);
    let section = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')).map(|it| (it, ""));
    let field =
        section.or_else(|| line.split_once([':', '='])).filter(|it| !it.1.starts_with("//"));
    let prose = || {
        // What follows is someone's name.
        let words = line.split(' ').take_while(|&word| word != "by");
        let words = words.filter(|word| !word.contains("://"));
        names::of_title(&Vec::from_iter(words).join(" ")).map(Claim::Named)
    };
    let Some((key, value)) = field.filter(|(key, _)| words(key).len() <= 3) else {
        let heads_regions = is_among(&line.to_lowercase(), REGION_KEYS);
        return if heads_regions { Some(Claim::Listed(Variant::JIGSAW)) } else { prose() };
    };
    // `Killer Sudoku: Monday` is a title, and `cages: …` is not.
    let is_title =
        words(key).iter().any(|word| word == "sudoku") && !ends_in(&words(key), RULE_KEYS);
    match value.trim() {
        _ if is_harmless(key) => None,
        _ if is_title => prose().or_else(|| of_field(key, value)),
        "" | "|" | ">" => rule_of_key(&words(key)).map(Claim::Listed).or_else(prose),
        value if is_off(value) => of_field(key, value),
        value => of_field(key, value).or_else(prose),
    }
}

/// The text around a puzzle's cells: a link, or a name and `key=value` pairs.
pub(in crate::format) fn of_line_with_cells(line: &str) -> Option<Variant> {
    if is_plain(line) && !line.contains("shape=") {
        return None;
    }
    let (mut prose, line) = (String::new(), line.replace(": ", ":"));
    for part in line.split([' ', '\t', '?', '&', '#', ',', ';', '"']) {
        let found = match part.split_once("://").ok_or_else(|| part.split_once(['=', ':'])) {
            Ok((_, address)) => {
                names::find(&words(address.split_once('/').unzip().1.unwrap_or("")), true)
            }
            // Only a jigsaw has the number of a shape.
            Err(Some(("shape", number))) if number.parse::<u8>().is_ok() => Some(Variant::JIGSAW),
            Err(Some((key, value))) => of_field(key, value).and_then(Claim::variant),
            Err(None) => {
                prose.extend([part, " "]);
                None
            }
        };
        if found.is_some() {
            return found;
        }
    }
    // A lone `Killer` is a level of difficulty in many collections.
    let is_level = |variant: &Variant| *variant == Variant::KILLER;
    names::of_prose(&prose).or_else(|| names::of_title(&prose).filter(|it| !is_level(it)))
}
