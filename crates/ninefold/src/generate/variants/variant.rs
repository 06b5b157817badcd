use crate::RuleKind;

/// A kind of variant that a [`Generator`](crate::generate::Generator) makes. It displays as, and parses
/// from, its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Cages with totals cover the grid, and there are no givens.
    Killer,
    /// Regions take the place of the boxes.
    Jigsaw,
    /// Both long diagonals hold each digit.
    Diagonal,
    /// The shaded windows hold each digit.
    Windoku,
    /// Cells at the same place in their boxes differ.
    DisjointGroups,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Every white and black dot is drawn.
    Kropki,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
}

impl Variant {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
        Self::Windoku,
        Self::DisjointGroups,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Kropki,
        Self::Thermo,
        Self::Arrow,
    ];

    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::DisjointGroups => "disjoint-groups",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::Kropki => "kropki",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
        }
    }

    /// The rule that it is, if that needs no cells.
    pub(in crate::generate) fn whole_grid(self) -> Option<RuleKind> {
        self.name().parse().ok().filter(|kind: &RuleKind| kind.is_whole_grid())
    }
}

crate::support::names::written_as_name!(Variant::ALL, "variant");
