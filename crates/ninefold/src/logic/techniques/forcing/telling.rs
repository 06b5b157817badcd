//! Puts a proof into words: a paragraph for each branch, with its inner arguments indented.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::board::{Choice, Literal, Mark, Subject};
use super::locks::{Kind, Lock};
use super::proof::{Argument, Claim, Form, Lemma, Proof, Reason};
use crate::UnitKind;
use crate::logic::words;

/// The whole argument, which ends with `action`: what to write or to remove.
pub(super) fn tell(proof: &Proof, action: &str) -> String {
    let mut page = Page::default();
    page.proof(proof, 0, "Suppose");
    match (proof.form, proof.conclusion()) {
        (Form::EitherWay | Form::Cases(_), Some(conclusion)) => {
            page.say(0, &format!("{} {}, so {action}.", summary(proof), statement(conclusion)));
        }
        _ => page.say(0, &format!("So {action}.")),
    }
    page.text
}

#[derive(Default)]
struct Page {
    text: String,
    /// The indent of the paragraph that is being written.
    indent: Option<usize>,
    /// What the sentence before turned on. It goes without saying that its rivals are off.
    latest: Option<Mark>,
}

impl Page {
    fn say(&mut self, indent: usize, sentence: &str) {
        if self.indent == Some(indent) {
            self.text.push(' ');
        } else if !self.text.is_empty() {
            self.text.push('\n');
            self.text.push_str(&"  ".repeat(indent));
        }
        self.text.push_str(sentence);
        self.indent = Some(indent);
    }

    fn end_paragraph(&mut self) {
        (self.indent, self.latest) = (None, None);
    }

    /// All but the conclusion.
    fn proof(&mut self, proof: &Proof, indent: usize, suppose: &str) {
        let firsts = proof.branches.iter().filter_map(|branch| branch.first());
        let cases = Vec::from_iter(firsts.map(|first| first.literal.mark()));
        let split = match proof.form {
            Form::Contradiction | Form::Loop => None,
            Form::EitherWay => {
                cases.first().map(|case| format!("Either {} or it is not.", statement(case.on())))
            }
            Form::Cases(choice) => Some(format!("{}.", options(choice, &cases))),
        };
        if let Some(split) = &split {
            self.say(indent, split);
        }
        for branch in &proof.branches {
            if split.is_some() {
                self.end_paragraph();
                self.branch(branch, proof.form, indent + 1, "Suppose");
            } else {
                self.branch(branch, proof.form, indent, suppose);
            }
        }
    }

    fn branch(&mut self, claims: &[Claim], form: Form, indent: usize, suppose: &str) {
        for (index, claim) in claims.iter().enumerate() {
            let (before, after) = (&claims[..index], &claims[index + 1..]);
            let is_clash = after.is_empty() && form == Form::Contradiction;
            let mark = claim.literal.mark();
            match &claim.reason {
                Reason::Assumed => {
                    self.say(indent, &format!("{suppose} {}.", statement(claim.literal)));
                }
                Reason::Rival(rival) if is_clash => self.say(indent, &clash(*rival, mark)),
                Reason::Rival(_) if after.is_empty() => {
                    self.say(indent, &format!("Then {}.", self.denials([claim])));
                }
                // It is told where it is used.
                Reason::Rival(_) => continue,
                Reason::Last(choice) => {
                    let is_premise = |off| choice.bit_of(off) != 0 && (is_clash || off != mark);
                    let premises = self.denials(premises(before, is_premise));
                    self.say(indent, &last_option(*choice, mark, &premises, is_clash));
                }
                Reason::Lemma(lemma) if results(before, lemma).is_empty() => {
                    let premises = self.denials(premises(before, |off| lemma.needs_gone(off)));
                    if !premises.is_empty() {
                        self.say(indent, &format!("Now {premises}."));
                    }
                    self.lemma(lemma, &results(claims, lemma), indent + 1);
                }
                Reason::Lemma(_) => continue,
            }
            self.latest = claim.literal.is_on().then_some(mark);
        }
    }

    fn lemma(&mut self, lemma: &Lemma, results: &[Mark], indent: usize) {
        self.end_paragraph();
        let denied = words::and(results.iter().map(|result| statement(result.off())));
        let proof = match &lemma.argument {
            Argument::Lock(lock) => {
                return self.say(indent, &format!("{}, so {denied}.", pattern(lock)));
            }
            Argument::Chain(proof) => proof,
        };
        self.say(indent, "Inner chain:");
        self.proof(proof, indent, "Suppose also that");
        let ending = match proof.conclusion() {
            Some(on) if on.is_on() => {
                format!("{} {}, and so {denied}.", summary(proof), statement(on))
            }
            Some(_) => format!("{} {denied}.", summary(proof)),
            None => loop_ending(proof, results),
        };
        self.say(indent, &ending);
    }

    /// "r1c2 and r1c3 are not 5 (as r4c2 is 5), and r1c9 is not 5 (shown above)".
    fn denials<'a>(&self, claims: impl IntoIterator<Item = &'a Claim>) -> String {
        let mut groups = Vec::<(String, Vec<Mark>)>::new();
        for claim in claims {
            let why = match claim.reason {
                Reason::Rival(rival) if self.latest == Some(rival) => String::new(),
                Reason::Rival(rival) => format!(" (as {})", statement(rival.on())),
                Reason::Assumed => " (as supposed)".into(),
                Reason::Last(_) | Reason::Lemma(_) => " (shown above)".into(),
            };
            let mark = claim.literal.mark();
            let fits = |marks: &[Mark]| {
                marks.iter().all(|known| known.digit() == mark.digit())
                    || marks.iter().all(|known| known.cell() == mark.cell())
            };
            match groups.iter_mut().find(|(known, marks)| *known == why && fits(marks)) {
                Some((_, marks)) => marks.push(mark),
                None => groups.push((why, vec![mark])),
            }
        }
        // Those with no reason of their own go first, next to the sentence that gives it.
        groups.sort_by_key(|(why, _)| !why.is_empty());
        words::and(groups.into_iter().map(|(why, marks)| denial(marks) + &why))
    }
}

/// The claims that turn off a candidate that passes the test.
pub(super) fn premises(
    claims: &[Claim],
    is_needed: impl Fn(Mark) -> bool,
) -> impl Iterator<Item = &Claim> {
    claims.iter().filter(move |claim| !claim.literal.is_on() && is_needed(claim.literal.mark()))
}

/// The candidates that `lemma` turns off among `claims`.
fn results(claims: &[Claim], lemma: &Arc<Lemma>) -> Vec<Mark> {
    let is_result =
        |claim: &&Claim| matches!(&claim.reason, Reason::Lemma(own) if Arc::ptr_eq(own, lemma));
    claims.iter().filter(is_result).map(|claim| claim.literal.mark()).collect()
}

fn statement(literal: Literal) -> String {
    let verb = if literal.is_on() { "is" } else { "is not" };
    format!("{} {verb} {}", literal.mark().cell(), literal.mark().digit())
}

/// The candidates share a cell or a digit.
fn denial(marks: Vec<Mark>) -> String {
    let cells = BTreeSet::from_iter(marks.iter().map(|mark| mark.cell()));
    let digits = BTreeSet::from_iter(marks.iter().map(|mark| mark.digit()));
    let verb = if cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", words::and(cells), words::or(digits))
}

fn summary(proof: &Proof) -> &'static str {
    match proof.branches.len() {
        1 => "So",
        2 => "Either way",
        _ => "In every case",
    }
}

/// "r1c2 must be 3 or 5", or "In row 1, 5 must go in r1c2 or r1c7".
fn options(choice: Choice, marks: &[Mark]) -> String {
    let marks = marks.iter();
    match choice.subject() {
        Subject::DigitOf(cell) => {
            format!("{cell} must be {}", words::or(marks.map(|mark| mark.digit())))
        }
        Subject::PlaceOf(digit, unit) => {
            let cells = words::or(marks.map(|mark| mark.cell()));
            format!("In {unit}, {digit} must go in {cells}")
        }
    }
}

fn last_option(choice: Choice, mark: Mark, premises: &str, is_clash: bool) -> String {
    let result = statement(mark.on());
    match (choice.subject(), is_clash) {
        (Subject::DigitOf(_), false) => format!("Then {premises}, so {result} (its last digit)."),
        (Subject::PlaceOf(_, unit), false) => {
            format!("Then {premises}, so {result} (the last place in {unit}).")
        }
        (Subject::DigitOf(cell), true) => {
            format!("But then {premises}, so {cell} has no digit left.")
        }
        (Subject::PlaceOf(digit, unit), true) => {
            format!("But then {premises}, so {unit} has no place left for {digit}.")
        }
    }
}

fn clash(one: Mark, other: Mark) -> String {
    match one.rivalry(other).map(Choice::subject) {
        Some(Subject::PlaceOf(digit, unit)) => {
            format!("But then {unit} has {digit} twice, in {} and {}.", other.cell(), one.cell())
        }
        _ => format!("But then {} is both {} and {}.", one.cell(), other.digit(), one.digit()),
    }
}

fn pattern(lock: &Lock) -> String {
    let unit_of = |choice: &Choice| match choice.subject() {
        Subject::DigitOf(_) => None,
        Subject::PlaceOf(_, unit) => Some(unit),
    };
    let units = |choices: &[Choice]| BTreeSet::from_iter(choices.iter().filter_map(unit_of));
    let is_in_box = units(&lock.bases).iter().all(|unit| unit.kind() == UnitKind::Box);
    let (bases, covers) = (words::and(units(&lock.bases)), words::and(units(&lock.covers)));
    let cells = BTreeSet::from_iter(lock.marks.iter().map(|mark| mark.cell()));
    let digits = words::and(BTreeSet::from_iter(lock.marks.iter().map(|mark| mark.digit())));
    let (any, all) = (words::or(&cells), words::and(&cells));
    match lock.kind {
        Kind::Intersection => {
            let name = if is_in_box { "Pointing" } else { "Claiming" };
            format!("{name}: In {bases}, {digits} must go in {any}, which are in {covers}")
        }
        Kind::HiddenPair => format!("Hidden pair: In {bases}, {digits} fit only in {all}"),
        Kind::NakedPair => {
            format!("Naked pair: In {covers}, {all} must hold {digits} between them")
        }
        Kind::XWing => {
            format!("X-Wing: In {bases}, {digits} fits only in {all}, which uses it up in {covers}")
        }
    }
}

fn loop_ending(proof: &Proof, results: &[Mark]) -> String {
    let literals = || proof.branches.iter().flatten().map(|claim| claim.literal);
    let reasons = results.iter().filter_map(|&result| {
        let sees = |it: &Literal| {
            it.mark().digit() == result.digit() && it.mark().rivalry(result).is_some()
        };
        let on = literals().filter(sees).find(|literal| literal.is_on())?.mark();
        let off = literals().filter(sees).find(|literal| !literal.is_on())?.mark();
        Some(format!(
            " Either way {} or {}, so {}.",
            on.cell(),
            statement(off.on()),
            statement(result.off())
        ))
    });
    let opening = "That closes a loop, so its statements are all true or all false.";
    reasons.fold(opening.into(), |text, reason| text + &reason)
}
