//! Has a SAT solver decide a puzzle, in the extended encoding of Lynce and Ouaknine.

use std::fmt::Write;
use std::fs;

use anyhow::Result;
use ninefold::{Cell, Digit, Grid, Status};
use tempfile::TempDir;

use crate::program::Program;

pub(crate) struct SatPeer<'a> {
    program: &'a Program,
    folder: TempDir,
    /// The CPU seconds that it takes on an empty formula.
    start_up: f64,
}

impl<'a> SatPeer<'a> {
    pub(crate) fn new(program: &'a Program) -> Result<Self> {
        let mut peer = Self { program, folder: tempfile::tempdir()?, start_up: 0.0 };
        let times = (0..21).map(|_| Ok(peer.call(0, "")?.1)).collect::<Result<_>>()?;
        [peer.start_up] = crate::table::percentiles(times, [0.5]);
        Ok(peer)
    }

    /// The verdict, and the CPU seconds of both calls. There is no second once `limit` is passed.
    pub(crate) fn decide(&self, puzzle: &Grid, limit: f64) -> Result<(Status, f64)> {
        let (variables, mut clauses) = (usize::from(puzzle.shape().side()).pow(3), encode(puzzle));
        let (answer, first) = self.call(variables, &clauses)?;
        if answer.contains("s UNSATISFIABLE") {
            return Ok((Status::NoSolution, first));
        } else if !answer.contains("s SATISFIABLE") || first > limit {
            return Ok((Status::Unknown, first));
        }
        let model = answer.lines().filter_map(|line| line.strip_prefix("v "));
        let model = model.flat_map(str::split_whitespace).filter_map(|word| word.parse().ok());
        add(&mut clauses, model.filter(|&literal: &i32| literal > 0).map(|literal| -literal));
        let (answer, second) = self.call(variables, &clauses)?;
        let status = match answer.lines().find_map(|line| line.strip_prefix("s ")) {
            Some("UNSATISFIABLE") => Status::Unique,
            Some("SATISFIABLE") => Status::Multiple,
            _ => Status::Unknown,
        };
        Ok((status, first + second))
    }

    /// What it prints, and its CPU seconds without those of starting.
    fn call(&self, variables: usize, clauses: &str) -> Result<(String, f64)> {
        let [input, output] = ["in.cnf", "out.txt"].map(|name| self.folder.path().join(name));
        fs::write(&input, format!("p cnf {variables} {}\n{clauses}", clauses.lines().count()))?;
        let (_, usage) = self.program.run(&input, &output)?;
        Ok((fs::read_to_string(output)?, (usage.cpu_seconds - self.start_up).max(0.0)))
    }
}

/// The givens come first, so that a solver can drop the clauses that they satisfy as it reads.
fn encode(puzzle: &Grid) -> String {
    let shape = puzzle.shape();
    let side = i32::from(shape.side());
    let variable = |cell: Cell, digit: Digit| {
        (i32::from(cell.row()) * side + i32::from(cell.column())) * side + i32::from(digit.get())
    };
    let mut clauses = String::new();
    for given in shape.cells().filter_map(|cell| Some(variable(cell, puzzle.get(cell)?))) {
        add(&mut clauses, [given]);
    }
    for cell in shape.cells() {
        exactly_one(&mut clauses, shape.digits().map(|digit| variable(cell, digit)).collect());
    }
    for (unit, digit) in shape.units().flat_map(|unit| shape.digits().map(move |it| (unit, it))) {
        exactly_one(&mut clauses, shape.cells_of(unit).map(|cell| variable(cell, digit)).collect());
    }
    clauses
}

fn exactly_one(clauses: &mut String, variables: Vec<i32>) {
    for (index, first) in variables.iter().enumerate() {
        variables[..index].iter().for_each(|second| add(clauses, [-first, -second]));
    }
    add(clauses, variables);
}

fn add(clauses: &mut String, literals: impl IntoIterator<Item = i32>) {
    for literal in literals {
        write!(clauses, "{literal} ").expect("a string takes any text");
    }
    clauses.push_str("0\n");
}
