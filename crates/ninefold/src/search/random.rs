//! The baseline: guess at random, and on a contradiction start again from the givens.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::counter::{Counter, Next};
use super::state::{Finding, State};
use crate::logic::TeachingOrder;
use crate::puzzle::position::Contradiction;
use crate::{Candidate, Grid, Status};

#[derive(Clone, Debug)]
pub(super) struct Random {
    sheet: State,
    generator: Xoshiro256PlusPlus,
    has_guessed: bool,
    is_dead: bool,
}

impl Random {
    pub(super) fn new(puzzle: &Grid, teaching_order: TeachingOrder, seed: u64) -> Self {
        let generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            sheet: State::new(puzzle, teaching_order),
            generator,
            has_guessed: false,
            is_dead: false,
        }
    }

    pub(super) fn next(&mut self, counter: &mut Counter) -> Next {
        counter.check_time()?;
        if self.is_dead {
            // With no guess to make differently, every new start would end the same way.
            if !self.has_guessed {
                return Err(Status::Unknown);
            }
            self.sheet.undo_to(0);
            self.is_dead = false;
            return counter.restart();
        }
        let guess = match self.sheet.deduce(counter.clock) {
            Finding::Full => return counter.solved(),
            Finding::Step(step) => return counter.deduce(step),
            Finding::Contradiction(contradiction) => Err(contradiction),
            // Logic may have stopped only because the time ran out.
            Finding::Stuck if counter.check_time().is_err() => return Err(Status::Unknown),
            Finding::Stuck => self.choose(),
        };
        match guess {
            Ok(guess) => {
                self.sheet.guess(guess);
                self.has_guessed = true;
                counter.guess(guess, 0)
            }
            Err(contradiction) => {
                self.is_dead = true;
                counter.dead_end(contradiction)
            }
        }
    }

    pub(super) fn grid(&self) -> Grid {
        self.sheet.position().grid().clone()
    }

    fn choose(&mut self) -> Result<Candidate, Contradiction> {
        let position = self.sheet.position();
        // Without logic nothing has looked yet, and an empty cell must not be left to chance.
        if let Some(cell) =
            position.blank_cells().find(|&cell| position.candidates(cell).is_empty())
        {
            return Err(Contradiction::NoDigit(cell));
        }
        let cell = pick(&mut self.generator, position.blank_cells());
        Ok(Candidate { cell, digit: pick(&mut self.generator, position.candidates(cell).iter()) })
    }
}

/// One of `items`. The arithmetic is spelt out so that no library's change can alter a seed's run.
fn pick<T>(generator: &mut Xoshiro256PlusPlus, mut items: impl Iterator<Item = T> + Clone) -> T {
    let index = (u128::from(generator.next_u64()) * items.clone().count() as u128) >> 64;
    items.nth(index as usize).expect("there is something to pick")
}
