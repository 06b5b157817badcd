//! A look at how the inputs begin, for output whose header depends on them all.

use ninefold::format::{Batch, Reader};

use super::{Inputs, Source};

impl Inputs {
    /// The first records of the input that is open, and of each that waits. A stream gives `None`,
    /// since it can be read only once. So does an input that fails, which is reported in its turn.
    pub(crate) fn previews(&self) -> impl Iterator<Item = Option<Batch>> {
        const RECORDS: usize = 256;
        let preview = |source: &Source| {
            let opened = source.can_reopen().then(|| source.open())?.ok()?;
            let mut batch = Batch::new();
            let read =
                Reader::with_options(opened, self.options.clone()).read_batch(&mut batch, RECORDS);
            read.ok()?.then_some(batch)
        };
        self.current.iter().map(|open| &*open.source).chain(self.sources()).map(preview)
    }
}
