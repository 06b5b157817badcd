use crate::{Cell, Grid, Shape};

/// The turns and reflections that leave a pattern of clues as it is. It displays as its
/// [`name`](Self::name).
///
/// ```
/// use ninefold::{Cell, Grid, Shape, Symmetry};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert_eq!(Symmetry::of(&puzzle), Symmetry::Rotate180);
/// let orbit = Symmetry::Rotate180.orbit(Shape::CLASSIC, Cell::new(0, 1));
/// assert!(orbit.eq([Cell::new(0, 1), Cell::new(8, 7)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// A half turn, as in most printed puzzles.
    Rotate180,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// A mirror on the diagonal from the top left.
    Diagonal,
    /// A mirror on the diagonal from the top right.
    AntiDiagonal,
    /// A quarter turn.
    Rotate90,
    /// Left mirrors right, and top mirrors bottom.
    BothMirrors,
    /// A mirror on each diagonal.
    BothDiagonals,
    /// Every turn and every reflection.
    Full,
}

/// A motion of the square is any of these three, one after the other.
const KEEP: u8 = 0;
const TRANSPOSE: u8 = 1;
const MIRROR: u8 = 2;
const FLIP: u8 = 4;

impl Symmetry {
    /// Every symmetry. Each comes after all those that it includes.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Rotate90,
        Self::BothMirrors,
        Self::BothDiagonals,
        Self::Full,
    ];

    /// The greatest symmetry that the filled cells of `grid` have.
    ///
    /// ```
    /// # use ninefold::Symmetry;
    /// assert_eq!(Symmetry::of(&"1..2............".parse()?), Symmetry::Mirror);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(grid: &Grid) -> Self {
        Self::ALL.iter().copied().rfind(|symmetry| symmetry.holds_for(grid)).unwrap_or_default()
    }

    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::Rotate90 => "rotate90",
            Self::BothMirrors => "both-mirrors",
            Self::BothDiagonals => "both-diagonals",
            Self::Full => "full",
        }
    }

    /// A few words for those who do not know the name.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::None => "no symmetry",
            Self::Rotate180 => "the same after a half turn",
            Self::Mirror => "left mirrors right",
            Self::Flip => "top mirrors bottom",
            Self::Diagonal => "mirrored in the diagonal from the top left",
            Self::AntiDiagonal => "mirrored in the diagonal from the top right",
            Self::Rotate90 => "the same after a quarter turn",
            Self::BothMirrors => "left mirrors right, and top mirrors bottom",
            Self::BothDiagonals => "mirrored in both diagonals",
            Self::Full => "the same after every turn and reflection",
        }
    }

    /// Whether the filled cells of `grid` have this symmetry, and perhaps more.
    ///
    /// ```
    /// # use ninefold::Symmetry;
    /// let corners = "1..2........2..1".parse()?;
    /// assert!(Symmetry::of(&corners) == Symmetry::Full && Symmetry::Mirror.holds_for(&corners));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn holds_for(self, grid: &Grid) -> bool {
        let shape = grid.shape();
        let mut images = grid.clues().flat_map(|clue| self.images(shape, clue.cell));
        images.all(|cell| grid.get(cell).is_some())
    }

    /// The cells that are filled or blank together with `cell`, itself among them, in reading
    /// order. A cell outside the shape has none.
    ///
    /// ```
    /// # use ninefold::{Cell, Shape, Symmetry};
    /// let orbit = Symmetry::Mirror.orbit(Shape::CLASSIC, Cell::new(0, 1));
    /// assert!(orbit.eq([Cell::new(0, 1), Cell::new(0, 7)]));
    /// ```
    pub fn orbit(self, shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let images = shape.contains(cell).then(|| self.images(shape, cell));
        let mut cells = Vec::from_iter(images.into_iter().flatten());
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter()
    }

    fn images(self, shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
        let reverse = move |line, wanted| if wanted { shape.side() - 1 - line } else { line };
        self.motions().iter().map(move |motion| {
            let (row, column) = (cell.row(), cell.column());
            let (row, column) = if motion & TRANSPOSE != 0 { (column, row) } else { (row, column) };
            Cell::new(reverse(row, motion & FLIP != 0), reverse(column, motion & MIRROR != 0))
        })
    }

    const fn motions(self) -> &'static [u8] {
        const HALF_TURN: u8 = MIRROR | FLIP;
        match self {
            Self::None => &[KEEP],
            Self::Rotate180 => &[KEEP, HALF_TURN],
            Self::Mirror => &[KEEP, MIRROR],
            Self::Flip => &[KEEP, FLIP],
            Self::Diagonal => &[KEEP, TRANSPOSE],
            Self::AntiDiagonal => &[KEEP, TRANSPOSE | HALF_TURN],
            Self::Rotate90 => &[KEEP, TRANSPOSE | MIRROR, HALF_TURN, TRANSPOSE | FLIP],
            Self::BothMirrors => &[KEEP, MIRROR, FLIP, HALF_TURN],
            Self::BothDiagonals => &[KEEP, TRANSPOSE, HALF_TURN, TRANSPOSE | HALF_TURN],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }
}

crate::support::names::written_as_name!(Symmetry::ALL, "symmetry");

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Digit;

    #[test]
    fn each_name_has_its_orbit() {
        for (name, orbit) in [
            ("none", "[r1c2]"),
            ("rotate180", "[r1c2, r9c8]"),
            ("mirror", "[r1c2, r1c8]"),
            ("flip", "[r1c2, r9c2]"),
            ("diagonal", "[r1c2, r2c1]"),
            ("anti-diagonal", "[r1c2, r8c9]"),
            ("rotate90", "[r1c2, r2c9, r8c1, r9c8]"),
        ] {
            let cells = name.parse::<Symmetry>().unwrap().orbit(Shape::CLASSIC, Cell::new(0, 1));
            assert_eq!(format!("{:?}", Vec::from_iter(cells)), orbit);
        }
        assert_eq!(Symmetry::Full.orbit(Shape::CLASSIC, Cell::new(4, 4)).count(), 1);
        assert_eq!(Symmetry::Full.orbit(Shape::CLASSIC, Cell::new(9, 0)).count(), 0);
    }

    #[test]
    fn an_orbit_has_just_its_own_symmetry() {
        for shape in [6, 9, 64].map(|side| Shape::with_side(side).unwrap()) {
            for &symmetry in Symmetry::ALL {
                let mut grid = Grid::empty(shape);
                symmetry.orbit(shape, Cell::new(0, 1)).for_each(|it| grid.set(it, Digit::new(1)));
                assert_eq!(Symmetry::of(&grid), symmetry);
            }
        }
    }
}
