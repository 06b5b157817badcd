//! Data sets: a puzzle in each row of a CSV, TSV or Markdown table.

mod body;
mod columns;
mod delimiters;
mod fields;
mod layout;
mod names;
#[cfg(feature = "csv")]
mod quoted;
mod row;
mod sample;
mod split;
mod survey;
#[cfg(test)]
mod tests;
mod value;

use super::error::Failure;
use super::line_buffer::LineBuffer;
use super::parser::Parser;
use super::text::Text;
use super::{Batch, Family, Location, Options, ParseError};
use body::{Body, Pause};
pub use row::Row;
pub(super) use row::Rows;
use survey::{Plan, Verdict, survey};

/// A parser, if input that begins with `sample` may be of this family or `options` say that it is.
pub(super) fn parser_for(sample: &[u8], options: &Options) -> Option<Box<dyn Parser>> {
    if options.family.is_some_and(|family| family != Family::Table)
        || matches!(survey(sample, false, options), Verdict::Other)
    {
        return None;
    }
    Some(Box::new(Table { options: options.clone(), state: State::Above, has_rows: false }))
}

struct Table {
    options: Options,
    state: State,
    has_rows: bool,
}

enum State {
    /// At a header or what stands above it, waiting for the first row.
    Above,
    Body(Body),
    /// What might have been a header was a title.
    Text(Box<Text>),
}

impl Parser for Table {
    fn take(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Result<(), Failure> {
        loop {
            self.state = match &mut self.state {
                State::Text(text) => return text.take(input, batch, limit),
                State::Body(body) => {
                    let pause = body.take(input, batch, limit);
                    self.has_rows |= !batch.is_empty();
                    if pause == Pause::Ordinary {
                        return self.check_for_rows(input);
                    }
                    self.options.family = Some(Family::Table);
                    State::Above
                }
                // The rows of a batch share their header.
                State::Above if !batch.is_empty() => return Ok(()),
                State::Above => match survey(input.available(), input.at_end(), &self.options) {
                    Verdict::Table(plan) => State::Body(begin(*plan, input)?),
                    Verdict::Other => State::Text(Box::new(Text::new(&self.options))),
                    Verdict::TooSoon => return Ok(()),
                },
            };
        }
    }
}

impl Table {
    fn check_for_rows(&self, input: &LineBuffer) -> Result<(), Failure> {
        if self.has_rows || !input.at_end() {
            return Ok(());
        }
        let end = Location::line_start(input.next_line_number());
        Err(ParseError::new(end, "the table has a header, but no rows").into())
    }
}

fn begin(plan: Plan, input: &mut LineBuffer) -> Result<Body, ParseError> {
    let Plan { splitter, layout, lines_above, body: (bytes, lines) } = plan;
    let top = input.next_line_number() + lines_above as u64;
    let layout = layout.map_err(|cause| ParseError::new(Location::line_start(top), cause))?;
    input.skip_lines(lines, bytes);
    Ok(Body::new(splitter, layout, top))
}
