//! Holds all that the command promises to a snapshot, one line an item, so that a break shows.

mod flags;
mod keys;
mod results;
mod routes;

use std::collections::BTreeSet;
use std::{env, fs};

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/surface.txt");

type Surface = BTreeSet<String>;

#[test]
fn the_surface_is_as_promised() {
    let mut found = Surface::new();
    flags::gather(&mut found);
    results::gather(&mut found);
    routes::gather(&mut found);
    if env::var_os("UPDATE_SURFACE").is_some_and(|value| value == "1") {
        fs::write(SNAPSHOT, listed(&found)).unwrap();
    }
    let promised = fs::read_to_string(SNAPSHOT).unwrap().lines().map(String::from).collect();
    assert!(
        found == promised,
        "The command's surface has changed.\n\n\
         Vanished, which breaks a promise:\n{}\n\
         New, and promised from the next release on:\n{}\n\
         To accept them: UPDATE_SURFACE=1 cargo test -p ninefold-cli --test cli surface",
        listed(Surface::difference(&promised, &found)),
        listed(found.difference(&promised)),
    );
}

fn listed<'a>(items: impl IntoIterator<Item = &'a String>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}
