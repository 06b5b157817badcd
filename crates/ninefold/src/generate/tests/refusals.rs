use super::*;

#[test]
fn what_cannot_be_met_is_refused_with_its_cause() {
    let new = || Generator::new(0);
    #[allow(clippy::reversed_empty_ranges, reason = "that is what is refused")]
    let cases = [
        (new().clues(0..=16), "at least 17 clues"),
        (sized(0, 6).clues(7..=7), "at least 8 clues"),
        (new().clues(81..=90), "at most 80 clues"),
        (new().clues(30..=28), "clues runs backwards"),
        (new().clues(30..=31).symmetry(Symmetry::Rotate90), "symmetry rotate90"),
        (sized(0, 26), "up to 25×25"),
        (sized(0, 16).rating(1.0..=2.0), "only for 9×9"),
        (new().rating(4.4..=4.0), "ratings runs backwards"),
        (new().rating(1.8..=1.9), "no known puzzle"),
        (new().rating(3.1..=3.1), "no known puzzle"),
        (new().rating(12.0..=20.0), "no known puzzle"),
        (new().rating(f64::NAN..=f64::NAN), "no known puzzle"),
        (new().rating(1.0..=1.1), "at least 60 clues"),
        (new().rating(4.0..=4.4).difficulty(Difficulty::Easy), "such a rating is easy"),
        (new().technique(Technique::Jellyfish).difficulty(Difficulty::Easy), "at least 4.5"),
        (new().technique(Technique::DirectPointing), "explanations never use it"),
        (sized(0, 16).technique(Technique::XyWing), "only in 9×9"),
        (sized(0, 4).technique(Technique::XWing), "singles solve every 4×4"),
        (sized(0, 4).technique(Technique::NakedSingle), "an easier step"),
        (sized(0, 6).technique(Technique::HiddenTriple), "an easier step"),
        (sized(0, 6).technique(Technique::Jellyfish), "an easier step"),
        (sized(0, 8).technique(Technique::HiddenQuad), "an easier step"),
    ];
    for (generator, cause) in cases {
        let error = generator.validate().unwrap_err();
        assert!(error.kind() == ErrorKind::Refused && error.to_string().contains(cause), "{error}");
        assert_eq!(Vec::from_iter(generator.generate_batch(0..9)), [Err(error)]);
    }
}

#[test]
fn the_limit_ends_a_series_and_changes_no_puzzle() {
    let hard = Generator::new(0).difficulty(Difficulty::Hard);
    let mut limited = Vec::from_iter(hard.clone().max_tries(30).generate_batch(0..1000));
    assert_eq!(limited.pop().unwrap().unwrap_err().kind(), ErrorKind::GaveUp);
    assert!(!limited.is_empty() && hard.generate_batch(0..limited.len() as u64).eq(limited));
}
