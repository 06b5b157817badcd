use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::board::{Choice, Literals, Mark};
use super::proof::{Argument, Claim, Lemma};
use super::*;
use crate::Grid;
use crate::logic::Teacher;
use crate::logic::technique::Class;
use crate::puzzle::samples::{INKALA, WIKIPEDIA, grid, minimal, seeded};

fn endless() -> Clock {
    Clock::start(None)
}

/// The positions on the teaching path that need a forcing chain.
fn hard_positions(line: &str) -> Vec<Position> {
    let (mut position, mut hard) = (Position::new(&grid(line)), Vec::new());
    for step in Teacher::new().explain(&position).steps() {
        if matches!(step.technique().class(), Class::Forcing | Class::Nested) {
            hard.push(position.clone());
        }
        position.apply(step);
    }
    assert!(position.is_full());
    hard
}

/// Checks a proof as a reader would: each claim from the board and the claims told before it.
fn check(proof: &Proof, board: &Board) {
    let firsts = Vec::from_iter(proof.branches.iter().map(|branch| branch[0].literal));
    let lasts =
        Vec::from_iter(proof.branches.iter().map(|branch| branch[branch.len() - 1].literal));
    match proof.form {
        Form::Contradiction => {
            assert!(proof.branches[0].iter().any(|claim| claim.literal == lasts[0].opposite()));
        }
        Form::EitherWay => assert_eq!(firsts, [firsts[0], firsts[0].opposite()]),
        Form::Cases(choice) => {
            assert_eq!(firsts, Vec::from_iter(board.options(choice).map(Mark::on)))
        }
        Form::Loop => assert_eq!(firsts, lasts),
    }
    assert!(lasts.iter().all(|&last| last == lasts[0]));
    proof.branches.iter().for_each(|branch| check_branch(branch, board));
}

fn check_branch(claims: &[Claim], board: &Board) {
    let mut told = Literals::default();
    for (index, Claim { literal, reason }) in claims.iter().enumerate() {
        let mark = literal.mark();
        assert!(board.contains(mark));
        match reason {
            Reason::Assumed => assert_eq!(index, 0),
            Reason::WeakLink(weak_link) => {
                assert!(
                    !literal.is_on()
                        && told.contains(weak_link.on())
                        && weak_link.shared_choice(mark).is_some()
                );
            }
            Reason::Last(choice) => {
                assert!(literal.is_on() && choice.bit_of(mark) != 0);
                assert!(board.options(*choice).all(|it| it == mark || told.contains(it.off())));
            }
            Reason::Lemma(lemma) => {
                let mut inner = board.clone();
                let gone =
                    board.marks().filter(|&it| told.contains(it.off()) && lemma.needs_gone(it));
                gone.for_each(|it| inner.remove(it));
                assert!(!literal.is_on());
                check_lemma(lemma, &inner, mark);
            }
        }
        told.insert(*literal);
    }
}

fn check_lemma(lemma: &Lemma, board: &Board, result: Mark) {
    let is_in = |choices: &[Choice], mark| choices.iter().any(|choice| choice.bit_of(mark) != 0);
    match &lemma.argument {
        Argument::Lock(lock) => {
            let mut options = lock.bases.iter().flat_map(|&base| board.options(base));
            assert!(options.all(|mark| is_in(&lock.covers, mark)));
            assert!(is_in(&lock.covers, result) && !is_in(&lock.bases, result));
        }
        Argument::Chain(proof) => {
            check(proof, board);
            let sees = |is_on| {
                let mut literals = proof.branches[0].iter().map(|claim| claim.literal);
                literals.any(|it| it.is_on() == is_on && it.mark().shared_choice(result).is_some())
            };
            assert!(match proof.conclusion() {
                Some(conclusion) => board.struck_by(conclusion).any(|mark| mark == result),
                None => sees(true) && sees(false),
            });
        }
    }
}

fn check_all(position: &Position, method: Method) -> usize {
    let board = Board::of(position);
    search(&board, method, Want::All, endless()).inspect(|proof| check(proof, &board)).count()
}

#[test]
fn every_level_proves_its_steps_from_what_it_tells() {
    let positions = hard_positions(INKALA);
    for position in &positions {
        for method in [Method::Nishio, Method::Static, Method::Dynamic(0), Method::Dynamic(1)] {
            check_all(position, method);
        }
    }
    for level in 2..=4 {
        assert!(check_all(&positions[0], Method::Dynamic(level)) > 0);
    }
}

#[test]
fn inkalas_puzzle_needs_nested_chains() {
    let rating = Teacher::new().rate(&grid(INKALA)).unwrap();
    assert_eq!((rating.value(), rating.technique()), (10.7, Some(Technique::NestedChain)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_shortlist_keeps_the_easiest_static_chain(line in minimal()) {
        for board in hard_positions(&line).iter().map(Board::of) {
            let first = |want| search(&board, Method::Static, want, endless()).next();
            let summary = |proof: Proof| (proof.form, proof.conclusion(), proof.complexity);
            assert_eq!(first(Want::Easiest).map(summary), first(Want::All).map(summary));
        }
    }
}

#[test]
fn the_empty_grid_has_no_chain() {
    let position = Position::new(&Grid::empty(Shape::CLASSIC));
    assert!(easiest_nishio(&Marks::of(&position), endless()).is_none());
    assert!(easiest_multiple(&Marks::of(&position), endless()).is_none());
    assert_eq!(dynamic_chains_plus(&position, endless()).count(), 0);
    assert_eq!(nested_chains(&position, endless()).count(), 0);
}

#[test]
fn the_clock_stops_the_deepest_search() {
    let (board, start) = (Board::of(&Position::new(&grid(INKALA))), Instant::now());
    let clock = Clock::start(Some(Duration::from_millis(20)));
    assert_eq!(search(&board, Method::Dynamic(10), Want::All, clock).count(), 0);
    assert!(start.elapsed() < Duration::from_secs(2));
}

#[test]
fn texts_tell_each_implication_with_its_reason() {
    let position = Position::new(&grid(WIKIPEDIA));
    assert_eq!(
        nishio(&position, endless()).next().unwrap().to_string(),
        "Suppose r1c6 is 4. But then r4c6 and r6c6 are not 4, so box 5 has no place left for 4. \
        So remove 4 from r1c6."
    );
    let text = cell_chains(&position, endless()).next().unwrap().to_string();
    let lines = [
        "r1c9 must be 2, 4 or 8.",
        "  Suppose r1c9 is 2. Then r1c9 is not 8, so r2c9 is 8 (the last place in column 9). \
        Then r1c7 is not 8.",
        "  Suppose r1c9 is 4. Then r1c9 is not 8, so r2c9 is 8 (the last place in column 9). \
        Then r1c7 is not 8.",
        "  Suppose r1c9 is 8. Then r1c7 is not 8.",
        "In every case r1c7 is not 8, so remove 8 from r1c7.",
    ];
    assert_eq!(text, lines.join("\n"));
}

#[test]
fn a_wrong_entry_leaves_every_proof_valid() {
    let start = Position::new(&grid(INKALA));
    for mark in Board::of(&start).marks().step_by(12) {
        let mut position = start.clone();
        position.enter(mark.candidate()).unwrap();
        for method in [Method::Nishio, Method::Static, Method::Dynamic(0), Method::Dynamic(1)] {
            check_all(&position, method);
        }
        easiest_multiple(&Marks::of(&position), endless());
    }
}

#[test]
#[ignore = "takes many seconds"]
fn doubly_nested_chains_prove_their_steps() {
    assert!(check_all(&Position::new(&grid(INKALA)), Method::Dynamic(5)) > 0);
}
