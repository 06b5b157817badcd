use super::{Fix, TrueCandidates};
use crate::{Breach, Cell, Conflict, Count, Grid, Outcome, Rule, Status, Symmetry};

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
    cage_totals: Option<[u32; 2]>,
    pub(super) breaches: Vec<Breach>,
    pub(super) suspect_rules: Vec<Rule>,
    pub(super) core_rules: Vec<Rule>,
    pub(super) redundant_rules: Vec<Rule>,
    pub(super) suspects: Vec<Cell>,
    pub(super) suspect_marks: Vec<Cell>,
    pub(super) core: Vec<Cell>,
    pub(super) undecided: Vec<Cell>,
    pub(super) fixes: Vec<Fix>,
    pub(super) likeliest: Option<Fix>,
    pub(super) redundant: Vec<Cell>,
    pub(super) candidates: Option<TrueCandidates>,
    pub(super) is_complete: bool,
}

impl Diagnosis {
    /// As much as solving `puzzle` tells.
    pub(super) fn new(puzzle: &Grid, outcome: &Outcome) -> Self {
        let status = outcome.status();
        let (is_multiple, doubt) = (status == Status::Multiple, outcome.doubt());
        let timed_out = status == Status::Unknown && doubt.is_none();
        let found = u64::from(outcome.solution().is_some()) + u64::from(is_multiple);
        Self {
            status,
            clue_count: puzzle.clues().count(),
            symmetry: Symmetry::of(puzzle),
            count: Count {
                found,
                exact: !is_multiple && status != Status::Unknown,
                timed_out,
                doubt,
            },
            conflicts: Vec::new(),
            cage_totals: super::clues::wrong_totals(puzzle),
            breaches: Vec::new(),
            suspect_rules: Vec::new(),
            core_rules: Vec::new(),
            redundant_rules: Vec::new(),
            suspects: Vec::new(),
            suspect_marks: Vec::new(),
            core: Vec::new(),
            undecided: Vec::new(),
            fixes: Vec::new(),
            likeliest: None,
            redundant: Vec::new(),
            candidates: None,
            is_complete: false,
        }
    }

    /// The verdict. It is [`Status::Unknown`] only if the time ran out before even that was known, or the
    /// [`count`](Self::count) is in [doubt](Count::doubt).
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the timeout cut nothing short. If it did, all that is listed is true, but the lists
    /// may lack something and may be out of order.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The number of givens.
    pub fn clue_count(&self) -> usize {
        self.clue_count
    }

    /// The symmetry of the givens' pattern.
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The number of solutions, up to the [limit](super::Checker::limit).
    pub fn count(&self) -> Count {
        self.count
    }

    /// Every pair of givens that clash.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// If cages cover the grid but their totals do not add up: what they make, and what they should.
    pub fn cage_totals(&self) -> Option<[u32; 2]> {
        self.cage_totals
    }

    /// Every rule of a variant that givens break.
    pub fn breaches(&self) -> &[Breach] {
        &self.breaches
    }

    /// With no solution: each rule whose removal makes the variant solvable, likeliest first.
    pub fn suspect_rules(&self) -> &[Rule] {
        &self.suspect_rules
    }

    /// With no solution: rules that cannot all stand with the givens of the [`core`](Self::core). Together
    /// they are the smallest such set that was found.
    pub fn core_rules(&self) -> &[Rule] {
        &self.core_rules
    }

    /// With one solution: the rules that could each go, though perhaps not together.
    pub fn redundant_rules(&self) -> &[Rule] {
        &self.redundant_rules
    }

    /// With no solution: each given whose removal makes the puzzle solvable, likeliest first.
    pub fn suspects(&self) -> &[Cell] {
        &self.suspects
    }

    /// Where the givens have a solution but [forbidden](Grid::forbid) digits leave none: the cells
    /// whose pencil marks may lack the right digit.
    pub fn suspect_marks(&self) -> &[Cell] {
        &self.suspect_marks
    }

    /// With no solution and no fix: givens that cannot all stand, though without any one of them
    /// the rest can. It is empty if only forbidden digits are at fault. A variant has one even with a
    /// fix, with its [`core_rules`](Self::core_rules).
    pub fn core(&self) -> &[Cell] {
        &self.core
    }

    /// With several solutions: every cell in which any two differ, however many there are.
    pub fn undecided(&self) -> &[Cell] {
        &self.undecided
    }

    /// Each cell's true candidates, if they were [asked for](super::Checker::candidates) and the status is
    /// known. With no solution, no cell has any.
    pub fn candidates(&self) -> Option<&TrueCandidates> {
        self.candidates.as_ref()
    }

    /// Every way to undo one slip that leaves exactly one solution: the added clues, and then the
    /// rest, each likeliest first.
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// The fix that seems likelier than all the others together, if one does.
    pub fn likeliest_fix(&self) -> Option<Fix> {
        self.likeliest
    }

    /// With one solution: the givens that could each go, though perhaps not together.
    pub fn redundant(&self) -> &[Cell] {
        &self.redundant
    }
}
