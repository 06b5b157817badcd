use super::document::DEEPEST_NESTING;
use crate::format::testing::*;
use crate::{Cell, Digit};

fn game(puzzle: &str) -> String {
    format!("<game data='{}' />", puzzle.replace('.', "0"))
}

fn collection(games: &[&str]) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Set</name>\n{}\n</opensudoku>\n",
        games.join("\n")
    )
}

#[test]
fn reads_a_collection_however_it_is_laid_out() {
    let plain = collection(&[&game(A), &format!("<!-- {} -->", game(SOLVED)), &game(B)]);
    let forms = [
        plain.replace('\n', ""),
        plain.replace('\n', "\r\n").replace('\'', "\""),
        plain.replace(" />", "></game>").replace("Set", "Tom & <![CDATA[<Jerry>]]>"),
        plain.replace("<opensudoku>", "<!DOCTYPE opensudoku SYSTEM 'none.dtd'><opensudoku>"),
        format!("{}\n{}", game(A), game(B)),
        plain,
    ];
    for form in forms {
        assert_eq!(read(&form), [A, B], "{form}");
    }
}

#[test]
fn an_export_keeps_names_entries_and_notes() {
    for (version, marked, bare) in
        [(1, "1,2,", "-"), (2, "3|", "0|"), (3, "3", "0"), (4, "1|2", "0|0"), (5, "3|0|2", "0|0|0")]
    {
        let cell = |(index, symbol)| match (index, symbol) {
            (2, _) => format!("0|{marked}|1|"),
            (3, _) => format!("6|{bare}|1|"),
            (_, '.') => format!("0|{bare}|1|"),
            _ => format!("{symbol}|{bare}|0|"),
        };
        let cells: String = A.chars().enumerate().map(cell).collect();
        let input = format!(
            "<opensudoku version=\"2\"><folder name=\"Mine\">\
             <game state=\"0\" data=\"version: {version}&#10;{cells}\" note=\"R&amp;D\"/>\
             <game data=\"{B}\" note=\"\"/></folder></opensudoku>"
        );
        assert_eq!(read(&input), [A, B]);
        assert_eq!(names(&input), ["R&D", "Mine"]);
        let position = first_batch(&input).records().next().unwrap().position().unwrap();
        assert_eq!(position.grid().get(Cell::new(0, 3)), Digit::new(6));
        assert!(
            position.marks(Cell::new(0, 2)).map(Digit::get).eq([1, 2, 4]),
            "notes strike nothing"
        );
        let batch = first_batch(&input);
        let notes = batch.records().next().unwrap().notes().iter();
        assert!(
            notes
                .map(|it| (it.cell(), it.digit().get()))
                .eq([1, 2].map(|it| (Cell::new(0, 2), it)))
        );
    }
}

#[test]
fn notes_are_the_candidates_only_if_each_blank_has_its_true_digit() {
    let marks_of_r1c3 = |noted: u16| {
        let cell = |(index, symbol)| match (index, symbol) {
            (2, _) => format!("0|{noted}|1|"),
            (_, '.') => "0|511|1|".into(),
            _ => format!("{symbol}|0|0|"),
        };
        let cells: String = A.chars().enumerate().map(cell).collect();
        let position: crate::Position =
            format!("<game data='version: 3 {cells}'/>").parse().unwrap();
        Vec::from_iter(position.marks(Cell::new(0, 2)).map(Digit::get))
    };
    assert_eq!(marks_of_r1c3(0b1001), [1, 4]);
    assert_eq!(marks_of_r1c3(0b0011), [1, 2, 4]);
}

#[test]
fn a_damaged_game_does_not_hide_the_next() {
    let whole = game(A);
    let damaged = [
        &game(&A[1..]),
        &whole[..50],
        "<game/>",
        "<game data='&secret;'/>",
        "<game data='version: 1 5|-|0|'/>",
    ];
    for damaged in damaged {
        assert_eq!(outline(collection(&[&whole, damaged, &game(B)])), [A, "?", B], "{damaged}");
    }
    assert!(read(collection(&[&game(&A[1..])]))[0].starts_with("line 4, "));
}

#[test]
fn what_is_no_whole_collection_fails() {
    let entities = format!("<!DOCTYPE o [<!ENTITY e SYSTEM 'puzzle.txt'>]>{}", game("&e;"));
    let cases = [
        (entities, "declares entities"),
        (
            "<?xml version='1.0'?>\n<svg></svg>".into(),
            "expected <opensudoku>, found the element \"svg\"",
        ),
        ("<!DOCTYPE html>\n<html>".into(), "other XML and HTML are not read"),
        (collection(&[]), "found none"),
        (
            collection(&[&game(A)]).replace("</opensudoku>", ""),
            "ends before its elements are closed",
        ),
        (collection(&[&"<a>".repeat(DEEPEST_NESTING)]), "nest too deeply: the limit is 64"),
    ];
    for (input, cause) in cases {
        let last = read(input).pop().unwrap();
        assert!(last.starts_with("failed") && last.contains(cause), "{last}");
    }
}

#[test]
fn it_streams() {
    assert_eq!(answered(format!("<opensudoku>{}", game(A))), 1);
    let endless_tag = std::io::Read::chain(&b"<opensudoku><game data='"[..], endless(b"1"));
    assert_eq!(
        read_from(endless_tag),
        ["failed: line 1, column 13: this tag is too long: the limit is 1 MiB"]
    );
}
