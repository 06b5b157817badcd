use serde_json::json;

use crate::support::*;

#[test]
fn each_format_has_the_rating() {
    let rate = |format| run(&["rate", PUZZLE, "--format", format], "").quiet(0);
    assert_eq!(run(&["rate", PUZZLE], "").quiet(0), format!("{PUZZLE} 1.2\n"));
    assert!(rate("grid").ends_with("Rated 1.2, easy. The hardest technique is hidden-single.\n"));
    let header = "puzzle,status,rating,difficulty,technique,message";
    assert_eq!(rate("csv"), lines(&[header, &format!("{PUZZLE},unique,1.2,easy,hidden-single,")]));
    let expected = json!({
        "puzzle": X_WING, "status": "unique", "rating": 3.2, "difficulty": "hard", "technique": "x-wing",
    });
    assert_eq!(object(&["rate", X_WING]), expected);
}

#[test]
fn rows_stay_in_order_on_any_number_of_threads() {
    let input = lines(&[X_WING, TWO_SOLUTIONS, PUZZLE, "5.3", SOLUTION]).repeat(40);
    let expected = format!(
        "{X_WING} 3.2\n{TWO_SOLUTIONS} multiple\n{PUZZLE} 1.2\nunreadable\n{SOLUTION} 0.0\n"
    );
    for threads in THREADS {
        let out = run(&["rate", "--threads", threads], &input).failed("unreadable");
        assert_eq!(out, expected.repeat(40));
    }
    let csv = run(&["rate", "--format=csv"], &input).out;
    assert!(csv.lines().all(|row| row.split('"').next().unwrap().matches(',').count() == 5));
}

#[test]
fn a_timeout_gives_no_rating() {
    let finished = run(&["rate", HARD, "--timeout=0"], "").unsolved("Time ran out");
    assert_eq!(finished.out, format!("{HARD} unknown\n"));
}
