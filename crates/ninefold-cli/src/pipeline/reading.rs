//! Feeds a [`Job`] from the inputs.

use std::sync::Arc;

use anyhow::Result;
use ninefold::format::Batch;

use super::pacer::Pacer;
use super::worker::{Span, Work};
use super::{Job, Report, Stopped};
use crate::input::{Inputs, Source};

pub(super) struct Reading<J>(pub(super) J);

impl<J: Job> Work for Reading<J> {
    type Supply = Inputs;
    type Batch = (Batch, Option<Arc<Source>>);

    fn header(&self) -> &str {
        self.0.header()
    }

    fn take(
        &self,
        inputs: &mut Inputs,
        (batch, source): &mut Self::Batch,
        pacer: &Pacer,
    ) -> Result<Option<Span>> {
        let records_before = inputs.records_read();
        let limit = pacer.batch_size(inputs.records_left()).min(J::LARGEST_BATCH);
        *source = inputs.read(batch, limit)?;
        if source.is_none() {
            return Ok(None);
        }
        if records_before == 0 {
            self.0.prepare(batch, inputs);
        }
        Ok(Some(Span { records_before, records: batch.len(), reach: inputs.bytes_parsed() }))
    }

    fn run(&self, (batch, source): &Self::Batch, report: &mut Report) -> Result<(), Stopped> {
        source.as_ref().map_or(Ok(()), |source| self.0.run(batch, source, report))
    }
}
