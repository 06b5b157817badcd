//! How each technique is presented.

use ninefold::logic::Technique::{self, *};

/// Whether its sentence can be followed without pencil marks.
pub(crate) fn is_single(technique: Technique) -> bool {
    matches!(technique, FullHouse | HiddenSingle | NakedSingle)
}

/// Whether its steps come in hundreds, and are slow to list.
pub(crate) fn is_forcing(technique: Technique) -> bool {
    matches!(
        technique,
        Nishio
            | CellForcingChain
            | UnitForcingChain
            | DynamicChain
            | DynamicChainPlus
            | NestedChain
    )
}

/// What such a pattern is, in general. It has no numeral, which could be taken for the answer.
#[rustfmt::skip]
pub(crate) fn gist(technique: Technique) -> &'static str {
    match technique {
        FullHouse => "a row, column or box has only one empty cell",
        HiddenSingle => "a digit has only one place left in a row, column or box",
        NakedSingle => "a cell has only one digit left that fits",
        DirectPointing => "a box has a digit only along one line, which leaves it one place in another box",
        DirectClaiming => "a line has a digit only inside one box, which leaves it one place in another line",
        DirectHiddenPair => "two digits take up two cells, which leaves another digit one place",
        DirectHiddenTriple => "three digits take up three cells, which leaves another digit one place",
        Pointing => "a box has a digit only along one row or column",
        Claiming => "a row or column has a digit only inside one box",
        NakedPair => "two cells of a row, column or box have only two digits between them",
        HiddenPair => "two digits have only two places in a row, column or box",
        NakedTriple => "three cells of a row, column or box have only three digits between them",
        HiddenTriple => "three digits have only three places in a row, column or box",
        NakedQuad => "four cells of a row, column or box have only four digits between them",
        HiddenQuad => "four digits have only four places in a row, column or box",
        XWing => "two rows have a digit only in the same two columns, or the other way round",
        Skyscraper => "two parallel lines have a digit in two places each, and one end of each is level",
        TwoStringKite => "a row and a column have a digit in two places each, and one end of each shares a box",
        XyWing => "three cells have two candidates each out of three, and one cell sees the other two",
        XyzWing => "a cell with three candidates sees two cells that have two of them each",
        Swordfish => "three rows have a digit only in the same three columns, or the other way round",
        UniqueRectangle => "four cells in two boxes must not come down to the same two digits",
        Bug => "the grid must not come down to two candidates in every empty cell",
        WWing => "two cells with the same two candidates are joined by the only two places of one of them",
        EmptyRectangle => "a box has a digit only on one cross, which meets a line with two places for it",
        TurbotFish => "a digit has two pairs of places, and one end of each pair sees the other",
        RemotePair => "a chain of cells all have the same two candidates",
        FinnedXWing => "two lines would make an X-Wing but for some extra places in one box",
        HiddenRectangle => "a digit's few places could force four cells in two boxes down to two digits",
        SimpleColoring => "a digit's linked places fall into two colours, of which one is true",
        Jellyfish => "four rows have a digit only in the same four columns, or the other way round",
        UniqueLoop => "a loop of six cells or more must not come down to the same two digits",
        FinnedSwordfish => "three lines would make a swordfish but for some extra places in one box",
        XChain => "a chain on one digit shows that one of its two ends holds it",
        XyChain => "a chain of cells with two candidates each shows that one of its ends holds a digit",
        FinnedJellyfish => "four lines would make a jellyfish but for some extra places in one box",
        SueDeCoq => "cells where a box and a line cross share their digits out between the two",
        Cycle => "a chain closes on itself, so that all its links count both ways",
        Aic => "a chain of candidates, false and true in turn, shows that one of its ends is true",
        AlsXz => "two sets of cells each have one digit to spare, and a shared digit fits only one",
        AlsXyWing => "three sets of cells each have one digit to spare, and one set joins the other two",
        AlignedPairExclusion => "a candidate fails with every digit that a second cell could hold",
        AlignedTripletExclusion => "a candidate fails with every way to fill two other cells",
        Nishio => "a candidate, if true, leaves its own digit no way to fill the grid",
        CellForcingChain => "every candidate of a cell leads to the same result",
        UnitForcingChain => "every place of a digit in a row, column or box leads to the same result",
        DynamicChain => "an assumption is followed, with each link using all that the earlier ones ruled out",
        DynamicChainPlus => "an assumption is followed with the help of pointing, claiming, pairs and X-Wings",
        NestedChain => "an assumption is followed with the help of other chains",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_gist_without_numerals() {
        for &technique in Technique::ALL {
            let gist = gist(technique);
            assert!(!gist.is_empty() && !gist.contains(char::is_numeric), "{technique}");
        }
    }
}
