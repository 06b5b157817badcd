//! Links of SudokuPad and f-puzzles, and what they hold by itself.

use super::{Draft, Fault, parameter, unescaped};
use crate::{Grid, RuleKind, Shape};

const HOSTS: [&str; 2] = ["sudokupad.app/", "crackingthecryptic.com/"];

/// How `{"`, or `{` and a small letter, begins when it is packed.
const PACKED_START: &str = "N4";

/// So long an id is no name.
const SHORTEST_PAYLOAD: usize = 32;

#[derive(Clone, Copy)]
enum Content {
    Fpuzzles,
    Scl,
}

/// `rest` is the line from `word` on, since a `+` in a link often becomes a space.
pub(super) fn read(word: &str, rest: &str) -> Option<Result<Draft, Fault>> {
    let from = |part: &str| &rest[part.as_ptr().addr() - word.as_ptr().addr()..];
    let is_link = word.contains('/');
    if let Some(payload) = parameter(word, "load").filter(|it| it.starts_with(PACKED_START)) {
        return Some(unpack(Content::Fpuzzles, from(payload)));
    }
    if is_link && word.contains("sudokumaker.app") {
        return Some(Err(Fault::new(
            "Sudoku Maker's links are not read; export to SudokuPad from it",
        )));
    }
    let path = HOSTS.iter().find_map(|host| Some(word.split_once(host).filter(|_| is_link)?.1));
    let path = path.map(|path| path.strip_prefix("sudoku/").unwrap_or(path));
    let named = parameter(word, "puzzleid").or(path);
    let id = named.unwrap_or(word);
    let prefixes = [
        ("fpuzzles", Content::Fpuzzles),
        ("fpuz", Content::Fpuzzles),
        ("scl", Content::Scl),
        ("ctc", Content::Scl),
        ("", Content::Fpuzzles),
    ];
    let found = prefixes.iter().find_map(|&(prefix, content)| {
        let payload = id.strip_prefix(prefix).filter(|it| it.starts_with(PACKED_START))?;
        let is_sure = !prefix.is_empty() || payload.starts_with("N4I");
        (is_sure && from(payload).len() >= SHORTEST_PAYLOAD).then(|| unpack(content, from(payload)))
    });
    let is_short = named.is_some_and(|id| !id.is_empty()) || word.contains("f-puzzles.com/?id=");
    found.or_else(|| compact(id.strip_prefix("scf")?, named.is_some())).or_else(|| {
        is_short.then(|| {
            Err(Fault::new(
                "this short link holds no puzzle, and needs the network; open it, and copy its long \
                 form, which has fpuz or scl in it",
            ))
        })
    })
}

#[cfg(feature = "json")]
fn unpack(content: Content, payload: &str) -> Result<Draft, Fault> {
    let text = super::packed::unpack(&unescaped(payload))?;
    let damaged = |error| Fault::new(format!("this link is damaged: {error}"));
    match content {
        Content::Fpuzzles => super::fpuzzles::read(&serde_json::from_str(&text).map_err(damaged)?),
        Content::Scl => {
            super::scl::read(&serde_json::from_str(&super::scl::expanded(&text)).map_err(damaged)?)
        }
    }
}

#[cfg(not(feature = "json"))]
fn unpack(_: Content, _: &str) -> Result<Draft, Fault> {
    Err(Fault::new(crate::format::error::Refusal::NoFeature { what: "this link", feature: "json" }))
}

/// `scf`: each character is a digit and up to five blanks after it. Then may come `*`, `x` for the
/// diagonals, `w` for windoku, and `t` or `a` and a title or an author that ends at `*`.
fn compact(id: &str, is_in_link: bool) -> Option<Result<Draft, Fault>> {
    let id = unescaped(id.split(['?', '&', '#']).next()?);
    let (mut values, mut rest) = (Vec::new(), &*id);
    while values.len() < 81 && !rest.starts_with('*') {
        let code = match *rest.as_bytes().first()? {
            byte @ b'0'..=b'9' => byte - b'0',
            byte @ b'A'..=b'Z' => byte - b'A' + 10,
            byte @ b'a'..=b'x' => byte - b'a' + 36,
            _ => return None,
        };
        values.push(code % 10);
        values.extend(std::iter::repeat_n(0, usize::from(code / 10)));
        rest = &rest[1..];
    }
    if values.len() != 81 && !is_in_link {
        return None;
    }
    values.resize(81, 0);
    let mut draft = Draft::of(Grid::from_sound_values(Shape::CLASSIC, &values));
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        match letter {
            '*' => {}
            'x' => draft.switch_on(RuleKind::Diagonal),
            'w' => draft.switch_on(RuleKind::Windoku),
            't' | 'a' => {
                let end = rest.replace("**", "  ").find('*').unwrap_or(rest.len());
                draft.name = (letter == 't').then(|| rest[..end].replace("**", "*")).or(draft.name);
                rest = &rest[end..];
            }
            _ => return is_in_link.then(|| Err(Fault::unknown_rule(&letter.to_string()))),
        }
    }
    Some(Ok(draft))
}
