//! The pictures of the outside corpus that the network was not trained on.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use ninefold_scan::Picture;

/// One picture's reading, against its label.
struct Outcome {
    file: String,
    cells: usize,
    right_cells: usize,
    has_warning: bool,
}

impl Outcome {
    fn is_right(&self) -> bool {
        self.right_cells == self.cells
    }
}

/// As in `training/photos.py`.
fn is_held_out(digits: &str) -> bool {
    let weighed =
        digits.chars().zip(0..).filter_map(|(digit, place)| Some(digit.to_digit(10)? * place));
    weighed.sum::<u32>() % 4 == 0
}

fn outcomes(is_wanted: impl Fn(&str, &str) -> bool) -> Vec<Outcome> {
    let folder = Path::new(&env::var_os("NINEFOLD_CORPUS").unwrap()).join("pictures");
    let table = fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')));
    let read = |row: Vec<&str>| {
        let found = Picture::decode(&fs::read(folder.join(row[0])).unwrap()).unwrap().scan();
        let first = found.ok().map(|mut all| all.remove(0));
        let digits = first.as_ref().map(|it| it.position.grid().to_string()).unwrap_or_default();
        Outcome {
            file: row[0].into(),
            cells: row[1].len(),
            right_cells: digits.chars().zip(row[1].chars()).filter(|(a, b)| a == b).count(),
            has_warning: first.is_none_or(|it| !it.doubtful.is_empty()),
        }
    };
    rows.filter(|row| is_wanted(row[0], row[1])).map(read).collect()
}

fn check_print(outcomes: &[Outcome], percent: usize) {
    let (right, wrong): (Vec<_>, Vec<_>) = outcomes.iter().partition(|it| it.is_right());
    let doubted = right.iter().filter(|it| it.has_warning).count();
    println!("{} of {} are right, {doubted} with a doubt", right.len(), outcomes.len());
    let names = Vec::from_iter(wrong.iter().map(|it| &it.file));
    assert!(!right.is_empty() && right.len() * 100 >= percent * outcomes.len(), "{names:?}");
    assert!(wrong.iter().all(|it| it.has_warning), "{names:?}");
    assert!(doubted * 5 <= right.len());
}

fn newspapers() {
    check_print(
        &outcomes(|file, digits| file.starts_with("newspapers/image") && is_held_out(digits)),
        97,
    );
}

fn screenshots_and_other_photos() {
    check_print(
        &outcomes(|file, _| !file.starts_with("newspapers/image") && !file.starts_with("pen/")),
        85,
    );
}

fn pen() {
    let outcomes = outcomes(|file, _| file.starts_with("pen/"));
    let (right, all) =
        outcomes.iter().fold((0, 0), |(right, all), it| (right + it.right_cells, all + it.cells));
    println!("{right} of {all} cells are right");
    assert!(all > 0 && right * 10 >= all * 9);
}

fn main() -> ExitCode {
    let tests: [(_, fn()); 3] = [
        ("newspapers", newspapers),
        ("screenshots_and_other_photos", screenshots_and_other_photos),
        ("pen", pen),
    ];
    let trials = tests.map(|(name, test)| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
        .with_ignored_flag(env::var_os("NINEFOLD_CORPUS").is_none())
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}
