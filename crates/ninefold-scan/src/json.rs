//! A picture's puzzles as our JSON, which is how the reader takes them.

use serde_json::json;

use crate::{Picture, Scanned};

/// A line for each puzzle in a file. It is a [`Scanner`](ninefold::format::Scanner).
///
/// # Errors
/// Why there is none.
pub fn to_json(file: &[u8]) -> Result<String, String> {
    let puzzles = Picture::decode(file).and_then(|it| it.scan()).map_err(|it| it.to_string())?;
    Ok(puzzles.iter().map(line).collect())
}

fn line(Scanned { position, alphabet, doubtful, .. }: &Scanned) -> String {
    let (puzzle, mut entries) = (position.puzzle(), position.grid().clone());
    let givens = puzzle.shape().cells().filter(|&cell| puzzle.get(cell).is_some());
    givens.for_each(|cell| entries.set(cell, None));
    let object = json!({
        "puzzle": puzzle.to_string(),
        "box": (!puzzle.shape().is_default()).then(|| puzzle.shape().to_string()),
        "alphabet": alphabet.name(),
        "entries": (position.grid().values() != puzzle.values()).then(|| entries.to_string()),
        "doubtful": Vec::from_iter(doubtful.iter().map(ToString::to_string)),
    });
    format!("{object}\n")
}
