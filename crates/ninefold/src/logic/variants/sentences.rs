//! The words for a step that a rule gives.

use ninefold_simd::variant::Constraint;

use super::clues::{Deduction, Subject};
use super::innies::Equation;
use crate::logic::{Step, Technique, words};
use crate::puzzle::combinations;
use crate::puzzle::set::Digits;
use crate::{Cell, Digit, Rule, RuleKind, Shape};

const MOST_SETS: usize = 6;
const MOST_BOUNDS: usize = 3;

pub(super) fn of(it: &Deduction, step: &Step) -> String {
    let reason = match (&it.subject, it.subject.first().map(|index| &it.rules.constraints()[index]))
    {
        (Subject::Innies(equation), _) => innies(it, equation),
        (_, Some((rule, constraint))) => reason(it, &it.rules.list()[*rule], constraint, step),
        (_, None) => String::new(),
    };
    match step.placements() {
        [placed] => format!("{reason}, so {} holds {}.", placed.cell, placed.digit),
        _ => format!("{reason}: {}.", words::remove(step.eliminations())),
    }
}

fn reason(it: &Deduction, rule: &Rule, constraint: &Constraint, step: &Step) -> String {
    let (label, shape, sets) = (rule.label(), it.rules.shape(), &it.narrowed.sets);
    let bounds = || bounds(it, |cell| cell.to_string());
    match (&it.subject, constraint) {
        (Subject::Required(_), _) => {
            let digits = Digits::from_iter(step.eliminations().iter().map(|it| it.digit));
            let which = if digits.len() > 1 { "each" } else { "it" };
            format!(
                "{} must hold {}, and no cell that sees all the places for {which} there can",
                words::capital(&label),
                words::and(digits)
            )
        }
        (Subject::Locked(_, unit, digit), _) => {
            format!(
                "In {unit}, {digit} can go only in {label}, whose empty cells then hold {}",
                listed(sets)
            )
        }
        (Subject::Rising(_), _) => {
            let place = |cell| rule.cells().iter().position(|&it| it == cell).unwrap_or(0) + 1;
            let how = if rule.kind() == RuleKind::Thermo { "rise" } else { "never fall" };
            format!(
                "Digits {how} along {label}, so {}",
                self::bounds(it, |cell| format!("its {} cell", words::ordinal(place(cell))))
            )
        }
        (_, Constraint::Sum { terms, total }) if rule.kind() == RuleKind::Cage => {
            cage(it, &label, terms.len(), *total)
        }
        _ if it.technique == Technique::PairRule => pair(it, rule, constraint),
        (_, Constraint::Sum { terms, total }) => {
            let sum = format!("By {label}, {}", equation(it, terms, *total));
            if step.placements().is_empty() { format!("{sum}, so {}", bounds()) } else { sum }
        }
        (_, Constraint::Among { .. }) if matches!(rule.kind(), RuleKind::Odd | RuleKind::Even) => {
            format!("{} is marked as {}", it.seen[0].0, rule.kind())
        }
        (_, Constraint::Run(cells)) => {
            let run = |set: &Digits| format!("{} to {}", least(*set), most(*set));
            format!(
                "{} is a run of {} digits, which can be only {}",
                words::capital(&label),
                words::number(cells.len()),
                words::or(sets.iter().map(run))
            )
        }
        (_, Constraint::Between { .. }) => {
            format!("The inner digits of {label} lie between its ends, so {}", bounds())
        }
        (_, Constraint::Holds { digits, .. }) => {
            format!("The four cells of {label} must hold {}, so {}", words::and(digits), bounds())
        }
        (_, Constraint::Sandwich { total, .. }) => {
            let filling = if *total == 0 { "nothing".into() } else { listed(sets) };
            format!("Between 1 and {}, {label} has {filling}, so {}", shape.side(), bounds())
        }
        _ => format!("By {label}, {}", bounds()),
    }
}

fn cage(it: &Deduction, label: &str, size: usize, total: i32) -> String {
    let (open, sets) = (it.narrowed.cells.len(), &it.narrowed.sets);
    let written = Digits::from_iter(it.seen.iter().filter_map(|it| it.1.single()));
    let so_far: i32 = written.iter().map(|digit| i32::from(digit.get())).sum();
    let (label, rest) = (words::capital(label), total - so_far);
    let start = match open {
        1 if size == 1 => return format!("{label} has one cell"),
        1 => return format!("{label} has {so_far} so far, with one cell left"),
        _ if open == size => format!("{label} has {} cells.", words::number(size)),
        _ => format!("{label} has {so_far} so far."),
    };
    let all = combinations::of(Digits::lowest(it.rules.shape().side()), open, rest);
    let article =
        if rest == 11 || rest == 18 || rest.to_string().starts_with('8') { "An" } else { "A" };
    let verb = if all.len() == sets.len() { "is" } else { "can here be only" };
    let used = sets.iter().fold(Digits::EMPTY, |all, &set| all | set);
    let is_by_place = it.narrowed.cells.iter().any(|&(_, own, kept)| own & used != kept);
    let ending = if is_by_place {
        format!(", and for that {}", bounds(it, |cell| cell.to_string()))
    } else {
        String::new()
    };
    format!(
        "{start} {article} {rest} in {} cells {verb} {}{ending}",
        words::number(open),
        listed(sets)
    )
}

fn pair(it: &Deduction, rule: &Rule, constraint: &Constraint) -> String {
    let named = |&(cell, own): &(Cell, Digits)| match own.len() {
        ..=5 => format!("{cell} ({})", words::or(own)),
        _ => cell.to_string(),
    };
    let [a, b] = [&it.seen[0], &it.seen[1]].map(named);
    let (label, number) = (rule.label(), rule.number().unwrap_or(0));
    let are_alike =
        matches!(constraint, Constraint::Pair(_, relation) if relation.may_hold([1, 1]));
    let relation = match rule.kind() {
        RuleKind::GreaterThan => {
            return format!("By the sign between them, {a} is greater than {b}");
        }
        RuleKind::Maximum => return format!("As a maximum, {a} is greater than {b}"),
        RuleKind::Minimum => return format!("As a minimum, {a} is less than {b}"),
        RuleKind::WhiteDot => format!("have a white dot, so they differ by {number}"),
        RuleKind::BlackDot if number == 2 => "have a black dot, so one is twice the other".into(),
        RuleKind::BlackDot => format!("have a black dot, so one is {number} times the other"),
        RuleKind::X => "have an X, so they add up to 10".into(),
        RuleKind::V => "have a V, so they add up to 5".into(),
        RuleKind::NonConsecutive => "are neighbours, so they do not differ by 1".into(),
        RuleKind::WhiteDotNegative => "have no dot, so they do not differ by 1".into(),
        RuleKind::BlackDotNegative => "have no dot, so neither is twice the other".into(),
        RuleKind::XvNegative => "have no X or V, so they add up to neither 10 nor 5".into(),
        RuleKind::Whisper => {
            format!("are next to each other on {label}, so they differ by at least {number}")
        }
        RuleKind::Entropic if are_alike => {
            format!("are three apart on {label}, so both are low, middle or high")
        }
        RuleKind::Entropic => {
            format!("are close on {label}, so they are not both low, middle or high")
        }
        RuleKind::Modular if are_alike => {
            format!("are {number} apart on {label}, so they have the same remainder")
        }
        RuleKind::Modular => format!("are close on {label}, so their remainders differ"),
        _ => format!("match in {label}, so they are the same"),
    };
    format!("{a} and {b} {relation}")
}

fn innies(it: &Deduction, sum: &Equation) -> String {
    let (adds, them) = if sum.units.len() == 1 { ("adds", "it") } else { ("add", "them") };
    let inside = sum.terms.iter().filter(|term| sum.is_inside(term.0)).count();
    let (cages, cells) = match inside {
        0 => ("that cover", "outies"),
        _ if inside == sum.terms.len() => ("inside", "innies"),
        _ => ("mostly inside", "innies and outies"),
    };
    let start =
        format!("{} {adds} up to {}", words::capital(&words::units(&sum.units)), sum.of_units);
    let equation = equation(it, &sum.terms, sum.total);
    let sum = format!(
        "{start}, and the cages {cages} {them} to {}. For the {cells} that leaves {equation}",
        sum.of_cages
    );
    match it.narrowed.cells.len() {
        1 => sum,
        _ => format!("{sum}, so {}", bounds(it, |cell| cell.to_string())),
    }
}

/// Such as `r1c1 + 4 = r2c2 + 10`, with the digit in the place of each cell that is known.
fn equation(it: &Deduction, terms: &[(u8, i32)], total: i32) -> String {
    let shape: Shape = it.rules.shape();
    let side = |sign: i32| {
        let own = terms.iter().filter(|term| term.1.signum() == sign).map(|&(cell, weight)| {
            let cell = shape.cell_at(cell.into());
            let known = it.seen.iter().find(|it| it.0 == cell).and_then(|it| it.1.single());
            let value = known.map_or(cell.to_string(), |digit| digit.get().to_string());
            if weight.abs() == 1 { value } else { format!("{} × {value}", weight.abs()) }
        });
        let constant = (total.signum() == -sign).then(|| total.abs().to_string());
        own.chain(constant).reduce(|a, b| format!("{a} + {b}")).unwrap_or("0".into())
    };
    format!("{} = {}", side(1), side(-1))
}

/// What is left for the first few cells that lose something.
fn bounds(it: &Deduction, name: impl Fn(Cell) -> String) -> String {
    let changed = Vec::from_iter(it.narrowed.cells.iter().filter(|(_, own, kept)| own != kept));
    let phrases = changed.iter().take(MOST_BOUNDS).map(|&&(cell, own, kept)| {
        let (low, high) = (least(kept), most(kept));
        let is_range = own & (Digits::lowest(high.get()) - Digits::lowest(low.get() - 1)) == kept;
        let bound = match (low > least(own), high < most(own)) {
            _ if kept.len() == 1 || !is_range && kept.len() <= (own - kept).len() => {
                words::or(kept)
            }
            _ if !is_range => format!("not {}", words::or(own - kept)),
            (true, true) => format!("from {low} to {high}"),
            (true, false) => format!("at least {low}"),
            (false, _) => format!("at most {high}"),
        };
        format!("{} is {bound}", name(cell))
    });
    words::and(phrases.chain((changed.len() > MOST_BOUNDS).then(|| "so on".into())))
}

/// `8 and 9`, or `1+9, 2+8 or 3+7`.
fn listed(sets: &[Digits]) -> String {
    let added = |set: &Digits| Vec::from_iter(set.iter().map(|digit| digit.to_string())).join("+");
    match sets {
        [only] => words::and(*only),
        _ if sets.len() > MOST_SETS => format!("one of {} combinations", sets.len()),
        _ => words::or(sets.iter().map(added)),
    }
}

fn least(digits: Digits) -> Digit {
    digits.first().expect("a step leaves each cell a digit")
}

fn most(digits: Digits) -> Digit {
    digits.iter().last().expect("a step leaves each cell a digit")
}
