//! The start for a full grid. Any line in any order gives the least first row, so the order is chosen
//! by the second.

use super::prefix::{Lines, Prefix};

const OPEN: u8 = 9;

/// A partial order of the columns.
#[derive(Clone, Copy)]
struct Order {
    column_at: [u8; 9],
    place_of: [u8; 9],
    /// By a stack of the grid, and by one of the form.
    stack_places: [u8; 3],
    stacks_at: [u8; 3],
}

struct Search {
    /// By column: that in which the first line has the second line's digit.
    links: [u8; 9],
    /// The least second row so far, by place.
    least: [u8; 9],
    line: u8,
    found: Vec<(u8, [u8; 9])>,
}

/// Every first row after which the second can be least.
pub(super) fn starts(lines: &Lines) -> Vec<Prefix> {
    let mut search = Search { links: [0; 9], least: [OPEN; 9], line: 0, found: Vec::new() };
    let (column_at, place_of) = ([OPEN; 9], [OPEN; 9]);
    let start = Order { column_at, place_of, stack_places: [OPEN; 3], stacks_at: [OPEN; 3] };
    for first in 0..18 {
        let mut column_of = [0; 16];
        (0..9).for_each(|it| column_of[usize::from(lines.get(first)[it])] = it as u8);
        for second in (0..3).map(|it| first / 3 * 3 + it).filter(|&it| it != first) {
            search.links = std::array::from_fn(|it| column_of[usize::from(lines.get(second)[it])]);
            search.line = first;
            search.extend(start, 0);
        }
    }
    let prefix = |(line, order)| {
        let mut prefix = Prefix::new(order).with_line(line);
        prefix.learn_labels(lines, &[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        prefix
    };
    search.found.into_iter().map(prefix).collect()
}

impl Search {
    fn extend(&mut self, mut order: Order, from: u8) {
        for place in from..9 {
            let column = order.column_at[usize::from(place)];
            if column == OPEN {
                for column in (0..9).filter(|&column| order.allows(column, place)) {
                    let mut longer = order;
                    longer.put(column, place);
                    self.extend(longer, place);
                }
                return;
            }
            let label = order.least_place(self.links[usize::from(column)]);
            let least = &mut self.least[usize::from(place)..];
            if label > least[0] {
                return;
            } else if label < least[0] {
                least.fill(OPEN);
                least[0] = label;
                self.found.clear();
            }
        }
        self.found.push((self.line, order.column_at));
    }
}

impl Order {
    fn allows(&self, column: u8, place: u8) -> bool {
        let stack_place = self.stack_places[usize::from(column / 3)];
        let is_free = stack_place == OPEN && self.stacks_at[usize::from(place / 3)] == OPEN;
        self.place_of[usize::from(column)] == OPEN && (is_free || stack_place == place / 3)
    }

    fn put(&mut self, column: u8, place: u8) {
        (self.column_at[usize::from(place)], self.place_of[usize::from(column)]) = (column, place);
        self.stack_places[usize::from(column / 3)] = place / 3;
        self.stacks_at[usize::from(place / 3)] = column / 3;
    }

    /// The place of `column`, which takes the first that is open to it if it has none.
    fn least_place(&mut self, column: u8) -> u8 {
        if self.place_of[usize::from(column)] == OPEN {
            let is_open = |&place: &u8| self.column_at[usize::from(place)] == OPEN;
            let place = (0..9).filter(is_open).find(|&place| self.allows(column, place));
            self.put(column, place.expect("each column has a place"));
        }
        self.place_of[usize::from(column)]
    }
}
