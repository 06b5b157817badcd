//! `trace` as SVG and as Graphviz source.

use roxmltree::{Document, Node};

use crate::support::*;

fn draw(format: &str, search: &[&str]) -> String {
    run(&[&["trace", "--format", format], search].concat(), "").out
}

/// The guesses that a shape shows, read from its text as a person would.
fn guesses_shown(shape: Node) -> u64 {
    let mut texts = shape.children().filter(|child| child.has_tag_name("text"));
    let mut next_text = || texts.next().unwrap().text().unwrap().trim();
    match (shape.attribute("class"), next_text()) {
        (Some("folded"), _) => next_text().replace(',', "").parse().unwrap(),
        (_, label) => (label != "givens").into(),
    }
}

#[test]
fn a_picture_accounts_for_every_guess() {
    let searches: [(&[&str], bool); 8] = [
        (&[PUZZLE, "--method=tree"], false),
        (&[SOLUTION, "--method=backtrack"], false),
        (&[HARD, "--method=guided"], false),
        (&[HARD, "--method=tree", "--max-guesses=5"], false),
        (&[HARD, "--method=backtrack"], true),
        (&[HARD, "--method=random"], true),
        (&[DEAD, "--method=guided", "--logic=none"], true),
        (&[DEAD, "--method=random", "--logic=none", "--max-guesses=20000"], true),
    ];
    for (search, is_folded) in searches {
        let (result, svg, dot) = (solved(search), draw("svg", search), draw("dot", search));
        let document = Document::parse(&svg).unwrap();
        let width: u32 = document.root_element().attribute("width").unwrap().parse().unwrap();
        assert!(width <= 1200 && svg.len() < 100_000, "{search:?}");
        let shapes = document.descendants().filter(|node| node.has_attribute("data-guesses"));
        let shown: u64 = shapes.clone().map(guesses_shown).sum();
        assert_eq!(result["stats"]["guesses"], shown, "{search:?}");
        assert_eq!(svg.contains("winning path"), result["status"] == "solved");

        assert!(dot.starts_with("digraph") && dot.ends_with("}\n"));
        assert_eq!(dot.matches(" -> ").count(), shapes.count() - 1);
        assert_eq!([svg, dot].map(|text| text.contains("folded to fit")), [is_folded; 2]);
    }
}

#[test]
fn the_whole_winning_path_is_drawn_and_dead_ends_give_their_reasons() {
    let svg = draw("svg", &[HARD, "--method=backtrack"]);
    assert_eq!(
        svg.matches(r#"class="winning" data-guesses="1""#).count(),
        HARD.matches('.').count()
    );
    assert!(svg.contains("has no digit left"));
}

#[test]
fn an_svg_holds_one_search_and_dot_any_number() {
    let folder = Folder::new().with("two", lines(&[PUZZLE, HARD])).with("old.svg", "old");
    let svg =
        |inputs: &[&str]| folder.run(&[&["trace", "--format=svg", "-o=old.svg"], inputs].concat());
    svg(&["two"]).failed("one search");
    svg(&[PUZZLE, HARD]).failed("one search");
    svg(&["123"]).failed("unreadable");
    svg(&[CLASH]).unsolved("invalid");
    assert_eq!(folder.read("old.svg"), "old");
    svg(&[PUZZLE]).quiet(0);
    assert!(folder.read("old.svg").starts_with("<svg"));
    assert_eq!(draw("dot", &[PUZZLE, HARD]).matches("digraph").count(), 2);
}
