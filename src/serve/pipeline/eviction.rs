//! The steps of retention that write to the store.

use std::time::Instant;

use itertools::Itertools;

use super::alerts;
use super::committer::{Committer, Result};
use crate::serve::retention::{COMPACTIONS, EVICTED, Eviction, Request};

/// One commit evicts only so many families, since it holds up judging and keeps their pages in memory.
const SLICE: usize = 1000;

/// Each slice reads the list of all families, so in a large store they grow.
const MOST_SLICES: usize = 64;

pub fn handle(committer: &mut Committer, request: Request) -> Result<()> {
    // Ledgers and steps that are yet to be staged would otherwise outlive their eviction.
    committer.commit(Instant::now())?;
    let Committer { store, families, counts, alerts, .. } = committer;
    match request {
        Request::IdleFamilies(reply) => {
            let idle = store.families()?.into_iter().filter(|family| !families.is_awake(&family.root));
            reply.send(idle.map(|family| family.touched).collect());
        }
        Request::Evict(eviction, reply) => {
            let share = evict(committer, eviction)?;
            committer.commit_and_reply(reply, share)?;
        }
        Request::BeginCompaction(reply) => reply.send(store.begin_compaction()),
        Request::FinishCompaction(copy, reply) => {
            let old = store.finish_compaction(*copy).map(|old| Box::new(old) as Box<dyn Send>);
            counts.add(COMPACTIONS.series(&[]), old.is_ok().into());
            committer.commit_and_reply(reply, old)?;
        }
        Request::Tidy { now, before, reply } => {
            store.forget_evicted_families(before)?;
            store.forget_pages(now - alerts::QUIET)?;
            let sinks = alerts.sinks.iter().map(|sink| sink.name.as_str()).collect_vec();
            counts.add(EVICTED.series(&["alert", "age"]), store.evict_undeliverable(&sinks, before)? as u64);
            committer.commit_and_reply(reply, ())?;
        }
        Request::Finish(logs, now, reply) => {
            logs.iter().for_each(|&log| store.remove_checkpoint(log));
            counts.add(EVICTED.series(&["log", "age"]), logs.len() as u64);
            store.put_retained_at(now)?;
            committer.commit_and_reply(reply, ())?;
        }
    }
    Ok(())
}

/// Returns the share of the families that went.
fn evict(committer: &mut Committer, eviction: Eviction) -> Result<f64> {
    let Committer { store, families, counts, gate, .. } = committer;
    let (Eviction { sessions: before, exports, findings, reason }, all) = (eviction, store.families()?);
    let old = all.iter().filter(|family| family.touched < before && !families.is_awake(&family.root));
    let roots = old.map(|family| family.root.clone()).take(SLICE.max(all.len() / MOST_SLICES)).collect_vec();
    let sessions = store.evict_families(&roots)?;
    store.expire_span_sessions(&sessions, before)?;
    for session in &sessions {
        gate.forget(store, session)?;
        store.remove_session(session)?;
    }
    for finding in findings.iter().map(|stored| &stored.finding) {
        store.remove_finding(&finding.id)?;
        store.remove_decisions(&finding.id);
        store.unfile_finding(finding);
    }
    if !findings.is_empty() {
        store.forget_causes()?;
    }
    // Each of these reads a whole table, so they wait for the last slice, which is the one with no roots.
    let (counted, imports, exports) = if roots.is_empty() {
        (store.evict_counts(exports, before)?, store.evict_imports(before)?, store.evict_exports(exports)?)
    } else {
        (0, 0, 0)
    };
    for (kind, count) in [
        ("session", sessions.len()),
        ("finding", findings.len()),
        ("import", imports),
        ("export", exports),
        ("count", counted),
    ] {
        counts.add(EVICTED.series(&[kind, reason]), count as u64);
        if count > 0 {
            tracing::info!(kind, count, reason, "evicted");
        }
    }
    Ok(roots.len() as f64 / all.len().max(1) as f64)
}
