//! What the hub asks the server: who holds the partitions and by which rules, how far behind they
//! are, and whether the streams still hold what they did.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::layout::{self, FINDINGS, LEASES, Partition};
use super::member::{Handles, Request};
use super::metrics::{LAG, OWNED, RULE_SETS};
use super::server::{Retry, Server};
use super::{lease, reader};

const EVERY: Duration = Duration::from_secs(2);

/// Surveys until the daemon stops.
pub async fn attend(daemon: Handles, server: Server) {
    let (mut retry, mut rules) = (Retry::new("look at the partitions"), BTreeMap::new());
    loop {
        match survey(&daemon, &server, &mut rules).await {
            Ok(()) => tokio::time::sleep(EVERY).await,
            Err(error) => {
                retry.after(error).await;
                // The server may have come back empty. If it is still away, that has been said.
                layout::create(&server).await.ok();
            }
        }
    }
}

/// `rules` has the workers by their rules, as the last survey found them.
async fn survey(
    daemon: &Handles,
    server: &Server,
    rules: &mut BTreeMap<String, BTreeSet<String>>,
) -> anyhow::Result<()> {
    let heard = daemon.pipeline.ask(Request::HubCursor).await?.heard;
    let leases = server.jetstream.get_key_value(LEASES).await?;
    let mut states = vec![(FINDINGS.to_owned(), server.stream_state(FINDINGS).await?)];
    for partition in Partition::all() {
        let state = server.stream_state(&partition.stream()).await?;
        let lag = reader::lag(&state, heard.get(&partition).copied().unwrap_or(0));
        let is_owned = leases.get(partition.lease()).await?.is_some();
        daemon.metrics.set(&LAG, &[&partition.to_string()], lag as f64);
        daemon.metrics.set(&OWNED, &[&partition.to_string()], is_owned.into());
        states.push((partition.stream(), state));
    }
    daemon.pipeline.ask(|reply| Request::NoteEnds(states, reply)).await?;

    let before = std::mem::replace(rules, lease::by_rules(&leases).await?);
    if rules.len() > 1 && *rules != before {
        tracing::warn!(workers = ?rules, "the workers differ in their rules, tuning, trust or version");
    }
    daemon.metrics.set(&RULE_SETS, &[], rules.len() as f64);
    Ok(())
}
