//! Benchmarks. Each prints a Markdown table; `docs/performance.md` has the method.

mod backtrack;
mod calls;
mod check;
mod dimacs;
mod files;
mod generate;
mod hints;
mod minlex;
mod program;
mod python;
mod rate;
mod rated;
mod scale;
mod sets;
mod sizes;
mod table;
mod tables;
mod variants;

use anyhow::Result;
use clap::Parser;

/// Measures ninefold beside other solvers. Build both with `cargo build --release --workspace`.
#[derive(Parser)]
enum Benchmark {
    Files(files::Arguments),
    Calls(calls::Arguments),
    Scale(scale::Arguments),
    Backtrack(backtrack::Arguments),
    Tables(tables::Arguments),
    Rate(rate::Arguments),
    Check(check::Arguments),
    Hints(hints::Arguments),
    Sizes(sizes::Arguments),
    Variants(variants::Arguments),
    Generate(generate::Arguments),
    Minlex(minlex::Arguments),
    Python(python::Arguments),
}

fn main() -> Result<()> {
    println!("SIMD back end: {}\n", ninefold::simd_name()?);
    match Benchmark::parse() {
        Benchmark::Files(arguments) => files::run(&arguments),
        Benchmark::Calls(arguments) => calls::run(&arguments),
        Benchmark::Scale(arguments) => scale::run(&arguments),
        Benchmark::Backtrack(arguments) => backtrack::run(&arguments),
        Benchmark::Tables(arguments) => tables::run(&arguments),
        Benchmark::Rate(arguments) => rate::run(&arguments),
        Benchmark::Check(arguments) => check::run(&arguments),
        Benchmark::Generate(arguments) => generate::run(&arguments),
        Benchmark::Minlex(arguments) => minlex::run(&arguments),
        Benchmark::Hints(arguments) => hints::run(&arguments),
        Benchmark::Python(arguments) => python::run(&arguments),
        Benchmark::Variants(arguments) => variants::run(&arguments),
        Benchmark::Sizes(arguments) => sizes::run(&arguments),
    }
}
