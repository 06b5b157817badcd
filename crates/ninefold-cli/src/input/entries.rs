//! The player's own digits, from `--entries`.

use std::ffi::OsStr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use ninefold::format::{Alphabet, Options};
use ninefold::{Position, Shape};

use super::{Inputs, Source, only_grid};

pub(crate) struct Entries(Arc<Source>);

impl Entries {
    pub(crate) fn new(argument: &OsStr) -> Result<Self> {
        let source = Source::from_argument(argument, "entries", &Options::new());
        Ok(Self(Arc::new(source.context("--entries")?)))
    }

    pub(crate) fn source(&self) -> &Source {
        &self.0
    }

    /// The one puzzle of `inputs` with the entries written in, unless that puzzle is unreadable.
    pub(crate) fn play(&self, inputs: &mut Inputs) -> Result<Option<Position>> {
        let (record, _) = inputs
            .only_record()?
            .context("--entries is for one puzzle, but the input has more: give only that one")?;
        let Ok(mut position) = record.position() else { return Ok(None) };
        let alphabet = record.alphabet();
        let written = self.read(position.puzzle().shape(), alphabet).context("--entries")?;
        let spelt = |error| anyhow!(alphabet.spell(|| format!("--entries: {error}")));
        position.enter_all(&written).map_err(spelt)?;
        Ok(Some(position))
    }

    /// `--from` and `--column` tell of the puzzle's file, but the shape and symbols are the same here.
    fn read(&self, shape: Shape, alphabet: Alphabet) -> Result<Position> {
        let options = Options::new().shape(shape).alphabet(alphabet);
        only_grid(&self.0, options, |record| record.position())
    }
}
