//! The inputs of a command, read one after another as one stream of records.

mod entries;
mod own_grid;
mod preview;
mod source;
mod typed;

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::Read;
use std::sync::Arc;
use std::{mem, vec};

use anyhow::{Context, Result, anyhow, bail};
use ninefold::format::{Batch, Options, ParseError, Reader, Record};
use ninefold_api::doubtful_warning;
use ninefold_text::message;

use crate::terminal;
pub(crate) use entries::Entries;
pub(crate) use own_grid::OwnGrid;
pub(crate) use source::Source;

pub(crate) struct Inputs {
    waiting: vec::IntoIter<Arc<Source>>,
    options: Options,
    current: Option<Open>,
    /// What has been [read ahead](Self::read_ahead).
    held: VecDeque<(Batch, Arc<Source>)>,
    /// The size of all the inputs, unless one is a stream.
    total_bytes: Option<u64>,
    /// The size of those that have ended.
    finished_bytes: u64,
    records: u64,
}

struct Open {
    source: Arc<Source>,
    reader: Reader<Box<dyn Read + Send>>,
    has_records: bool,
    has_told_of_strays: bool,
    /// The sheet that is being read, and its own source.
    sheet: Option<(String, Arc<Source>)>,
}

impl Open {
    /// The source of the last batch.
    fn part(&mut self) -> Arc<Source> {
        let Some(name) = self.reader.sheet() else { return Arc::clone(&self.source) };
        self.sheet.take_if(|(known, _)| known != name);
        let (_, part) =
            self.sheet.get_or_insert_with(|| (name.into(), Arc::new(self.source.sheet(name))));
        Arc::clone(part)
    }
}

/// What `take` makes of the one record of an option's value.
fn only_grid<T>(
    source: &Arc<Source>,
    options: Options,
    take: impl for<'a> FnOnce(Record<'a>) -> Result<T, &'a ParseError>,
) -> Result<T> {
    let mut inputs = Inputs::of(vec![Arc::clone(source)], options);
    let (record, part) = inputs
        .only_record()?
        .with_context(|| format!("expected one grid, but {source} has more"))?;
    take(record).map_err(|error| anyhow!(message::unreadable(part, error)))
}

impl Inputs {
    /// Fails now if a file is missing, and not after the work on those before it.
    pub(crate) fn new(arguments: &[OsString], options: Options) -> Result<Self> {
        match arguments {
            [] => Ok(Self::of(vec![Arc::new(Source::stdin())], options)),
            _ => Self::named(arguments, "argument", options),
        }
    }

    /// Just those of `arguments`, which may be none. One that is a puzzle goes by this `noun`.
    pub(crate) fn named(arguments: &[OsString], noun: &str, options: Options) -> Result<Self> {
        let mut sources = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let label = format!("{noun} {}", index + 1);
            sources.push(Arc::new(Source::from_argument(argument, &label, &options)?));
        }
        Ok(Self::of(sources, options))
    }

    fn of(sources: Vec<Arc<Source>>, options: Options) -> Self {
        Self {
            total_bytes: sources.iter().map(|source| source.size()).sum(),
            waiting: sources.into_iter(),
            options,
            current: None,
            held: VecDeque::new(),
            finished_bytes: 0,
            records: 0,
        }
    }

    pub(crate) fn keep_fields(self) -> Self {
        Self { options: self.options.keep_fields(), ..self }
    }

    /// The sources that have not been opened yet.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &Source> {
        self.waiting.as_slice().iter().map(Arc::as_ref)
    }

    /// The first record, if it is also the last. It is then still there to be [read](Self::read).
    pub(crate) fn only_record(&mut self) -> Result<Option<(Record<'_>, &Source)>> {
        Ok(self.read_ahead(1, 1)?.and_then(|mut records| records.next()))
    }

    /// All the records, unless there are more than `most`. They are then still there to be
    /// [read](Self::read), in batches of up to `batch_size`.
    pub(crate) fn read_ahead(
        &mut self,
        most: u64,
        batch_size: usize,
    ) -> Result<Option<impl Iterator<Item = (Record<'_>, &Source)>>> {
        let (mut held, mut batch) = (VecDeque::new(), Batch::new());
        while let Some(source) = self.read(&mut batch, batch_size)? {
            if self.records > most {
                return Ok(None);
            }
            held.push_back((mem::take(&mut batch), source));
        }
        // The bytes no longer tell how far the work has come.
        (self.held, self.records, self.total_bytes) = (held, 0, None);
        let held = self.held.iter();
        Ok(Some(held.flat_map(|(batch, source)| batch.records().map(|it| (it, source.as_ref())))))
    }

    /// Fills `batch` with up to `limit` records of one source, and returns that source.
    pub(crate) fn read(&mut self, batch: &mut Batch, limit: usize) -> Result<Option<Arc<Source>>> {
        if let Some((held, source)) = self.held.pop_front() {
            *batch = held;
            self.records += batch.len() as u64;
            return Ok(Some(source));
        }
        loop {
            let Some(open) = &mut self.current else {
                let Some(source) = self.waiting.next() else { return Ok(None) };
                let reader = Reader::with_options(
                    source.open()?,
                    self.options.clone().scanner(ninefold_scan::to_json),
                );
                self.current = Some(Open {
                    source,
                    reader,
                    has_records: false,
                    has_told_of_strays: false,
                    sheet: None,
                });
                continue;
            };
            let (read, source) = (open.reader.read_batch(batch, limit), open.part());
            if read.is_ok()
                && open.reader.has_stray_bytes()
                && !mem::replace(&mut open.has_told_of_strays, true)
            {
                let advice = "name its encoding, as in --encoding windows-1252";
                terminal::say(&format!(
                    "{source}: some bytes are not UTF-8, and are read as �; {advice}\n"
                ));
            }
            if read.with_context(|| format!("cannot read {source}"))? {
                if open.reader.is_picture() {
                    for (record, warning) in
                        batch.records().filter_map(|it| Some((it, doubtful_warning(&it)?)))
                    {
                        terminal::say(&format!(
                            "{source}:{}: doubtful: {warning}\n",
                            record.location().line()
                        ));
                    }
                }
                open.has_records = true;
                self.records += batch.len() as u64;
                return Ok(Some(source));
            }
            let source = &open.source;
            match (open.has_records, open.reader.bytes_parsed()) {
                (false, 0) => bail!("{source} is empty"),
                (false, _) => bail!("{source} is empty but for comments, headings and white space"),
                (true, bytes) => self.finished_bytes += bytes,
            }
            self.current = None;
        }
    }

    pub(crate) fn records_read(&self) -> u64 {
        self.records
    }

    pub(crate) fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }

    pub(crate) fn bytes_parsed(&self) -> u64 {
        self.finished_bytes + self.current.as_ref().map_or(0, |open| open.reader.bytes_parsed())
    }

    /// An estimate from the size of the records so far.
    pub(crate) fn records_left(&self) -> Option<u64> {
        let bytes_each = self.bytes_parsed().checked_div(self.records)?;
        self.total_bytes?.checked_sub(self.bytes_parsed())?.checked_div(bytes_each)
    }
}
