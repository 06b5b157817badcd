use ninefold::logic::Logic;
use ninefold::search::Method;
use serde_json::Value;

use super::tree::MOST_DEAD;
use super::*;
use crate::search::Tuning;

/// By Arto Inkala, 2012.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn frame(replays: &Replays, plan: Plan, number: u64) -> Value {
    loop {
        let json = replays.frame(&HARD.parse().unwrap(), plan, number, &Interrupt::new());
        let frame: Value = serde_json::from_slice(&json.ok().unwrap()).unwrap();
        if frame["number"] == number || !frame["status"].is_null() {
            return frame;
        }
    }
}

fn plans() -> impl Iterator<Item = Plan> {
    Method::ALL
        .iter()
        .map(|&method| Tuning { logic: Logic::Singles, ..Tuning::default() }.plan(method))
}

#[test]
fn a_frame_is_the_same_however_it_is_reached() {
    for plan in plans() {
        let replays = Replays::default();
        for number in [900, 3, 899, 0, 2000, 450, 451] {
            assert_eq!(frame(&replays, plan, number), frame(&Replays::default(), plan, number));
        }
    }
}

#[test]
fn the_tree_is_small_and_accounts_for_every_guess() {
    for plan in plans() {
        let replays = Replays::default();
        for number in (0..3000).step_by(37) {
            let frame = frame(&replays, plan, number);
            let nodes = frame["nodes"].as_array().unwrap();
            let freed: u64 = nodes.iter().map(|node| node["freed"].as_u64().unwrap()).sum();
            assert_eq!(frame["stats"]["guesses"], nodes.len() as u64 - 1 + freed);
            assert!(nodes.iter().filter(|node| !node["fade"].is_null()).count() <= MOST_DEAD);
            for (index, node) in nodes.iter().enumerate().skip(1) {
                assert!(nodes[..index].iter().any(|earlier| earlier["id"] == node["parent"]));
            }
        }
    }
}

#[test]
fn the_last_frame_has_the_solution() {
    let solution = ninefold::solve(&HARD.parse().unwrap()).solution().unwrap().to_string();
    for plan in plans().filter(|plan| plan.method != Method::Random) {
        let frame = frame(&Replays::default(), plan, u64::MAX);
        assert_eq!(
            (&frame["status"], &frame["grid"]),
            (&"solved".into(), &solution.as_str().into())
        );
    }
}

#[test]
fn an_interrupted_search_is_not_kept() {
    let (replays, plan, stop) =
        (Replays::default(), Tuning::default().plan(Method::Tree), Interrupt::new());
    let expected = frame(&Replays::default(), plan, 50);
    frame(&replays, plan, 10);
    stop.raise();
    let answer = stop.watch(|| replays.frame(&HARD.parse().unwrap(), plan, 50, &stop));
    assert!(matches!(answer, Err(Refusal::Stopped)));
    assert_eq!(frame(&replays, plan, 50), expected);
}
