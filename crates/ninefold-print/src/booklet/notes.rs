//! What the user should know of a booklet.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use ninefold::equivalence::Key;

use super::Booklet;
use crate::font;

const MOST_CHARACTERS_NAMED: usize = 12;
const MOST_REPEATS_NAMED: usize = 10;

impl Booklet {
    /// Sentences about repeated puzzles, and about characters that cannot be printed.
    pub fn notes(&self) -> Vec<String> {
        self.repeats().into_iter().chain(self.lacking()).collect()
    }

    fn repeats(&self) -> Vec<String> {
        let (mut firsts, mut repeats) = (HashMap::new(), Vec::new());
        let mut puzzles = Vec::from_iter(&self.puzzles);
        puzzles.sort_by_key(|(number, _)| number);
        for (number, puzzle) in puzzles {
            match firsts.entry(Key::of(&puzzle.grid)) {
                Entry::Vacant(first) => drop(first.insert((number, &puzzle.grid))),
                Entry::Occupied(first) => {
                    let (earlier, grid) = *first.get();
                    let is = if *grid == puzzle.grid { "the same as" } else { "equivalent to" };
                    repeats.push(format!("Puzzle {number} of the input is {is} puzzle {earlier}."));
                }
            }
        }
        if repeats.len() > MOST_REPEATS_NAMED {
            let more = repeats.drain(MOST_REPEATS_NAMED - 1..).len();
            repeats.push(format!("{more} more are repeats too. `ninefold dedupe` drops them all."));
        }
        repeats
    }

    fn lacking(&self) -> Option<String> {
        let texts = self.puzzles.iter().map(|(_, puzzle)| &puzzle.name).chain([&self.title]);
        let lacking = BTreeSet::from_iter(texts.flat_map(|text| font::lacking(text)));
        let named = lacking.iter().take(MOST_CHARACTERS_NAMED);
        // One that reorders a line would do so to the sentence too.
        let reorders = |it: &char| matches!(it, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let shown =
            |it: &char| if reorders(it) { it.escape_debug().collect() } else { it.to_string() };
        let mut named = Vec::from_iter(named.map(shown));
        if lacking.len() > named.len() {
            named.push(format!("{} more", lacking.len() - named.len()));
        }
        let last = named.pop()?;
        let named =
            if named.is_empty() { last } else { format!("{} and {last}", named.join(", ")) };
        Some(format!("The font lacks {named}, so {} is printed.", font::REPLACEMENT))
    }
}
