use super::Fix;
use crate::{Cell, Conflict, Count, Grid, Outcome, Status, Symmetry};

/// What is wrong with a puzzle. A list that does not apply to its [`status`](Self::status) is
/// empty. Cells are in reading order, unless their list says otherwise.
///
/// ```
/// use ninefold::{Cell, Status};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..77".parse()?;
/// let diagnosis = ninefold::diagnose(&puzzle);
/// assert_eq!((diagnosis.status(), diagnosis.suspects()), (Status::Invalid, &[Cell::new(8, 8)][..]));
/// assert_eq!(diagnosis.fixes()[0].to_string(), "change the 7 in r9c9 to 9");
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    status: Status,
    clue_count: usize,
    symmetry: Symmetry,
    pub(super) count: Count,
    pub(super) conflicts: Vec<Conflict>,
    pub(super) suspects: Vec<Cell>,
    pub(super) suspect_marks: Vec<Cell>,
    pub(super) core: Vec<Cell>,
    pub(super) undecided: Vec<Cell>,
    pub(super) fixes: Vec<Fix>,
    pub(super) likeliest: Option<Fix>,
    pub(super) redundant: Vec<Cell>,
    pub(super) is_complete: bool,
}

impl Diagnosis {
    /// As much as solving `puzzle` tells.
    pub(super) fn new(puzzle: &Grid, outcome: &Outcome) -> Self {
        let status = outcome.status();
        let (is_multiple, timed_out) = (status == Status::Multiple, status == Status::Unknown);
        let found = u64::from(outcome.solution().is_some()) + u64::from(is_multiple);
        Self {
            status,
            clue_count: puzzle.clues().count(),
            symmetry: Symmetry::of(puzzle),
            count: Count { found, exact: !is_multiple && !timed_out, timed_out },
            conflicts: Vec::new(),
            suspects: Vec::new(),
            suspect_marks: Vec::new(),
            core: Vec::new(),
            undecided: Vec::new(),
            fixes: Vec::new(),
            likeliest: None,
            redundant: Vec::new(),
            is_complete: false,
        }
    }

    /// The verdict. It is [`Status::Unknown`] only if the time ran out before even that was known.
    ///
    /// ```
    /// # use ninefold::Status;
    /// assert_eq!(ninefold::diagnose(&"12.....4........".parse()?).status(), Status::NoSolution);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the timeout cut nothing short. If it did, all that is listed is true, but the lists
    /// may lack something and may be out of order.
    ///
    /// ```
    /// assert!(ninefold::diagnose(&".2.4.4.221434321".parse()?).is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The number of givens.
    ///
    /// ```
    /// assert_eq!(ninefold::diagnose(&".234..1..1..43..".parse()?).clue_count(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clue_count(&self) -> usize {
        self.clue_count
    }

    /// The symmetry of the givens' pattern.
    ///
    /// ```
    /// # use ninefold::Symmetry;
    /// assert_eq!(ninefold::diagnose(&"1..2............".parse()?).symmetry(), Symmetry::Mirror);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The number of solutions, up to the [limit](super::Checker::limit).
    ///
    /// ```
    /// assert_eq!(ninefold::diagnose(&".2.4.4.221434321".parse()?).count().get(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> Count {
        self.count
    }

    /// Every pair of givens that clash.
    ///
    /// ```
    /// # use ninefold::Cell;
    /// let diagnosis = ninefold::diagnose(&"1..1............".parse()?);
    /// assert_eq!(diagnosis.conflicts()[0].cells(), [Cell::new(0, 0), Cell::new(0, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// With no solution: each given whose removal makes the puzzle solvable, likeliest first.
    ///
    /// ```
    /// # use ninefold::Cell;
    /// assert_eq!(ninefold::diagnose(&"2234341221434321".parse()?).suspects(), [Cell::new(0, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suspects(&self) -> &[Cell] {
        &self.suspects
    }

    /// Where the givens have a solution but [forbidden](Grid::forbid) digits leave none: the cells
    /// whose pencil marks may lack the right digit.
    ///
    /// ```
    /// # use ninefold::{Candidate, Cell, Digit, Grid};
    /// let mut puzzle: Grid = ".234341221434321".parse()?;
    /// puzzle.forbid(Candidate::new(Cell::new(0, 0), Digit::new(1).unwrap()));
    /// assert_eq!(ninefold::diagnose(&puzzle).suspect_marks(), [Cell::new(0, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suspect_marks(&self) -> &[Cell] {
        &self.suspect_marks
    }

    /// With no solution and no fix: givens that cannot all stand, though without any one of them
    /// the rest can. It is empty if only forbidden digits are at fault.
    ///
    /// ```
    /// # use ninefold::Cell;
    /// let diagnosis = ninefold::diagnose(&"12.....4........".parse()?);
    /// assert_eq!(diagnosis.core(), [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn core(&self) -> &[Cell] {
        &self.core
    }

    /// With several solutions: every cell in which any two differ, however many there are.
    ///
    /// ```
    /// let diagnosis = ninefold::diagnose(&".2.4.4.221434321".parse()?);
    /// assert_eq!(format!("{:?}", diagnosis.undecided()), "[r1c1, r1c3, r2c1, r2c3]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undecided(&self) -> &[Cell] {
        &self.undecided
    }

    /// Every way to undo one slip that leaves exactly one solution: the added clues, and then the
    /// rest, each likeliest first.
    ///
    /// ```
    /// let diagnosis = ninefold::diagnose(&".2.4.4.221434321".parse()?);
    /// assert!(diagnosis.fixes().iter().any(|fix| fix.to_string() == "add 1 in r1c1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// The fix that seems likelier than all the others together, if one does.
    ///
    /// ```
    /// let fix = ninefold::diagnose(&"2234341221434321".parse()?).likeliest_fix().unwrap();
    /// assert_eq!(fix.to_string(), "change the 2 in r1c1 to 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn likeliest_fix(&self) -> Option<Fix> {
        self.likeliest
    }

    /// With one solution: the givens that could each go, though perhaps not together.
    ///
    /// ```
    /// assert_eq!(ninefold::diagnose(&"1234341221434321".parse()?).redundant().len(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redundant(&self) -> &[Cell] {
        &self.redundant
    }
}
