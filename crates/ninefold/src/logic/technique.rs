//! The catalogue of techniques, in the teaching order.

use std::fmt;

use super::techniques::{
    aligned_exclusion, almost_locked, bug, chains, coloring, direct, fish, forcing, intersections,
    rectangles, single_digit, singles, subsets, sue_de_coq, unique_loops, wings,
};
use super::{Logic, Step};
use crate::Shape;
use crate::clock::Clock;
use crate::position::Position;

/// What a technique needs, and so when it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Single,
    Basic,
    /// A basic move and the single that it leaves, as one step. Only the rating order takes these.
    Direct,
    /// A pattern that is defined at every size.
    Pattern,
    /// A pattern or a chain that is looked for only on 9×9.
    Classic,
    /// As `Classic`, and true only of a puzzle with one solution.
    Uniqueness,
    /// Follows an assumption through the whole grid. There are nearly always hundreds of these.
    Forcing,
    /// As `Forcing`, with chains inside the chain. To find that there is none can take minutes.
    Nested,
}

macro_rules! catalogue {
    (
        |$position:ident, $clock:ident|
        $($(#[$doc:meta])+ $variant:ident: $name:literal, $class:ident, $finder:expr;)+
    ) => {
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

            pub(super) const fn class(self) -> Class {
                match self {
                    $(Self::$variant => Class::$class,)+
                }
            }

            /// Every step of this kind that changes the position, simplest first. If the clock
            /// runs out, some may be missing.
            pub(super) fn steps(self, $position: &Position, $clock: Clock) -> Box<dyn Iterator<Item = Step> + '_> {
                match self {
                    _ if !self.is_defined_for($position.shape()) => Box::new(std::iter::empty()),
                    $(Self::$variant => Box::new($finder),)+
                }
            }
        }
    };
}

catalogue! {
    |position, clock|
    /// The last blank cell of a unit.
    FullHouse: "full-house", Single, singles::full_houses(position);
    /// A digit with one place left in a unit.
    HiddenSingle: "hidden-single", Single, singles::hidden_singles(position);
    /// A cell with one digit left.
    NakedSingle: "naked-single", Single, singles::naked_singles(position);
    /// Pointing that leaves a hidden single at once.
    DirectPointing: "direct-pointing", Direct, direct::pointing(position);
    /// Claiming that leaves a hidden single at once.
    DirectClaiming: "direct-claiming", Direct, direct::claiming(position);
    /// A hidden pair that leaves a hidden single at once.
    DirectHiddenPair: "direct-hidden-pair", Direct, direct::hidden::<2>(position);
    /// A hidden triple that leaves a hidden single at once.
    DirectHiddenTriple: "direct-hidden-triple", Direct, direct::hidden::<3>(position);
    /// A box has a digit only along one row or column.
    Pointing: "pointing", Basic, intersections::pointing(position);
    /// A row or column has a digit only inside one box.
    Claiming: "claiming", Basic, intersections::claiming(position);
    /// Two cells of a unit with only two digits between them.
    NakedPair: "naked-pair", Basic, subsets::naked::<2>(position);
    /// Two digits with only two places in a unit.
    HiddenPair: "hidden-pair", Basic, subsets::hidden::<2>(position);
    /// Three cells of a unit with only three digits between them.
    NakedTriple: "naked-triple", Basic, subsets::naked::<3>(position);
    /// Three digits with only three places in a unit.
    HiddenTriple: "hidden-triple", Basic, subsets::hidden::<3>(position);
    /// Four cells of a unit with only four digits between them.
    NakedQuad: "naked-quad", Basic, subsets::naked::<4>(position);
    /// Four digits with only four places in a unit.
    HiddenQuad: "hidden-quad", Basic, subsets::hidden::<4>(position);
    /// Two rows have a digit only in the same two columns, or the other way round.
    XWing: "x-wing", Pattern, fish::plain::<2>(position);
    /// Two parallel lines have a digit in two places each, and one end of each is level.
    Skyscraper: "skyscraper", Classic, single_digit::skyscrapers(position);
    /// A row and a column have a digit in two places each, and one end of each shares a box.
    TwoStringKite: "two-string-kite", Classic, single_digit::kites(position);
    /// Three cells of two candidates each, of which one sees the other two.
    XyWing: "xy-wing", Classic, wings::xy_wings(position);
    /// An XY-Wing whose middle cell has the third digit too.
    XyzWing: "xyz-wing", Classic, wings::xyz_wings(position);
    /// Three rows have a digit only in the same three columns, or the other way round.
    Swordfish: "swordfish", Pattern, fish::plain::<3>(position);
    /// Four cells in two boxes must not come down to the same two digits.
    UniqueRectangle: "unique-rectangle", Uniqueness, rectangles::unique_rectangles(position);
    /// The grid must not come down to two candidates in every cell.
    Bug: "bug", Uniqueness, bug::graves(position);
    /// Two cells with the same two candidates, joined by a digit's two places in a unit.
    WWing: "w-wing", Classic, wings::w_wings(position);
    /// A box has a digit only on one cross, which a line with two places for it meets.
    EmptyRectangle: "empty-rectangle", Classic, single_digit::empty_rectangles(position);
    /// Any two units with two places each for a digit, where one end of each see each other.
    TurbotFish: "turbot-fish", Classic, single_digit::turbot_fish(position);
    /// A chain of cells that all have the same two candidates.
    RemotePair: "remote-pair", Classic, chains::remote_pairs(position);
    /// An X-Wing but for some extra places in one box.
    FinnedXWing: "finned-x-wing", Classic, fish::finned::<2>(position);
    /// A unique rectangle that is seen from a digit's places.
    HiddenRectangle: "hidden-rectangle", Uniqueness, rectangles::hidden_rectangles(position);
    /// A digit's places are split in two colours, of which one is true.
    SimpleColoring: "simple-coloring", Classic, coloring::simple(position);
    /// Four rows have a digit only in the same four columns, or the other way round.
    Jellyfish: "jellyfish", Pattern, fish::plain::<4>(position);
    /// A unique rectangle's argument on a loop of six cells or more.
    UniqueLoop: "unique-loop", Uniqueness, unique_loops::long_loops(position);
    /// A swordfish but for some extra places in one box.
    FinnedSwordfish: "finned-swordfish", Classic, fish::finned::<3>(position);
    /// A chain on one digit.
    XChain: "x-chain", Classic, chains::x_chains(position);
    /// A chain of cells that have two candidates each.
    XyChain: "xy-chain", Classic, chains::xy_chains(position);
    /// A jellyfish but for some extra places in one box.
    FinnedJellyfish: "finned-jellyfish", Classic, fish::finned::<4>(position);
    /// Cells where a box and a line cross share their digits out between the two.
    SueDeCoq: "sue-de-coq", Classic, sue_de_coq::all(position);
    /// A chain that closes on itself, so that all its links count both ways.
    Cycle: "cycle", Classic, chains::cycles(position);
    /// An alternating inference chain: any chain of strong and weak links in turn.
    Aic: "aic", Classic, chains::alternating(position);
    /// Two almost locked sets, of which one must be locked.
    AlsXz: "als-xz", Classic, almost_locked::xz(position);
    /// An XY-Wing made of almost locked sets.
    AlsXyWing: "als-xy-wing", Classic, almost_locked::xy_wings(position);
    /// A candidate fails with every digit that a second cell could hold.
    AlignedPairExclusion: "aligned-pair-exclusion", Classic, aligned_exclusion::pairs(position);
    /// A candidate fails with every way to fill two other cells.
    AlignedTripletExclusion: "aligned-triplet-exclusion", Classic, aligned_exclusion::triplets(position);
    /// An assumption leaves its own digit no way to fill the grid.
    Nishio: "nishio", Forcing, forcing::nishio(position, clock);
    /// Every candidate of a cell leads to the same result.
    CellForcingChain: "cell-forcing-chain", Forcing, forcing::cell_chains(position, clock);
    /// Every place of a digit in a unit leads to the same result.
    UnitForcingChain: "unit-forcing-chain", Forcing, forcing::unit_chains(position, clock);
    /// A forcing chain whose later links use what its earlier ones eliminated.
    DynamicChain: "dynamic-chain", Forcing, forcing::dynamic_chains(position, clock);
    /// A dynamic chain that may use pointing, claiming, pairs and X-Wings.
    DynamicChainPlus: "dynamic-chain-plus", Forcing, forcing::dynamic_chains_plus(position, clock);
    /// A dynamic chain that may use other chains.
    NestedChain: "nested-chain", Nested, forcing::nested_chains(position, clock);
}

impl Technique {
    /// The technique with this [`name`](Self::name).
    ///
    /// ```
    /// use ninefold::logic::Technique;
    ///
    /// assert_eq!(Technique::named("x-wing"), Some(Technique::XWing));
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.name() == name)
    }

    /// Whether it holds only for a puzzle that has exactly one solution.
    pub fn assumes_uniqueness(self) -> bool {
        self.class() == Class::Uniqueness
    }

    /// The lowest level of logic that has it.
    pub(super) const fn level(self) -> Logic {
        match self.class() {
            Class::Single => Logic::Singles,
            Class::Basic | Class::Direct => Logic::Basic,
            _ => Logic::All,
        }
    }

    fn is_defined_for(self, shape: Shape) -> bool {
        shape == Shape::CLASSIC
            || matches!(self.class(), Class::Single | Class::Basic | Class::Direct | Class::Pattern)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
