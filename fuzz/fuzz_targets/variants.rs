//! Any text as a variant: as it is, and packed into each kind of link.

#![no_main]

use std::time::Duration;

use ninefold::format::write::{Item, Loss, Target};
use ninefold::{Grid, Solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Changes to a packed link would only break its packing.
    let link = |start| format!("{start}{}", lz_str::compress_to_base64(text));
    let text = match text.len() % 4 {
        0 => link("https://sudokupad.app/scl"),
        1 => link("https://f-puzzles.com/?load="),
        _ => text.into(),
    };
    let Some(puzzle) = text.parse::<Grid>().ok().filter(Grid::is_variant) else { return };
    let outcome = Solver::new().timeout(Duration::from_millis(20)).solve(&puzzle);
    for target in [Target::Json, Target::Iss, Target::SudokuPad] {
        let (written, losses) = target.document([Item::new(&puzzle)]);
        if !losses.contains(Loss::Rules) {
            let back: Grid = written.parse().unwrap_or_else(|error| panic!("{written}: {error}"));
            let solution =
                outcome.solution().map(|it| Grid::from_values(back.shape(), it.values()).unwrap());
            assert!(solution.is_none_or(|it| back.verify(&it).is_ok()), "{written}");
        }
    }
});
