use std::fmt;
use std::io::Read;

use super::error::{Failure, Refusal};
use super::line_buffer::LineBuffer;
use super::parser::Parser;
use super::source::Source;
use super::text::Text;
use super::{Batch, Location, Options, ReadError, literal, opensudoku, sniff, table};
use crate::Interrupt;

/// Reads puzzles from a stream of any length, in bounded memory. It does its own buffering.
///
/// A damaged puzzle is one unreadable [`Record`](super::Record), and reading goes on after it.
///
/// ```
/// # use ninefold::{Solver, Status, format::{Batch, Reader}};
/// let text = ".234..1..1..43..\n.2.4.4.221434321\n";
/// let (mut reader, mut batch, mut statuses) = (Reader::new(text.as_bytes()), Batch::new(), vec![]);
/// while reader.read_batch(&mut batch, 1000)? {
///     statuses.extend(Solver::new().solve_batch(batch.puzzles()).map(|outcome| outcome.status()));
/// }
/// assert_eq!(statuses, [Status::Unique, Status::Multiple]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    options: Options,
    lines: LineBuffer,
    /// `None` until enough has been read to tell the family.
    parser: Option<Box<dyn Parser>>,
    /// It waits here until the records before it have been handed over.
    failure: Option<Failure>,
    has_failed: bool,
    bytes_parsed: u64,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `source`.
    pub fn new(source: R) -> Self {
        Self::with_options(source, Options::new())
    }

    /// A reader that is told some of what it would otherwise work out.
    ///
    /// ```
    /// # use ninefold::format::{Batch, Options, Reader};
    /// let (text, mut batch) = (".".repeat(36), Batch::new());
    /// let options = Options::new().shape("3x2".parse()?);
    /// Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 1)?;
    /// assert_eq!(batch.puzzles()[0].shape().box_height(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_options(source: R, options: Options) -> Self {
        Self {
            source: Source::new(source, &options),
            options,
            lines: LineBuffer::default(),
            parser: None,
            failure: None,
            has_failed: false,
            bytes_parsed: 0,
        }
    }

    /// Replaces the contents of `batch` with the next records: at least one, and otherwise at most
    /// `limit`. Returns `false`, with an empty batch, at the end of the input.
    ///
    /// It waits for the source only while it has no record at all, so a writer that sends one
    /// puzzle and waits for the answer is not kept waiting.
    ///
    /// # Errors
    /// If the source fails or is refused, or an [`Interrupt`] is raised. Every record before that point has been handed over by
    /// then, and later calls return `false`.
    ///
    /// ```
    /// # use ninefold::format::{Batch, Reader};
    /// let (mut reader, mut batch) = (Reader::new(".234..1..1..43..".as_bytes()), Batch::new());
    /// assert!(reader.read_batch(&mut batch, 100)? && batch.len() == 1);
    /// assert!(!reader.read_batch(&mut batch, 100)? && batch.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_batch(&mut self, batch: &mut Batch, limit: usize) -> Result<bool, ReadError> {
        batch.clear();
        loop {
            if let Some(Err(failure)) =
                self.parser.as_mut().map(|parser| parser.take(&mut self.lines, batch, limit.max(1)))
            {
                self.parser = None;
                if self.source.sheet().is_aside {
                    self.lines.cut_off();
                } else {
                    self.stop(failure);
                }
            }
            let are_solved = || batch.puzzles().iter().all(|it| it.is_full());
            if !batch.is_empty() && self.source.sheet().is_aside && are_solved() {
                batch.clear();
                continue;
            }
            if let Some(variant) = self.source.sheet().variant {
                batch.map(|puzzle| variant.at(puzzle.details.start).applied_to(Ok(puzzle)));
            }
            if self.is_picture() {
                batch.map(|mut puzzle| {
                    // Its columns would be those of JSON that nobody sees.
                    puzzle.details.cells.clear();
                    puzzle.details.start = Location::line_start(puzzle.details.start.line());
                    Ok(puzzle)
                });
            }
            batch.settle_rules(&self.options.rules);
            let parsed = self.source.raw_offset(self.lines.available().len());
            self.bytes_parsed = self.bytes_parsed.max(parsed);
            if !batch.is_empty() {
                return Ok(true);
            }
            if self.lines.at_end() {
                if self.has_failed || !self.source.next_sheet() {
                    return self
                        .failure
                        .take()
                        .map_or(Ok(false), |failure| Err(ReadError(failure)));
                }
                (self.lines, self.parser) = (LineBuffer::default(), None);
            }
            if let Err(failure) = self.fill() {
                self.stop(failure);
            }
        }
    }

    /// How many bytes of the source have been parsed, for showing progress. Where the source is
    /// packed or not UTF-8 it is an estimate, which never falls and ends at the source's size.
    pub fn bytes_parsed(&self) -> u64 {
        self.bytes_parsed
    }

    /// The sheet that the last batch came from, if the source is a workbook with content on several.
    /// Each sheet is read as an input of its own. Its name may not be safe to print.
    pub fn sheet(&self) -> Option<&str> {
        self.source.sheet().name
    }

    /// Whether the source has proved to be a picture. A record's line is then its number in that.
    pub fn is_picture(&self) -> bool {
        self.source.is_picture()
    }

    /// Whether some bytes so far were not UTF-8, or not of the [encoding](Options::encoding) that was
    /// named. Each was read as `�`, which spoils only the name or the record that it is in.
    pub fn has_stray_bytes(&self) -> bool {
        self.source.has_strays
    }

    /// Waits for more input.
    fn fill(&mut self) -> Result<(), Failure> {
        if Interrupt::stops_this_thread() {
            return Err(Refusal::Interrupted.into());
        }
        let held = self.lines.available().len();
        self.lines.fill(&mut self.source)?;
        if self.is_picture() {
            (self.options.family, self.options.column, self.options.alphabet) = (None, None, None);
        }
        if self.parser.is_none() && self.must_choose(held) {
            sniff::check(self.lines.available())?;
            self.refuse_other_notation()?;
            self.parser = Some(self.choose());
        }
        Ok(())
    }

    /// The choice is put off while more of a sample may come, but never past a whole record,
    /// whose writer may be waiting. The first `held` bytes were not enough.
    fn must_choose(&self, held: usize) -> bool {
        let sample = self.lines.available();
        if self.lines.at_end() || sample.len() >= sniff::SAMPLE_SIZE {
            return true;
        }
        let mut trial = Batch::new();
        sniff::may_end_record(&sample[held..])
            && (self.choose().take(&mut self.lines.copy(), &mut trial, 1).is_err()
                || !trial.is_empty())
    }

    /// Names the notation once, where each of its lines would get an error of its own.
    fn refuse_other_notation(&self) -> Result<(), Refusal> {
        let Some(refusal) = sniff::other_notation(self.lines.available()) else { return Ok(()) };
        let mut trial = Batch::new();
        let read = self.choose().take(&mut self.lines.copy(), &mut trial, usize::MAX);
        let has_only_faults = trial.puzzles().is_empty()
            && (read.is_err() || !trial.is_empty() || self.lines.at_end());
        if has_only_faults { Err(refusal) } else { Ok(()) }
    }

    fn choose(&self) -> Box<dyn Parser> {
        let (sample, options) = (self.lines.available(), &self.options);
        let families = [opensudoku::parser_for, literal::parser_for, table::parser_for];
        let parser = families.iter().find_map(|parser_for| parser_for(sample, options));
        parser.unwrap_or_else(|| Box::new(Text::new(options)))
    }

    fn stop(&mut self, failure: Failure) {
        if matches!(failure, Failure::Refused(Refusal::Interrupted)) {
            self.parser = None;
        }
        self.failure.get_or_insert(failure);
        self.has_failed = true;
        self.lines.cut_off();
    }
}

/// A family that is recognised but cannot be read stands in as its own parser.
impl Parser for Refusal {
    fn take(&mut self, _: &mut LineBuffer, _: &mut Batch, _: usize) -> Result<(), Failure> {
        Err(self.clone().into())
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
