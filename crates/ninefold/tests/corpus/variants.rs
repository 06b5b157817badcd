//! Variants in every format: their verdicts, and their way out and back in.

use ninefold::format::write::{Item, Loss, Target};
use ninefold::logic::{Teacher, Technique};
use ninefold::search::{Method, Search};
use ninefold::{Candidate, Grid, Position, Status};

use crate::lines;

/// These take seconds in an optimised build.
const SLOW: [&str; 3] = ["mathimagics", "iss-pencilmark-sudoku-3", "hard-renban-02"];

pub(crate) struct Case {
    pub(crate) id: String,
    pub(crate) expected: String,
    solution: String,
    pub(crate) text: String,
    iss: String,
}

pub(crate) fn cases() -> Vec<Case> {
    let case = |line: &String| match <[String; 8]>::try_from(Vec::from_iter(
        line.split('\t').map(String::from),
    )) {
        Ok([id, _, _, expected, solution, _, text, iss]) => {
            Case { id, expected, solution, text, iss }
        }
        Err(_) => panic!("{line}"),
    };
    lines("variants/cases.tsv")[1..].iter().map(case).collect()
}

impl Case {
    fn is_slow(&self) -> bool {
        self.id != "mathimagics-01" && SLOW.iter().any(|it| self.id.starts_with(it))
    }

    fn check(&self, puzzle: &Grid, route: &str) {
        let outcome = ninefold::solve(puzzle);
        let status =
            if outcome.status() == Status::Invalid { Status::NoSolution } else { outcome.status() };
        assert_eq!(status.name(), self.expected, "{} {route}", self.id);
        if let Some(solution) = outcome.solution() {
            assert_eq!(puzzle.verify(solution), Ok(()), "{} {route}", self.id);
            assert!(
                status != Status::Unique || solution.values() == self.digits(),
                "{} {route}",
                self.id
            );
        }
    }

    fn digits(&self) -> Vec<u8> {
        let has_letters_only = !self.solution.contains('1');
        self.solution
            .chars()
            .map(|it| it.to_digit(36).unwrap() as u8 - 9 * u8::from(has_letters_only))
            .collect()
    }
}

pub(crate) fn verdicts_are_right() {
    for case in cases().iter().filter(|case| !case.is_slow()) {
        match (case.text.parse::<Grid>(), &*case.expected) {
            (Err(error), "refused") => assert!(error.is_in_rules(), "{}: {error}", case.id),
            (Err(error), _) => panic!("{}: {error}", case.id),
            (Ok(puzzle), "refused") => {
                let outcome = ninefold::solve(&puzzle);
                assert_eq!(outcome.status(), Status::Unique, "{}", case.id);
                assert_eq!(outcome.solution().unwrap().values(), case.digits(), "{}", case.id);
            }
            (Ok(puzzle), _) => case.check(&puzzle, "as given"),
        }
    }
}

pub(crate) fn explanations_reach_the_end() {
    let is_taught = |case: &&Case| {
        let is_slow = ["fp-orbit", "fp-cloneways-game-of-life", "fp-behemoth"].contains(&&*case.id);
        case.expected == "unique"
            && ["solo-", "fp-"].iter().any(|it| case.id.starts_with(it))
            && !is_slow
    };
    for case in cases().iter().filter(is_taught) {
        let (puzzle, digits) = (case.text.parse::<Grid>().unwrap(), case.digits());
        let side = usize::from(puzzle.shape().side());
        let is_true = |it: &Candidate| {
            digits[usize::from(it.cell().row()) * side + usize::from(it.cell().column())]
                == it.digit().get()
        };
        let is_gentle = case.text.starts_with("3x3k:");
        let mut position = Position::new(&puzzle);
        for step in Teacher::new().explain(&position).steps() {
            assert!(step.placements().iter().all(is_true), "{}: {step}", case.id);
            assert!(!step.eliminations().iter().any(is_true), "{}: {step}", case.id);
            assert!(!is_gentle || step.technique() != Technique::Contradiction, "{}", case.id);
            position.apply(step);
        }
        assert_eq!(position.grid().values(), digits, "{}", case.id);
    }
}

pub(crate) fn round_trips_keep_the_puzzle() {
    for case in cases().iter().filter(|case| case.expected != "refused") {
        let puzzle: Grid = case.text.parse().unwrap();
        for &target in Target::ALL {
            let (text, losses) = target.document([Item::new(&puzzle)]);
            if losses.contains(Loss::Rules) {
                assert!(![Target::Json, Target::Iss].contains(&target), "{} {target}", case.id);
                assert_eq!(text, format!("{}{}", target.header(), target.footer()));
            } else if !losses.contains(Loss::Size) && !losses.contains(Loss::Candidates) {
                let back: Grid =
                    text.parse().unwrap_or_else(|error| panic!("{} {target}: {error}", case.id));
                assert!(target != Target::Json || back.rules() == puzzle.rules(), "{}", case.id);
                if back != puzzle && !case.is_slow() {
                    case.check(&back, target.name());
                }
            }
        }
        if let Some(puzzle) =
            case.iss.parse().ok().filter(|_| !case.is_slow() && case.iss != case.text)
        {
            case.check(&puzzle, "from its ISS string");
        }
    }
}

pub(crate) fn rules_in_words_leave_no_verdict() {
    for line in &lines("variants/rules-in-words.tsv")[1..] {
        let Ok(puzzle) = line.rsplit('\t').next().unwrap().parse::<Grid>() else { continue };
        let outcome = ninefold::solve(&puzzle);
        assert!(outcome.status() == Status::Unknown && outcome.doubt().is_some(), "{line:.40}");
        assert_eq!(
            Search::new(Method::Guided).max_guesses(5000).solve(&puzzle).0.status(),
            Status::Unknown
        );
    }
}

pub(crate) fn mistyped_totals_are_found() {
    for case in cases().iter().filter(|case| case.id.starts_with("hs-killer")) {
        let json = Target::Json.document([Item::new(&case.text.parse().unwrap())]).0;
        let puzzle: Grid = json.parse().unwrap();
        let (rule, total) = (&puzzle.rules()[7], puzzle.rules()[7].total().unwrap());
        let slip = rule.to_string().replace(&format!(" {total} "), &format!(" {} ", total + 1));
        let diagnosis =
            ninefold::diagnose(&json.replace(&rule.to_string(), &slip).parse().unwrap());
        // Cages that leave cells out may have one solution with either total.
        if diagnosis.status() == Status::Unique {
            continue;
        }
        assert!(diagnosis.fixes().iter().any(|fix| fix.total() == Some((7, total))), "{}", case.id);
        let is_blamed = diagnosis.core_rules().iter().any(|it| it.to_string() == slip);
        assert_eq!(is_blamed, diagnosis.status() == Status::NoSolution, "{}", case.id);
    }
}
