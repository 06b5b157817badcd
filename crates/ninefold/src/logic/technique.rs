//! The catalogue of techniques.

use std::fmt;

use super::techniques::{intersections, singles, subsets};
use super::{Logic, Step};
use crate::position::Position;

macro_rules! catalogue {
    ($($(#[$doc:meta])+ $variant:ident: $name:literal, $level:ident, $finder:expr;)+) => {
        /// A kind of logical move. It displays as its [`name`](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])+ $variant,)+
        }

        impl Technique {
            /// Every technique, easiest for a person first.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that the command line uses.
            ///
            /// ```
            /// assert_eq!(ninefold::logic::Technique::HiddenPair.name(), "hidden-pair");
            /// ```
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The lowest level of logic that has it.
            pub(crate) const fn level(self) -> Logic {
                match self {
                    $(Self::$variant => Logic::$level,)+
                }
            }

            /// Every step of this kind that changes `position`.
            pub(crate) fn steps(self, position: &Position) -> Box<dyn Iterator<Item = Step> + '_> {
                match self {
                    $(Self::$variant => Box::new($finder(position)),)+
                }
            }
        }
    };
}

catalogue! {
    /// The last blank cell of a unit.
    FullHouse: "full-house", Singles, singles::full_houses;
    /// A digit with one place left in a unit.
    HiddenSingle: "hidden-single", Singles, singles::hidden_singles;
    /// A cell with one digit left.
    NakedSingle: "naked-single", Singles, singles::naked_singles;
    /// A box has a digit only along one row or column.
    Pointing: "pointing", Basic, intersections::pointing;
    /// A row or column has a digit only inside one box.
    Claiming: "claiming", Basic, intersections::claiming;
    /// Two cells of a unit with only two digits between them.
    NakedPair: "naked-pair", Basic, subsets::naked::<2>;
    /// Two digits with only two places in a unit.
    HiddenPair: "hidden-pair", Basic, subsets::hidden::<2>;
    /// Three cells of a unit with only three digits between them.
    NakedTriple: "naked-triple", Basic, subsets::naked::<3>;
    /// Three digits with only three places in a unit.
    HiddenTriple: "hidden-triple", Basic, subsets::hidden::<3>;
    /// Four cells of a unit with only four digits between them.
    NakedQuad: "naked-quad", Basic, subsets::naked::<4>;
    /// Four digits with only four places in a unit.
    HiddenQuad: "hidden-quad", Basic, subsets::hidden::<4>;
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
