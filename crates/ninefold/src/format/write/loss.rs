use std::fmt;
use std::ops::BitOr;

/// Something that a [`Target`](super::Target) could not hold.
///
/// ```
/// use ninefold::format::write::{Item, Loss, Target};
/// use ninefold::{Grid, Shape};
///
/// let small = Grid::empty(Shape::new(2, 2).unwrap());
/// let losses = Target::OpenSudoku.write(Item::new(&small), &mut Vec::new());
/// assert!(losses.iter().eq([Loss::Size]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// A grid of this size. Nothing was written.
    Size,
    /// The candidates that constrain the puzzle. What was written may have more solutions.
    Candidates,
    /// Boxes that are not the [usual](crate::Shape::with_side) ones. A reader must be told them.
    Boxes,
    /// That a cell with one candidate is blank. It reads back as a given; the solutions are the same.
    Blanks,
    /// The player's entries.
    Entries,
    /// The player's pencil marks.
    Marks,
    /// The name.
    Name,
    /// The name as it was. Characters were replaced, or one was added to keep it text.
    Spelling,
    /// The other columns of the table that the puzzle is from.
    Columns,
    /// The player's [notes](crate::format::Record::notes).
    Notes,
    /// A variant's rules. Nothing was written.
    Rules,
    /// The rules in words, a stored solution, or that something was drawn: what puts a verdict in
    /// [doubt](crate::Doubt).
    Remarks,
}

impl Loss {
    /// Every kind, the gravest first.
    pub const ALL: &[Self] = &[
        Self::Size,
        Self::Rules,
        Self::Remarks,
        Self::Candidates,
        Self::Boxes,
        Self::Blanks,
        Self::Entries,
        Self::Marks,
        Self::Notes,
        Self::Name,
        Self::Spelling,
        Self::Columns,
    ];

    #[inline]
    pub(super) fn when(self, happened: bool) -> Losses {
        Losses(u16::from(happened) << self as u16)
    }
}

/// A set of [`Loss`]es.
///
/// ```
/// use ninefold::format::write::{Loss, Losses};
///
/// let losses = Losses::default();
/// assert!(losses.is_empty() && !losses.contains(Loss::Name));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Losses(u16);

impl Losses {
    pub(super) const NONE: Self = Self(0);

    /// Whether nothing was lost.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether `loss` is one of them.
    #[inline]
    pub fn contains(self, loss: Loss) -> bool {
        self.0 & loss.when(true).0 != 0
    }

    /// Each of them, the gravest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Loss> {
        Loss::ALL.iter().copied().filter(move |&loss| self.contains(loss))
    }

    /// Without those that a target does hold.
    pub(super) fn but(self, held: &[Loss]) -> Self {
        Self(held.iter().fold(self.0, |bits, loss| bits & !loss.when(true).0))
    }
}

impl BitOr for Losses {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Debug for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
