mod games;
mod round_trip;

use super::{Item, Loss, Target};
use crate::puzzle::samples::{WIKIPEDIA, grid};
use crate::{Candidate, Cell, Digit, Grid, Position, Shape, Status, solve};

fn written(target: Target, item: Item) -> (String, Vec<Loss>) {
    let (text, losses) = target.document([item]);
    (text, losses.iter().collect())
}

fn mark(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row - 1, column - 1), Digit::new(digit).unwrap())
}

fn small() -> Grid {
    let values = [1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    Grid::from_sound_values(Shape::new(2, 2).unwrap(), &values)
}

#[test]
fn each_target_has_its_form() {
    let text = |target| written(target, Item::new(&small())).0;
    assert_eq!(text(Target::Line), "1.....2.........\n");
    assert_eq!(text(Target::Sdk), "1...\n..2.\n....\n....\n");
    assert_eq!(text(Target::Csv), "puzzle,name\n1.....2.........,\n");
    assert!(text(Target::Grid).starts_with("+-----+-----+\n| 1 . | . . |\n| . . | 2 . |\n+--"));
    assert!(text(Target::LeetCode).starts_with(r#"[["1",".",".","."],[".",".","2","."],["#));
    assert!(text(Target::PencilMarks).contains("| 1   234  | 34  34   |\n| 34  34   | 2   134  |"));
    let (xml, _) = written(Target::OpenSudoku, Item::new(&grid(WIKIPEDIA)));
    assert!(xml.contains(&format!("<game data=\"{}\" />", WIKIPEDIA.replace('.', "0"))));
}

#[test]
fn only_what_is_there_can_be_lost() {
    let mut puzzle = small();
    puzzle.forbid(mark(1, 2, 1));
    let mut position = Position::new(&puzzle);
    let lost = |position: &Position| written(Target::Line, Item::in_play(position).name("")).1;
    assert_eq!(lost(&position), []);
    position.enter(mark(1, 2, 2)).unwrap();
    assert_eq!(lost(&position), [Loss::Entries]);
    position.strike(mark(4, 4, 4));
    assert_eq!(lost(&position), [Loss::Entries, Loss::Marks]);
    puzzle.forbid(mark(1, 2, 2));
    assert_eq!(lost(&Position::new(&puzzle)), [Loss::Candidates]);
    let turned = Grid::empty(Shape::new(3, 2).unwrap());
    assert_eq!(written(Target::Sdk, Item::new(&turned)).1, [Loss::Boxes]);
    for target in [Target::Line, Target::Grid, Target::Csv, Target::PencilMarks, Target::Sukaku] {
        let (text, lost) = written(target, Item::new(&turned));
        let text = format!(
            "{}{text}",
            if text.starts_with(target.header()) { "" } else { target.header() }
        );
        assert_eq!((text.parse().as_ref(), lost), (Ok(&turned), vec![]), "{text}");
    }
}

#[test]
fn names_stay_text() {
    let puzzle = grid(WIKIPEDIA);
    for name in games::awkward_names() {
        for &target in Target::ALL {
            let (text, _) = written(target, Item::new(&puzzle).name(&name));
            let is_raw = |it: char| it != '\n' && it.is_control() || it == '\u{202e}';
            assert!(!text.contains(is_raw), "{text:?}");
            let bare = written(target, Item::new(&puzzle).name("x")).0;
            assert_eq!(text.lines().count(), bare.lines().count(), "{text:?}");
        }
    }
    let named = |target, name| written(target, Item::new(&puzzle).name(name));
    let (csv, lost) = named(Target::Csv, "=A1&\"x\"");
    assert!(csv.ends_with(",\"'=A1&\"\"x\"\"\"\n") && lost == [Loss::Spelling], "{csv}");
    let (xml, lost) = named(Target::OpenSudoku, "<a>&\"\n\0");
    assert!(xml.contains("\"&lt;a&gt;&amp;&quot;&#10;\u{fffd}\"") && lost == [Loss::Spelling]);
}

#[test]
fn a_mistake_does_not_become_part_of_the_puzzle() {
    let start = Position::new(&grid(WIKIPEDIA));
    let marks = |position: &Position| written(Target::PencilMarks, Item::in_play(position));
    let (mut right, mut wrong) = (start.clone(), start.clone());
    right.strike(mark(1, 3, 1));
    wrong.strike(mark(1, 3, 4));
    assert!(marks(&start).0.contains(" 124 ") && marks(&right).0 != marks(&start).0);
    assert_eq!(marks(&right).1, [Loss::Blanks]);
    assert_eq!(marks(&wrong), (marks(&start).0, vec![Loss::Blanks, Loss::Marks]));
}

#[test]
fn a_cell_with_no_candidate_gets_none_back() {
    let mut puzzle = small();
    (2..=4).for_each(|digit| puzzle.forbid(mark(1, 3, digit)));
    let (text, lost) = written(Target::PencilMarks, Item::new(&puzzle));
    assert_eq!((solve(&grid(&text)).status(), lost), (Status::NoSolution, vec![]));
    (1..=4).for_each(|digit| puzzle.forbid(mark(4, 4, digit)));
    assert_eq!(written(Target::PencilMarks, Item::new(&puzzle)).1, [Loss::Candidates]);
}

#[test]
fn a_lone_candidate_that_is_shown_reads_back_as_a_blank() {
    let puzzle = grid(WIKIPEDIA);
    let (text, lost) = written(Target::PencilMarks, Item::new(&puzzle).as_shown());
    assert!(text.contains(" 5? ") && lost.is_empty(), "{text}");
    assert_eq!(grid(&text).givens(), puzzle);
}
