//! The step-by-step methods.

use ninefold::search::{Method, Search};
use ninefold::{Grid, solve};

use crate::lines;

pub(crate) fn trees_solve_the_hard_collections() {
    for line in [lines("speed/top1465.txt"), lines("speed/hardest-1106.txt")].concat() {
        let puzzle: Grid = line.parse().unwrap();
        for method in [Method::Tree, Method::Guided] {
            let (outcome, _) = Search::new(method).solve(&puzzle);
            assert_eq!(outcome.solution(), solve(&puzzle).solution(), "{method:?} {puzzle}");
        }
    }
}

pub(crate) fn backtracking_solves_the_grid_made_against_it() {
    let table = lines("edge-cases.tsv");
    let row = table.iter().find(|row| row.starts_with("wikipedia_anti_brute_force")).unwrap();
    let row: Vec<_> = row.split('\t').collect();
    let (outcome, _) = Search::new(Method::Backtrack).solve(&row[1].parse().unwrap());
    assert_eq!(outcome.solution().unwrap().to_string(), row[3]);
}
