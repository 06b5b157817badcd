//! Tests on other people's puzzles, which are not in this repository. They are ignored unless
//! `NINEFOLD_CORPUS` names the folder that has them.

#[path = "../checker/mod.rs"]
mod checker;
mod equivalence;
mod explaining;
mod rating;
mod reading;
mod searching;
mod sizes;
mod solving;
mod techniques;
mod variants;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};

const VARIABLE: &str = "NINEFOLD_CORPUS";

fn path(name: &str) -> PathBuf {
    Path::new(&env::var_os(VARIABLE).expect("the corpus is not set")).join(name)
}

/// The lines of a file of the corpus.
fn lines(name: &str) -> Vec<String> {
    let path = path(name);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.lines().map(String::from).collect()
}

macro_rules! trials {
    ($($test:path),* $(,)?) => {
        vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) }).with_ignored_flag(env::var_os(VARIABLE).is_none())),*]
    };
}

fn main() -> ExitCode {
    let trials = trials![
        equivalence::the_17_clue_puzzles_stay_apart,
        rating::ratings_agree,
        rating::nested_chains_finish,
        explaining::everyday_paths_are_sound_and_short,
        explaining::hard_paths_are_sound,
        explaining::the_digits_of_hints_finish_a_puzzle,
        reading::every_format,
        reading::nothing_is_misread,
        reading::every_size,
        reading::logged_moves_are_right,
        solving::edge_cases,
        techniques::library_cases,
        solving::speed_collections,
        variants::verdicts_are_right,
        variants::round_trips_keep_the_puzzle,
        variants::rules_in_words_leave_no_verdict,
        variants::explanations_reach_the_end,
        variants::mistyped_totals_are_found,
        sizes::unique_at_every_size,
        sizes::the_quickest_hard_25x25,
        sizes::half_filled_25x25,
        searching::trees_solve_the_hard_collections,
        searching::backtracking_solves_the_grid_made_against_it
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
