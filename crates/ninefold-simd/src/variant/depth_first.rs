//! Depth-first search. Each guess is followed by its opposite.

use fearless_simd::Simd;

use super::Progress;
use super::bits::{Set, when};
use super::board::{Board, CHUNK};
use super::branch::{Brancher, Guess};
use super::cage::SLOTS;
use super::model::Model;
use super::propagate::State;
use super::units::Layout;

#[derive(Clone, Copy)]
struct Level {
    guess: Guess,
    /// How many solutions had been found before the guess.
    solutions: u64,
    combinations: [u16; SLOTS],
}

pub(super) struct DepthFirst {
    pub(super) state: State,
    levels: Vec<Level>,
    /// The board before each level's guess.
    saved: Vec<[u16; CHUNK]>,
    layouts: Layout,
    pub(super) brancher: Brancher,
    last: Guess,
    next: Next,
    solutions: u64,
    pub(super) nodes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Propagate,
    Guess,
    Retreat,
    Nothing,
}

impl DepthFirst {
    pub(super) fn new(model: &Model) -> Self {
        let is_impossible = model.is_impossible || model.start.0.contains(&0);
        Self {
            state: State::new(model, model.start.clone()),
            levels: Vec::new(),
            saved: Vec::new(),
            layouts: Vec::new(),
            brancher: Brancher::new(),
            last: Guess::Digits(0, 0),
            next: if is_impossible { Next::Nothing } else { Next::Propagate },
            solutions: 0,
            nodes: 0,
        }
    }

    pub(super) fn must_guess(&self) -> bool {
        self.next == Next::Guess
    }

    /// The board with no guess in it.
    pub(super) fn root(&self) -> Board {
        let mut board = self.state.board.clone();
        let chunks = self.saved.len().checked_div(self.levels.len()).unwrap_or(0);
        board.chunks_mut()[..chunks].copy_from_slice(&self.saved[..chunks]);
        board
    }

    /// Goes back to the root, for a model that has more propagators.
    pub(super) fn start_again(&mut self, model: &Model) {
        self.state = State::new(model, self.root());
        self.levels.clear();
        self.saved.clear();
        self.layouts.clear();
        self.next = if model.is_impossible { Next::Nothing } else { Next::Propagate };
        self.brancher.favour_bound_cells(model);
    }

    pub(super) fn solution(&self, model: &Model) -> Vec<u8> {
        let cells = &self.state.board.0[..model.cell_count()];
        cells.iter().map(|digits| digits.trailing_zeros() as u8 + 1).collect()
    }

    /// Visits up to so many nodes. It pauses only at one that it would guess in.
    #[inline(always)]
    pub(super) fn advance<S: Simd, const CHUNKS: usize>(
        &mut self,
        simd: S,
        model: &Model,
        nodes: u64,
    ) -> Progress {
        let limit = self.nodes + nodes;
        loop {
            self.next = match self.next {
                Next::Nothing => return Progress::Ended,
                Next::Retreat => self.retreat::<CHUNKS>(model),
                Next::Propagate => {
                    self.nodes += 1;
                    match self.state.propagate::<S, CHUNKS>(simd, model) {
                        Ok(()) => Next::Guess,
                        Err(failure) => {
                            let before = &self.saved[self.saved.len().saturating_sub(CHUNKS)..];
                            self.brancher.blame(model, self.last, failure, before.as_flattened());
                            Next::Retreat
                        }
                    }
                }
                Next::Guess => match self.brancher.choose::<S, CHUNKS>(simd, model, &self.state) {
                    None => {
                        (self.solutions, self.next) = (self.solutions + 1, Next::Retreat);
                        return Progress::Found;
                    }
                    Some(_) if self.nodes >= limit => return Progress::Paused,
                    Some(guess) => self.guess::<CHUNKS>(model, guess),
                },
            };
        }
    }

    #[inline(always)]
    fn guess<const CHUNKS: usize>(&mut self, model: &Model, guess: Guess) -> Next {
        self.saved.extend_from_slice(&self.state.board.chunks()[..CHUNKS]);
        self.layouts.extend_from_slice(&self.state.layout);
        self.levels.push(Level {
            guess,
            solutions: self.solutions,
            combinations: self.state.combinations,
        });
        self.restrict(model, guess);
        Next::Propagate
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn restrict(&mut self, model: &Model, guess: Guess) {
        self.last = guess;
        match guess {
            Guess::Digits(cell, digits) => self.state.board[cell] &= digits,
            Guess::Combinations(slot, combinations) => {
                self.state.combinations[usize::from(slot)] &= combinations;
                self.state.awake.insert((model.slots[usize::from(slot)] / model.group_size) as u8);
            }
        }
    }

    /// Takes back the last guess, and goes on with its opposite.
    #[inline(always)]
    fn retreat<const CHUNKS: usize>(&mut self, model: &Model) -> Next {
        let Some(level) = self.levels.pop() else { return Next::Nothing };
        let start = self.saved.len() - CHUNKS;
        self.state.board.chunks_mut()[..CHUNKS].copy_from_slice(&self.saved[start..]);
        self.state.seen.chunks_mut()[..CHUNKS].copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        let start = self.layouts.len() - self.state.layout.len();
        self.state.layout.copy_from_slice(&self.layouts[start..]);
        self.layouts.truncate(start);
        (self.state.combinations, self.state.awake) = (level.combinations, Set::EMPTY);
        let opposite = match level.guess {
            Guess::Digits(cell, digit)
                if model.is_symmetric && level.solutions == self.solutions =>
            {
                Guess::Digits(cell, !self.twins_of(digit, model))
            }
            Guess::Digits(cell, digits) => Guess::Digits(cell, !digits),
            Guess::Combinations(slot, combinations) => Guess::Combinations(slot, !combinations),
        };
        self.restrict(model, opposite);
        Next::Propagate
    }

    /// The digits with just the same places. Where no rule tells digits apart, they would fail alike.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn twins_of(&self, digit: u16, model: &Model) -> u16 {
        let cells = self.state.board.0[..model.cell_count()].iter();
        cells
            .fold(u16::MAX, |twins, &digits| twins & (digits ^ when(digits & digit == 0, u16::MAX)))
    }
}
