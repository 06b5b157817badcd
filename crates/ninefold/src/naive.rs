//! The oracle for tests: a slow, obvious solver that shares no code with any engine.

/// Up to `limit` solutions of a line of 81 characters, `.` for blank.
pub(crate) fn solutions(line: &str, limit: usize) -> Vec<String> {
    let mut cells = line.as_bytes().to_vec();
    let mut found = Vec::new();
    if !has_clash(line) {
        fill(&mut cells, limit, &mut found);
    }
    found
}

pub(crate) fn has_clash(line: &str) -> bool {
    let cells = line.as_bytes();
    (0..81).any(|a| cells[a] != b'.' && peers(a).any(|b| cells[a] == cells[b]))
}

/// Whether `solution` is full, keeps the givens and breaks no rule.
pub(crate) fn solves(solution: &str, puzzle: &str) -> bool {
    let keeps = |(given, digit)| digit != '.' && (given == '.' || given == digit);
    solution.len() == 81 && puzzle.chars().zip(solution.chars()).all(keeps) && !has_clash(solution)
}

fn peers(cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / 9, cell % 9);
    let in_box = move |i: usize| 9 * (row / 3 * 3 + i / 3) + column / 3 * 3 + i % 3;
    (0..9)
        .flat_map(move |i| [9 * row + i, 9 * i + column, in_box(i)])
        .filter(move |&peer| peer != cell)
}

fn fill(cells: &mut [u8], limit: usize, found: &mut Vec<String>) {
    let options = |cell: usize| {
        let mut seen = [false; 64];
        peers(cell).for_each(|peer| seen[usize::from(cells[peer])] = true);
        (cell, Vec::from_iter((b'1'..=b'9').filter(|&digit| !seen[usize::from(digit)])))
    };
    let blanks = (0..81).filter(|&cell| cells[cell] == b'.');
    let Some((cell, digits)) = blanks.map(options).min_by_key(|(_, digits)| digits.len()) else {
        found.push(String::from_utf8_lossy(cells).into_owned());
        return;
    };
    for digit in digits {
        if found.len() < limit {
            cells[cell] = digit;
            fill(cells, limit, found);
            cells[cell] = b'.';
        }
    }
}
