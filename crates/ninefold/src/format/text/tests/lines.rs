use super::*;

const SOLO: &str = "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";

#[test]
fn any_sign_may_be_the_blank() {
    let signs = ["0", "*", "_", "x", "X", "-", "?", "o", "·"];
    assert_all_read(A, signs.map(|sign| A.replace('.', sign)));
    assert_all_read(A, signs.map(|sign| spread(&A.replace('.', sign), " ")));
    assert_all_read(A, signs.map(|sign| nine_rows(A).replace('.', sign)));
}

#[test]
fn what_stands_beside_the_cells_is_not_read_as_cells() {
    let (zeros, spaced) = (A.replace('.', "0"), spread(A, " "));
    assert_all_read(
        A,
        [
            format!("00005f662e09 {zeros}  3.4"),
            format!("1234567890123456 {zeros}"),
            format!("{} {A}", "9f86d081884c7d65".repeat(4)),
            format!("550e8400-e29b-41d4-a716-446655440000\t{A}"),
            format!("7 {A} 1"),
            format!("Puzzle #12: {A}"),
            format!("{A} ED=11.9/1.2/1.2"),
            format!("{A};11.90;1.20;dob;12_12_03;1;21"),
            format!("{A}:1:{SOLVED}"),
            format!("{zeros},{SOLVED}"),
            format!("{SOLVED} {A}"),
            format!("{A} Golden Nugget 2007 # {B}"),
            format!("\"{A}\","),
            format!("> > {A}"),
            format!("[code]{A}[/code]"),
            format!("Can anyone solve {A} for me?"),
            format!("Easy 12: {spaced} 3.4"),
            format!("{spaced} {SOLVED}"),
            format!("{spaced} {}", spread(SOLVED, " ")),
            format!("{},", spread(&zeros, ",")),
            spread(A, ", "),
            spread(A, ",").replace('.', ""),
            rows(A).join(" "),
            format!("easy {} {SOLVED}", rows(&zeros).join(" ")),
            rows(A).join("/"),
            rows(A).join("|"),
        ],
    );
    assert_all_read(SOLVED, [rows(SOLVED).join(" ")]);
}

#[test]
fn titles_and_comments_may_have_digits() {
    let titles = [
        "Sudoku of 2024-01-05, no. 1234",
        "2024-01-05",
        "05.01.2024 12:30",
        "Puzzle 123456789",
        "Grid 01",
        "Q 1",
        "24-12-25",
        "// 123456789",
        "; 81 cells",
        "% 5 3 . . 7",
        "easy",
        "HARD",
        "9x9 puzzles",
        "b5f3c0a735caed24a844cfb6837ecc58",
        "https://example.org/t6539.html#p65791",
        "On 5 Jan 2024, at 10:15, Ann <ann@example.org> wrote:",
        "=== Level 3 ===",
        "数独 12",
    ];
    for puzzle in [text(&[A]), nine_rows(A), framed(A)] {
        assert_all_read(A, titles.map(|title| format!("{title}\n{puzzle}")));
    }
    assert_eq!(records(format!("Easy\n{A}\n{A}\nHard\n{B}\n")), [A, A, B]);
    assert_eq!(outline(format!("Easy\n{A}\nnot a puzzle\n{B}\n???\n")), [A, "?", B, "?"]);
    assert_eq!(records([b"Probl\xE8me n\xB0 12\n", A.as_bytes()].concat()), [A]);
    assert!(
        records("Nothing here\nnor here\n")[0].starts_with("line 1, column 1: expected 1 to 9")
    );
}

#[test]
fn characters_may_be_typed_in_other_ways() {
    let wide = A.chars().map(|it| char::from_u32(u32::from(it) + 0xFEE0).unwrap());
    assert_all_read(A, [wide.collect(), A.replace("...", "…"), spread(A, "\u{A0}")]);
    let (batch, _) = parse(format!("é {}", A.replace("...", "…")), &Options::new());
    let record = batch.records().next().unwrap();
    assert_eq!(record.location_of(Cell::new(1, 0)).to_string(), "line 1, column 10");
}

#[test]
fn links_and_solo_ids() {
    let zeros = A.replace('.', "0");
    assert_all_read(
        A,
        [
            format!("https://example.org/sudoku.htm?bd={zeros}"),
            format!("https://example.org/play/?s={A}&d=3&id=12345678901234567890"),
            format!("http://example.org/#p={zeros}"),
            format!("See <https://example.org/?{zeros}>"),
            SOLO.into(),
            format!("https://example.org/js/solo.html#{SOLO}"),
            format!("9x9:{A}"),
        ],
    );
    assert_eq!(records("2x2:p\n2x2:1n4"), [".".repeat(16), format!("1{:.>15}", 4)]);
    let (batch, _) = parse("3x2:zi6", &Options::new());
    assert_eq!(batch.puzzles()[0].shape().box_height(), 3);
    assert_all_refused([
        (format!("{SOLO}a"), "expected 81 cells, found 82"),
        (SOLO.replace("1_9", "19"), "the digit 19 is too large"),
        ("3x3#123456789012345".into(), "seed"),
        (format!("https://example.org/?bd={}", &zeros[1..]), "expected 81 cells, found 80"),
    ]);
}

#[test]
fn a_damaged_line_is_neither_mended_nor_passed_over() {
    let spaced = spread(A, " ");
    assert_all_refused([
        (format!("1 {}", &A[1..]), "found 80"),
        (format!("{} 3", &A[1..]), "found 80"),
        (format!("{} {SOLVED}", &A[1..]), "found 80"),
        (format!("{}:1:{SOLVED}", &A[..30]), "found 30"),
        (format!("Puzzle 5: {}", &A[..20]), "found 20"),
        (format!("Puzzle 5: {}", &A[..11]), "expected"),
        (format!("{} 3.0", &spaced[2..]), "found 80"),
        (format!("7 {spaced}"), "found 82"),
        (format!("{A} {B}"), "a second puzzle"),
        (A.replacen('7', "x", 1), "found 'x'"),
        (A.replacen('7', "?", 1), "found '?'"),
        (spaced.replacen('7', "12", 1), "--from pencil-marks"),
        (rows(A).join(" ").replacen(" 6", "6 ", 1), "expected"),
    ]);
}

#[test]
fn no_cut_or_slip_makes_another_puzzle() {
    for puzzle in [A, B] {
        for at in 1..81 {
            let slips = ["/", ":", " ", ",", "#", "%"]
                .map(|it| [&puzzle[..at], it, &puzzle[at + 1..]].concat());
            for line in slips.iter().map(String::as_str).chain([&puzzle[..at]]) {
                assert_eq!(outline(text(&[A, line, B])), [A, "?", B], "{line}");
            }
        }
    }
}

#[test]
fn names_are_kept() {
    let input = format!(
        "ab12 {A} 3.4\n{A} Easter Monster\n{A} # née 2007\n{A} ED=1.2/1.2\n{A}:1:{SOLVED}\n\
         Grid 01\n{0}#AAnn\n#DA hard one\n#Leasy\n{0}",
        nine_rows(A)
    );
    let expected = ["ab12", "Easter Monster", "née 2007", "", "", "Grid 01", "A hard one"];
    assert_eq!(Vec::from_iter(names(&input).into_iter().map(Option::unwrap_or_default)), expected);
}
