//! `print`. Its files are read back with other people's parsers.

use std::fs;

use lopdf::Document;

use crate::support::*;
use crate::variants::KILLER;

const RED: &str = "#d02020";

/// A piece of text in an SVG.
#[derive(Debug)]
struct Text {
    content: String,
    x: f32,
    y: f32,
    size: f32,
    is_red: bool,
}

fn svg_pages(svg: &str) -> Vec<Vec<Text>> {
    let text = |node: roxmltree::Node| {
        let [x, y, size] =
            ["x", "y", "font-size"].map(|it| node.attribute(it).unwrap().parse().unwrap());
        let is_red = node.parent().unwrap().attribute("fill") == Some(RED);
        Text { content: node.text().unwrap_or_default().into(), x, y, size, is_red }
    };
    let document = roxmltree::Document::parse(svg).unwrap();
    let pages = document.descendants().filter(|node| node.attribute("class") == Some("page"));
    pages
        .map(|page| page.descendants().filter(|it| it.has_tag_name("text")).map(text).collect())
        .collect()
}

fn svg(arguments: &[&str], input: &str) -> (Finished, Vec<Vec<Text>>) {
    let finished = run(&[&["print", "--format=svg"], arguments].concat(), input);
    let pages = svg_pages(&finished.out);
    (finished, pages)
}

fn pdf(arguments: &[&str], input: &str) -> (Finished, Vec<u8>) {
    let folder = Folder::new();
    let finished = finish(folder.command(&[&["print", "-o", "a.PDF"], arguments].concat()), input);
    (finished, fs::read(folder.path("a.PDF")).unwrap())
}

pub(crate) fn pdf_pages(pdf: &[u8]) -> Vec<String> {
    let document = Document::load_mem(pdf).unwrap();
    let text = |page| document.extract_text(&[page]).unwrap().replace(" \n", "").replace('\n', "");
    document.get_pages().into_keys().map(text).collect()
}

fn joined<'a>(texts: impl IntoIterator<Item = &'a Text>) -> String {
    texts.into_iter().map(|text| text.content.as_str()).collect()
}

fn clues(puzzle: &str) -> String {
    puzzle.replace('.', "")
}

#[test]
fn both_formats_have_the_puzzle_its_grade_and_then_its_solution() {
    let rating = object(&["rate", PUZZLE])["rating"].to_string();
    let expected = [
        format!("SudokuPuzzle 1Easy · {rating}{}1", clues(PUZZLE)),
        format!("SolutionsPuzzle 1{SOLUTION}2"),
    ];
    let (finished, file) = pdf(&["--solutions"], PUZZLE);
    assert_eq!(finished.quiet(0), "");
    assert_eq!(pdf_pages(&file), expected);
    let (finished, pages) = svg(&["--solutions"], PUZZLE);
    assert_eq!(Vec::from_iter(pages.iter().map(joined)), expected);
    assert!(finished.code == Some(0) && finished.err.contains("2 pages, one below another"));
    let solved = &pages[1][2..83];
    assert!(solved.iter().map(|it| it.is_red).eq(PUZZLE.chars().map(|it| it == '.')));
    assert!(solved[0].size < pages[0][3].size * 0.7);
}

#[test]
fn each_clue_is_in_its_cell() {
    let (_, pages) = svg(&[], PUZZLE);
    let digits = &pages[0][3..33];
    let (first, last) = (&digits[0], &digits[29]);
    let (pitch, mut line) = ((last.y - first.y) / 8.0, ["."; 81]);
    for digit in digits {
        let [row, column] = [digit.y - first.y, digit.x - first.x].map(|it| (it / pitch).round());
        line[row as usize * 9 + column as usize] = &digit.content;
    }
    assert_eq!(line.concat(), PUZZLE);
}

#[test]
fn every_layout_has_all_the_puzzles_within_the_paper() {
    let input = lines(&[PUZZLE; 13]);
    for (paper, width, height) in
        [("a4", 595.28, 841.89), ("letter", 612.0, 792.0), ("Legal", 612.0, 1008.0)]
    {
        for (per_page, count) in [("1", 13), ("2", 7), ("4", 4), ("6", 3)] {
            let (_, pages) =
                svg(&["--paper", paper, "--per-page", per_page, "--solutions"], &input);
            assert_eq!(pages.len(), count + 2);
            let texts = || pages.iter().flatten();
            let labels =
                texts().filter_map(|it| it.content.strip_prefix("Puzzle ")?.parse::<u8>().ok());
            assert!(labels.eq((1..=13).chain(1..=13)));
            assert!(texts().all(|it| (40.0..width - 40.0).contains(&it.x)));
            assert!(texts().all(|it| (40.0..height - 24.0).contains(&it.y)));
        }
        let document = Document::load_mem(&pdf(&["--paper", paper], PUZZLE).1).unwrap();
        let page = document.get_dictionary(document.get_pages()[&1]).unwrap();
        let bounds = page.get(b"MediaBox").unwrap().as_array().unwrap();
        assert!(bounds.iter().map(|it| it.as_float().unwrap()).eq([0.0, 0.0, width, height]));
    }
}

#[test]
fn an_improper_puzzle_is_labelled_and_not_solved() {
    let (finished, file) = pdf(&["--solutions"], &lines(&[TWO_SOLUTIONS, DEAD, CLASH, PUZZLE]));
    assert_eq!(finished.unsolved(":1:1: multiple").err.lines().count(), 3);
    let pages = pdf_pages(&file);
    for label in ["1Multiple solutions", "2No solution", "3Invalid: clues clash", "4Easy"] {
        assert!(pages[0].contains(label), "{label}");
    }
    assert_eq!(pages[1..], [format!("SolutionsPuzzle 4{SOLUTION}2")]);
}

#[test]
fn a_broken_rule_is_not_called_a_clash() {
    let (_, file) = pdf(&["--rules", "cage 3 r1c1 r1c2"], PUZZLE);
    assert!(pdf_pages(&file)[0].contains("Invalid: a rule is broken"));
}

#[test]
fn a_grade_that_takes_too_long_is_left_out() {
    let (finished, file) = pdf(&["--timeout=0"], HARD);
    finished.unsolved("unknown: The time ran out");
    assert!(pdf_pages(&file)[0].starts_with("SudokuPuzzle 1Not "));
}

#[test]
fn another_size_keeps_its_symbols() {
    let (_, pages) = svg(&["--solutions"], "abcd\ncd.b\nb.dc\ndcba\n");
    assert_eq!(joined(&pages[0]), "SudokuPuzzle 1Easyabcdcdbbdcdcba1");
    assert_eq!(joined(pages[1].iter().filter(|text| text.is_red)), "aa");
}

#[test]
fn candidates_show_only_if_the_puzzle_needs_them() {
    let marked = |puzzle: &str, marks: &str| {
        let cell = |symbol: char| if symbol == '.' { marks.into() } else { symbol.to_string() };
        let row = |row: &str| Vec::from_iter(row.chars().map(cell)).join(" ") + "\n";
        rows(puzzle).into_iter().map(row).collect::<String>()
    };
    let shown = |input: String| {
        let page = svg(&["--from=pencil-marks"], &input).1.remove(0);
        let given = page[3].size;
        joined(page[3..page.len() - 1].iter().filter(|text| text.size < given))
    };
    assert_eq!(shown(marked(TWO_SOLUTIONS, "13").replacen("13", "12", 1)), "1131313");
    assert_eq!(shown(marked(PUZZLE, "12345678")), "");
}

#[test]
fn names_stay_text() {
    let long = format!("First {}last", "long ".repeat(500));
    let names =
        ["<b>&\"(\\) Tj", "Zoe\u{308} Ωμέγα Жук", "a\u{1b}\0\nb", "数独\u{202e}数\u{ffff}", &long];
    let object = |name| serde_json::json!({ "puzzle": PUZZLE, "name": name }).to_string() + "\n";
    let input = names.map(object).concat();
    let (finished, pages) = svg(&["--per-page=6"], &input);
    assert_eq!(finished.code, Some(0));
    assert_eq!(
        finished.err.split_inclusive('\n').next_back().unwrap(),
        "The font lacks \\u{202e}, 数, 独 and \u{ffff}, so □ is printed.\n"
    );
    for page in [joined(&pages[0]), pdf_pages(&pdf(&["--per-page=6"], &input).1).remove(0)] {
        for label in
            ["1. <b>&\"(\\) Tj", "2. Zoë Ωμέγα Жук", "3. a bEasy", "4. □□□□□", "5. First l"]
        {
            assert!(page.contains(label), "{label} {page}");
        }
        assert!(page.contains('…') && page.contains("lastEasy") && page.len() < 500, "{page}");
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let input = lines(&[PUZZLE, X_WING].repeat(9));
    let files = THREADS.map(|threads| pdf(&["--solutions", "--threads", threads], &input).1);
    assert!(files.iter().all(|file| *file == files[0]));
}

#[test]
fn an_unreadable_record_is_reported_and_keeps_its_number() {
    let (finished, file) = pdf(&[], &lines(&[PUZZLE, &PUZZLE[1..], PUZZLE]));
    finished.failed("unreadable");
    let page = &pdf_pages(&file)[0];
    assert!(page.contains("Puzzle 1") && !page.contains("Puzzle 2") && page.contains("Puzzle 3"));
}

#[test]
fn a_refusal_leaves_the_former_file() {
    for (name, input, cause) in [
        ("a.png", PUZZLE.into(), "end its name in .pdf or .svg"),
        ("a.pdf", PUZZLE[1..].into(), "no puzzle to print"),
        ("a.pdf", lines(&[PUZZLE; 10_001]), "more than 10,000 puzzles"),
        ("a.svg", lines(&[PUZZLE; 1001]), "more than 1,000 puzzles"),
    ] {
        let folder = Folder::new().with(name, "former").with("in.txt", input);
        folder.run(&["print", "in.txt", "-o", name]).failed(cause);
        assert_eq!(folder.read(name), "former");
    }
}

#[test]
fn an_svg_is_bounded_by_its_cells() {
    let large = format!("{}\n", ".".repeat(625)).repeat(500);
    run(&["print", "--format=svg"], large).failed("312,500 cells, and the limit is 256,000");
}

#[test]
fn any_paper_keeps_its_margins_and_a_mirrored_gutter() {
    let input = run(&["generate", "-n", "5", "--seed=1"], "").out + &run(&["convert"], KILLER).out;
    let input =
        String::from_iter(input.lines().map(|it| run(&["convert", "--format=json"], it).out));
    for (paper, width, height) in [
        ("6x9in", 432.0, 648.0),
        ("148 × 210 MM", 419.53, 595.28),
        ("11inx8.5in", 792.0, 612.0),
        ("a5", 419.53, 595.28),
    ] {
        let (finished, pages) =
            svg(&["--book", "--paper", paper, "--margin=20pt", "--gutter=1in"], &input);
        assert!(
            finished.out.contains(&format!("width=\"{width}pt\"")) && pages.len() % 2 == 0,
            "{paper}"
        );
        for (number, page) in (1..).zip(&pages) {
            let left = if number % 2 == 1 { 92.0 } else { 20.0 };
            let is_within = |it: &Text| {
                (left..left + width - 112.0).contains(&it.x)
                    && (20.0..=height - 20.0).contains(&it.y)
            };
            assert!(page.iter().all(|it| is_within(it) && !it.is_red), "{paper}: page {number}");
        }
    }
    for (option, cause) in [
        ("--paper=6x9", "such as 6x9in"),
        ("--paper=1x1in", "from 2 to 100 inches"),
        ("--margin=5", "such as 0.5in"),
        ("--margin=NaNin", "such as 0.5in"),
        ("--gutter=20cm", "no room"),
    ] {
        run(&["print", PUZZLE, option], "").failed(cause);
    }
}

#[test]
fn large_print_has_few_black_solutions_and_no_rating() {
    let options = ["--solution-color=black", "--solutions-per-page=1", "--no-rating"];
    let (_, pages) = svg(&options, &lines(&[PUZZLE, TWO_SOLUTIONS, X_WING]));
    assert!(pages.len() == 3 && pages.iter().flatten().all(|it| !it.is_red));
    assert!(
        !joined(&pages[0]).contains("Easy") && joined(&pages[0]).contains("Multiple solutions")
    );
}

#[test]
fn repeats_are_reported() {
    let copy = run(&["shuffle", X_WING, "--seed=1"], "").out;
    let (Finished { code, err, .. }, _) =
        pdf(&["--book"], &(lines(&[X_WING, PUZZLE, PUZZLE]) + &copy));
    let told = [
        "Puzzle 3 of the input is the same as puzzle 2.",
        "Puzzle 4 of the input is equivalent to puzzle 1.",
    ];
    assert_eq!((code, err), (Some(0), lines(&told)));
}

#[test]
fn numbers_and_a_long_title_stay_whole_on_small_paper() {
    let title = "The Big Book of Sudoku for the Train and the Bus: Puzzles for Beginners, Volume 2";
    let (_, pages) =
        svg(&["--book", "--paper=6x9in", "--per-page=12", "--title", title], &lines(&[PUZZLE; 12]));
    assert!(pages.iter().flatten().all(|it| !it.content.contains('…')));
    assert!(
        pages[2].iter().any(|it| it.content == "Puzzle 12")
            && joined(&pages[0]).contains("Volume 2")
    );
}
