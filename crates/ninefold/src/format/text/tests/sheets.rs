use super::*;

/// Its first row and its last column are blank.
const EDGES: &str =
    ".........6..195....98....6.8...6....4..8.3...7...2.....6....28....419.......8..7.";

fn sheet(puzzle: &str, blank: &str) -> String {
    each_row(puzzle, |row, _| spread(row, ",").replace('.', blank))
}

fn padding(columns: usize) -> String {
    ",".repeat(columns - 1) + "\n"
}

#[test]
fn any_delimiter_and_blank() {
    for puzzle in [A, EDGES] {
        for blank in ["", " ", "0", "_", "-1", ".", "\"\"", "NaN"] {
            let form = sheet(puzzle, blank);
            assert_all_read(puzzle, [",", ";", "\t", ", "].map(|it| form.replace(',', it)));
        }
    }
    let cells = |write: fn(char) -> String| {
        each_row(A, |row, _| Vec::from_iter(row.chars().map(write)).join(","))
    };
    let float = |cell| if cell == '.' { String::new() } else { format!("{cell}.0") };
    let quoted = |cell| format!("\"{cell}\"").replace('.', "");
    assert_all_read(A, [cells(float), cells(quoted), cells(|it| format!("{}.0", it.max('0')))]);
}

#[test]
fn labels_titles_and_padding() {
    for (puzzle, blank) in [(A, ""), (A, "0"), (EDGES, ""), (EDGES, "0")] {
        let plain = sheet(puzzle, blank);
        let labelled = |first: u8| {
            let rows = plain.lines().zip(first..);
            String::from_iter(rows.map(|(row, label)| format!("{},{row}\n", char::from(label))))
        };
        assert_all_read(
            puzzle,
            [
                format!(",1,2,3,4,5,6,7,8,9\n{}", labelled(b'1')),
                format!(",0,1,2,3,4,5,6,7,8\n{}", labelled(b'0')),
                format!("Row,A,B,C,D,E,F,G,H,I\n{}", labelled(b'1')),
                format!("0,1,2,3,4,5,6,7,8\n{plain}"),
                format!("A,B,C,D,E,F,G,H,I\n{plain}"),
                format!("\"Sudoku, 2024-01-05\",,,,,,,,\n{plain}"),
                labelled(b'A'),
                plain.replace('\n', "\n\n"),
                plain.replace('\n', ",\n"),
            ],
        );
    }
    let (plain, gap) = (sheet(A, ""), padding(9));
    let padded = prefixed(&plain.replace('\n', ",,\n"), ",");
    let spaced = each_row(A, |row, number| {
        let boxes = [0, 3, 6].map(|start| spread(&row[start..start + 3], ",").replace('.', ""));
        boxes.join(",,") + if [3, 6].contains(&number) { "\n,,,,,,,,,," } else { "" }
    });
    let around = format!("Title{0}{0}{padded}{0}", padding(12));
    assert_all_read(
        A,
        [around, spaced, prefixed(&plain, ",,"), plain.replace('\n', &format!("\n{gap}"))],
    );
    assert_eq!(records(format!("{plain}{gap}{}{gap}{plain}", sheet(EDGES, ""))), [A, EDGES, A]);
}

#[test]
fn doubt_and_damage_are_named() {
    let plain = sheet(A, "");
    assert_all_refused([
        (format!("{}{}", sheet(EDGES, ""), padding(9)), "blank row may be its first or its last"),
        (prefixed(&sheet(EDGES, ""), ","), "blank column may be its first or its last"),
        (
            plain.replacen("6,,,1", "6,,1", 1),
            "line 2, column 12: expected 9 cells in this row, found 8",
        ),
        (
            prefixed(&plain.replacen("6,,,1", "6,,1", 1), ","),
            "expected 9 cells in this row, found 8",
        ),
        (plain.replacen("6,,,1", "6,,,10", 1), "line 2, column 5: the digit 10 is too large"),
        (plain.replacen("6,,,1", "6,,,1.5", 1), "line 2, column 6"),
        (plain.replacen("6,,,1", "6,,,one", 1), "line 2, column 5"),
    ]);
}
