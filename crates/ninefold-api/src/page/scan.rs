//! The puzzles in a picture. The request is a line of JSON, and then the picture's pixels.

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold_scan::{Picture, Scanned};
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::{Answer, bad, json, parse};

/// In pixels.
const STRAIGHTENED_WIDTH: usize = 576;

#[derive(Deserialize)]
struct Request {
    width: usize,
    corners: Option<[[f32; 2]; 4]>,
}

#[derive(Serialize)]
struct Puzzles {
    puzzles: Vec<Puzzle>,
    fault: Option<String>,
}

#[derive(Serialize)]
struct Puzzle {
    game: Game,
    corners: [[f32; 2]; 4],
    picture: String,
}

pub(super) fn scan(body: &[u8]) -> Answer {
    let mut parts = body.splitn(2, |&byte| byte == b'\n');
    let Request { width, corners } = parse(parts.next().unwrap_or_default())?;
    let picture = Picture::new(width, parts.next().unwrap_or_default().into())
        .ok_or_else(|| bad("the pixels must be whole rows, with three bytes for each"))?;
    let found = match corners {
        Some(corners) => picture.scan_within(corners).map(|it| vec![it]),
        None => picture.scan(),
    };
    let puzzle = |it: &Scanned| Puzzle {
        game: Game::new(&it.position, "", it.alphabet).with_doubtful(&it.doubtful),
        corners: it.corners(),
        picture: BASE64_STANDARD.encode(it.straightened(&picture, STRAIGHTENED_WIDTH)),
    };
    let puzzles = found.iter().flatten().map(puzzle).collect();
    json(&Puzzles { puzzles, fault: found.err().map(|it| it.to_string()) })
}
