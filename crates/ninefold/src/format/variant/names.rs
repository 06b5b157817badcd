//! The names of other rules, and how to find them among words.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Variant;
use crate::RuleKind::{self, *};

struct Rule {
    variant: Variant,
    /// Spellings that mean nothing else. They are in lower case, with nothing between the words.
    sure: &'static str,
    /// Everyday words, which need a context.
    unsure: &'static str,
}

const fn rule(
    name: &'static str,
    kinds: &'static [RuleKind],
    sure: &'static str,
    unsure: &'static str,
) -> Rule {
    Rule { variant: Variant::named(name, kinds), sure, unsure }
}

static RULES: &[Rule] = &[
    Rule { variant: Variant::KILLER, sure: "cages cagesum sumdoku sumocue", unsure: "killer cage" },
    Rule {
        variant: Variant::JIGSAW,
        sure: "jigsaw jigmap nonomino squiggly regionmap irregularregion",
        unsure: "irregular irrégulier chaos",
    },
    Rule {
        variant: Variant::DIAGONAL,
        sure: "bothdiagonal maindiagonal longdiagonal diagonalsmust",
        unsure: "diagonal diag antidiagonal x",
    },
    Rule { variant: Variant::SAMURAI, sure: "samurai gattai twodoku", unsure: "butterfly" },
    rule("windoku", &[Windoku, ExtraRegion], "windoku", "hyper window nrc"),
    rule("extra regions", &[ExtraRegion], "extraregion centerdot centredot", "asterisk girandola"),
    rule(
        "disjoint groups",
        &[DisjointGroups],
        "disjointgroup disjointset",
        "disjoint offset colour color",
    ),
    rule("anti-knight", &[AntiKnight], "antiknight knightmove knightsmove", "knight"),
    rule("anti-king", &[AntiKing], "antiking kingmove kingsmove", "king"),
    rule(
        "non-consecutive",
        &[NonConsecutive, WhiteDotNegative, WhiteDot],
        "nonconsecutive anticonsecutive",
        "consecutive",
    ),
    rule("thermo", &[Thermo, SlowThermo], "thermo thermometer", ""),
    rule("arrow", &[Arrow, DoubleArrow], "doublearrow", "arrow"),
    rule("kropki", &[WhiteDot, BlackDot], "kropki whitedot blackdot", ""),
    rule("XV", &[X, V, XvNegative], "", "xv"),
    rule(
        "greater-than",
        &[GreaterThan],
        "futoshiki inequalities",
        "greaterthan inequality comparison",
    ),
    rule("odd-even", &[Odd, Even], "oddeven evenodd", "parity oddcell evencell"),
    rule("sums", &[Sum, Cage, RegionSum], "", "sums rowsums colsums columnsums"),
    rule("miracle", &[], "", "miracle"),
    rule("argyle", &[], "", "argyle"),
    rule("sandwich", &[Sandwich], "sandwichsum", "sandwich"),
    rule("skyscraper", &[], "", "skyscraper"),
    rule("little killer", &[LittleKiller], "littlekiller littlekillersum", ""),
    rule("renban", &[Renban], "renban nabner", ""),
    rule("whisper", &[Whisper], "germanwhisper dutchwhisper", "whisper"),
    rule("palindrome", &[Palindrome], "", "palindrome"),
    rule("quadruple", &[Quadruple], "", "quadruple"),
    rule("clone", &[Clone], "", "clone"),
    rule(
        "lines",
        &[Between, RegionSum, Entropic, Modular, Zipper],
        "betweenline regionsumline entropicline modularline zipperline",
        "lockout",
    ),
    rule("KenKen", &[], "kenken kendoku calcudoku mathdoku", ""),
    rule("Str8ts", &[], "str8ts", ""),
];

/// Next to one of these, an everyday word is a rule's name.
const CONTEXTS: &str = "sudokus sudoku variant constraints constraint rules rule";

/// What a title may have beside a rule's name, and still be only that name.
const FILLERS: &str = "sudoku puzzle grid daily no nr easy medium hard expert a the";

/// Alone, these are likelier a coordinate, a look or a technique than a rule.
pub(super) const EVERYDAY: &str = "x color colour offset window skyscraper quadruple parity";

/// No rule's name is further into a text.
const LONGEST_TEXT: usize = 4 << 10;

/// Each spelling's rule, and whether it is sure.
static SPELLINGS: LazyLock<HashMap<&str, (&Rule, bool)>> = LazyLock::new(|| {
    let spelt = |rule: &'static Rule| {
        let each = move |list: &'static str, is_sure| {
            list.split_whitespace().map(move |it| (it, (rule, is_sure)))
        };
        each(rule.sure, true).chain(each(rule.unsure, false))
    };
    RULES.iter().flat_map(spelt).collect()
});

/// A bit for the [`stem`] of each word that may be about rules.
static STEMS: LazyLock<[u64; 512]> = LazyLock::new(|| {
    let others =
        [CONTEXTS, "classic standard region zone area"].into_iter().flat_map(|it| it.split(' '));
    let mut stems = [0; 512];
    for stem in SPELLINGS.keys().copied().chain(others).map(|word| stem(word.as_bytes())) {
        stems[stem / 64] |= 1 << (stem % 64);
    }
    stems
});

/// The first three letters, in either case, as a number.
fn stem(word: &[u8]) -> usize {
    let letters = word.iter().take(3).take_while(|it| it.is_ascii_alphabetic());
    letters.fold(0, |stem, letter| stem << 5 | usize::from(letter & 31))
}

/// Whether no word of `text` can be about rules. Data sets have millions of names and fields, and
/// this spares nearly all of them being cut into words.
pub(in crate::format) fn is_plain(text: &str) -> bool {
    let (stems, mut rest) = (&*STEMS, text.as_bytes());
    while let Some(gap) = first_letter(rest) {
        let is_in_word = gap > 0 && rest[gap - 1].is_ascii_digit();
        rest = &rest[gap..];
        let stem = stem(rest);
        if !is_in_word && stems[stem / 64] >> (stem % 64) & 1 == 1 {
            return false;
        }
        // A capital after a small letter starts a word.
        let capitals = rest.iter().take_while(|it| it.is_ascii_uppercase()).count();
        let small = rest[capitals..].iter().take_while(|it| it.is_ascii_lowercase()).count();
        rest = &rest[capitals + small..];
    }
    true
}

fn first_letter(text: &[u8]) -> Option<usize> {
    let has_none = |chunk: &&[u8; 16]| chunk.iter().fold(true, |all, it| all & (*it < b'A'));
    let start = 16 * text.as_chunks().0.iter().take_while(has_none).count();
    Some(start + text[start..].iter().position(u8::is_ascii_alphabetic)?)
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it == word || word.strip_suffix('s') == Some(it))
}

/// The words of `text` in lower case. A capital after a small letter starts a word.
pub(super) fn words(text: &str) -> Vec<String> {
    let is_joined = |a: &u8, b: &u8| {
        let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
        is_inside(a) && is_inside(b) && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_TEXT)];
    let chunks = bytes.chunk_by(is_joined);
    let words = chunks.filter(|it| it[0].is_ascii_alphanumeric() || !it[0].is_ascii());
    words.map(|word| String::from_utf8_lossy(word).to_lowercase()).collect()
}

/// A rule that `text` surely names, whatever else it is about.
pub(in crate::format) fn of_prose(text: &str) -> Option<Variant> {
    if is_plain(text) { None } else { find(&words(text), false) }
}

/// A rule that a puzzle's name gives. A lone `Killer` is a level of difficulty in many collections,
/// and a `Butterfly` is a pattern of clues.
pub(in crate::format) fn of_name(text: &str) -> Option<Variant> {
    if is_plain(text) {
        return None;
    }
    let words = words(text);
    let is_series = |it: &Variant| *it == Variant::KILLER && words.len() > 1;
    find(&words, false).or_else(|| of_title(text).filter(is_series))
}

/// A rule that a title names, or consists of.
pub(super) fn of_title(text: &str) -> Option<Variant> {
    let words = words(text);
    let is_filler = |word: &&String| is_among(word, FILLERS) || word.starts_with(char::is_numeric);
    let rest = String::from_iter(words.iter().filter(|it| !is_filler(it)).map(String::as_str));
    find(&words, false).or_else(|| of_word(&rest, true).filter(|_| !is_among(&rest, EVERYDAY)))
}

/// A rule that the value of a key such as `type` or `tags` names.
pub(super) fn of_kind(text: &str) -> Option<Variant> {
    let mut words = words(text);
    find(&words, false).or_else(|| {
        words.retain(|word| word == "x" || !is_among(word, EVERYDAY));
        find(&words, true)
    })
}

/// A rule that `words` name. They are `about_rules` if they could not well mean anything else.
pub(super) fn find(words: &[String], about_rules: bool) -> Option<Variant> {
    let is_of_symmetry = words.iter().any(|word| word.starts_with("symmetr"));
    let named_at = |start: usize| {
        (1..=3).rev().find_map(|length| {
            let phrase = words.get(start..start + length)?;
            // As in `X-Wing`, `9 x 9` and `x for blank`.
            let is_other_x = phrase[length - 1] == "x"
                && words.get(start + length).is_some_and(|next| {
                    is_among(next, "wing chain cycle is for as mark mean blank empty")
                        || about_rules && length == 1 && next.starts_with(char::is_numeric)
                });
            of_word(&phrase.concat(), about_rules).filter(|_| !is_other_x)
        })
    };
    let found = (0..words.len()).filter_map(named_at);
    // `--rules` can supply a rule of the whole grid, which must not hide the name of another.
    let is_of_whole_grid = |it: &Variant| it.kinds.first().is_some_and(|kind| kind.is_whole_grid());
    found.filter(|it| !(is_of_symmetry && *it == Variant::DIAGONAL)).min_by_key(is_of_whole_grid)
}

/// The rule whose name is all of `word`, give or take a context and a number.
pub(super) fn of_word(word: &str, about_rules: bool) -> Option<Variant> {
    let word =
        Some(word.trim_end_matches(char::is_numeric)).filter(|it| it.len() > 4).unwrap_or(word);
    let mut contexts = CONTEXTS.split(' ');
    let bare = contexts.find_map(|it| word.strip_suffix(it).or_else(|| word.strip_prefix(it)));
    let (name, has_context) = (bare.unwrap_or(word), about_rules || bare.is_some());
    let &(rule, is_sure) =
        SPELLINGS.get(name).or_else(|| SPELLINGS.get(name.strip_suffix('s')?))?;
    (is_sure || has_context).then(|| rule.variant.to_owned())
}
