//! Runs the commands that the README and the pages under `docs/` show.

mod examples;
mod recipes;

use std::path::{Path, PathBuf};
use std::{fs, mem};

use crate::server::Server;
use crate::support::*;
use examples::Example;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const PHOTO: &[u8] = include_bytes!("../../../../../docs/images/photo.jpg");
const WORKBOOK: &[u8] = include_bytes!("../../data/one-sheet.xlsx");

/// Backtracking takes 69 million guesses on the page's own grid.
const STAND_INS: [(&str, &str); 1] = [("ANTI", PUZZLE)];
const MOST_GENERATED: u64 = 2;

#[test]
fn every_documented_command_works() {
    let (mut failures, mut commands, mut outputs) = (Vec::new(), 0, 0);
    for page in pages() {
        let text = fs::read_to_string(Path::new(ROOT).join(&page)).unwrap();
        for example in examples::find(&text, &STAND_INS) {
            *(if example.shown.is_some() { &mut outputs } else { &mut commands }) += 1;
            if let Err(fault) = check(&example) {
                failures.push(format!("{}:{}: {fault}", page.display(), example.line));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(commands >= 20 && outputs >= 40, "found only {commands} bare, {outputs} with output");
}

fn pages() -> Vec<PathBuf> {
    let files = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let paths = files.map(|file| Path::new("docs").join(file.unwrap().file_name()));
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.filter(|path| !path.ends_with("recipes.md")).chain(["README.md".into()]).collect()
}

/// The files that examples name.
fn folder() -> Folder {
    Folder::new()
        .with("puzzle.txt", lines(&rows(PUZZLE)))
        .with("killer.txt", crate::variants::KILLER)
        .with("photo.jpg", PHOTO)
        .with("draft.txt", TWO_SOLUTIONS)
        .with("pattern.txt", lines(&rows(&PUZZLE.replace(char::is_numeric, "x"))))
        .with("mine.txt", format!("..4{}", &BLANK[3..]))
        .with("puzzles.txt", lines(&[PUZZLE, X_WING]))
        .with("forum-post.txt", format!("Stuck on this one\n\n{}", lines(&rows(X_WING))))
        .with("data.csv", format!("id,puzzle,solution\n1,{PUZZLE},{SOLUTION}\n"))
        .with("book.xlsx", WORKBOOK)
        .with("puzzles.xlsx", WORKBOOK)
}

/// A pipeline is followed as far as it is ours: another program may not be installed.
fn check(example: &Example) -> Result<(), String> {
    let words = Vec::from_iter(example.words.iter().map(String::as_str));
    let (folder, mut piped, mut messages) = (folder(), String::new(), String::new());
    for stage in words.split(|&word| word == "|") {
        let ["ninefold", arguments @ ..] = stage else { return Ok(()) };
        let Finished { code, out, err } = run_stage(&folder, arguments, &piped, MOST_GENERATED);
        // An example that shows a verdict such as `none` shows why its code is 1.
        if !matches!((code, &example.shown), (Some(0), _) | (Some(1), Some(_))) {
            return Err(format!("exit code {code:?}: {err}"));
        }
        piped = out;
        messages += &err;
    }
    match &example.shown {
        // A page may leave the messages out.
        Some(shown) if *shown != piped && *shown != format!("{piped}{messages}") => {
            Err(format!("the page shows\n{shown}but the command writes\n{piped}{messages}"))
        }
        _ => Ok(()),
    }
}

fn run_stage(folder: &Folder, arguments: &[&str], piped: &str, most_generated: u64) -> Finished {
    let mut arguments = arguments.to_vec();
    let source = take_value(&mut arguments, "<");
    let target = take_value(&mut arguments, ">");
    if arguments[0] == "gui" {
        return serve(folder, arguments);
    }
    let count = take_value(&mut arguments, "-n").map(|count| count.parse::<u64>().unwrap());
    let count = count.map(|count| format!("-n{}", count.min(most_generated)));
    arguments.extend(count.as_deref());
    if arguments[0] == "generate" && !arguments.iter().any(|word| word.starts_with("--seed")) {
        // So that the work is the same each time.
        arguments.push("--seed=1");
    }
    let input = source.map_or_else(|| piped.into(), |name| fs::read(folder.path(name)).unwrap());
    let mut command = assert_cmd::Command::from_std(folder.command(&arguments));
    let mut output = command.timeout(PATIENCE).write_stdin(input).output().unwrap();
    if let Some(name) = target {
        fs::write(folder.path(name), mem::take(&mut output.stdout)).unwrap();
    }
    output.into()
}

fn serve(folder: &Folder, mut arguments: Vec<&str>) -> Finished {
    take_value(&mut arguments, "--port");
    arguments.retain(|&word| word != "--no-open");
    arguments.extend(["--no-open", "--port", "0"]);
    let server = Server::of(folder.command(&arguments));
    Finished { code: Some(0), out: format!("http://{}/\n", server.host), err: String::new() }
}

/// Removes `name` and the word after it, and gives that word.
fn take_value<'a>(words: &mut Vec<&'a str>, name: &str) -> Option<&'a str> {
    let place = words.iter().position(|&word| word == name)?;
    words.drain(place..place + 2).next_back()
}
