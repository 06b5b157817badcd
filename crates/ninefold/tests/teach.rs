//! Hints, explanations and ratings, as a user of the library meets them.

mod checker;

use std::time::Duration;

use ninefold::generate::Generator;
use ninefold::logic::{Difficulty, Logic, MistakeKind, Step, Teacher, Technique};
use ninefold::search::{Method, Search};
use ninefold::{Candidate, Cell, Digit, Grid, Position, Shape, Status, solve};

/// From Wikipedia's article on Sudoku. Its first row is 534678912.
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// By Arto Inkala, 2010.
const EXTREME: &str =
    "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";
/// By Arto Inkala, 2012.
const NESTED: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn position(line: &str) -> Position {
    line.parse().unwrap()
}

fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row - 1, column - 1), Digit::new(digit).unwrap())
}

fn mistakes(position: &Position) -> Vec<(MistakeKind, String)> {
    let lesson = Teacher::new().hint(position);
    assert_eq!(lesson.steps().is_empty(), !lesson.mistakes().is_empty());
    lesson.mistakes().iter().map(|mistake| (mistake.kind(), mistake.cell().to_string())).collect()
}

fn after(entries: &[(u8, u8, u8)]) -> Position {
    let mut position = position(EASY);
    for &(row, column, digit) in entries {
        position.enter(candidate(row, column, digit)).unwrap();
    }
    position
}

#[test]
fn each_kind_of_mistake_is_told_apart() {
    assert_eq!(mistakes(&after(&[(1, 3, 4)])), []);
    assert_eq!(mistakes(&after(&[(1, 3, 5)])), [(MistakeKind::Clash, "r1c3".into())]);
    // This also takes the true 1 from r1c8, which is not a second mistake.
    assert_eq!(mistakes(&after(&[(1, 3, 1)])), [(MistakeKind::Wrong, "r1c3".into())]);
    // Of two entries that clash, the right one is left in peace.
    assert_eq!(mistakes(&after(&[(1, 3, 4), (1, 6, 4)])), [(MistakeKind::Clash, "r1c6".into())]);
    let mut struck = position(EASY);
    struck.strike(candidate(1, 3, 1));
    assert_eq!(mistakes(&struck), []);
    struck.strike(candidate(1, 3, 4));
    assert_eq!(mistakes(&struck), [(MistakeKind::StruckOut, "r1c3".into())]);
}

#[test]
fn an_entry_cannot_replace_a_digit_or_leave_the_grid() {
    let refusal = |entry| position(EASY).enter(entry).map_err(|error| error.to_string());
    assert_eq!(refusal(candidate(1, 1, 5)), Ok(()));
    assert_eq!(
        refusal(candidate(1, 1, 6)),
        Err("cannot enter 6 in r1c1, where the puzzle gives 5".into())
    );
    assert!(refusal(candidate(10, 1, 1)).is_err() && refusal(candidate(1, 3, 10)).is_err());
}

#[test]
fn a_library_line_keeps_givens_entries_and_marks_apart() {
    let line = format!(":0000:x:53+4{}:214 919:::", &EASY[3..]);
    let read = position(&line);
    assert_eq!(read.puzzle().to_string(), EASY);
    assert_eq!(line.parse::<Grid>().unwrap().to_string(), EASY);
    assert_eq!(read.grid().get(Cell::new(0, 2)), Digit::new(4));
    assert!(read.marks(Cell::new(0, 3)).map(Digit::get).eq([6]));
    let error = |line: String| line.parse::<Position>().unwrap_err().to_string();
    assert!(
        error(line.replace("919", "91"))
            .starts_with("line 1, column 96: expected a struck candidate")
    );
    assert!(error(line.replace("+4", "+.")).starts_with("line 1, column 11: "));
    assert!(error(line.replace("+4", "")).ends_with("expected 81 cells, found 80"));
}

#[test]
fn an_improper_puzzle_gets_only_its_status() {
    let improper = [
        (Grid::empty(Shape::CLASSIC).to_string(), Status::Multiple),
        (EASY.replacen("53.", "531", 1), Status::NoSolution),
        (EASY.replacen("53.", "535", 1), Status::Invalid),
    ];
    for (line, status) in improper {
        let (teacher, position) = (Teacher::new(), position(&line));
        for lesson in
            [teacher.hint(&position), teacher.all_hints(&position), teacher.explain(&position)]
        {
            assert_eq!(
                (lesson.status(), lesson.steps().len(), lesson.mistakes().len()),
                (status, 0, 0)
            );
        }
        assert_eq!(teacher.rate(position.puzzle()), Err(status));
    }
}

#[test]
fn a_full_grid_needs_no_step() {
    let full = solve(&EASY.parse().unwrap()).into_solution().unwrap();
    assert!(Teacher::new().hint(&Position::new(&full)).steps().is_empty());
    let rating = Teacher::new().rate(&full).unwrap();
    assert_eq!(
        (rating.value(), rating.difficulty(), rating.technique()),
        (0.0, Difficulty::Easy, None)
    );
}

#[test]
fn logic_finishes_a_hard_puzzle_unless_it_is_held_back() {
    let finishes = |teacher: Teacher| {
        let mut position = position(EXTREME);
        let lesson = teacher.explain(&position);
        assert_eq!(lesson.status(), Status::Unique);
        lesson.steps().iter().for_each(|step| position.apply(step));
        position.is_full()
    };
    assert!(finishes(Teacher::new()) && finishes(Teacher::new().uniqueness(false)));
    assert!(!finishes(Teacher::new().logic(Logic::Basic)));
    let (outcome, stats) =
        Search::new(Method::Tree).logic(Logic::All).solve(&EXTREME.parse().unwrap());
    assert_eq!((outcome.status(), stats.guesses()), (Status::Solved, 0));
}

#[test]
fn all_logic_leaves_an_open_grid_to_guesses() {
    let (outcome, stats) =
        Search::new(Method::Guided).logic(Logic::All).solve(&Grid::empty(Shape::CLASSIC));
    assert!(outcome.status() == Status::Solved && stats.guesses() > 0);
}

#[test]
fn a_technique_is_found_even_where_an_easier_step_exists() {
    let lesson = Teacher::new().technique(Technique::Pointing).all_hints(&position(EASY));
    assert!(!lesson.steps().is_empty());
    assert!(lesson.steps().iter().all(|step| step.technique() == Technique::Pointing));
}

#[test]
fn a_timeout_gives_unknown_and_no_rating() {
    let teacher = Teacher::new().timeout(Duration::from_millis(1));
    assert_eq!(teacher.rate(&NESTED.parse().unwrap()), Err(Status::Unknown));
    assert_eq!(teacher.explain(&position(NESTED)).status(), Status::Unknown);
    let search = Search::new(Method::Tree).logic(Logic::All).timeout(Duration::from_millis(1));
    assert_eq!(search.solve(&NESTED.parse().unwrap()).0.status(), Status::Unknown);
}

#[test]
fn where_the_givens_suffice_forbidden_digits_are_the_players_marks() {
    let mut puzzle: Grid = EASY.parse().unwrap();
    puzzle.forbid(candidate(1, 3, 1));
    assert_eq!(mistakes(&Position::new(&puzzle)), []);
    puzzle.forbid(candidate(1, 3, 4));
    assert_eq!(solve(&puzzle).status(), Status::NoSolution);
    assert_eq!(mistakes(&Position::new(&puzzle)), [(MistakeKind::StruckOut, "r1c3".into())]);
}

/// Some digits of `solution`, and just enough forbidden digits to rule out the other solutions.
fn set_by_marks(solution: &Grid, seed: usize) -> Grid {
    let mut puzzle = solution.clone();
    let cells = Shape::CLASSIC.cells().enumerate();
    let blanks = cells.filter(|(index, _)| (index + seed).pow(3) % 101 < 60);
    blanks.for_each(|(_, cell)| puzzle.set(cell, None));
    while let Some(other) = ninefold::solutions(&puzzle).find(|other| other != solution) {
        let cell = Shape::CLASSIC.cells().find(|&it| other.get(it) != solution.get(it)).unwrap();
        puzzle.forbid(Candidate::new(cell, other.get(cell).unwrap()));
    }
    puzzle
}

#[test]
fn where_only_the_marks_make_it_unique_uniqueness_steps_are_sound() {
    let (solution, mut steps) = (solve(&EXTREME.parse().unwrap()).into_solution().unwrap(), 0);
    let is_true = |it: &Candidate| solution.get(it.cell()) == Some(it.digit());
    for seed in 0..40 {
        let mut position = Position::new(&set_by_marks(&solution, seed));
        let path = Teacher::new().logic(Logic::Basic).explain(&position);
        for some in path.steps().chunks(8) {
            for &technique in Technique::ALL.iter().filter(|it| it.assumes_uniqueness()) {
                let lesson = Teacher::new().technique(technique).all_hints(&position);
                assert_eq!((lesson.status(), lesson.mistakes()), (Status::Unique, &[][..]));
                for step in lesson.steps() {
                    assert!(!step.eliminations().iter().any(is_true), "{step}");
                    steps += 1;
                }
            }
            some.iter().for_each(|step| position.apply(step));
        }
    }
    assert!(steps > 10, "{steps}");
}

/// Taking the easiest step each time gives seven pointings before a digit.
const SEVEN_POINTINGS: &str =
    "1..45........8.1.3....1..6423.19467..478.29...19...4.2...921..7.726483....1...246";

#[test]
fn a_hint_has_only_the_steps_that_its_digit_needs() {
    let lesson = Teacher::new().hint(&position(SEVEN_POINTINGS));
    let [pointing, single] = lesson.steps() else { panic!("{lesson:?}") };
    assert_eq!(pointing.eliminations(), [candidate(8, 1, 9)]);
    assert_eq!(
        single.to_string(),
        "r8c1 can hold only 5: row 8 has 2, 3, 4, 6, 7 and 8; box 7 has 1; 9 has been removed."
    );
    assert_eq!((pointing.needs(), single.needs()), (&[][..], &[0][..]));
}

#[test]
fn no_step_is_unsound_needless_or_harder_than_it_must_be() {
    let rank = |step: &Step| Technique::ALL.iter().position(|&it| it == step.technique());
    for (difficulty, count) in [(Difficulty::Hard, 10), (Difficulty::Expert, 10)] {
        for made in Generator::new(1).difficulty(difficulty).generate_batch(0..count) {
            let (made, mut hardest) = (made.unwrap(), None);
            let mut position = Position::new(made.puzzle());
            let lesson = Teacher::new().explain(&position);
            checker::assert_sound(made.puzzle(), made.solution(), lesson.steps());
            checker::assert_none_can_go(made.puzzle(), lesson.steps());
            while !position.is_full() {
                let taught = Technique::ALL.iter().filter(|it| !it.name().starts_with("direct"));
                let mut steps = taught.filter_map(|&it| {
                    Teacher::new().technique(it).hint(&position).steps().first().cloned()
                });
                let easiest = steps.next().unwrap();
                hardest = hardest.max(rank(&easiest));
                position.apply(&easiest);
            }
            assert!(lesson.steps().iter().all(|step| rank(step) <= hardest), "{}", made.puzzle());
        }
    }
}

#[test]
fn a_path_that_runs_out_leaves_no_step_of_its_level() {
    let (teacher, mut position) = (Teacher::new().logic(Logic::Basic), position(EXTREME));
    teacher.explain(&position).steps().iter().for_each(|step| position.apply(step));
    assert!(!position.is_full() && teacher.all_hints(&position).steps().is_empty());
}
