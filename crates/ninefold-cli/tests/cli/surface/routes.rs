//! The server's calls: the keys that it reads, and those of each answer.

use serde_json::{Value, json};

use super::results::{CHAIN, IN_PLAY, MISTYPED, TURNED, TWO_SLIPS, with_marks};
use super::{Surface, keys};
use crate::server::{JSON, Server, game};
use crate::support::*;

const REQUEST_KEYS: &str = "game skip number seed paper solutions level method logic format difficulty technique candidates";
const GAME_KEYS: &str = "name box alphabet givens forbidden entries struck notes";

pub(super) fn gather(surface: &mut Surface) {
    let server = Server::start(&[PUZZLE]);
    for (call, request) in calls() {
        let reply = server.call(call, &request);
        surface.insert(format!("server /api/{call} code {}", reply.code));
        if let Ok(answer) = serde_json::from_str(&reply.body) {
            keys::gather(surface, &format!("server /api/{call} $"), &answer);
        }
    }
    for file in [IN_PLAY, &with_marks(BLANK), &PUZZLE[1..]] {
        let reply = server.send("POST /api/read", &[JSON], file.as_bytes());
        keys::gather(surface, "server /api/read $", &serde_json::from_str(&reply.body).unwrap());
    }
    request_keys(surface, &server);
}

/// The server passes over a key that it does not know, and refuses a bad value of one that it does.
fn request_keys(surface: &mut Surface, server: &Server) {
    let bad_value = || json!({ "bad": {} });
    let is_refused = |request| server.call("shape", &request).code == 400;
    assert!(!is_refused(asking(PUZZLE, json!({ "unknown": bad_value() }))));
    for key in REQUEST_KEYS.split(' ') {
        if is_refused(asking(PUZZLE, json!({ key: bad_value() }))) {
            surface.insert(format!("server reads $.{key}"));
        }
    }
    for key in GAME_KEYS.split(' ') {
        if is_refused(changed(PUZZLE, key, bad_value())) {
            surface.insert(format!("server reads $.game.{key}"));
        }
    }
}

fn calls() -> Vec<(&'static str, Value)> {
    let plain = |puzzle| asking(puzzle, json!({}));
    let entered = |grid| changed(PUZZLE, "entries", game(grid)["givens"].take());
    let frame = |puzzle, method: &str, logic: &str, number: u64| {
        asking(puzzle, json!({ "method": method, "logic": logic, "number": number }))
    };
    vec![
        ("input", json!({})),
        ("shape", plain(PUZZLE)),
        ("progress", plain(CLASH)),
        ("solve", plain(PUZZLE)),
        ("solve", plain(CLASH)),
        ("check", plain(SOLUTION)),
        ("check", plain(TWO_SOLUTIONS)),
        ("check", asking(TWO_SOLUTIONS, json!({ "candidates": true }))),
        ("check", plain(CLASH)),
        ("check", plain(TWO_SLIPS)),
        ("check", changed(TURNED, "box", json!("2x3"))),
        ("rate", plain(PUZZLE)),
        ("rate", plain(CLASH)),
        ("mistakes", entered(MISTYPED)),
        ("hint", entered(MISTYPED)),
        ("hint", asking(PUZZLE, json!({ "level": 2 }))),
        ("hint", asking(PUZZLE, json!({ "level": 3 }))),
        ("hint", asking(CHAIN, json!({ "level": 3 }))),
        ("explain", plain(CHAIN)),
        ("explain", entered(MISTYPED)),
        ("compare", asking(TWO_SOLUTIONS, json!({ "logic": "singles" }))),
        ("convert", json!({ "game": entered(MISTYPED)["game"], "format": "line" })),
        ("choices", plain(BLANK)),
        ("generate", changed(&BLANK[..16], "box", json!("2x2"))),
        ("print", plain(CLASH)),
        // A call may stop after any logical step when its time is up, so none has more than one.
        ("frame", frame(PUZZLE, "tree", "singles", 0)),
        ("frame", frame(PUZZLE, "tree", "singles", 1)),
        ("frame", frame(HARD, "backtrack", "none", 100)),
        ("frame", frame(TWO_SOLUTIONS, "backtrack", "none", 100)),
    ]
}

fn asking(puzzle: &str, mut options: Value) -> Value {
    options.as_object_mut().unwrap().entry("game").or_insert_with(|| game(puzzle));
    options
}

/// A request whose game has `value` under `key`.
fn changed(puzzle: &str, key: &str, value: Value) -> Value {
    let mut game = game(puzzle);
    game[key] = value;
    json!({ "game": game })
}
