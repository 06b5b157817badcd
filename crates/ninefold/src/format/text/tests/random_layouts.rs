//! One puzzle with random titles, labels, blanks and separators.

use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
struct Layout {
    title: &'static str,
    prefix: &'static str,
    blank: &'static str,
    between_cells: &'static str,
    has_bars: bool,
    labels: (Option<u8>, Option<u8>),
    between_bands: &'static str,
    ending: &'static str,
}

fn layouts() -> impl Strategy<Value = Layout> {
    let labels = || select(&[None, None, Some(b'1'), Some(b'A')]);
    let parts = (
        select(&["", "Sudoku 2024-01-05\n", "# 17 clues\n", "No. 12\n\n"]),
        select(&["", "", "> ", "# ", "    "]),
        select(&[".", "0", "_", "*", "-", "x", "?", " "]),
        select(&["", " ", "\u{A0}", ",", ";", "\t", " | "]),
        any::<bool>(),
        (labels(), labels()),
        select(&["", "\n", "------+------+------\n"]),
        select(&["\n", "\r\n", "\n\n"]),
    );
    parts.prop_map(
        |(title, prefix, blank, between_cells, has_bars, labels, between_bands, ending)| Layout {
            title,
            prefix,
            blank,
            between_cells,
            has_bars,
            labels,
            between_bands,
            ending,
        },
    )
}

impl Layout {
    fn line(&self, label: char, row: &str) -> String {
        let gap = self.between_cells;
        let stacks = [&row[..3], &row[3..6], &row[6..]].map(|stack| spread(stack, gap));
        let has_bars = self.has_bars && gap.trim().is_empty() && gap != "\t";
        let cells = match has_bars {
            true => format!("|{gap}{}{gap}|", stacks.join(&format!("{gap}|{gap}"))),
            false => stacks.join(gap),
        };
        let label =
            self.labels.0.map(|_| format!("{label}{}", if gap.is_empty() { " " } else { gap }));
        format!("{}{}\n", label.unwrap_or_default(), cells.replace('.', self.blank))
    }

    fn write(&self, rows: &[&str]) -> String {
        let mut body = String::new();
        if let Some(first) = self.labels.1 {
            body += &self.line(' ', &String::from_iter((first..first + 9).map(char::from)));
        }
        for (index, row) in rows.iter().enumerate() {
            body += if [3, 6].contains(&index) { self.between_bands } else { "" };
            body += &self.line(char::from(self.labels.0.unwrap_or(b'1') + index as u8), row);
        }
        prefixed(&format!("{}{body}", self.title), self.prefix).replace('\n', self.ending)
    }

    /// Spaces can be blanks only where something else shows the columns.
    fn is_unambiguous(&self) -> bool {
        self.blank != " " || [",", ";"].contains(&self.between_cells)
    }
}

/// `SOLVED` with the digits renamed and some blanked.
fn puzzles() -> impl Strategy<Value = String> {
    let digits = Just(Vec::from_iter('1'..='9')).prop_shuffle();
    (digits, prop::collection::vec(prop::bool::weighted(0.35), 81)).prop_map(|(digits, given)| {
        let cell = |(digit, is_given): (u8, bool)| match is_given {
            true => digits[usize::from(digit - b'1')],
            false => '.',
        };
        SOLVED.bytes().zip(given).map(cell).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn a_layout_never_changes_the_puzzle(layout in layouts(), puzzle in puzzles()) {
        let input = layout.write(&rows(&puzzle));
        let found = records(&input);
        if layout.is_unambiguous() {
            prop_assert_eq!(found, [puzzle], "\n{}", input);
        } else {
            prop_assert!(found.iter().all(|it| *it == puzzle || it.contains("line ")), "\n{}{:?}", input, found);
        }
    }

    #[test]
    fn a_layout_never_hides_a_lost_row(layout in layouts(), puzzle in puzzles(), lost in 0..9usize) {
        let mut rows = rows(&puzzle);
        rows.remove(lost);
        let input = layout.write(&rows);
        let found = records(&input);
        // Nothing but clashes tells bare column numbers from a first row.
        prop_assume!(layout.is_unambiguous() && layout.labels != (None, Some(b'1')));
        prop_assert!(!found.is_empty() && found.iter().all(|it| it.contains("line ")), "\n{}{:?}", input, found);
    }

    #[test]
    fn no_mix_of_pieces_panics(
        input in r"(([1-9.]{3}|[1-9] |\. |0|x|[a-gA-G]|12 |u5|\+|\||,|;|\t|  |--|#|>|…|é|:|/|3x3:|r1 ){0,20}\n{1,2}){0,14}",
        repeats in 1..10usize,
    ) {
        for options in [Options::new(), Options::new().shape(crate::Shape::new(2, 2).unwrap())] {
            let lines = String::from_iter(input.split_inclusive('\n').map(|it| it.repeat(repeats)));
            prop_assert!(records_with(lines, &options).iter().all(|it| !it.contains(char::is_control)));
        }
    }
}
