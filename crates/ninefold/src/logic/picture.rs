use crate::{Candidate, Cell, Unit};

/// The pattern behind a [`Step`](super::Step), as things to highlight. What the step places and
/// eliminates is drawn on top of it.
///
/// ```
/// # use ninefold::logic::Teacher;
/// let lesson = Teacher::new().hint(&".234341221434321".parse()?);
/// let picture = lesson.steps()[0].picture();
/// assert_eq!((picture.units().len(), picture.links().len()), (1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    units: Vec<(Unit, Role)>,
    cells: Vec<(Cell, Role)>,
    candidates: Vec<(Candidate, Role)>,
    links: Vec<Link>,
}

/// An arrow of a chain, from one candidate to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    from: Candidate,
    to: Candidate,
    is_strong: bool,
}

impl Link {
    /// Where it starts.
    pub fn from(self) -> Candidate {
        self.from
    }

    /// Where it ends.
    pub fn to(self) -> Candidate {
        self.to
    }

    /// A strong link says that if the first is false, the second is true. A weak link says that if
    /// the first is true, the second is false.
    pub fn is_strong(self) -> bool {
        self.is_strong
    }
}

/// The part that something plays in a [`Picture`]. Each wants a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The pattern itself, or the unit that it is found in.
    Base,
    /// A unit that the pattern acts on, or the second of two sets of cells.
    Cover,
    /// What joins the other parts, such as the middle of a wing.
    Pivot,
    /// What keeps the pattern from being perfect: a fish's fin, or a rectangle's extra digits.
    Fin,
    /// True under a chain's assumption, or the first of two colours.
    On,
    /// False under a chain's assumption, or the second of two colours.
    Off,
}

impl Role {
    /// The word that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::Cover => "cover",
            Self::Pivot => "pivot",
            Self::Fin => "fin",
            Self::On => "on",
            Self::Off => "off",
        }
    }
}

impl Picture {
    /// The rows, columns and boxes that matter.
    pub fn units(&self) -> &[(Unit, Role)] {
        &self.units
    }

    /// The cells that matter.
    pub fn cells(&self) -> &[(Cell, Role)] {
        &self.cells
    }

    /// The pencil marks that matter.
    pub fn candidates(&self) -> &[(Candidate, Role)] {
        &self.candidates
    }

    /// The arrows of its chains, in order.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub(super) fn add_link(&mut self, from: Candidate, to: Candidate, is_strong: bool) {
        let link = Link { from, to, is_strong };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
    }

    pub(super) fn add_units(&mut self, units: impl IntoIterator<Item = Unit>, role: Role) {
        units.into_iter().for_each(|unit| add(&mut self.units, unit, role));
    }

    pub(super) fn add_cells(&mut self, cells: impl IntoIterator<Item = Cell>, role: Role) {
        cells.into_iter().for_each(|cell| add(&mut self.cells, cell, role));
    }

    /// Their cells are added too.
    pub(super) fn add_candidates(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
        role: Role,
    ) {
        for candidate in candidates {
            add(&mut self.cells, candidate.cell, role);
            add(&mut self.candidates, candidate, role);
        }
    }
}

/// A thing keeps the first role that it is given.
fn add<T: PartialEq>(things: &mut Vec<(T, Role)>, thing: T, role: Role) {
    if things.iter().all(|(known, _)| *known != thing) {
        things.push((thing, role));
    }
}
