//! Users have written their seeds down. If this fails, mend the code and not the values. Only the
//! lines of techniques may be added or moved, with the teaching order and an entry in the changelog.

use super::*;

/// FNV-1a of the plain lines.
fn digest(puzzles: &[Generated]) -> u64 {
    let bytes = puzzles.iter().flat_map(|made| made.puzzle().to_string().into_bytes());
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

#[test]
fn seeds_repeat_for_good() {
    let new = || Generator::new(1);
    let mut requests = vec![
        ("minimal".to_owned(), new(), 5000),
        ("last-seed".into(), Generator::new(u64::MAX), 100),
        ("newspaper".into(), new().difficulty(Difficulty::Easy).clues(32..=36), 100),
        ("few-clues".into(), new().clues(21..=21), 5),
        ("narrow-band".into(), new().rating(4.0..=4.4).symmetry(Symmetry::Rotate180), 20),
        ("forcing".into(), new().rating(8.3..=8.9), 3),
        ("tall-boxes".into(), new().shape(Shape::new(3, 2).unwrap()), 100),
        ("large-pointing".into(), sized(1, 12).technique(Technique::Pointing), 2),
    ];
    for (side, count) in [(4, 100), (6, 100), (8, 100), (12, 20), (16, 4), (25, 1)] {
        requests.push((format!("size-{side}"), sized(1, side), count));
    }
    requests.extend(Symmetry::ALL.iter().map(|&it| (it.to_string(), new().symmetry(it), 100)));
    requests.extend(Difficulty::ALL.iter().map(|&it| (it.to_string(), new().difficulty(it), 30)));
    requests.extend(techniques().map(|it| (it.to_string(), new().technique(it), 1)));

    let made = requests.iter().map(|(name, generator, count)| {
        format!("{:016x} {name}\n", digest(&make(generator, *count)))
    });
    let (made, kept) = (String::from_iter(made), include_str!("golden.txt"));
    assert!(made.lines().eq(kept.lines()), "these differ from golden.txt:\n{made}");
}
