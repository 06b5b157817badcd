//! Replays explanations of 9×9 puzzles. It shares no code with the teacher, and knows no technique:
//! a step holds if the cells and units that its picture draws in full leave no other way.

use ninefold::logic::{Step, Technique};
use ninefold::{Candidate, Grid, Unit, UnitKind};

/// A cell from 0 to 80, and a digit.
type Mark = (usize, u8);

#[derive(Clone)]
struct Board {
    digits: [u8; 81],
    marks: [[bool; 10]; 81],
}

fn mark(candidate: &Candidate) -> Mark {
    let cell = candidate.cell();
    (usize::from(9 * cell.row() + cell.column()), candidate.digit().get())
}

fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn index_of(unit: Unit) -> usize {
    let kinds = [UnitKind::Row, UnitKind::Column, UnitKind::Box];
    9 * kinds.iter().position(|&kind| kind == unit.kind()).unwrap() + usize::from(unit.index())
}

fn clash(a: Mark, b: Mark) -> bool {
    let share_a_unit = || units_of(a.0).iter().zip(units_of(b.0)).any(|(&a, b)| a == b);
    a != b && (a.0 == b.0 || a.1 == b.1 && share_a_unit())
}

/// Whether one option can be taken from each choice, beside those `taken`.
fn can_choose(choices: &[Vec<Mark>], taken: &mut Vec<Mark>) -> bool {
    let open = choices.iter().filter(|options| !options.iter().any(|it| taken.contains(it)));
    let fits = |it: &Mark| !taken.iter().any(|&other| clash(*it, other));
    let left = open.map(|options| Vec::from_iter(options.iter().copied().filter(fits)));
    left.min_by_key(Vec::len).is_none_or(|options| {
        options.into_iter().any(|option| {
            taken.push(option);
            (can_choose(choices, taken), taken.pop()).0
        })
    })
}

impl Board {
    fn new(puzzle: &Grid) -> Self {
        let mut board = Self { digits: [0; 81], marks: [[true; 10]; 81] };
        for (cell, symbol) in puzzle.to_string().bytes().enumerate().filter(|it| it.1 != b'.') {
            board.place((cell, symbol - b'0'));
        }
        board
    }

    fn has(&self, (cell, digit): Mark) -> bool {
        self.marks[cell][usize::from(digit)]
    }

    fn place(&mut self, placed: Mark) {
        (self.digits[placed.0], self.marks[placed.0]) = (placed.1, [false; 10]);
        for cell in (0..81).filter(|&cell| clash((cell, placed.1), placed)) {
            self.marks[cell][usize::from(placed.1)] = false;
        }
    }

    fn apply(&mut self, step: &Step) {
        for (cell, digit) in step.eliminations().iter().map(mark) {
            self.marks[cell][usize::from(digit)] = false;
        }
        step.placements().iter().for_each(|it| self.place(mark(it)));
    }

    /// The options of each cell, and then of each digit in each unit.
    fn choices(&self) -> Vec<Vec<Mark>> {
        let mut choices = vec![Vec::new(); 81 + 27 * 9];
        for option in (0..81)
            .flat_map(|cell| (1..=9).map(move |digit| (cell, digit)))
            .filter(|&it| self.has(it))
        {
            choices[option.0].push(option);
            for unit in units_of(option.0) {
                choices[81 + 9 * unit + usize::from(option.1) - 1].push(option);
            }
        }
        choices
    }

    fn fill_singles(&mut self) {
        while let singles @ [_, ..] =
            &Vec::from_iter(self.choices().into_iter().filter(|it| it.len() == 1))[..]
        {
            singles.iter().for_each(|single| self.place(single[0]));
        }
    }

    fn proves(&self, step: &Step) -> bool {
        let picture = step.picture();
        let drawn = Vec::from_iter(picture.candidates().iter().map(|it| mark(&it.0)));
        let (all, template) = (self.choices(), step.technique() == Technique::Template);
        let strong = picture.links().iter().filter(|link| link.is_strong());
        let strong = Vec::from_iter(strong.map(|link| [mark(&link.from()), mark(&link.to())]));
        let joins = |link: &[Mark; 2], options: &[Mark]| {
            options.len() == 2 && options.iter().all(|it| link.contains(it))
        };
        // A group's arrow starts at just one of its cells.
        let is_strong = |link| all.iter().any(|options| joins(link, options));
        if step.technique() != Technique::GroupedAic && !strong.iter().all(is_strong) {
            return false;
        }
        // The same marks may allow another argument, by a unit that the step does not speak of.
        let is_told = |(index, options): &(usize, &Vec<Mark>)| {
            let is_pictured =
                || picture.units().iter().any(|it| index_of(it.0) == (index - 81) / 9);
            (*index < 81 || template || is_pictured() || strong.iter().any(|it| joins(it, options)))
                && !options.is_empty()
                && options.iter().all(|it| drawn.contains(it))
        };
        let choices = Vec::from_iter(all.iter().enumerate().filter(is_told).map(|it| it.1.clone()));
        let is_false = |victim| !can_choose(&choices, &mut vec![victim]);
        let is_true = |placed| {
            let without =
                |options: &Vec<Mark>| options.iter().copied().filter(|&it| it != placed).collect();
            !can_choose(&Vec::from_iter(choices.iter().map(without)), &mut Vec::new())
        };
        step.eliminations().iter().map(mark).all(is_false)
            && step.placements().iter().map(mark).all(is_true)
    }
}

/// A forcing chain's picture has only its outline, and uniqueness is no matter of cells and units.
/// Such steps are held to the solution, and to the marks that they show.
fn is_drawn_in_full(step: &Step) -> bool {
    !step.technique().is_forcing() && !step.technique().assumes_uniqueness()
}

/// Each step must hold on the marks that those before it leave, each key step must be needed by a
/// later one, and the last must fill the grid.
pub(crate) fn assert_sound(puzzle: &Grid, solution: &Grid, steps: &[Step]) {
    let (mut board, solution) = (Board::new(puzzle), Board::new(solution).digits);
    for (index, step) in steps.iter().enumerate() {
        let is_true = |it: &Candidate| solution[mark(it).0] == mark(it).1;
        let picture = step.picture();
        let mut shown = picture.candidates().iter().map(|it| &it.0).chain(step.eliminations());
        let holds = step.placements().iter().all(is_true)
            && !step.eliminations().iter().any(is_true)
            && shown.all(|it| board.has(mark(it)))
            && (!is_drawn_in_full(step) || board.proves(step))
            && step.needs().iter().all(|&need| need < index);
        assert!(holds, "{puzzle}: step {index} does not hold: {step}");
        let is_needed = steps.iter().any(|it| it.needs().contains(&index));
        assert!(is_needed || !step.is_key(), "{puzzle}: nothing needs {step}");
        board.apply(step);
    }
    assert_eq!(board.digits, solution, "{puzzle}");
}

/// With any one key step left out, singles and the other steps, in any order, must get stuck.
pub(crate) fn assert_none_can_go(puzzle: &Grid, steps: &[Step]) {
    let (mut board, mut keys) = (Board::new(puzzle), Vec::new());
    for step in steps {
        if step.is_key() {
            keys.push((step, board.clone()));
        }
        board.apply(step);
    }
    for (dropped, (step, before)) in keys.iter().enumerate() {
        let (mut board, mut waiting) = (before.clone(), Vec::from_iter(&keys[dropped + 1..]));
        loop {
            board.fill_singles();
            let holds = |(step, then): &&(&Step, Board)| match is_drawn_in_full(step) {
                true => board.proves(step),
                false => (0..81)
                    .all(|cell| (1..=9).all(|it| then.has((cell, it)) || !board.has((cell, it)))),
            };
            let Some(next) = waiting.iter().position(holds) else { break };
            board.apply(waiting.remove(next).0);
        }
        assert!(board.digits.contains(&0), "{puzzle}: this can go: {step}");
    }
}
