//! Diagnoses.

use ninefold::diagnose::{Diagnosis, Fix, TrueCandidates};
use ninefold::{Breach, Candidate, Cell, Digit, Grid, Rule, Shape};
use serde::Serialize;

use super::Text;
use super::step::{CandidateObject, candidate};
use crate::{UNREADABLE, likelier_shape};

/// The result of `check`.
#[derive(Default, Serialize)]
pub struct Checked<'a> {
    puzzle: Option<Text<&'a Grid>>,
    status: &'static str,
    complete: bool,
    count: Option<u64>,
    exact: bool,
    clues: Option<usize>,
    symmetry: Option<&'static str>,
    conflicts: Vec<[Text<Cell>; 2]>,
    /// What to give `--box`, if the boxes seem to be the other way round.
    #[serde(skip_serializing_if = "Option::is_none")]
    likelier_box: Option<Text<Shape>>,
    suspects: Vec<Text<Cell>>,
    suspect_marks: Vec<Text<Cell>>,
    core: Vec<Text<Cell>>,
    undecided: Vec<Text<Cell>>,
    /// Each has a cell and a digit to write, or a rule and its total.
    fixes: Vec<FixObject>,
    /// The fixes that only erase.
    removals: Vec<FixObject>,
    likeliest: Option<FixObject>,
    redundant: Vec<Text<Cell>>,
    #[serde(flatten)]
    candidates: Option<Candidates>,
    #[serde(flatten)]
    variant: Option<OfRules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

/// By cell.
#[derive(Serialize)]
struct Candidates {
    candidates: Vec<Vec<u8>>,
    /// The solutions that have each of those.
    candidate_counts: Option<Vec<Vec<u64>>>,
}

impl Candidates {
    fn new(shape: Shape, found: &TrueCandidates) -> Self {
        let counts =
            |cell| found.of(cell).map(|it| found.count(Candidate::new(cell, it))).collect();
        Self {
            candidates: shape
                .cells()
                .map(|cell| found.of(cell).map(Digit::get).collect())
                .collect(),
            candidate_counts: shape.cells().map(counts).collect(),
        }
    }
}

/// The keys that only a variant has.
#[derive(Serialize)]
struct OfRules {
    broken_rules: Vec<BreachObject>,
    suspect_rules: Vec<Text<Rule>>,
    core_rules: Vec<Text<Rule>>,
    redundant_rules: Vec<Text<Rule>>,
    cage_totals: Option<CageTotals>,
}

#[derive(Serialize)]
struct CageTotals {
    sum: u32,
    expected: u32,
}

#[derive(Serialize)]
pub(crate) struct BreachObject {
    rule: Text<Rule>,
    cells: Vec<Text<Cell>>,
    text: String,
}

impl BreachObject {
    pub(crate) fn new(breach: &Breach) -> Self {
        Self {
            rule: Text(breach.rule().clone()),
            cells: breach.cells().map(Text).collect(),
            text: breach.to_string(),
        }
    }
}

/// To apply it, blank the cell of `erase`, and then write `digit` in `cell`.
#[derive(Serialize)]
struct FixObject {
    kind: &'static str,
    cell: Option<Text<Cell>>,
    digit: Option<u8>,
    erase: Option<CandidateObject>,
    #[serde(flatten)]
    total: Option<NewTotal>,
    text: Text<Fix>,
}

#[derive(Serialize)]
struct NewTotal {
    rule: Text<Rule>,
    total: u32,
}

impl<'a> Checked<'a> {
    pub fn new(puzzle: &'a Grid, diagnosis: &Diagnosis, message: Option<&'a str>) -> Self {
        let cells = |cells: &[Cell]| cells.iter().copied().map(Text).collect();
        let rules = |rules: &[Rule]| rules.iter().cloned().map(Text).collect();
        let all = diagnosis.fixes().iter().map(|&fix| FixObject::new(puzzle, fix));
        let (fixes, removals) = all.partition(|fix| fix.digit.is_some() || fix.total.is_some());
        Self {
            puzzle: Some(Text(puzzle)),
            status: diagnosis.status().name(),
            complete: diagnosis.is_complete(),
            count: Some(diagnosis.count().get()),
            exact: diagnosis.count().is_exact(),
            clues: Some(diagnosis.clue_count()),
            symmetry: Some(diagnosis.symmetry().name()),
            conflicts: diagnosis.conflicts().iter().map(|it| it.cells().map(Text)).collect(),
            likelier_box: likelier_shape(puzzle, diagnosis.status()).map(Text),
            suspects: cells(diagnosis.suspects()),
            suspect_marks: cells(diagnosis.suspect_marks()),
            core: cells(diagnosis.core()),
            undecided: cells(diagnosis.undecided()),
            fixes,
            removals,
            likeliest: diagnosis.likeliest_fix().map(|fix| FixObject::new(puzzle, fix)),
            redundant: cells(diagnosis.redundant()),
            candidates: diagnosis.candidates().map(|it| Candidates::new(puzzle.shape(), it)),
            variant: puzzle.is_variant().then(|| OfRules {
                broken_rules: diagnosis.breaches().iter().map(BreachObject::new).collect(),
                suspect_rules: rules(diagnosis.suspect_rules()),
                core_rules: rules(diagnosis.core_rules()),
                cage_totals: diagnosis
                    .cage_totals()
                    .map(|[sum, expected]| CageTotals { sum, expected }),
                redundant_rules: rules(diagnosis.redundant_rules()),
            }),
            message,
        }
    }

    pub fn unreadable(message: &'a str) -> Self {
        Self { status: UNREADABLE, message: Some(message), ..Self::default() }
    }
}

impl FixObject {
    fn new(puzzle: &Grid, fix: Fix) -> Self {
        let total = fix.total().map(|(index, total)| (&puzzle.rules()[index], total));
        let cell = fix.writes().or(fix.erases()).map(|clue| clue.cell());
        Self {
            kind: fix.kind().name(),
            cell: cell.or(total.map(|(rule, _)| rule.cells()[0])).map(Text),
            digit: fix.writes().map(|clue| clue.digit().get()),
            erase: fix.erases().map(candidate),
            total: total.map(|(rule, total)| NewTotal { rule: Text(rule.clone()), total }),
            text: Text(fix),
        }
    }
}
