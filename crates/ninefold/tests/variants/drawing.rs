//! The drawing of each kind of rule.

use ninefold::drawing::Figure;
use ninefold::{Grid, Rule};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{BLANK, counts, naive, puzzle};

#[test]
fn every_clue_is_drawn_within_the_margin_and_stated() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let (start, fillings) = counts::start(6, random);
    for kind in counts::kinds().filter(|kind| !kind.is_whole_grid()) {
        let rules = Rule::parse_list(&naive::rule(kind.name(), &fillings[0], random).text).unwrap();
        let puzzle = Grid::empty(start.shape()).with_rules(rules).unwrap();
        let drawing = puzzle.drawing();
        let points = drawing.under().iter().chain(drawing.over()).flat_map(|figure| match figure {
            Figure::Line { points, .. } | Figure::Area { points, .. } => points.clone(),
            Figure::Text { centre, .. } => vec![*centre],
            _ => Vec::new(),
        });
        let (places, room) = (Vec::from_iter(points.flatten()), drawing.margin());
        assert!(!places.is_empty() && !puzzle.rule_sentences().is_empty(), "{kind}");
        assert!(places.iter().all(|it| (-room..=6.0 + room).contains(it)), "{kind}");
    }
}

#[test]
fn a_cage_is_one_dashed_outline_with_its_total_in_the_first_cell() {
    let drawing = puzzle(BLANK, &["cage 7 r2c1 r2c2 r1c2"]).drawing();
    let [Figure::Line { points, dash: Some(_), .. }, _, Figure::Text { centre, text, .. }] =
        drawing.over()
    else {
        panic!("{drawing:?}")
    };
    assert_eq!((points.len(), points[0]), (7, points[6]));
    assert_eq!((&**text, centre.map(f32::floor)), ("7", [1.0, 0.0]));
}
