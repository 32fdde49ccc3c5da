//! Who judges which partition, as the key-value store settles it.
//!
//! Every worker keeps a key of its own alive, and works out from the living the same [`share`] as
//! the others do. It then takes the lease of each partition in its share, once that is free. A
//! lease is only ever written over the revision that its writer has seen, and ends unless renewed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use async_nats::jetstream::kv::{self, Operation};
use futures_util::TryStreamExt;
use tokio::sync::watch;
use xxhash_rust::xxh3::xxh3_64;

use super::layout::{self, LEASE, LEASES, PARTITIONS, Partition};
use super::server::{Retry, Server};
use crate::engine::Engine;

/// How often keys are renewed. A few renewals can fail before a lease ends.
pub const TICK: Duration = Duration::from_secs(LEASE.as_secs() / 5);

pub type Share = watch::Receiver<BTreeSet<Partition>>;

/// The right to judge a partition.
pub struct Lease {
    bucket: kv::Store,
    key: String,
    worker: String,
    revision: u64,
}

impl Lease {
    /// `None` if another worker holds it. A worker that starts again finds its own, and goes on.
    pub async fn take(
        bucket: &kv::Store,
        partition: Partition,
        worker: &str,
    ) -> anyhow::Result<Option<Self>> {
        let key = partition.lease();
        let revision = match bucket.entry(&key).await? {
            Some(entry) if entry.operation == Operation::Put && entry.value != worker => return Ok(None),
            entry => entry.map_or(0, |entry| entry.revision),
        };
        let mut lease = Self { bucket: bucket.clone(), key, worker: worker.into(), revision };
        lease.renew().await.map(|()| Some(lease))
    }

    /// Fails if it has ended, whether or not someone else has taken it.
    pub async fn renew(&mut self) -> anyhow::Result<()> {
        self.revision = self.bucket.update(&self.key, self.worker.clone().into(), self.revision).await?;
        Ok(())
    }

    pub async fn give_up(self) -> anyhow::Result<()> {
        Ok(self.bucket.delete_expect_revision(&self.key, Some(self.revision)).await?)
    }
}

/// The living workers, by the hash of the rules that they declare.
pub async fn by_rules(bucket: &kv::Store) -> anyhow::Result<BTreeMap<String, BTreeSet<String>>> {
    let mut sets = BTreeMap::<_, BTreeSet<_>>::new();
    for worker in workers(bucket).await? {
        if let Some(hash) = bucket.get(format!("workers.{worker}")).await? {
            sets.entry(String::from_utf8_lossy(&hash).into_owned()).or_default().insert(worker);
        }
    }
    Ok(sets)
}

/// Keeps `worker` among the living, under the hash of its rules, and tells which partitions are its to take.
pub fn enlist(server: Server, worker: String, engine: watch::Receiver<Arc<Engine>>) -> Share {
    let (sender, share) = watch::channel(BTreeSet::new());
    tokio::spawn(async move {
        let (mut retry, mut unsettled) = (Retry::new("tell which workers there are"), 0);
        loop {
            let rules = engine.borrow().digest();
            match living(&server, &worker, rules).await {
                // The first to be back after an outage must not take the others for dead.
                Ok(_) if unsettled > 0 => unsettled -= 1,
                Ok(living) => drop(sender.send_replace(self::share(&worker, &living))),
                Err(error) => {
                    retry.after(error).await;
                    // The server may have come back empty. If it is still away, that has been said.
                    layout::create(&server).await.ok();
                    unsettled = 2;
                    continue;
                }
            }
            tokio::time::sleep(TICK).await;
        }
    });
    share
}

async fn living(server: &Server, worker: &str, rules: u64) -> anyhow::Result<BTreeSet<String>> {
    let bucket = server.jetstream.get_key_value(LEASES).await?;
    bucket.put(format!("workers.{worker}"), format!("{rules:016x}").into()).await?;
    workers(&bucket).await
}

async fn workers(bucket: &kv::Store) -> anyhow::Result<BTreeSet<String>> {
    let keys = bucket.stream.info_with_subjects(format!("{}workers.*", bucket.prefix)).await?;
    let name = |(subject, _): (String, usize)| subject.rsplit('.').next().unwrap_or_default().to_owned();
    Ok(keys.map_ok(name).try_collect().await?)
}

/// Rendezvous hashing with a cap: shares are near even, and few partitions move when a worker comes
/// or goes. That matters, since the active hosts of one that moves are replayed.
fn share(worker: &str, living: &BTreeSet<String>) -> BTreeSet<Partition> {
    let mut shares: BTreeMap<&str, BTreeSet<Partition>> =
        living.iter().map(|it| (&**it, BTreeSet::new())).collect();
    let even = PARTITIONS as usize / living.len().max(1);
    for partition in Partition::all() {
        let claim = |name: &str, share: &BTreeSet<_>| {
            (
                Reverse(share.len().saturating_add(1).saturating_sub(even)),
                xxh3_64(format!("{name} {partition}").as_bytes()),
            )
        };
        if let Some((_, share)) = shares.iter_mut().max_by_key(|(name, share)| claim(name, share)) {
            share.insert(partition);
        }
    }
    shares.remove(worker).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn every_partition_has_one_worker_and_shares_differ_by_one_at_most() {
        for count in 1..=20 {
            let living: BTreeSet<_> = (0..count).map(|number| format!("w{number}")).collect();
            let shares = living.iter().map(|worker| share(worker, &living)).collect_vec();
            assert_eq!(
                shares.iter().flatten().copied().sorted().collect_vec(),
                Partition::all().collect_vec()
            );
            let (least, most) = shares.iter().map(BTreeSet::len).minmax().into_option().unwrap();
            assert!(most - least <= 1, "{count} workers");
        }
    }
}
