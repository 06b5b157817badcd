//! Takes the XML a tag at a time, so that a damaged tag costs only itself.

use memchr::memchr;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::game;
use crate::format::error::{Failure, excerpt};
use crate::format::line_buffer::LineBuffer;
use crate::format::parser::{Parsed, Parser};
use crate::format::variant::{self, Variant};
use crate::format::{Batch, Location, Options, ParseError};

/// The most elements that may lie within one another. The format needs three.
pub(super) const DEEPEST_NESTING: usize = 64;

/// The most bytes in a tag or a comment. A game with a long history of moves has some thousands.
const LONGEST_TAG: usize = 1 << 20;

pub(super) struct Document {
    options: Options,
    place: Location,
    depth: usize,
    /// The name of the folder that the games are in.
    folder: Option<String>,
    /// Whether the text that comes is the collection's name or description.
    is_in_title: bool,
    variant: Option<Variant>,
    has_records: bool,
    is_finished: bool,
}

impl Document {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            options: Options { family: None, ..options.clone() },
            place: Location::START,
            depth: 0,
            folder: None,
            is_in_title: false,
            variant: None,
            has_records: false,
            is_finished: false,
        }
    }

    /// Reads the markup at the start of `bytes`. Returns its length, or `None` if it needs more.
    fn markup(
        &mut self,
        bytes: &[u8],
        at_end: bool,
        batch: &mut Batch,
    ) -> Result<Option<usize>, ParseError> {
        // No tag has a `<` in it, so one that lacks a quote or its `>` ends at the next.
        let is_tag = !matches!(bytes, [_, b'!' | b'?', ..]);
        let next = is_tag.then(|| memchr(b'<', &bytes[1..])).flatten().map(|offset| offset + 1);
        let bytes = &bytes[..next.unwrap_or(bytes.len())];
        let mut reader = Reader::from_reader(bytes);
        reader.config_mut().allow_unmatched_ends = true;
        let (record, length) = match reader.read_event() {
            Ok(event) => (self.event(&event, bytes)?, reader.buffer_position() as usize),
            Err(_) if bytes.len() > LONGEST_TAG => {
                let limit = LONGEST_TAG >> 20;
                return Err(self.error(format!("this tag is too long: the limit is {limit} MiB")));
            }
            Err(_) if next.is_none() && !at_end => return Ok(None),
            Err(_) if is_tag => {
                (Some(Err(self.error("this tag lacks a quote or its '>'"))), bytes.len())
            }
            Err(_) => return Err(self.error("this comment or declaration does not end")),
        };
        if let Some(record) = record {
            self.has_records = true;
            batch.push(record);
        }
        Ok(Some(length))
    }

    fn event(&mut self, event: &Event, bytes: &[u8]) -> Result<Option<Parsed>, ParseError> {
        match event {
            Event::Start(tag) | Event::Empty(tag) if is_game(tag.local_name().as_ref()) => {
                let record = game::read(tag, bytes, self.place, &self.options);
                return Ok(Some(record.and_then(|mut puzzle| {
                    puzzle.details.name = puzzle.details.name.or_else(|| self.folder.clone());
                    let variant = puzzle.details.name.as_deref().and_then(variant::of_name);
                    let variant = variant.or_else(|| self.variant.clone());
                    variant
                        .iter()
                        .try_fold(puzzle, |puzzle, it| it.at(self.place).applied_to(Ok(puzzle)))
                })));
            }
            Event::Start(tag) => self.open(tag)?,
            Event::End(tag) if !is_game(tag.local_name().as_ref()) => {
                (self.depth, self.is_in_title) = (self.depth.saturating_sub(1), false);
                self.folder.take_if(|_| tag.local_name().as_ref() == "folder");
            }
            Event::DocType(text) if text.contains("<!ENTITY") => {
                return Err(self.error("XML that declares entities is not read"));
            }
            _ => {}
        }
        Ok(None)
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), ParseError> {
        let name = tag.local_name();
        self.is_in_title = matches!(name.as_ref(), "name" | "description");
        if name.as_ref() == "folder" {
            self.folder = game::attribute(tag, &["name"]).ok().flatten();
        } else if self.depth == 0 && !name.as_ref().to_ascii_lowercase().starts_with("opensudoku") {
            let found = excerpt(name.as_ref());
            return Err(self.error(format!(
                "expected <opensudoku>, found the element {found}; other XML and HTML are not read"
            )));
        }
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err(
                self.error(format!("elements nest too deeply: the limit is {DEEPEST_NESTING}"))
            );
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ParseError> {
        if std::mem::replace(&mut self.is_finished, true) {
            Ok(())
        } else if self.depth > 0 {
            Err(self.error("the XML ends before its elements are closed"))
        } else if !self.has_records {
            Err(self.error("expected a <game data=\"…\"/> element, found none"))
        } else {
            Ok(())
        }
    }

    fn error(&self, cause: impl std::fmt::Display) -> ParseError {
        ParseError::new(self.place, cause)
    }
}

/// A game counts for no depth, so one that lacks its `/` does no harm.
fn is_game(name: &str) -> bool {
    name.eq_ignore_ascii_case("game") || name.eq_ignore_ascii_case("puzzle")
}

impl Parser for Document {
    fn take(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Result<(), Failure> {
        while batch.len() < limit {
            let bytes = input.available();
            let length = match memchr(b'<', bytes) {
                Some(0) => self.markup(bytes, input.at_end(), batch)?,
                None if bytes.is_empty() && input.at_end() => return Ok(self.finish()?),
                None if self.is_in_title && bytes.len() < LONGEST_TAG && !input.at_end() => None,
                text => Some(text.unwrap_or(bytes.len())).filter(|&length| length > 0),
            };
            let Some(length) = length else { break };
            if self.is_in_title && self.variant.is_none() && bytes[0] != b'<' {
                self.variant = variant::of_name(&String::from_utf8_lossy(&bytes[..length]));
            }
            input.skip_bytes(length, &mut self.place);
        }
        Ok(())
    }
}
