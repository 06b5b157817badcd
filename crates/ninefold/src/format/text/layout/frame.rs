//! Frames in which a blank is only space, so that a digit's place tells its column.

use std::ops::Range;

use super::{Cut, commonest};
use crate::format::text::chars::Chars;
use crate::format::text::cut::{SHORTEST_SIDE, is_separator};
use crate::format::text::token::{Token, Value};

/// Cuts the framed rows again by position, if they have no blank signs and that explains them all.
pub(super) fn find_space_blanks(rows: &mut [Cut], told: Option<usize>) {
    let frames = Vec::from_iter(rows.iter().map(|cut| Frame::of(&cut.row.chars)));
    let framed = || rows.iter().zip(&frames).filter_map(|(cut, it)| Some((cut, it.as_ref()?)));
    // With a bar after each cell, a row is cut as a sheet's is.
    let Some((stacks @ 2..=8, _)) = commonest(framed().map(|(_, it)| it.boxes.len())) else {
        return;
    };
    // `0` and `x` may be digits, but only in a large grid, and no more often than there are rows.
    let count_of = |symbol: u8| {
        let is_it =
            |it: &Value| matches!(it, Value::Symbol(it) if it.eq_ignore_ascii_case(&symbol));
        framed().flat_map(|(cut, _)| cut.values()).filter(is_it).count()
    };
    let are_blanks = framed().all(|(cut, _)| cut.cells.len() < 12)
        && count_of(b'0').max(count_of(b'x')) > framed().count() + 1;
    let is_sign = |it: Value| matches!(it, Value::Blank(_)) || are_blanks && it.is_written_blank();
    let has_signs = |cut: &Cut| cut.values().any(is_sign);
    let side =
        framed().next().map_or(0, |(cut, _)| cut.cells.len() - usize::from(is_labelled(cut)));
    // There may be a row of labels too.
    let is_square = side >= SHORTEST_SIDE && [side, side + 1].contains(&framed().count());
    let is_full =
        |cut: &Cut| cut.cells.len() - usize::from(is_labelled(cut)) == side && !cut.is_optional;
    if framed().any(|(cut, _)| has_signs(cut) && !cut.is_optional)
        || is_square && framed().all(|(cut, _)| is_full(cut))
    {
        return;
    }
    let count = framed().filter(|(cut, _)| !has_signs(cut)).count();
    let used = framed().filter(|(cut, _)| !cut.is_optional).count();
    let fits = |box_width: &usize| told.is_none_or(|side| side == stacks * box_width);
    let readings = (2..=64 / stacks).filter(fits).filter_map(|box_width| {
        let mut columns = vec![None; stacks * box_width];
        let mut cut = |(cut, frame): (&Cut, &Option<Frame>)| match frame {
            Some(frame) if !has_signs(cut) && frame.boxes.len() == stacks => {
                frame.cells(&cut.row.chars, box_width, &mut columns).map(Some)
            }
            _ => Some(None),
        };
        let cells = rows.iter().zip(&frames).map(&mut cut).collect::<Option<Vec<_>>>()?;
        Some((box_width, cells))
    });
    let best = readings.min_by_key(|&(box_width, _)| {
        let side = stacks * box_width;
        (!count.is_multiple_of(side), box_width.abs_diff(stacks))
    });
    // Four bars and four rows are a 4×4 grid with a bar after each cell.
    let Some((_, cells)) = best.filter(|_| used == 0 || stacks < 4 || count > stacks + 1) else {
        return;
    };
    for (cut, cells) in rows.iter_mut().zip(cells) {
        if let Some(cells) = cells {
            *cut = Cut::new(cut.row, cells);
        }
    }
}

/// Whether the first cell stands by itself before a frame that has outer bars.
fn is_labelled(cut: &Cut) -> bool {
    let chars = &cut.row.chars;
    let bar = chars.bytes.iter().position(|&byte| byte == b'|').map(|at| chars.locate(at));
    let outside = cut.cells.iter().take_while(|cell| Some(cell.at) < bar);
    outside.count() == 1 && chars.bytes.trim_ascii_end().ends_with(b"|")
}

struct Frame {
    /// What lies between the bars. Without outer bars, a box may reach past either end of the line.
    boxes: Vec<Range<isize>>,
}

impl Frame {
    fn of(chars: &Chars) -> Option<Self> {
        let is_bar = |at: &usize| matches!(chars.bytes[*at], b'|' | b'!');
        let bars = Vec::from_iter((0..chars.bytes.len()).filter(is_bar).map(|at| at as isize));
        let between = bars.windows(2).map(|pair| pair[0] + 1..pair[1]);
        let mut boxes = Vec::from_iter(between.filter(|it| !it.is_empty()));
        if let [only] = &boxes[..] {
            let (Range { start, end }, step) = (only.clone(), only.end - only.start + 1);
            boxes = vec![start - step..end - step, start..end, start + step..end + step];
        }
        let span = boxes.first()?.len();
        boxes.iter().all(|it| it.len() == span).then_some(Self { boxes })
    }

    /// The row's cells, after and before any labels outside the frame. `columns` has where each
    /// column's digits start and end in their box, and each row must agree with it.
    fn cells(
        &self,
        chars: &Chars,
        box_width: usize,
        columns: &mut [Option<Range<usize>>],
    ) -> Option<Vec<Token>> {
        let span = self.boxes[0].len();
        let is_even = span >= box_width && [0, 1, box_width - 1].contains(&(span % box_width));
        let clamp = |at: isize| at.clamp(0, chars.bytes.len() as isize) as usize;
        let (left, right) = (clamp(self.boxes[0].start), clamp(self.boxes.last()?.end));
        let words = || chars.runs(|byte| !is_separator(byte));
        let label = |word| Token::of_word(chars, word);
        let mut cells = Vec::from_iter(words().filter(|word| word.start < left).map(label));
        let slots =
            self.boxes.iter().flat_map(|it| (0..box_width).map(move |slot| (it.start, slot)));
        for ((start, slot), column) in slots.zip(columns) {
            let edge = |slot: usize| clamp(start + (slot * span).div_ceil(box_width) as isize);
            let text = &chars.bytes[edge(slot)..edge(slot + 1)];
            let first = edge(slot + 1) - text.trim_ascii_start().len();
            let word = first..first + text.trim_ascii().len();
            let token = match word.is_empty() {
                true => Token { value: Value::Empty, at: chars.locate(edge(slot)) },
                false => Token::of_word(chars, word.clone()),
            };
            if !word.is_empty() {
                let place =
                    (word.start as isize - start) as usize..(word.end as isize - start) as usize;
                let usual = column.get_or_insert(place.clone());
                let is_aligned = usual.start == place.start || usual.end == place.end;
                let is_cell = matches!(token.value, Value::Symbol(_))
                    || token
                        .value
                        .rank()
                        .is_some_and(|it| it as usize <= box_width * self.boxes.len());
                // Pencil marks would be cut in pieces, unless nothing ever parts the cells.
                let is_apart = span == box_width || words().any(|it| it == word);
                (is_aligned && is_cell && is_apart).then_some(())?;
            }
            cells.push(token);
        }
        cells.extend(words().filter(|word| word.start >= right && word.start > left).map(label));
        is_even.then_some(cells)
    }
}
