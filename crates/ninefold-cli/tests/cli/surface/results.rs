//! Each command's JSON keys, CSV headers and exit codes.

use super::{Surface, keys};
use crate::support::*;

/// The next step is an XY-chain, whose picture has links.
pub(super) const CHAIN: &str =
    ".85...927.679284.529457...6541.92..8728...1.99368172546.92...434.3.....28.2.4.6.1";
/// A 6×6 whose boxes are three rows high.
pub(super) const TURNED: &str = "1425362536143614254152635263416341..";
/// [`PUZZLE`] with a 1 in r1c3, where a 4 belongs.
pub(super) const MISTYPED: &str =
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// [`SOLUTION`] with two slips, so that no single edit mends it.
pub(super) const TWO_SLIPS: &str =
    "334678912672195348198342567859761423426853791713924856961537284287419635345286177";
/// A line of HoDoKu's, with an entry and a struck mark.
pub(super) const IN_PLAY: &str = ":0000:x:53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:214::";

/// Each of these is run on every one of [`inputs`].
const READERS: [&str; 16] = [
    "solve",
    "solve --method=tree",
    "count",
    "count --list",
    "check",
    "hint",
    "explain --logic=singles",
    "rate",
    "trace",
    "convert",
    "check --candidates",
    "minlex",
    "dedupe",
    "shuffle --seed=1",
    "minimize",
    // Limited by guesses and not by time, so that the machine's speed does not show.
    "compare --max-guesses=3",
];

pub(super) fn gather(surface: &mut Surface) {
    for command in READERS {
        for (case, input) in inputs() {
            let code = json(surface, command, &input);
            surface.insert(format!("{command} exit {code} for {case}"));
            if matches!(case, "unique" | "named" | "table") {
                csv(surface, command, &input, case);
            }
        }
    }
    let mistaken = format!("--entries={MISTYPED}");
    for command in ["hint", "explain"] {
        let code = json(surface, &format!("{command} {mistaken}"), PUZZLE);
        surface.insert(format!("{command} exit {code} for a mistake"));
    }
    for (command, input) in [
        ("solve --first", PUZZLE),
        ("solve --method=tree --max-guesses=1", HARD),
        ("check", TWO_SLIPS),
        ("check", TURNED),
        ("check", &with_marks(PUZZLE)),
        ("hint --level=2", PUZZLE),
        ("hint --level=3", PUZZLE),
        ("hint --technique=xy-chain", CHAIN),
        ("explain", CHAIN),
        ("rate", SOLUTION),
        ("trace --logic=all", CHAIN),
        ("trace --logic=singles --max-guesses=30", HARD),
        ("trace --logic=singles --max-guesses=30 --method=random", HARD),
        ("convert", IN_PLAY),
        ("convert --box=3x2", TURNED),
        ("solve --box=3x2", TURNED),
        ("generate --seed=1 --box=3x2", ""),
    ] {
        json(surface, command, input);
    }
    for (case, options) in [("unrated", "--size=4"), ("rated", "--difficulty=easy")] {
        json(surface, &format!("generate --seed=1 {options}"), "");
        csv(surface, &format!("generate --seed=1 {options}"), "", case);
    }
}

fn inputs() -> [(&'static str, String); 7] {
    [
        ("unique", PUZZLE.into()),
        ("multiple", TWO_SOLUTIONS.into()),
        ("none", MISTYPED.into()),
        ("invalid", CLASH.into()),
        ("unreadable", lines(&[&PUZZLE[1..], SOLUTION])),
        ("named", format!(r#"{{"name": "Monday", "puzzle": "{PUZZLE}"}}"#)),
        ("table", format!("id,puzzle,solution\n1,{PUZZLE},{SOLUTION}\n2,{PUZZLE},{TWO_SLIPS}\n")),
    ]
}

/// A Sukaku of `puzzle`, in which r1c3 can be only 1 or 2.
pub(super) fn with_marks(puzzle: &str) -> String {
    let marks = |(index, symbol): (usize, char)| -> String {
        let allows = |mark| if index == 2 { mark <= '2' } else { symbol == '.' || symbol == mark };
        ('1'..='9').map(|mark| if allows(mark) { mark } else { '.' }).collect()
    };
    puzzle.chars().enumerate().map(marks).collect()
}

/// Gives the exit code.
fn json(surface: &mut Surface, command: &str, input: &str) -> i32 {
    let arguments = Vec::from_iter(command.split(' ').chain(["--format=json"]));
    let finished = run(&arguments, input);
    for object in finished.json() {
        keys::gather(surface, &format!("{} json $", arguments[0]), &object);
    }
    finished.code.unwrap()
}

/// A command that has no CSV writes nothing.
fn csv(surface: &mut Surface, command: &str, input: &str, case: &str) {
    let arguments = Vec::from_iter(command.split(' ').chain(["--format=csv"]));
    let out = run(&arguments, input).out;
    surface.extend(out.lines().next().map(|header| format!("{command} csv for {case}: {header}")));
}
