//! The oracle for tests: a slow, obvious solver that shares no code with any engine.

/// The height and width of a box.
type Boxes = (usize, usize);

/// Up to `limit` solutions of a line of 81 characters, `.` for blank.
pub(crate) fn solutions(line: &str, limit: usize) -> Vec<String> {
    solutions_with((3, 3), line, limit)
}

/// [`solutions`] for any side up to 9.
pub(crate) fn solutions_with(boxes: Boxes, line: &str, limit: usize) -> Vec<String> {
    let mut cells = line.as_bytes().to_vec();
    let mut found = Vec::new();
    if !clashes(boxes, &cells) {
        fill(boxes, &mut cells, limit, &mut found);
    }
    found
}

pub(crate) fn has_clash(line: &str) -> bool {
    clashes((3, 3), line.as_bytes())
}

fn clashes(boxes: Boxes, cells: &[u8]) -> bool {
    (0..cells.len()).any(|a| cells[a] != b'.' && peers(boxes, a).any(|b| cells[a] == cells[b]))
}

/// Whether `solution` is full, keeps the givens and breaks no rule.
pub(crate) fn solves(solution: &str, puzzle: &str) -> bool {
    let keeps = |(given, digit)| digit != '.' && (given == '.' || given == digit);
    solution.len() == 81 && puzzle.chars().zip(solution.chars()).all(keeps) && !has_clash(solution)
}

fn peers((height, width): Boxes, cell: usize) -> impl Iterator<Item = usize> {
    let side = height * width;
    let (row, column) = (cell / side, cell % side);
    let (top, left) = (row - row % height, column - column % width);
    let in_box = move |i: usize| side * (top + i / width) + left + i % width;
    (0..side)
        .flat_map(move |i| [side * row + i, side * i + column, in_box(i)])
        .filter(move |&peer| peer != cell)
}

fn fill(boxes: Boxes, cells: &mut [u8], limit: usize, found: &mut Vec<String>) {
    let options = |cell: usize| {
        let mut seen = [false; 64];
        peers(boxes, cell).for_each(|peer| seen[usize::from(cells[peer])] = true);
        let digits = (b'1'..).take(boxes.0 * boxes.1);
        (cell, Vec::from_iter(digits.filter(|&digit| !seen[usize::from(digit)])))
    };
    let blanks = (0..cells.len()).filter(|&cell| cells[cell] == b'.');
    let Some((cell, digits)) = blanks.map(options).min_by_key(|(_, digits)| digits.len()) else {
        found.push(String::from_utf8_lossy(cells).into_owned());
        return;
    };
    for digit in digits {
        if found.len() < limit {
            cells[cell] = digit;
            fill(boxes, cells, limit, found);
            cells[cell] = b'.';
        }
    }
}
