//! How a worker judges other hosts' records. It keeps only the ledgers and the join: steps and
//! findings are for the hub.
//!
//! The engine sees each event as its host would. Only in the store is a name qualified by its host.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::layout::{Host, Partition};
use super::metrics::JUDGED;
use super::reader::Delivery;
use super::wire::{Body, Judged, LogRecord, Packer, Parcel, Position, parcel};
use crate::analysis::secrets::redact;
use crate::driver::{self, GAPS, Input, Observed, Stored};
use crate::engine::Engine;
use crate::metrics::Counts;
use crate::review::profile::ProfileCounters;
use crate::store::fleet::Novelty;
use crate::store::{Error, Store};
use crate::trace::Kind;

/// How far a partition has been judged.
#[derive(Default, Serialize, Deserialize)]
pub struct WorkerCursor {
    pub(super) position: Position,
    /// What came of the last round, in case the worker ends between the commit and the publishing.
    pub(super) report: Vec<Parcel>,
    /// Up to here other workers have judged what this one passed over. It replays a host's share of
    /// that when the host next sends something.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) skipped: Option<Position>,
}

/// The messages of a partition that follow `position`, or those of one host that are replayed.
pub struct Assignment {
    pub(super) partition: Partition,
    pub(super) position: Position,
    /// What a predecessor has published only rebuilds the ledgers.
    pub(super) published: Position,
    /// How long a repeat is known as one.
    pub(super) memory: Duration,
    pub(super) deliveries: Vec<Delivery<LogRecord>>,
}

/// What a worker judges with.
pub struct Worker<'a> {
    pub engine: &'a Engine,
    pub state: Stored<'a>,
    pub counts: &'a mut Counts,
    pub profiles: &'a mut ProfileCounters,
}

/// A record that is no repeat.
struct Arrival {
    host: Host,
    record: LogRecord,
    novelty: Novelty,
    is_published: bool,
}

impl WorkerCursor {
    pub fn load(store: &Store, partition: Partition) -> Result<Self, Error> {
        Ok(store.cursor(&partition.stream())?.unwrap_or_default())
    }

    /// Moves the cursor past what others have `published`.
    pub fn resume(store: &mut Store, partition: Partition, published: Position) -> Result<Self, Error> {
        let cursor = Self::load(store, partition)?;
        if cursor.position == published || !published.covers(cursor.position) {
            return Ok(cursor);
        }
        let cursor = Self { position: published, report: Vec::new(), skipped: Some(published) };
        store.put_cursor(&partition.stream(), &cursor).map(|()| cursor)
    }
}

impl Worker<'_> {
    /// Stages all that comes of `assignment`, unless the cursor is no longer where that starts.
    pub fn judge(&mut self, assignment: Assignment) -> Result<Option<WorkerCursor>, Error> {
        let (stream, before) =
            (assignment.partition.stream(), WorkerCursor::load(self.state.store, assignment.partition)?);
        if before.position != assignment.position {
            return Ok(None);
        }
        let position = assignment.deliveries.last().map_or(assignment.position, |last| last.position);
        let cursor = WorkerCursor { position, report: self.report(assignment)?, ..before };
        self.state.store.put_cursor(&stream, &cursor).map(|()| Some(cursor))
    }

    /// Stages the ledgers that come of `assignment`, and packs what has yet to be published of it.
    pub fn report(&mut self, assignment: Assignment) -> Result<Vec<Parcel>, Error> {
        let arrivals = self.admit(assignment)?;
        let inputs: Vec<_> = arrivals.iter().filter_map(Arrival::input).collect();
        self.counts.add(JUDGED.series(&[]), inputs.len() as u64);
        let mut observed = driver::observe_all(self.engine, &mut self.state, &inputs)?.into_iter();
        let mut report = Packer::default();
        for arrival in arrivals {
            let (is_published, observed) =
                (arrival.is_published, arrival.input().and_then(|_| observed.next()));
            let judged = self.join(arrival, observed)?;
            if !is_published {
                pack(judged, &mut report).map_err(|error| self.state.store.io_error(error))?;
            }
        }
        report.finish().map_err(|error| self.state.store.io_error(error))
    }

    /// Counts what was lost, and leaves out the repeats.
    fn admit(
        &mut self,
        Assignment { partition, published, memory, deliveries, .. }: Assignment,
    ) -> Result<Vec<Arrival>, Error> {
        let mut arrivals = Vec::new();
        for mut delivery in deliveries {
            let host = Host::of_events_subject(&delivery.subject);
            if host.is_none() {
                delivery.values = Err(parcel::damaged("its subject names no host"));
            }
            delivery.note_losses(self.counts, &partition.stream(), published);
            let (Some(host), Ok(records)) = (host, delivery.values) else { continue };
            // A shipper that has lost its state calls everything backfill. What was written while
            // its host was known is not, unless it is too old to be told from a repeat.
            let time = Timestamp::from_nanosecond(delivery.position.time.into()).unwrap_or_default();
            let known = self.state.store.meet_host(host.name(), time)?;
            let since = known.max(time.checked_sub(memory).unwrap_or(known));
            let novelties = self.state.store.extend_trail(host.name(), records.iter().map(|it| it.mark))?;
            for (mut record, novelty) in
                records.into_iter().zip(novelties).filter(|(_, it)| *it != Novelty::Repeat)
            {
                record.backfill &= !record.is_after(since);
                if novelty == Novelty::AfterHole {
                    let place = record.body.place().to_string();
                    tracing::warn!(%host, ?place, "what came before this is lost, so no evidence is called missing after it");
                }
                if let Body::Event(event) = &mut record.body {
                    event.shipper = Some(host.name().clone());
                }
                let is_published = published.covers(delivery.position);
                arrivals.push(Arrival { host: host.clone(), record, novelty, is_published });
            }
        }
        Ok(arrivals)
    }

    /// All that comes of a record, given what was `observed` of it if it is an event.
    fn join(&mut self, arrival: Arrival, observed: Option<Observed>) -> Result<Judged, Error> {
        let joined = match arrival.input().zip(observed.as_ref()) {
            Some((input, observed)) => driver::join(&mut self.state, input, &observed.verdicts)?,
            None => Vec::new(),
        };
        let Arrival { host, mut record, novelty, .. } = arrival;
        let Observed { verdicts, concealed, has_gap, step, spawned_at, .. } = observed.unwrap_or_default();
        if let Body::Event(event) = &mut record.body {
            self.counts.add(GAPS.series(&[]), u64::from(has_gap || novelty == Novelty::AfterHole));
            if let Some(concealed) = concealed {
                *event = concealed;
            }
        }
        for (id, outcome) in &verdicts.outcomes {
            self.state.store.set_outcome(&host.qualify(id), *outcome)?;
        }
        self.state.families.log_notices(&verdicts.notices);
        let counts = self.profiles.increments(&verdicts, record.backfill);
        let findings = verdicts.findings.into_iter().map(|it| (it, record.backfill)).chain(joined).collect();
        Ok(Judged { host, record, step, spawned_at, findings, outcomes: verdicts.outcomes, counts })
    }
}

impl Arrival {
    fn input(&self) -> Option<Input<'_>> {
        let Body::Event(event) = &self.record.body else { return None };
        Some(Input {
            backfill: self.record.backfill,
            is_partial: self.novelty != Novelty::Next,
            is_last: self.record.is_last,
            ..event.into()
        })
    }
}

fn pack(mut judged: Judged, report: &mut Packer) -> std::io::Result<()> {
    if let Body::Skipped(skipped) = &mut judged.record.body {
        skipped.detail = redact(&skipped.detail).into_owned();
    }
    // The findings of a step too large to pass on still must be.
    if !report.add(&judged)? {
        if let Body::Event(event) = &mut judged.record.body {
            event.kind = Kind::Assistant("[too large to be kept]".into());
        }
        if !report.add(&judged)? {
            tracing::error!("the findings of a step are too large to pass on, and are lost");
        }
    }
    Ok(())
}

#[cfg(test)]
#[test]
fn a_released_cursor_is_still_read() {
    let stored = b"\x82\xa8position\x82\xa8sequence\x07\xa4time\x09\xa6report\x91\xc4\x01z";
    let read: WorkerCursor = rmp_serde::from_slice(stored).unwrap();
    assert_eq!(rmp_serde::to_vec_named(&read).unwrap(), stored);
}
