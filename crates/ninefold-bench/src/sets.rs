//! The puzzles to measure on.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold::Grid;
use ninefold::format::{Batch, Reader};

#[derive(clap::Args)]
pub(crate) struct Sets {
    /// A folder of `.txt` files with a puzzle a line, or one such file
    #[arg(required = true)]
    sets: Vec<PathBuf>,

    /// Run each program this many times, in turn, and keep its best
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) runs: u32,
}

pub(crate) struct Set {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

impl Sets {
    pub(crate) fn list(&self) -> Result<Vec<Set>> {
        let mut paths = Vec::new();
        for path in &self.sets {
            if path.is_file() {
                paths.push(path.clone());
                continue;
            }
            let entries = fs::read_dir(path).with_context(|| cannot_read(path))?;
            let mut found = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
            found.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
            ensure!(!found.is_empty(), "{} has no .txt files", path.display());
            found.sort();
            paths.extend(found);
        }
        Ok(paths.into_iter().map(Set::at).collect())
    }
}

impl Set {
    pub(crate) fn at(path: PathBuf) -> Self {
        Self { name: path.file_stem().unwrap_or_default().to_string_lossy().into(), path }
    }

    pub(crate) fn puzzles(&self) -> Result<Vec<Grid>> {
        let context = || cannot_read(&self.path);
        let mut reader = Reader::new(File::open(&self.path).with_context(context)?);
        let (mut batch, mut puzzles) = (Batch::new(), Vec::new());
        while reader.read_batch(&mut batch, 1024).with_context(context)? {
            for record in batch.records() {
                puzzles.push(record.puzzle().map_err(Clone::clone).with_context(context)?.clone());
            }
        }
        ensure!(!puzzles.is_empty(), "{} has no puzzles", self.path.display());
        Ok(puzzles)
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
