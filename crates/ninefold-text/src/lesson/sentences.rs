//! Hints and explanations for people to read.

use ninefold::Status;
use ninefold::logic::Step;

use super::page::Page;
use super::{halt, sentence};
use crate::refusal::{Refusal, point_to_check};
use crate::{grid, words};
use ninefold_api::teaching::{Answer, Hint, Level, Question};

const CELL_KEY: &str =
    "A cell is named by its row and column. Boxes count from 1 in reading order.";
const UNIT_KEY: &str =
    "Rows count from the top, columns from the left, and boxes in reading order.";

pub(super) fn write(mut page: Page, question: Question, answer: &Answer, refusal: Option<Refusal>) {
    match (question, refusal) {
        (_, Some(refusal)) if answer.status != Status::Unknown => {
            if page.has_grids {
                grid::draw(page.out, page.palette, answer.start.puzzle(), None, refusal.conflict);
            }
            if !answer.mistakes.is_empty() {
                mistakes(&mut page, answer);
            }
            ending(&mut page, answer, Some(refusal));
            point_to_check(page.out, page.palette, answer.status);
        }
        _ if !answer.mistakes.is_empty() => {
            mistakes(&mut page, answer);
            ending(&mut page, answer, refusal);
        }
        (Question::Hint(request), _) => {
            hints(&mut page, request, answer);
            ending(&mut page, answer, refusal);
        }
        (Question::Explain, _) => {
            path(&mut page, answer);
            ending(&mut page, answer, refusal);
            standing(&mut page, answer);
            tally(&mut page, answer);
        }
    }
}

fn mistakes(page: &mut Page, answer: &Answer) {
    page.say(&format!(
        "{} to mend first:",
        words::quantity(answer.mistakes.len() as u64, "mistake")
    ));
    answer.mistakes.iter().for_each(|mistake| page.item("  ", &mistake.to_string()));
}

fn hints(page: &mut Page, Hint { level, extent, technique }: Hint, answer: &Answer) {
    let Some(first) = answer.steps.first() else { return };
    let (is_list, mut position) = (extent.is_list(), answer.start.clone());
    let is_lone = !is_list && answer.steps.len() == 1;
    for (index, step) in answer.steps.iter().enumerate() {
        let label = if is_lone { String::new() } else { number(index, answer) };
        page.item(&label, &(sentence(step, level, page.palette.strong) + &reliance(step, answer)));
        if page.has_grids && level == Level::Step && (is_lone || step.is_key()) {
            page.marks(&position, Some(step));
            if index + 1 < answer.steps.len() {
                page.gap();
            }
        }
        if !is_list {
            position.apply(step);
        }
    }
    // After a timeout the count is not the whole.
    if answer.withheld > 0 && answer.status == Status::Unique {
        page.aside(&format!("--all shows {} more.", answer.withheld));
    }
    if page.has_grids && level != Level::Step {
        page.aside(UNIT_KEY);
    }
    match level {
        Level::Region => page.aside("--level 2 names the technique, and --level 3 shows the step."),
        Level::Technique => page.aside("--level 3 shows the step."),
        _ if answer.status != Status::Unique => {}
        _ if is_lone && technique.is_none() && first.placements().is_empty() => {
            page.aside(
                "This step only removes pencil marks. The logic reaches no digit from here.",
            );
        }
        Level::Step => {}
    }
}

fn path(page: &mut Page, answer: &Answer) {
    if answer.steps.is_empty() {
        return;
    }
    let mut position = answer.start.clone();
    if page.has_grids {
        grid::draw(page.out, page.palette, position.puzzle(), Some(position.grid()), None);
        page.aside(CELL_KEY);
        page.gap();
    }
    for (index, step) in answer.steps.iter().enumerate() {
        let has_grid = page.has_grids && step.is_key();
        if has_grid {
            page.gap();
        }
        let text = sentence(step, Level::Step, page.palette.strong) + &reliance(step, answer);
        page.item(&number(index, answer), &text);
        if has_grid {
            page.marks(&position, Some(step));
            page.gap();
        }
        position.apply(step);
    }
    page.gap();
}

/// The key steps that `step` rests on. A digit that it rests on is there to be seen.
fn reliance(step: &Step, answer: &Answer) -> String {
    let keys = step.needs().iter().filter(|&&index| answer.steps[index].is_key());
    match &Vec::from_iter(keys.map(|index| (index + 1).to_string()))[..] {
        [] => String::new(),
        [only] => format!(" (Uses step {only}.)"),
        several => format!(" (Uses steps {}.)", words::list(several)),
    }
}

fn number(index: usize, answer: &Answer) -> String {
    format!("{:>width$}. ", index + 1, width = answer.steps.len().to_string().len())
}

fn ending(page: &mut Page, answer: &Answer, refusal: Option<Refusal>) {
    let strong = page.palette.strong;
    let refusal = refusal.map(|why| format!("{strong}{}:{strong:#} {why}", why.status));
    refusal.or_else(|| halt(answer)).iter().for_each(|sentence| page.say(sentence));
}

/// An unfinished grid is shown in plain text too, since the sentences alone leave the reader lost.
fn standing(page: &mut Page, answer: &Answer) {
    if !answer.is_solved() {
        page.marks(&answer.end, None);
    } else if page.has_grids {
        grid::draw(page.out, page.palette, answer.end.puzzle(), Some(answer.end.grid()), None);
    }
}

fn tally(page: &mut Page, answer: &Answer) {
    if !answer.steps.is_empty() {
        page.gap();
        page.say("Techniques used:");
        for (technique, count) in answer.tally() {
            page.item(&format!("{count:>5}  "), technique.name());
        }
    }
}
