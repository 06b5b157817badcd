//! The catalogue of techniques, in the teaching order.

use super::classic::Marks;
use super::techniques::{
    aligned_exclusion, almost_locked, avoidable, bug, chains, coloring, direct, fish, forcing,
    intersections, rectangles, single_digit, singles, subsets, sue_de_coq, templates, unique_loops,
    wings,
};
use super::variants::{clues, common_peers, contradiction, innies, leftovers, order, trial};
use super::{Logic, Step};
use crate::Shape;
use crate::puzzle::position::Position;
use crate::support::clock::Clock;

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
    /// As `Classic`, for when little else is left. Where there are simpler steps, it has hundreds.
    Wide,
    /// Follows an assumption through the whole grid. There are nearly always hundreds of these.
    Forcing,
    /// As `Forcing`, with chains inside the chain. To find that there is none can take minutes.
    Nested,
    /// A single that a variant's rule gives.
    RuleSingle,
    /// Any other step that one gives.
    Rule,
    /// For when the patterns of a variant, or of another size, run out.
    LastResort,
}

macro_rules! catalogue {
    (
        |$position:ident, $clock:ident|
        $($variant:ident: $name:literal, $class:ident, $finder:expr, $summary:literal;)+
    ) => {
        /// A kind of logical move. It displays as its [`name`](Self::name).
        ///
        /// ```
        /// assert_eq!("x-wing".parse(), Ok(ninefold::logic::Technique::XWing));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("Where ", $summary, ".")] $variant,)+
        }

        impl Technique {
            /// Every technique: those of classic puzzles, easiest for a person first, and then those of variants.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that the command line uses.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// What such a pattern is, as a clause with no capital or full stop. It has no numeral,
            /// which a player could take for the answer.
            pub const fn summary(self) -> &'static str {
                match self {
                    $(Self::$variant => $summary,)+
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
                // Without boxes, a hint points to a row.
                let shape = match $position.puzzle().rule_set().has_boxes() {
                    true => $position.shape(),
                    false => $position.shape().without_boxes(),
                };
                let with_shape = move |mut step: Step| {
                    step.shape = shape;
                    step
                };
                match self {
                    _ if self.needs_classic() && !$position.puzzle().is_classic() => Box::new(order::classic_steps(self, $position, $clock).into_iter().map(with_shape)),
                    $(Self::$variant => Box::new($finder.map(with_shape)),)+
                }
            }
        }
    };
}

catalogue! {
    |position, clock|
    FullHouse: "full-house", Single, singles::full_houses(position),
        "a row, column or box has only one empty cell";
    HiddenSingle: "hidden-single", Single, singles::hidden_singles(position),
        "a digit has only one place left in a row, column or box";
    NakedSingle: "naked-single", Single, singles::naked_singles(position),
        "a cell has only one digit left that fits";
    DirectPointing: "direct-pointing", Direct, direct::pointing(position),
        "a box has a digit only along one line, which leaves it one place in another box";
    DirectClaiming: "direct-claiming", Direct, direct::claiming(position),
        "a line has a digit only inside one box, which leaves it one place in another line";
    DirectHiddenPair: "direct-hidden-pair", Direct, direct::hidden::<2>(position),
        "two digits take up two cells, which leaves another digit one place";
    DirectHiddenTriple: "direct-hidden-triple", Direct, direct::hidden::<3>(position),
        "three digits take up three cells, which leaves another digit one place";
    Pointing: "pointing", Basic, intersections::pointing(position),
        "a box has a digit only along one row or column";
    Claiming: "claiming", Basic, intersections::claiming(position),
        "a row or column has a digit only inside one box";
    NakedPair: "naked-pair", Basic, subsets::naked::<2>(position),
        "two cells of a row, column or box have only two digits between them";
    HiddenPair: "hidden-pair", Basic, subsets::hidden::<2>(position),
        "two digits have only two places in a row, column or box";
    NakedTriple: "naked-triple", Basic, subsets::naked::<3>(position),
        "three cells of a row, column or box have only three digits between them";
    HiddenTriple: "hidden-triple", Basic, subsets::hidden::<3>(position),
        "three digits have only three places in a row, column or box";
    NakedQuad: "naked-quad", Basic, subsets::naked::<4>(position),
        "four cells of a row, column or box have only four digits between them";
    HiddenQuad: "hidden-quad", Basic, subsets::hidden::<4>(position),
        "four digits have only four places in a row, column or box";
    XWing: "x-wing", Pattern, fish::plain::<2>(position),
        "two rows have a digit only in the same two columns, or the other way round";
    Skyscraper: "skyscraper", Classic, single_digit::skyscrapers(position),
        "two parallel lines have a digit in two places each, and one end of each is level";
    TwoStringKite: "two-string-kite", Classic, single_digit::kites(position),
        "a row and a column have a digit in two places each, and one end of each shares a box";
    XyWing: "xy-wing", Classic, wings::xy_wings(&Marks::of(position)),
        "three cells have two candidates each out of three, and one cell sees the other two";
    XyzWing: "xyz-wing", Classic, wings::xyz_wings(&Marks::of(position)),
        "a cell with three candidates sees two cells that have two of them each";
    Swordfish: "swordfish", Pattern, fish::plain::<3>(position),
        "three rows have a digit only in the same three columns, or the other way round";
    UniqueRectangle: "unique-rectangle", Uniqueness, rectangles::unique_rectangles(position),
        "four cells in two boxes must not come down to the same two digits";
    Bug: "bug", Uniqueness, bug::graves(position),
        "the grid must not come down to two candidates in every empty cell";
    WWing: "w-wing", Classic, wings::w_wings(position),
        "two cells with the same two candidates are joined by the only two places of one of them";
    EmptyRectangle: "empty-rectangle", Classic, single_digit::empty_rectangles(position),
        "a box has a digit only on one cross, which meets a line with two places for it";
    TurbotFish: "turbot-fish", Classic, single_digit::turbot_fish(position),
        "a digit has two pairs of places, and one end of each pair sees the other";
    RemotePair: "remote-pair", Classic, chains::remote_pairs(position),
        "a chain of cells all have the same two candidates";
    FinnedXWing: "finned-x-wing", Classic, fish::finned::<2>(position),
        "two lines would make an X-Wing but for some extra places in one box";
    HiddenRectangle: "hidden-rectangle", Uniqueness, rectangles::hidden_rectangles(position),
        "a digit's few places could force four cells in two boxes down to two digits";
    AvoidableRectangle: "avoidable-rectangle", Uniqueness, avoidable::rectangles(position),
        "four cells in two boxes, some filled but none given, must not end with the same two digits";
    SimpleColoring: "simple-coloring", Classic, coloring::simple(position),
        "a digit's linked places fall into two colours, of which one is true";
    Jellyfish: "jellyfish", Pattern, fish::plain::<4>(position),
        "four rows have a digit only in the same four columns, or the other way round";
    UniqueLoop: "unique-loop", Uniqueness, unique_loops::long_loops(position),
        "a loop of six cells or more must not come down to the same two digits";
    FinnedSwordfish: "finned-swordfish", Classic, fish::finned::<3>(position),
        "three lines would make a swordfish but for some extra places in one box";
    MultiColoring: "multi-coloring", Classic, coloring::multi(position),
        "a digit has two sets of linked places, and a colour of one sees a colour of the other";
    XChain: "x-chain", Classic, chains::x_chains(position),
        "a chain on one digit shows that one of its two ends holds it";
    XyChain: "xy-chain", Classic, chains::xy_chains(position),
        "a chain of cells with two candidates each shows that one of its ends holds a digit";
    FinnedJellyfish: "finned-jellyfish", Classic, fish::finned::<4>(position),
        "four lines would make a jellyfish but for some extra places in one box";
    SueDeCoq: "sue-de-coq", Classic, sue_de_coq::all(position),
        "cells where a box and a line cross share their digits out between the two";
    Cycle: "cycle", Classic, chains::cycles(position),
        "a chain closes on itself, so that all its links count both ways";
    Aic: "aic", Classic, chains::alternating(position),
        "a chain of candidates, false and true in turn, shows that one of its ends is true";
    FrankenFish: "franken-fish", Classic, fish::franken(position),
        "a fish has a box in the place of one of its lines";
    AlsXz: "als-xz", Classic, almost_locked::xz(position),
        "two sets of cells each have one digit to spare, and a shared digit fits only one";
    AlsXyWing: "als-xy-wing", Classic, almost_locked::xy_wings(position),
        "three sets of cells each have one digit to spare, and one set joins the other two";
    AlignedPairExclusion: "aligned-pair-exclusion", Classic, aligned_exclusion::pairs(&Marks::of(position)),
        "a candidate fails with every digit that a second cell could hold";
    AlignedTripletExclusion: "aligned-triplet-exclusion", Classic, aligned_exclusion::triplets(&Marks::of(position)),
        "a candidate fails with every way to fill two other cells";
    AlsChain: "als-chain", Wide, almost_locked::chains(position),
        "sets of cells each have one digit to spare, and each shares a digit with the next";
    GroupedAic: "grouped-aic", Wide, almost_locked::grouped_chains(position),
        "a chain runs through groups of cells that hold a digit between them";
    DeathBlossom: "death-blossom", Wide, almost_locked::death_blossoms(position),
        "every candidate of a cell takes the spare digit from a set of cells";
    MutantFish: "mutant-fish", Wide, fish::mutant(position),
        "a fish mixes rows, columns and boxes in any way";
    Template: "template", Wide, templates::steps(position),
        "all the ways to complete one digit agree on some cell";
    Nishio: "nishio", Forcing, forcing::nishio(position, clock),
        "a candidate, if true, leaves its own digit no way to fill the grid";
    CellForcingChain: "cell-forcing-chain", Forcing, forcing::cell_chains(position, clock),
        "every candidate of a cell leads to the same result";
    UnitForcingChain: "unit-forcing-chain", Forcing, forcing::unit_chains(position, clock),
        "every place of a digit in a row, column or box leads to the same result";
    DynamicChain: "dynamic-chain", Forcing, forcing::dynamic_chains(position, clock),
        "an assumption is followed, with each link using all that the earlier ones ruled out";
    DynamicChainPlus: "dynamic-chain-plus", Forcing, forcing::dynamic_chains_plus(position, clock),
        "an assumption is followed with the help of pointing, claiming, pairs and X-Wings";
    NestedChain: "nested-chain", Nested, forcing::nested_chains(position, clock),
        "an assumption is followed with the help of other chains";
    LastInSum: "last-in-sum", RuleSingle, clues::last_in_sums(position),
        "a cage or another sum has only one empty cell";
    CellRule: "cell-rule", Rule, clues::steps(position, Self::CellRule),
        "a cell is marked as odd or even";
    Thermo: "thermo", Rule, clues::thermos(position),
        "each cell of a thermo must leave room for those before and after it";
    PairRule: "pair-rule", Rule, clues::steps(position, Self::PairRule),
        "a dot, a sign or a line ties two cells, and a candidate of one has no partner in the other";
    Quadruple: "quadruple", Rule, clues::steps(position, Self::Quadruple),
        "the digits in a circle must all find room in the cells around it";
    CageCombination: "cage-combination", Rule, clues::steps(position, Self::CageCombination),
        "only some sets of digits make a cage's total";
    Renban: "renban", Rule, clues::steps(position, Self::Renban),
        "only some runs of digits fit a renban line";
    BetweenLine: "between-line", Rule, clues::steps(position, Self::BetweenLine),
        "the ends of a line must leave room for the digits between them";
    SumCombination: "sum-combination", Rule, clues::steps(position, Self::SumCombination),
        "only some digits let an arrow or another sum come out right";
    InniesOuties: "innies-outies", Rule, innies::of_one_unit(position),
        "a unit's total less that of its cages gives the total of a few cells";
    CageDigit: "cage-digit", Rule, clues::required_digits(position),
        "a cage or another clue must hold a digit, which is then lost to the cells around it";
    CommonPeer: "common-peer", Rule, common_peers::steps(position),
        "a cell must differ from every place that a unit has for a digit";
    Sandwich: "sandwich", Rule, clues::steps(position, Self::Sandwich),
        "only some fillings, in some places, make a sandwich's total";
    WideInniesOuties: "wide-innies-outies", Rule, innies::of_several_units(position),
        "the total of several units less that of their cages gives the total of a few cells";
    LawOfLeftovers: "law-of-leftovers", Rule, leftovers::steps(position),
        "some lines and as many regions differ in a few cells, which hold the same digits";
    Contradiction: "contradiction", LastResort, contradiction::steps(position, clock),
        "a candidate, if true, soon leads to a dead end";
    TrialAndError: "trial-and-error", LastResort, trial::steps(position, clock),
        "only a search shows which candidate of a cell is true";
}

impl Technique {
    /// Whether it holds only for a puzzle that has exactly one solution.
    pub fn assumes_uniqueness(self) -> bool {
        self.class() == Class::Uniqueness
    }

    /// Whether it is a forcing chain. Those come in hundreds, and are slow to list.
    pub fn is_forcing(self) -> bool {
        matches!(self.class(), Class::Forcing | Class::Nested)
    }

    /// Its place in the teaching order.
    pub(crate) const fn rank(self) -> usize {
        self as usize
    }

    /// The lowest level of logic that has it.
    pub const fn level(self) -> Logic {
        match self.class() {
            Class::Single | Class::RuleSingle => Logic::Singles,
            Class::Basic | Class::Direct | Class::Rule => Logic::Basic,
            _ => Logic::All,
        }
    }

    /// Whether it is one that classic puzzles have no use for.
    pub fn is_for_variants(self) -> bool {
        matches!(self.class(), Class::RuleSingle | Class::Rule | Class::LastResort)
    }

    /// Whether ordinary grids of this shape are taught it first. Many are only for 9×9.
    pub fn is_defined_for(self, shape: Shape) -> bool {
        !self.is_for_variants() && (shape == Shape::CLASSIC || !self.needs_classic())
    }

    /// Whether its finder counts on the 9×9 grid with the ordinary rules.
    pub(super) fn needs_classic(self) -> bool {
        !self.is_for_variants()
            && !matches!(
                self.class(),
                Class::Single | Class::Basic | Class::Direct | Class::Pattern
            )
    }
}

crate::support::names::written_as_name!(Technique::ALL, "technique");
