//! Runs each recipe whole, in one folder, and holds its files to what the page says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::{ROOT, examples, run_stage};
use crate::print::pdf_pages;
use crate::support::*;

/// The folder after the recipe whose heading has `word`, and the first command's words.
fn follow(word: &str) -> (Folder, Vec<String>) {
    let page = fs::read_to_string(format!("{ROOT}/docs/recipes.md")).unwrap();
    let recipe = page.split("\n## ").find(|it| it.lines().next().unwrap().contains(word)).unwrap();
    let (folder, mut commands) = (Folder::new(), examples::find(recipe, &[]));
    for command in &commands {
        let words = Vec::from_iter(command.words[1..].iter().map(String::as_str));
        let Finished { code, err, .. } = run_stage(&folder, &words, "", u64::MAX);
        assert_eq!(code, Some((words[0] == "check").into()), "{words:?}: {err}");
        assert!(words[0] != "print" || err.is_empty(), "{err}");
    }
    (folder, commands.remove(0).words)
}

#[test]
fn the_split_is_balanced_and_does_not_leak() {
    let (folder, _) = follow("split");
    let forms =
        |name| BTreeSet::from_iter(folder.run(&["minlex", name]).out.lines().map(String::from));
    assert!(forms("augmented.csv").is_disjoint(&forms("test.csv")));
    assert_eq!(forms("augmented.csv"), forms("train.csv"));
    for (name, each) in [("train.csv", 100), ("test.csv", 20), ("augmented.csv", 400)] {
        let (table, mut counts) = (folder.read(name), BTreeMap::new());
        table
            .lines()
            .skip(1)
            .for_each(|row| *counts.entry(row.rsplit(',').next().unwrap()).or_insert(0) += 1);
        assert_eq!(counts, [("easy", each), ("medium", each), ("hard", each)].into());
        assert_eq!(folder.run(&["solve", name]).code, Some(0), "each solution is right");
    }
}

#[test]
fn the_draft_becomes_symmetric_and_unique() {
    let (folder, words) = follow("draft");
    assert!(folder.read("report.txt").contains("Each is in so many solutions"));
    let keeps = |larger: &str, smaller: &str| {
        smaller.chars().zip(larger.chars()).all(|(a, b)| a == '.' || a == b)
    };
    let [finished, minimal] = ["finished.txt", "minimal.txt"].map(|name| folder.read(name));
    assert!(keeps(&finished, &words[2]) && keeps(&finished, &minimal));
    for puzzle in [finished, minimal] {
        let verdict = object(&["check", puzzle.trim()]);
        assert_eq!([&verdict["status"], &verdict["symmetry"]], ["unique", "rotate180"]);
    }
}

#[test]
fn the_book_points_to_each_solution() {
    let (folder, _) = follow("paperback");
    let pages = pdf_pages(&fs::read(folder.path("book.pdf")).unwrap());
    assert_eq!(pages.len() % 2, 0);
    assert_eq!(pages[0], "Sudoku for theTrain200 puzzles, from easy to expert");
    assert!(
        pages[1].contains("from 1 to 9")
            && pages[1].contains("Easy3Medium28Hard53Expert78Solutions103")
    );
    let pointers = pages.iter().flat_map(|page| page.split("Solution on page ").skip(1));
    let mut count = 0;
    for (number, text) in (1..).zip(pointers) {
        let (page, rest) = text.split_once("Puzzle ").unwrap();
        assert!(
            rest.trim_start_matches(&number.to_string()).starts_with(['E', 'M', 'H']),
            "{rest}"
        );
        let solutions = &pages[page.parse::<usize>().unwrap() - 1];
        let label = format!("Puzzle {number}");
        let has_grid = |rest: &str| rest.trim_end_matches(&page.to_string()).len() == 81;
        assert!(
            solutions.split(&label).skip(1).any(|it| has_grid(it.split("Puzzle").next().unwrap())),
            "{label}"
        );
        count = number;
    }
    assert_eq!(count, 200);
}
