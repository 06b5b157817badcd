//! The ways to fill a few cells.

use crate::Digit;
use crate::puzzle::set::Digits;

/// No more cells are searched, and none for longer. What is not settled then counts as possible.
pub(super) const MOST_CELLS: usize = 32;
const MOST_NODES: u32 = 3000;

/// Finds which options of the cells have a part in some way to fill them.
pub(super) struct Ways<'a, F> {
    /// By cell, a bit for each earlier one that must differ from it.
    pub(super) peers: &'a [u32],
    /// Whether these digits of the first cells can go on.
    pub(super) fits: F,
}

/// For cells that all differ.
pub(super) const ALL_PEERS: [u32; MOST_CELLS] = {
    let (mut peers, mut cell) = ([0; MOST_CELLS], 0);
    while cell < MOST_CELLS {
        peers[cell] = (1 << cell) - 1;
        cell += 1;
    }
    peers
};

impl<F: Fn(&[Digit]) -> bool> Ways<'_, F> {
    /// Adds to `used` each of the `options` that is in some way. Returns whether there is any.
    pub(super) fn mark(&self, options: &[Digits], used: &mut [Digits]) -> bool {
        let mut chosen = Vec::with_capacity(options.len());
        let mut ask = |options: &[Digits], used: &mut [Digits]| {
            chosen.clear();
            let found = self.fill(options, &mut chosen, &mut { MOST_NODES });
            if found == Some(true) {
                used.iter_mut().zip(&chosen).for_each(|(used, &digit)| used.insert(digit));
            }
            found != Some(false)
        };
        if options.contains(&Digits::EMPTY) || !ask(options, used) {
            return false;
        }
        let mut forced = options.to_vec();
        for (cell, &own) in options.iter().enumerate() {
            for digit in own {
                forced[cell] = Digits::only(digit);
                if !used[cell].contains(digit) && ask(&forced, used) {
                    used[cell].insert(digit);
                }
            }
            forced[cell] = own;
        }
        true
    }

    /// `None` if the `nodes` run out.
    fn fill(&self, options: &[Digits], chosen: &mut Vec<Digit>, nodes: &mut u32) -> Option<bool> {
        let cell = chosen.len();
        let Some(&(mut free)) = options.get(cell) else { return Some(true) };
        let earlier =
            chosen.iter().enumerate().filter(|(other, _)| self.peers[cell] >> other & 1 == 1);
        earlier.for_each(|(_, &digit)| free.remove(digit));
        for (later, own) in options.iter().enumerate().skip(cell + 1) {
            if own.len() == 1 && self.peers[later] >> cell & 1 == 1 {
                free = free - *own;
            }
        }
        for digit in free {
            *nodes = nodes.checked_sub(1)?;
            chosen.push(digit);
            if (self.fits)(chosen) && self.fill(options, chosen, nodes)? {
                return Some(true);
            }
            chosen.pop();
        }
        Some(false)
    }
}
