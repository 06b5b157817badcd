//! Puts a proof into words: a paragraph for each branch, with its inner arguments indented.

use std::sync::Arc;

use super::board::{Choice, Literals, Mark, Subject};
use super::phrases::{
    cause, cells, clash, denial, digits, grouped, loop_ending, options, pattern, statement, summary,
};
use super::proof::{Argument, Claim, Form, Lemma, Proof, Reason};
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
    /// What the sentence before turned on. It goes without saying that those which it sees are off.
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
        let clash_at = first_clash(claims).filter(|_| form == Form::Contradiction);
        let claims = clash_at.map_or(claims, |last| &claims[..=last]);
        for (index, claim) in claims.iter().enumerate() {
            let (before, mark) = (&claims[..index], claim.literal.mark());
            let is_clash = clash_at == Some(index);
            match &claim.reason {
                Reason::Assumed => {
                    self.say(indent, &format!("{suppose} {}.", statement(claim.literal)));
                }
                Reason::WeakLink(weak_link) if is_clash => {
                    self.say(indent, &clash(*weak_link, mark))
                }
                Reason::WeakLink(_) if index + 1 == claims.len() => {
                    self.say(indent, &format!("Then {}.", self.denials(&[claim])));
                }
                // It is told where it is used.
                Reason::WeakLink(_) => continue,
                Reason::Last(choice) => self.last_option(*choice, mark, before, is_clash, indent),
                Reason::Lemma(lemma) if results(before, lemma).is_empty() => {
                    let premises = premises(before, |off| lemma.needs_gone(off));
                    if !premises.is_empty() {
                        self.say(indent, &format!("Now {}.", self.denials(&premises)));
                    }
                    self.lemma(lemma, &results(claims, lemma), indent + 1);
                }
                Reason::Lemma(_) => continue,
            }
            self.latest = claim.literal.is_on().then_some(mark);
        }
    }

    fn last_option(
        &mut self,
        choice: Choice,
        mark: Mark,
        before: &[Claim],
        is_clash: bool,
        indent: usize,
    ) {
        let premises = premises(before, |off| choice.bit_of(off) != 0 && (is_clash || off != mark));
        // A line of thought that starts again from something earlier gets a line of its own.
        if self.latest.is_some() && !premises.iter().any(|premise| self.follows_on(premise)) {
            self.end_paragraph();
        }
        let result = match (choice.subject(), is_clash) {
            (Subject::DigitOf(_), false) => format!("{} (its last digit)", statement(mark.on())),
            (Subject::PlaceOf(_, unit), false) => {
                format!("{} (the last place in {unit})", statement(mark.on()))
            }
            (Subject::DigitOf(cell), true) => format!("{cell} has no digit left"),
            (Subject::PlaceOf(digit, unit), true) => {
                format!("{unit} has no place left for {digit}")
            }
        };
        let then = if is_clash { "But then" } else { "Then" };
        if before.len() == 1 {
            self.say(indent, &format!("{then} {result}."));
        } else {
            self.say(indent, &format!("{then} {}, so {result}.", self.denials(&premises)));
        }
    }

    fn lemma(&mut self, lemma: &Lemma, results: &[Mark], indent: usize) {
        self.end_paragraph();
        let denied = denial(results);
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

    fn follows_on(&self, claim: &Claim) -> bool {
        matches!(claim.reason, Reason::WeakLink(weak_link) if self.latest == Some(weak_link))
    }

    /// "5 cannot go in r1c2 or r1c3 (as r2c2 is 5), nor in r1c9 (shown above)".
    fn denials(&self, claims: &[&Claim]) -> String {
        let marks = Vec::from_iter(claims.iter().map(|claim| claim.literal.mark()));
        if claims.iter().all(|claim| self.follows_on(claim)) {
            return denial(&marks);
        }
        let groups = grouped(claims.iter().map(|claim| (cause(claim), claim.literal.mark())));
        let parts = |part: fn(&[Mark]) -> String| {
            Vec::from_iter(groups.iter().map(|(cause, marks)| format!("{} ({cause})", part(marks))))
        };
        match marks[..] {
            [first, ..] if cells(&marks).len() == 1 => {
                let parts = parts(|marks| words::or(digits(marks)));
                format!("{} is not {}", first.cell(), parts.join(", nor "))
            }
            [first, ..] if digits(&marks).len() == 1 => {
                let parts = parts(|marks| words::or(cells(marks)));
                format!("{} cannot go in {}", first.digit(), parts.join(", nor in "))
            }
            _ => parts(denial).join("; "),
        }
    }
}

/// The claims that turn off a candidate that passes the test.
pub(super) fn premises(claims: &[Claim], is_needed: impl Fn(Mark) -> bool) -> Vec<&Claim> {
    claims
        .iter()
        .filter(|claim| !claim.literal.is_on() && is_needed(claim.literal.mark()))
        .collect()
}

/// An inner chain may contradict itself before its end. The scale counts the rest; no reader needs it.
fn first_clash(claims: &[Claim]) -> Option<usize> {
    let mut made = Literals::default();
    claims.iter().position(|claim| {
        made.insert(claim.literal);
        made.contains(claim.literal.opposite())
    })
}

/// The candidates that `lemma` turns off among `claims`.
fn results(claims: &[Claim], lemma: &Arc<Lemma>) -> Vec<Mark> {
    let is_result =
        |claim: &&Claim| matches!(&claim.reason, Reason::Lemma(own) if Arc::ptr_eq(own, lemma));
    claims.iter().filter(is_result).map(|claim| claim.literal.mark()).collect()
}
