//! Judges the partitions that fall to this daemon: read, judge, commit, publish, acknowledge.
//!
//! Ledgers are nowhere but in a worker's own store. One that takes a partition over reads it from
//! where it last left it, or from the start, and says nothing of what its predecessor has published.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::layout::{LEASES, Partition};
use super::lease::{self, Lease, Share, TICK};
use super::metrics::LAG;
use super::outlet::Outlet;
use super::reader::{self, Delivery, Reader, Round};
use super::server::{Retry, Server};
use super::wire::{Packer, Parcel, Position, Record, parcel};
use super::{Host, commit};
use crate::serve::Shared;
use crate::serve::pipeline::{self, Pipeline};

/// One partition, as this worker sees it.
struct Post {
    shared: Shared,
    server: Server,
    worker: String,
    partition: Partition,
    /// The number of the latest message that has been judged and published.
    done: AtomicU64,
}

/// How far a partition has been judged.
#[derive(Default, Serialize, Deserialize)]
struct Cursor {
    position: Position,
    /// What came of the last round, in case the worker ends between the commit and the publishing.
    report: Vec<Parcel>,
}

pub async fn start(shared: &Shared, server: &Server) -> anyhow::Result<()> {
    // The name goes with the ledgers: a worker that has lost them is another.
    let key = commit(shared, |pipeline| pipeline.store.hash_key()).await?;
    let worker = hex::encode(&Sha256::digest(key)[..8]);
    tracing::info!(%worker, "joining the fleet");
    let rules = commit(shared, |pipeline| Ok(pipeline.digest.subscribe())).await?;
    let share = lease::enlist(server.clone(), worker.clone(), rules);
    for partition in Partition::all() {
        let (shared, server, worker) = (shared.clone(), server.clone(), worker.clone());
        tokio::spawn(Post { shared, server, worker, partition, done: 0.into() }.attend(share.clone()));
    }
    Ok(())
}

impl Post {
    async fn attend(self, mut share: Share) {
        let mut retry = Retry::new(format!("judge partition {}", self.partition));
        while share.wait_for(|share| share.contains(&self.partition)).await.is_ok() {
            let held = self.hold(&share).await;
            self.shared.metrics.unset(&LAG, &[&self.partition.to_string()]);
            if let Err(error) = held {
                retry.after(error).await;
            }
        }
    }

    /// Judges the partition until it falls to another, or anything fails.
    async fn hold(&self, share: &Share) -> anyhow::Result<()> {
        let bucket = self.server.jetstream.get_key_value(LEASES).await?;
        // The fence is read before the lease is taken. The other way round, a worker that was
        // paused between the two would take its successor's last message for its own.
        let outlet = Outlet::fenced(&self.server, self.partition).await?;
        let Some(mut lease) = Lease::take(&bucket, self.partition, &self.worker).await? else {
            tokio::time::sleep(TICK / 2).await;
            return Ok(());
        };
        tracing::info!(partition = %self.partition, "took a partition");
        tokio::select! {
            failed = self.work(outlet) => failed?,
            kept = self.keep(&mut lease, share) => kept?,
        }
        tracing::info!(partition = %self.partition, "gave a partition up to another worker");
        lease.give_up().await
    }

    async fn keep(&self, lease: &mut Lease, share: &Share) -> anyhow::Result<()> {
        while share.borrow().contains(&self.partition) {
            tokio::time::sleep(TICK).await;
            lease.renew().await?;
            self.show_lag().await?;
        }
        Ok(())
    }

    async fn work(&self, mut outlet: Outlet) -> anyhow::Result<()> {
        let stream = self.partition.stream();
        let cursor = commit(&self.shared, move |pipeline| pipeline.store.cursor::<Cursor>(&stream)).await?;
        let cursor = cursor.unwrap_or_default();
        self.publish(&mut outlet, &cursor).await?;
        let mut position = cursor.position;
        let mut reader = Reader::open(&self.server, &self.partition.stream(), position).await?;
        let mut round = reader.round().await?;
        loop {
            (position, round) = tokio::try_join!(self.settle(&mut outlet, position, round), reader.round())?;
        }
    }

    /// Sees through the `round` that follows `position`, and returns the position after it.
    async fn settle(
        &self,
        outlet: &mut Outlet,
        position: Position,
        round: Round<Record>,
    ) -> anyhow::Result<Position> {
        let Round { deliveries, receipt } = round;
        if deliveries.is_empty() {
            return Ok(position);
        }
        let (stream, published) = (self.partition.stream(), outlet.judged());
        let memory = self.shared.settings.retention.sessions;
        let judged =
            commit(&self.shared, move |it| judge(it, &stream, position, published, memory, deliveries));
        let cursor = judged.await?.context("an earlier round was committed late")?;
        self.publish(outlet, &cursor).await?;
        receipt.acknowledge().await.map(|()| cursor.position)
    }

    async fn publish(&self, outlet: &mut Outlet, cursor: &Cursor) -> anyhow::Result<()> {
        if !outlet.judged().covers(cursor.position) {
            outlet.conclude(&cursor.report, cursor.position).await?;
        }
        self.done.store(cursor.position.sequence, Relaxed);
        self.show_lag().await
    }

    async fn show_lag(&self) -> anyhow::Result<()> {
        let stream = self.server.jetstream.get_stream(self.partition.stream()).await?;
        let lag = reader::lag(&stream.cached_info().state, self.done.load(Relaxed));
        self.shared.metrics.set(&LAG, &[&self.partition.to_string()], lag as f64);
        Ok(())
    }
}

/// Judges the `deliveries` that follow `position`, unless the cursor is no longer there. What is
/// `published` already only rebuilds the ledgers. A repeat is known as one for as long as `memory`.
fn judge(
    pipeline: &mut Pipeline,
    stream: &str,
    mut position: Position,
    published: Position,
    memory: Duration,
    deliveries: Vec<Delivery<Record>>,
) -> pipeline::Result<Option<Cursor>> {
    if pipeline.store.cursor::<Cursor>(stream)?.unwrap_or_default().position != position {
        return Ok(None);
    }
    let mut report = Packer::default();
    for mut delivery in deliveries {
        position = delivery.position;
        let host = Host::of_events_subject(&delivery.subject);
        if host.is_none() {
            delivery.values = Err(parcel::damaged("its subject names no host"));
        }
        delivery.note_losses(pipeline, stream, published);
        if let (Some(host), Ok(mut records)) = (host, delivery.values) {
            // A shipper that has lost its state calls everything backfill. What was written while
            // its host was known is not, unless it is too old to be told from a repeat.
            let time = Timestamp::from_nanosecond(position.time.into()).unwrap_or_default();
            let known = pipeline.store.meet_host(host.name(), time)?;
            let since = known.max(time.checked_sub(memory).unwrap_or(known));
            records.iter_mut().for_each(|record| record.backfill &= !record.is_after(since));
            pipeline.judge_shipped(&host, records, (!published.covers(position)).then_some(&mut report))?;
        }
    }
    let cursor =
        Cursor { position, report: report.finish().map_err(|error| pipeline.store.io_error(error))? };
    pipeline.store.put_cursor(stream, &cursor).map(|()| Some(cursor))
}

#[cfg(test)]
#[test]
fn a_released_cursor_is_still_read() {
    let stored = b"\x82\xa8position\x82\xa8sequence\x07\xa4time\x09\xa6report\x91\xc4\x01z";
    let read: Cursor = rmp_serde::from_slice(stored).unwrap();
    assert_eq!(rmp_serde::to_vec_named(&read).unwrap(), stored);
}
