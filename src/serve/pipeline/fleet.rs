//! What the pipeline does for a fleet's worker, and for its hub.

use std::time::Instant;

use super::committer::{Committer, Result};
use super::judging::Pipeline;
use crate::driver::{self, Stored};
use crate::fleet::Request;
use crate::fleet::gathering::{self, HubCursor};
use crate::fleet::judging::{Worker, WorkerCursor};
use crate::fleet::wire::{Body, Judged};
use crate::ingest::metrics::count_skips;

pub fn handle(Pipeline { committer, engine, .. }: &mut Pipeline, request: Request) -> Result<()> {
    let Committer { store, families, counts, profiles, .. } = committer;
    match request {
        Request::WorkerCursor(partition, published, reply) => {
            let cursor = WorkerCursor::resume(store, partition, published)?;
            committer.commit_and_reply(reply, cursor)
        }
        Request::Replay(assignment, reply) => {
            let state = Stored { families, store, now: Instant::now() };
            Worker { engine, state, counts, profiles }.report(assignment)?;
            committer.commit_and_reply(reply, ())
        }
        Request::Judge(assignment, reply) => {
            let state = Stored { families, store, now: Instant::now() };
            let cursor = Worker { engine, state, counts, profiles }.judge(assignment)?;
            committer.commit_and_reply(reply, cursor)
        }
        Request::HubCursor(reply) => {
            HubCursor::load(store).and_then(|cursor| committer.commit_and_reply(reply, cursor))
        }
        Request::Gather(deliveries, reply) => {
            let admitted = gathering::admit(store, counts, deliveries)?;
            gather(committer, admitted).and_then(|()| committer.commit_and_reply(reply, ()))
        }
        Request::NoteEnds(states, reply) => {
            gathering::note_ends(store, counts, states).and_then(|()| committer.commit_and_reply(reply, ()))
        }
        Request::ExpireTrails(before, reply) => {
            store.expire_trails(before).and_then(|()| committer.commit_and_reply(reply, ()))
        }
    }
}

/// Stores and counts what the workers have judged, each with whether all of it is backfill.
fn gather(committer: &mut Committer, report: Vec<(Judged, bool)>) -> Result<()> {
    let mut skips = Vec::new();
    for (Judged { host, record, step, spawned_at, findings, outcomes, counts }, is_old) in report {
        match record.body {
            Body::Event(event) => {
                // Its ledger stays empty, but retention goes by families.
                driver::route(&mut committer.driver_state(Instant::now()), (&event).into())?;
                committer.keep_step(&event, step, spawned_at)?;
            }
            Body::Skipped(skipped) => skips.push(skipped),
            Body::Break(broken) => committer.keep_break(&broken, Some(host.name()), is_old)?,
        }
        for (finding, backfill) in findings {
            committer.store.add_host(&finding.id, host.name())?;
            committer.add_finding(finding, backfill || is_old)?;
        }
        outcomes.iter().try_for_each(|(id, outcome)| committer.set_outcome(id, *outcome))?;
        counts.into_iter().for_each(|(series, amount)| committer.counts.add(series, amount));
    }
    count_skips(&mut committer.counts, &skips);
    Ok(())
}
