//! Paragraphs and grids for people.

use ninefold::Position;
use ninefold::logic::Step;
use textwrap::{Options, WordSplitter};

use super::highlight::Highlights;
use super::marks;
use crate::{Palette, push};

/// Joins the words of a legend's entry while it is wrapped, so that no line ends inside one.
const GLUE: &str = "\u{A0}";

/// Where nothing wraps, it is room for all the marks of a 16×16 grid.
const WIDEST_GRID: usize = 700;

pub(crate) struct Page<'a> {
    pub(crate) out: &'a mut Vec<u8>,
    pub(crate) palette: &'a Palette,
    /// Where to wrap, if at all.
    pub(crate) width: Option<usize>,
    pub(crate) has_grids: bool,
}

impl Page<'_> {
    pub(crate) fn say(&mut self, text: &str) {
        self.item("", text);
    }

    /// Something beside the point, such as how to get more.
    pub(crate) fn aside(&mut self, text: &str) {
        let faint = self.palette.faint;
        self.say(&format!("{faint}{text}{faint:#}"));
    }

    /// Hangs `text` from `label`. Its lines keep their own indents.
    pub(crate) fn item(&mut self, label: &str, text: &str) {
        let margin = " ".repeat(label.len());
        for (index, line) in text.lines().enumerate() {
            let words = line.trim_start();
            let lead = if index == 0 { label } else { &margin };
            let first = format!("{lead}{}", &line[..line.len() - words.len()]);
            // Without a label to hang from, the rest could be taken for a chain's next link.
            let has_label = index == 0 && !label.is_empty();
            let rest = " ".repeat(first.len() + if has_label { 0 } else { 2 });
            let wrapped = self.wrap(words, &first, &rest);
            push(self.out, format_args!("{wrapped}\n"));
        }
    }

    /// Leaves one empty line, unless there is one already.
    pub(crate) fn gap(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with(b"\n\n") {
            self.out.push(b'\n');
        }
    }

    /// The pencil marks of `position`, with the pattern of `step` and a legend.
    pub(crate) fn marks(&mut self, position: &Position, step: Option<&Step>) {
        let highlights = step.map(|step| Highlights::new(step, self.palette)).unwrap_or_default();
        self.gap();
        let room = self.width.unwrap_or(WIDEST_GRID);
        let has_all = marks::draw(self.out, self.palette, position, &highlights, room);
        let partial = (!has_all).then(|| marks::PARTIAL_LEGEND.into());
        let entries = highlights.legend().chain([marks::FILLED_LEGEND.into()]).chain(partial);
        let legend = Vec::from_iter(entries.map(|entry| entry.replace(' ', GLUE))).join("   ");
        let wrapped = self.wrap(&legend, marks::MARGIN, marks::MARGIN).replace(GLUE, " ");
        push(self.out, format_args!("{wrapped}\n"));
    }

    fn wrap(&self, line: &str, first: &str, rest: &str) -> String {
        let Some(width) = self.width else { return format!("{first}{line}") };
        let options = Options::new(width).initial_indent(first).subsequent_indent(rest);
        textwrap::fill(line, options.break_words(false).word_splitter(WordSplitter::NoHyphenation))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn item(width: Option<usize>) -> String {
        let mut out = Vec::new();
        let mut page =
            Page { out: &mut out, palette: &Palette::default(), width, has_grids: false };
        page.item("1. ", "a long two-string-kite:\n  if this then that");
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn lines_hang_from_their_own_indents() {
        assert_eq!(item(None), "1. a long two-string-kite:\n     if this then that\n");
        assert_eq!(
            item(Some(18)),
            "1. a long\n   two-string-kite:\n     if this then\n       that\n"
        );
        assert_eq!(item(Some(0)).lines().count(), 7);
    }
}
