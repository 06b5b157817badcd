//! Where to branch: on a cell's digits, a digit's two places in a unit, or a cage's combinations;
//! wherever failures have been most frequent of late, and the choices are few.

use fearless_simd::Simd;

use super::bits::{Bits, is_single};
use super::board::CHUNK;
use super::cage::Cage;
use super::model::{Model, Propagator};
use super::propagate::{Failure, State};
use super::units::Layout;

/// Each failure counts for so much more than the one before.
const GROWTH: f32 = 1.0 + 1.0 / 300.0;

#[derive(Clone, Copy)]
pub(super) enum Guess {
    /// A cell has one of these digits.
    Digits(u8, u16),
    /// The cage in a slot has one of these combinations.
    Combinations(u8, u16),
}

pub(super) struct Brancher {
    /// By cell, its share in the failures.
    pub(super) scores: [f32; 256],
    bump: f32,
    /// The digits with two places in each unit.
    twos: Layout,
}

impl Brancher {
    pub(super) fn new() -> Self {
        Self { scores: [1e-6; 256], bump: 1.0, twos: Vec::new() }
    }

    /// Until there are failures to go by, a cell in many constraints is a good start.
    pub(super) fn favour_bound_cells(&mut self, model: &Model) {
        for (cell, score) in self.scores.iter_mut().enumerate().take(model.cell_count()) {
            *score += (model.watchers[cell].len() + model.pairs[cell].len()) as f32 * 0.1;
        }
    }

    /// `guess` has led to `failure`, from the cells `before`.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn blame(&mut self, model: &Model, guess: Guess, failure: Failure, before: &[u16]) {
        let was_open = |cell: &u8| before.get(usize::from(*cell)).is_some_and(|&it| !is_single(it));
        match failure {
            Failure::Cell(cell) => self.share(0.5, [cell].into_iter()),
            Failure::Unit(unit) => {
                self.share(1.0, model.lanes.cells(unit).iter().copied().filter(was_open))
            }
            Failure::Propagator(index) => {
                self.share(1.0, model.propagators[index].cells().filter(was_open))
            }
        }
        match guess {
            Guess::Digits(cell, _) => self.share(0.5, [cell].into_iter()),
            Guess::Combinations(slot, _) => {
                self.share(0.5, model.propagators[model.slots[usize::from(slot)]].cells())
            }
        }
        self.bump *= GROWTH;
        if self.bump > 1e20 {
            self.scores.iter_mut().for_each(|score| *score = (*score * 1e-20).max(1e-30));
            self.bump *= 1e-20;
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn share(&mut self, blame: f32, cells: impl Iterator<Item = u8> + Clone) {
        let share = self.bump * blame / cells.clone().count() as f32;
        cells.for_each(|cell| self.scores[usize::from(cell)] += share);
    }

    /// The highest score for the square of the choices. `None` if the board is full.
    #[inline(always)]
    pub(super) fn choose<S: Simd, const CHUNKS: usize>(
        &mut self,
        simd: S,
        model: &Model,
        state: &State,
    ) -> Option<Guess> {
        let (board, mut open_scores, mut best) = (&state.board, [0.0; 256], 0);
        for (cell, open_score) in open_scores.iter_mut().enumerate().take(CHUNKS * CHUNK) {
            let count = board.0[cell].count_ones();
            *open_score = if count > 1 { self.scores[cell] } else { 0.0 };
            // The cell's number takes the place of the merit's last bits.
            let merit = *open_score / (count * count) as f32;
            best =
                best.max(if count > 1 { merit.to_bits() & !255 | (255 - cell as u32) } else { 0 });
        }
        let (mut cell, mut merit) =
            ((best != 0).then_some(255 - best as u8)?, f32::from_bits(best));
        let mut digits = board[cell];
        if digits.count_ones() > 2 && !model.is_symmetric {
            let weight = if model.sums.is_empty() { 1.5 } else { 1.0 } / 4.0;
            model.lanes.find_twos(simd, &state.layout, &mut self.twos);
            for (other, score) in open_scores.iter().enumerate().take(model.cell_count()) {
                let twos = || model.lanes.read(&self.twos, other) & board.0[other];
                if score * weight > merit && twos() != 0 {
                    (merit, cell, digits) = (score * weight, other as u8, twos());
                }
            }
        }
        let mut chosen = None;
        for (slot, &index) in model.slots.iter().enumerate() {
            let count = state.combinations[slot].count_ones();
            if let (Propagator::Cage(cage), 2..) = (&model.propagators[index], count) {
                let score: f32 =
                    cage.cells.iter().map(|&cell| open_scores[usize::from(cell)]).sum();
                let own = score * cage.weight / (count * count) as f32;
                if own > merit {
                    (merit, chosen) = (own, Some((slot, cage)));
                }
            }
        }
        Some(match chosen {
            Some((slot, cage)) => {
                Guess::Combinations(slot as u8, half(cage, state.combinations[slot]))
            }
            None => Guess::Digits(cell, digits & digits.wrapping_neg()),
        })
    }
}

/// Those of a cage's `combinations` that have some digit, and are nearest to half of them.
#[inline(always)]
fn half(cage: &Cage, combinations: u16) -> u16 {
    let with = |bit: usize| {
        let lanes = cage.combinations[0].iter().enumerate();
        combinations & lanes.fold(0, |all, (lane, digits)| all | (digits >> bit & 1) << lane)
    };
    let digits = Bits(combinations.into()).fold(0, |all, lane| all | cage.combinations[0][lane]);
    let middle = (digits.trailing_zeros() + digits.ilog2()) as i32;
    let unevenness = |&bit: &usize| {
        let gap = (2 * with(bit).count_ones() as i32 - combinations.count_ones() as i32).abs();
        // Of two digits, the further from the middle says more.
        (with(bit) == combinations, gap * 32 - (2 * bit as i32 - middle).abs())
    };
    Bits(digits.into()).min_by_key(unevenness).map_or(combinations, with)
}
