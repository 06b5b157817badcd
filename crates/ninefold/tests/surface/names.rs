//! The parts of the surface that are words: the names of values, and cargo features.

use ninefold::diagnose::FixKind;
use ninefold::format::write::Target;
use ninefold::format::{Alphabet, Family};
use ninefold::logic::{Difficulty, Logic, MistakeKind, Role, Technique};
use ninefold::search::{EventKind, Method};
use ninefold::{Status, Symmetry};

/// An enum that has no list of its values is given one here.
macro_rules! words {
    ($type:ident :: $all:ident) => {
        words!($type, $type::$all)
    };
    ($type:ident: $($variant:ident)+) => {
        words!($type, [$($type::$variant),+])
    };
    ($type:ident, $values:expr) => {
        Vec::from_iter($values.iter().map(|value| {
            format!("name of {}::{value:?}: {}", stringify!($type), value.name())
        }))
    };
}

pub(crate) fn words() -> Vec<String> {
    [
        words!(Alphabet::ALL),
        words!(Difficulty::ALL),
        words!(Family::ALL),
        words!(Logic::LEVELS),
        words!(Method::ALL),
        words!(Symmetry::ALL),
        words!(Target::ALL),
        words!(Technique::ALL),
        words!(EventKind: Deduce Guess DeadEnd Backtrack Restart Solved),
        words!(FixKind: Add Change Move Remove),
        words!(MistakeKind: Clash Wrong StruckOut),
        words!(Role: Base Cover Pivot Fin On Off),
        words!(Status: Unique Solved Multiple NoSolution Invalid Unknown),
    ]
    .concat()
}

/// Each feature, and each other feature that it turns on.
pub(crate) fn features() -> Vec<String> {
    let manifest = include_str!("../../Cargo.toml").lines();
    let table = manifest.skip_while(|&line| line != "[features]").skip(1);
    let table = table.take_while(|line| !line.starts_with('['));
    let mut lines = Vec::new();
    for (feature, list) in table.filter_map(|line| line.split_once(" = ")) {
        lines.push(format!("feature {feature}"));
        let others = list.split('"').skip(1).step_by(2).filter(|it| !it.starts_with("dep:"));
        lines.extend(others.map(|other| format!("feature {feature}: turns on {other}")));
    }
    lines
}
