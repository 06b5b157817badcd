//! The sets of different digits that make a total.

use crate::puzzle::set::Digits;
use crate::{Digit, Grid, Rule, RuleKind};

/// Those of `count` of the `digits`, with the lowest first.
pub(crate) fn of(digits: Digits, count: usize, total: i32) -> Vec<Digits> {
    let mut sets = Vec::new();
    add(digits, count as i32, total, Digits::EMPTY, &mut sets);
    sets
}

fn add(mut free: Digits, count: i32, total: i32, chosen: Digits, sets: &mut Vec<Digits>) {
    if count == 0 {
        return sets.extend((total == 0).then_some(chosen));
    }
    let highest = 64 - free.bits().leading_zeros() as i32;
    for digit in free {
        let value = i32::from(digit.get());
        if value * count + count * (count - 1) / 2 > total {
            break;
        }
        free.remove(digit);
        if value + highest * (count - 1) >= total {
            add(free, count - 1, total - value, chosen | Digits::only(digit), sets);
        }
    }
}

impl Grid {
    /// The sets of digits that make the total of a `cage`, and have those that are written in it. Any
    /// other rule has none.
    pub fn combinations(&self, cage: &Rule) -> Vec<Vec<Digit>> {
        let Some(total) = cage.total().filter(|_| cage.kind() == RuleKind::Cage) else {
            return Vec::new();
        };
        let written = Digits::from_iter(cage.cells().iter().filter_map(|&cell| self.get(cell)));
        let sets =
            of(Digits::lowest(self.shape().side()), cage.cells().len(), total as i32).into_iter();
        sets.filter(|&set| (written - set).is_empty()).map(|set| set.iter().collect()).collect()
    }
}
