//! Judges the partitions that fall to this daemon: read, judge, commit, publish, acknowledge.
//!
//! Ledgers are nowhere but in a worker's own store. One that takes a partition over goes on from what
//! its predecessor has published. No ledger crosses hosts, so it rebuilds a host's only when that host
//! next sends something, from that host's messages alone.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Context;
use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::judging::{Assignment, WorkerCursor};
use super::layout::{Host, LEASES, Partition};
use super::lease::{self, Lease, Share, TICK};
use super::member::{self, Handles, Request};
use super::metrics::{self, JUDGED, LAG};
use super::publisher::Publisher;
use super::reader::{self, Delivery, Reader, Round};
use super::server::{Retry, Server, Settings};
use super::twins::{self, Role};
use super::wire::{LogRecord, Position};

/// One partition, as this worker sees it.
struct PartitionTask {
    daemon: Handles,
    server: Server,
    worker: String,
    partition: Partition,
    /// The number of the latest message that has been judged and published.
    done: AtomicU64,
}

/// Takes part in the fleet until the daemon stops. `key` is that of its store's ledgers.
pub fn start(daemon: Handles, settings: Settings, key: [u8; 16]) {
    metrics::start(&daemon.metrics, &[]);
    daemon.metrics.add(&JUDGED.series(&[]), 0);
    // The name goes with the ledgers: a worker that has lost them is another.
    let worker = hex::encode(&Sha256::digest(key)[..8]);
    tokio::spawn(async move {
        let server = member::join(&daemon, settings).await;
        tracing::info!(%worker, "joining the fleet");
        tokio::spawn(twins::attend(daemon.metrics.clone(), server.clone(), Role::Worker, worker.clone()));
        let share = lease::enlist(server.clone(), worker.clone(), daemon.engines.clone());
        for partition in Partition::all() {
            let (daemon, server, worker) = (daemon.clone(), server.clone(), worker.clone());
            tokio::spawn(
                PartitionTask { daemon, server, worker, partition, done: 0.into() }.attend(share.clone()),
            );
        }
    });
}

impl PartitionTask {
    async fn attend(self, mut share: Share) {
        let mut retry = Retry::new(format!("judge partition {}", self.partition));
        while share.wait_for(|share| share.contains(&self.partition)).await.is_ok() {
            let held = self.hold(&share).await;
            self.daemon.metrics.unset(&LAG, &[&self.partition.to_string()]);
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
        let publisher = Publisher::fenced(&self.server, self.partition).await?;
        let Some(mut lease) = Lease::take(&bucket, self.partition, &self.worker).await? else {
            tokio::time::sleep(TICK / 2).await;
            return Ok(());
        };
        tracing::info!(partition = %self.partition, "took a partition");
        tokio::select! {
            failed = self.work(publisher) => failed?,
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

    async fn work(&self, mut publisher: Publisher) -> anyhow::Result<()> {
        let published = publisher.judged();
        let cursor =
            self.daemon.pipeline.ask(|reply| Request::WorkerCursor(self.partition, published, reply)).await?;
        self.publish(&mut publisher, &cursor).await?;
        let mut position = cursor.position;
        let mut reader = Reader::open(&self.server, &self.partition.stream(), position).await?;
        let mut round = reader.round().await?;
        loop {
            (position, round) = tokio::try_join!(
                self.settle(&mut publisher, position, cursor.skipped, round),
                reader.round()
            )?;
        }
    }

    /// Sees through the `round` that follows `position`, and returns the position after it.
    async fn settle(
        &self,
        publisher: &mut Publisher,
        position: Position,
        skipped: Option<Position>,
        round: Round<LogRecord>,
    ) -> anyhow::Result<Position> {
        let Round { deliveries, receipt } = round;
        if deliveries.is_empty() {
            return Ok(position);
        }
        if let Some(skipped) = skipped {
            let hosts = deliveries.iter().filter_map(|it| Host::of_events_subject(&it.subject));
            for host in hosts.unique().collect_vec() {
                self.replay(&host, skipped).await?;
            }
        }
        let assignment = self.assignment(position, publisher.judged(), deliveries);
        let judged = self.daemon.pipeline.ask(|reply| Request::Judge(assignment, reply));
        let cursor = judged.await?.context("an earlier round was committed late")?;
        self.publish(publisher, &cursor).await?;
        receipt.acknowledge().await.map(|()| cursor.position)
    }

    /// Judges those messages of `host`, up to `skipped`, that only other workers have.
    async fn replay(&self, host: &Host, skipped: Position) -> anyhow::Result<()> {
        let known = self.daemon.store.host_judged_until(host.name())?;
        if known.is_some_and(|known| known.as_nanosecond() >= skipped.time.into()) {
            return Ok(());
        }
        let mut reader =
            Reader::of_subject(&self.server, &self.partition.stream(), host.events_subject(), known).await?;
        loop {
            let Round { mut deliveries, receipt } = reader.round().await?;
            let count = deliveries.len();
            deliveries.retain(|delivery| skipped.covers(delivery.position));
            let is_done = deliveries.len() < count || (count == 0 && reader.is_drained().await?);
            if !deliveries.is_empty() {
                let assignment = self.assignment(skipped, skipped, deliveries);
                self.daemon.pipeline.ask(|reply| Request::Replay(assignment, reply)).await?;
            }
            if is_done {
                return Ok(());
            }
            receipt.acknowledge().await?;
        }
    }

    fn assignment(
        &self,
        position: Position,
        published: Position,
        deliveries: Vec<Delivery<LogRecord>>,
    ) -> Assignment {
        let (partition, memory) = (self.partition, self.server.settings.max_age);
        Assignment { partition, position, published, memory, deliveries }
    }

    async fn publish(&self, publisher: &mut Publisher, cursor: &WorkerCursor) -> anyhow::Result<()> {
        if !publisher.judged().covers(cursor.position) {
            publisher.conclude(&cursor.report, cursor.position).await?;
        }
        self.done.store(cursor.position.sequence, Relaxed);
        self.show_lag().await
    }

    async fn show_lag(&self) -> anyhow::Result<()> {
        let state = self.server.stream_state(&self.partition.stream()).await?;
        let lag = reader::lag(&state, self.done.load(Relaxed));
        self.daemon.metrics.set(&LAG, &[&self.partition.to_string()], lag as f64);
        Ok(())
    }
}
