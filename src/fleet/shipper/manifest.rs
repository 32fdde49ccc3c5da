//! What has been shipped of each log, and the marks of what comes next.

use std::collections::HashMap;
use std::time::Instant;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::fleet::wire::{Body, LogRecord, Packer};
use crate::formats::{Item, Reason, Skipped};
use crate::ingest::tail::{self, Batch, Checkpoint, Tailer};
use crate::store::fleet::Mark;
use crate::store::{self, Store};
use crate::trace::{Kind, Labels};

pub struct Manifest {
    store: Store,
    /// By the checkpoint's id.
    chains: HashMap<u64, Chain>,
    may_be_bloated: bool,
}

#[derive(Serialize, Deserialize)]
struct Shipped {
    checkpoint: Checkpoint,
    chain: Chain,
}

/// A log's records so far. It depends on nothing but the log, so a shipper that has lost its state
/// gives the same marks again.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Chain {
    /// Hashes the path and the first record.
    log: u64,
    length: u64,
    hash: u64,
    /// For [`LogRecord::written`]. It is no part of a mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    written: Option<Timestamp>,
}

impl Manifest {
    /// With a tailer that starts after what was acknowledged, and the backfill of new roots on record.
    pub fn resume(mut store: Store, options: tail::Options) -> Result<(Self, Tailer), store::Error> {
        let new_roots = store.unwatched(&options.roots)?;
        new_roots.iter().try_for_each(|root| store.put_watched(root))?;
        let shipped: Vec<Shipped> = store.shipped()?;
        let mut chains: HashMap<_, _> = shipped.iter().map(|it| (it.checkpoint.id, it.chain)).collect();
        let mut tailer = Tailer::new(options, shipped.into_iter().map(|it| it.checkpoint).collect());
        for checkpoint in tailer.start(&new_roots, Instant::now()) {
            let modified = checkpoint.path().metadata().and_then(|it| it.modified()).ok();
            let chain = Chain { written: modified.and_then(|it| it.try_into().ok()), ..Chain::default() };
            chains.insert(checkpoint.id, chain);
            store.put_shipped(checkpoint.id, &Shipped { checkpoint, chain })?;
        }
        store.commit().map(|()| (Self { store, chains, may_be_bloated: false }, tailer))
    }

    /// Packs the records of `batch`, and stages its checkpoint.
    pub fn add(&mut self, batch: Batch, labels: &Labels, packer: &mut Packer) -> anyhow::Result<()> {
        let mut last_steps = batch.last_steps().into_iter();
        let Batch { checkpoint, items, backfill, broken, .. } = batch;
        let chain = self.chains.entry(checkpoint.id).or_default();
        let written = chain.written.filter(|_| backfill);
        let items = items.into_iter().map(|item| match item {
            Item::Event(event) => Body::Event(event),
            Item::Skipped(skipped) => Body::Skipped(skipped),
        });
        for mut body in broken.map(Body::Break).into_iter().chain(items) {
            let is_last = matches!(body, Body::Event(_)) && last_steps.next() == Some(true);
            // The mark comes first, so that a change of the config makes no record another.
            let mark = chain.extend(&checkpoint, &body)?;
            if let (Body::Event(event), false) = (&mut body, labels.is_empty()) {
                event.labels =
                    event.labels.as_deref().map_or_else(|| labels.clone(), |own| own.or(labels)).shared();
            }
            let record = LogRecord { mark, backfill, written, is_last, body };
            if let (false, Body::Event(event)) = (packer.add(&record)?, record.body) {
                let detail = "an event too large to be shipped".into();
                let body = Body::Skipped(Skipped { place: event.place, reason: Reason::TooLarge, detail });
                packer.add(&LogRecord { mark: record.mark, backfill, written, is_last: false, body })?;
            }
        }
        Ok(self.store.put_shipped(checkpoint.id, &Shipped { checkpoint, chain: *chain })?)
    }

    pub fn forget(&mut self, logs: &[u64]) {
        for log in logs {
            self.chains.remove(log);
            self.store.remove_shipped(*log);
        }
        self.may_be_bloated = true;
    }

    /// To be called once all that was added has been acknowledged.
    pub fn commit(&mut self) -> Result<(), store::Error> {
        if std::mem::take(&mut self.may_be_bloated)
            && self.store.is_bloated()?
            && let Err(error) = self.store.compact()
        {
            tracing::error!(%error, "cannot compact the store");
        }
        self.store.commit()
    }
}

impl Chain {
    fn extend(&mut self, checkpoint: &Checkpoint, body: &Body) -> Result<Mark, rmp_serde::encode::Error> {
        // The file's name is left out, since a rotation may come between two readings of a record.
        let (head, text) = match body {
            Body::Event(event) => {
                let call = if let Kind::Call(call) = &event.kind { Some(call) } else { None };
                let head = (&event.session, &event.uid, event.time, event.kind.name(), call);
                (rmp_serde::to_vec(&head)?, event.kind.text())
            }
            Body::Skipped(skipped) => (rmp_serde::to_vec(&skipped.place.line)?, skipped.reason.name()),
            Body::Break(broken) => (rmp_serde::to_vec(&(broken.offset, broken.digest))?, ""),
        };
        self.hash = xxh3_64_with_seed(text.as_bytes(), xxh3_64_with_seed(&head, self.hash));
        if self.length == 0 {
            self.log = xxh3_64_with_seed(checkpoint.path().as_os_str().as_encoded_bytes(), self.hash);
        }
        self.length += 1;
        Ok(Mark { log: self.log, index: self.length - 1, link: self.hash as u32 })
    }
}

#[cfg(test)]
#[test]
fn a_released_chain_is_still_read() {
    let stored = b"\x83\xa3log\x07\xa6length\x02\xa4hash\x05";
    let read: Chain = rmp_serde::from_slice(stored).unwrap();
    assert_eq!(rmp_serde::to_vec_named(&read).unwrap(), stored);
}
