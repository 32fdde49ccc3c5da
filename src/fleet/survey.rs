//! The hub's eye on the server: who holds the partitions and by which rules, how far behind they
//! are, and whether the streams still hold what they did.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use async_nats::jetstream::stream::State;

use super::layout::{self, FINDINGS, LEASES, Partition};
use super::metrics::{LAG, LOST, OWNED, RULE_SETS, STREAM};
use super::server::{Retry, Server};
use super::wire::Position;
use super::{commit, hub, lease, reader};
use crate::serve::Shared;
use crate::serve::pipeline::{self, Pipeline};

const EVERY: Duration = Duration::from_secs(2);

/// Names the cursor that holds each stream's last message, as it was last seen.
const ENDS: &str = "ends";

/// Surveys until the daemon stops.
pub async fn attend(shared: Shared, server: Server) {
    let (mut retry, mut rules) = (Retry::new("look at the partitions"), BTreeMap::new());
    loop {
        match survey(&shared, &server, &mut rules).await {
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
    shared: &Shared,
    server: &Server,
    rules: &mut BTreeMap<String, BTreeSet<String>>,
) -> anyhow::Result<()> {
    let heard = commit(shared, hub::heard).await?;
    let leases = server.jetstream.get_key_value(LEASES).await?;
    let mut states = vec![(FINDINGS.to_owned(), state(server, FINDINGS).await?)];
    for partition in Partition::all() {
        let state = state(server, &partition.stream()).await?;
        let lag = reader::lag(&state, heard.get(&partition).copied().unwrap_or(0));
        let is_owned = leases.get(partition.lease()).await?.is_some();
        shared.metrics.set(&LAG, &[&partition.to_string()], lag as f64);
        shared.metrics.set(&OWNED, &[&partition.to_string()], is_owned.into());
        states.push((partition.stream(), state));
    }
    commit(shared, |pipeline| note_ends(pipeline, states)).await?;

    let before = std::mem::replace(rules, lease::by_rules(&leases).await?);
    if rules.len() > 1 && *rules != before {
        tracing::warn!(workers = ?rules, "the workers differ in their rules, tuning, trust or version");
    }
    shared.metrics.set(&RULE_SETS, &[], rules.len() as f64);
    Ok(())
}

async fn state(server: &Server, stream: &str) -> anyhow::Result<State> {
    Ok(server.jetstream.get_stream(stream).await?.cached_info().state.clone())
}

/// Counts the streams that have been lost. Whatever was shipped last may have come after the last
/// survey, so one counts even if all that was seen of it had been judged.
fn note_ends(pipeline: &mut Pipeline, states: Vec<(String, State)>) -> pipeline::Result<()> {
    let before: BTreeMap<String, Position> = pipeline.store.cursor(ENDS)?.unwrap_or_default();
    let mut ends = BTreeMap::new();
    for (stream, state) in states {
        if before.get(&stream).is_some_and(|&end| has_lost(&state, end)) {
            tracing::error!(stream, "the server has lost this stream, with whatever was unread in it");
            pipeline.count(LOST.series(&[STREAM]), 1);
        }
        let time = state.last_timestamp.unix_timestamp_nanos() as i64;
        ends.insert(stream, Position { sequence: state.last_sequence, time });
    }
    if ends == before { Ok(()) } else { pipeline.store.put_cursor(ENDS, &ends) }
}

/// Whether a stream that once reached `end` has since gone back, or used its numbers again.
fn has_lost(state: &State, end: Position) -> bool {
    let is_younger = state.first_timestamp.unix_timestamp_nanos() > end.time.into();
    state.last_sequence < end.sequence
        || (state.messages > 0 && state.first_sequence <= end.sequence && is_younger)
}
