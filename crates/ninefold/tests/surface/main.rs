//! Holds the public surface to `surface.txt`, so that a break shows.

mod lines;
mod names;
mod source;

use std::collections::BTreeSet;
use std::{env, fs};

use ninefold::{diagnose, drawing, equivalence, format, generate, logic, search};

use lines::Surface;

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/surface/surface.txt");

#[test]
fn the_surface_is_that_of_the_snapshot() {
    let mut lines = Surface::read().lines;
    lines.extend(names::words().into_iter().chain(names::features()));
    let now = BTreeSet::from_iter(lines.iter().map(String::as_str));
    if env::var_os("UPDATE_SURFACE").is_some_and(|value| value == "1") {
        fs::write(SNAPSHOT, list(&now)).unwrap();
    }
    let snapshot = fs::read_to_string(SNAPSHOT).unwrap();
    let promised = BTreeSet::from_iter(snapshot.lines());
    assert!(
        now == promised,
        "the public surface has changed\n\n\
         Vanished, which breaks users:\n{}\n\
         New, and promised for good once released:\n{}\n\
         To accept this: UPDATE_SURFACE=1 cargo test -p ninefold --test surface",
        list(promised.difference(&now)),
        list(now.difference(&promised)),
    );
}

/// The compiler checks the traits, and the test that no type is left out.
#[test]
fn each_public_type_is_send_and_sync() {
    fn send<T: Send>() {}
    fn send_and_sync<T: Send + Sync>() {}
    macro_rules! checked {
        ($($module:path { $($name:ident)+ })+) => {
            BTreeSet::from([$($({
                use $module as module;
                send_and_sync::<module::$name>();
                stringify!($name)
            }),+),+])
        };
    }
    let mut checked = checked! {
        ninefold {
            Borders Candidate Cell Conflict Count Digit EntryError FillError Grid Interrupt NameError
            Outcome Position Shape ShapeError SimdError Solutions Solver Status Symmetry Unit
            UnitKind ValuesError Breach Doubt Rule RuleError WrongSolution
        }
        diagnose { Checker Diagnosis Fix FixKind TrueCandidates }
        equivalence { Key KeySet Transformation }
        drawing { Drawing Figure Ink }
        format { Alphabet Batch Encoding Family Field Location Options ParseError ReadError Record Row }
        format::write { Frame Item Loss Losses Target }
        generate { ErrorKind GenerateError Generated Generator Variant }
        logic {
            Difficulty Grade Lesson Link Logic Mistake MistakeKind Nudge Picture Rating Role Step Teacher
            Technique
        }
        search { Event EventKind Events Method Search Stats }
    };
    // A reader is of no use without `&mut`, so it need not be `Sync`.
    send::<format::Reader<&[u8]>>();
    checked.insert("Reader");
    let types = Surface::read().types;
    assert_eq!(checked, types.iter().map(String::as_str).collect());
}

fn list(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().flat_map(|line| [line.as_ref().to_owned(), "\n".into()]).collect()
}
