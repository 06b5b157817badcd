//! The kinds of rule, their names, and what each is written with.

/// What a rule is written with, beside its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Nothing: it binds the whole grid.
    Whole,
    /// A label for each cell.
    Map,
    /// Different cells, in any order.
    Set,
    /// Cells in order, at least so many. One may come again.
    Line(usize),
    /// Two cells.
    Pair,
    /// Cells, `=` and more cells.
    Sides,
    /// A diagonal, a row or a column, from edge to edge.
    Across,
    /// Digits, and a 2×2 block.
    Block,
}

/// Whether a rule has a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    Never,
    Optional,
    Required,
    /// It is this, unless it is written.
    Usually(u32),
}

macro_rules! kinds {
    ($($kind:ident $name:literal $form:expr, $number:expr, $sentence:literal;)*) => {
        /// What sort of [`Rule`](super::Rule) it is. It displays as, and parses from, its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum RuleKind {
            $(#[doc = $sentence] $kind,)*
        }

        impl RuleKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The word that a rule of this kind begins with.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)* }
            }

            pub(crate) const fn form(self) -> Form {
                use Form::*;
                match self { $(Self::$kind => $form,)* }
            }

            pub(crate) const fn number(self) -> Number {
                use Number::*;
                match self { $(Self::$kind => $number,)* }
            }

            pub(super) const fn sentence(self) -> &'static str {
                match self { $(Self::$kind => $sentence,)* }
            }
        }
    };
}

kinds! {
    Jigsaw "jigsaw" Map, Never, "Each outlined region holds each digit once.";
    Boxes "boxes" Whole, Never, "Each box holds each digit once too.";
    NoBoxes "no-boxes" Whole, Never, "There are no boxes.";
    Diagonal "diagonal" Whole, Never, "Both long diagonals hold each digit once.";
    FallingDiagonal "falling-diagonal" Whole, Never, "The diagonal from the top left holds each digit once.";
    RisingDiagonal "rising-diagonal" Whole, Never, "The diagonal from the bottom left holds each digit once.";
    Windoku "windoku" Whole, Never, "Each shaded window holds each digit once.";
    DisjointGroups "disjoint-groups" Whole, Never, "Cells at the same place in their boxes differ.";
    AntiKnight "anti-knight" Whole, Never, "Cells a knight's move apart differ.";
    AntiKing "anti-king" Whole, Never, "Cells that touch at a corner differ.";
    NonConsecutive "non-consecutive" Whole, Never, "Cells that share an edge never differ by 1.";
    WhiteDotNegative "white-dot-negative" Whole, Never, "Neighbours with no dot never differ by 1.";
    BlackDotNegative "black-dot-negative" Whole, Never, "Of neighbours with no dot, neither is twice the other.";
    XvNegative "xv-negative" Whole, Never, "Neighbours with no X or V never add up to 10 or 5.";
    ExtraRegion "extra-region" Set, Never, "The digits in a shaded region differ.";
    Cage "cage" Set, Optional, "The digits in a cage differ, and add up to its total if it has one.";
    Sum "sum" Line(1), Required, "The digits in a dotted outline add up to its total, and may repeat.";
    Arrow "arrow" Sides, Never, "The digits along an arrow add up to the number in its circle or pill.";
    DoubleArrow "double-arrow" Line(3), Never, "The digits between the two circles of a double arrow add up to as much as those in them.";
    LittleKiller "little-killer" Across, Required, "A number outside with an arrow is the total of that diagonal, where digits may repeat.";
    Sandwich "sandwich" Across, Required, "A number outside a row or column is the total of the digits between its lowest and highest.";
    RegionSum "region-sum" Line(2), Never, "Box or region borders cut a blue line (S) into pieces with the same total.";
    Zipper "zipper" Line(2), Never, "On a lilac line (Z), cells equally far from the middle add up to one total, which is the middle digit if there is one.";
    WhiteDot "white-dot" Pair, Usually(1), "Digits joined by a white dot differ by 1, or by the number in it.";
    BlackDot "black-dot" Pair, Usually(2), "Of digits joined by a black dot, one is twice the other, or as many times as the number in it.";
    X "x" Pair, Never, "Digits joined by an X add up to 10.";
    V "v" Pair, Never, "Digits joined by a V add up to 5.";
    GreaterThan "greater-than" Pair, Never, "A sign between two cells points at the smaller digit.";
    Minimum "minimum" Set, Never, "A cell with arrows pointing in is lower than each neighbour without them.";
    Maximum "maximum" Set, Never, "A cell with arrows pointing out is higher than each neighbour without them.";
    Thermo "thermo" Line(2), Never, "Digits rise along a thermometer from its bulb.";
    SlowThermo "slow-thermo" Line(2), Never, "Digits never fall along a thermometer with a hollow bulb.";
    Whisper "whisper" Line(2), Optional, "Digits next to each other on a green line (W{}) differ by at least {}.";
    Palindrome "palindrome" Line(2), Never, "A grey line (P) reads the same from both ends.";
    Clone "clone" Sides, Never, "Shapes with the same letter hold the same digits in the same places.";
    Odd "odd" Set, Never, "A cell with a grey circle is odd.";
    Even "even" Set, Never, "A cell with a grey square is even.";
    Renban "renban" Line(2), Never, "A pink line (R) holds a run of different digits, in any order.";
    Between "between" Line(3), Never, "The digits on a line with a circle at each end lie strictly between those in the circles.";
    Entropic "entropic" Line(2), Never, "Any three cells in a row on a peach line (E) hold a low, a middle and a high digit.";
    Modular "modular" Line(2), Usually(3), "Any {} cells in a row on a teal line (M{}) have different remainders when divided by {}.";
    Quadruple "quadruple" Block, Never, "The digits in a circle on a corner are all in the four cells around it.";
}

impl RuleKind {
    /// Whether it binds the whole grid, and so is written with no cells.
    pub const fn is_whole_grid(self) -> bool {
        matches!(self.form(), Form::Whole)
    }
}

crate::support::names::written_as_name!(RuleKind::ALL, "rule");
