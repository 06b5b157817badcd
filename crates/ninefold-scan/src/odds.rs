//! The network's symbols, as the digits of one grid.

use ninefold::format::Alphabet;

use crate::network::{Guess, SYMBOLS};

/// Handwriting is so much less likely, as a logarithm of odds, in a grid with hardly any.
const LONE_HANDWRITING: f32 = 3.5;

pub(crate) struct Odds {
    /// By digit, with blank as 0. They add up to 1.
    pub(crate) digits: Vec<f32>,
    /// Whether it seems to be a symbol that the grid cannot have.
    pub(crate) is_strange: bool,
    /// As a logarithm of odds.
    pub(crate) handwritten: f32,
}

/// In the alphabet that fits them best.
pub(crate) fn of(guesses: &[Guess], side: usize) -> (Alphabet, Vec<Odds>) {
    let numbers = if side > 9 { &[Alphabet::FromZero, Alphabet::Numbers][..] } else { &[] };
    let mut best = (f32::MIN, Alphabet::Canonical, Vec::new());
    for &alphabet in [Alphabet::Canonical].iter().chain(numbers) {
        let digits = (1..=side as u8).filter_map(ninefold::Digit::new);
        let symbols =
            digits.filter_map(|it| SYMBOLS.iter().position(|&own| own == alphabet.symbol(it)));
        let symbols = Vec::from_iter([0].into_iter().chain(symbols));
        let own = Vec::from_iter(
            guesses
                .iter()
                .map(|guess| Vec::from_iter(symbols.iter().map(|&at| guess.symbols[at] + 1e-9))),
        );
        let fit: f32 = own.iter().map(|it| it.iter().sum::<f32>().max(1e-3).ln()).sum();
        if fit > best.0 + 1.0 {
            best = (fit, alphabet, own);
        }
    }
    let by_hand = guesses.iter().filter(|it| it.symbols[0] < 0.02 && it.handwritten > 2.0).count();
    let bias = if by_hand < 3 { LONE_HANDWRITING } else { 0.0 };
    let odds = best.2.iter().zip(guesses).map(|(digits, guess)| {
        let is_strange = digits.iter().sum::<f32>() < 0.1;
        // A stain is then less likely to be a faint digit.
        let by_hand = (1.0 + (-guess.handwritten).exp()).recip();
        let share = if digits[0] > 0.02 { 1.0 - by_hand + by_hand * (-bias).exp() } else { 1.0 };
        let total = digits[0] + share * digits[1..].iter().sum::<f32>();
        let digits = [digits[0] / total]
            .into_iter()
            .chain(digits[1..].iter().map(|it| it * share / total))
            .collect();
        Odds { digits, is_strange, handwritten: guess.handwritten - bias }
    });
    (best.1, odds.collect())
}

impl Odds {
    pub(crate) fn likeliest(&self) -> u8 {
        (0..self.digits.len())
            .max_by(|&a, &b| self.digits[a].total_cmp(&self.digits[b]))
            .unwrap_or(0) as u8
    }

    pub(crate) fn of(&self, digit: u8) -> f32 {
        self.digits[usize::from(digit)]
    }

    /// The other digits, each with its odds against `digit`.
    pub(crate) fn others(&self, digit: u8) -> impl Iterator<Item = (u8, f32)> {
        let others = (0..self.digits.len() as u8).filter(move |&it| it != digit);
        others.map(move |it| (it, self.of(it) / self.of(digit)))
    }
}
