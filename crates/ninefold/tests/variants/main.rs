//! Variants, through the public API.

mod checking;
mod counts;
mod drawing;
mod generating;
mod naive;
mod reading;
mod teaching;

use ninefold::Grid;

const BLANK: &str = "................";

/// A 6×6 killer with one solution.
const KILLER: &str = "\
abbcdd
aeccfg
heicfg
hjikll
jjmkkn
oommnn
a=5 b=8 c=13 d=10 e=8 f=5 g=8 h=8 i=3 j=11 k=12 l=7 m=15 n=8 o=5
";

fn puzzle(givens: &str, rules: &[&str]) -> Grid {
    format!(r#"{{"puzzle":"{givens}","rules":{rules:?}}}"#).parse().unwrap()
}
