//! What the hub takes from the workers' reports, and what it remembers of the streams.
//!
//! Sessions and paths become `HOST:NAME` here, so that no two hosts share a timeline or an alert.
//! A finding keeps the id that `scan` gives it, and has its shipper's name as `host`. One that several hosts'
//! logs share is stored once, with `other_hosts`, which the filter by host matches too.

use std::collections::BTreeMap;
use std::time::Duration;

use async_nats::jetstream::stream::State;
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::layout::{FINDINGS, Partition};
use super::metrics::{GAP, LOST, STREAM};
use super::reader::Delivery;
use super::wire::{Body, Judged, Position};
use crate::metrics::Counts;
use crate::store::fleet::Novelty;
use crate::store::{Error, Store};

/// Names the cursor that holds each stream's last message, as it was last seen.
const ENDS: &str = "ends";

/// To a new hub, what was published longer ago than this is backfill. One that replaces a lost hub
/// then pages for what it may have missed, and not for all that the stream holds.
const RECENT: Duration = Duration::from_secs(60 * 60);

/// How far the findings stream has been read.
#[derive(Serialize, Deserialize)]
pub struct HubCursor {
    pub(super) position: Position,
    /// What was published before this time is backfill.
    since: Timestamp,
    /// For each partition, the number of the latest message whose findings are stored.
    pub(super) heard: BTreeMap<Partition, u64>,
}

impl HubCursor {
    pub fn load(store: &mut Store) -> Result<Self, Error> {
        if let Some(cursor) = store.cursor(FINDINGS)? {
            return Ok(cursor);
        }
        let cursor =
            Self { position: Position::default(), since: Timestamp::now() - RECENT, heard: BTreeMap::new() };
        store.put_cursor(FINDINGS, &cursor).map(|()| cursor)
    }
}

/// Moves the cursor past `deliveries`, and returns what is no repeat, each with whether all of it is backfill.
pub fn admit(
    store: &mut Store,
    counts: &mut Counts,
    deliveries: Vec<Delivery<Judged>>,
) -> Result<Vec<(Judged, bool)>, Error> {
    let (mut cursor, mut admitted) = (HubCursor::load(store)?, Vec::new());
    for delivery in deliveries {
        // What had expired before this hub's time was not its to read.
        let Position { sequence, time } = delivery.position;
        let settled =
            Position { sequence: if cursor.position.sequence == 0 { sequence - 1 } else { 0 }, time: 0 };
        delivery.note_losses(counts, FINDINGS, settled);
        cursor.position = delivery.position;
        let partition = Partition::of_findings_subject(&delivery.subject);
        cursor.heard.extend(partition.zip(delivery.judged.map(|judged| judged.sequence)));
        let is_old = i128::from(time) < cursor.since.as_nanosecond();
        let (report, mut novelties) = (delivery.values.unwrap_or_default(), Vec::new());
        for (host, run) in &report.iter().chunk_by(|judged| &judged.host) {
            novelties.extend(store.extend_trail(host.name(), run.map(|judged| judged.record.mark))?);
        }
        for (mut judged, novelty) in
            report.into_iter().zip(novelties).filter(|(_, it)| *it != Novelty::Repeat)
        {
            qualify(&mut judged);
            // A new hub starts wherever the stream now does, which is no loss.
            if novelty == Novelty::AfterHole && !is_old {
                tracing::warn!(place = ?judged.record.body.place().to_string(), "the records before this one never arrived");
                counts.add(LOST.series(&[GAP]), 1);
            }
            admitted.push((judged, is_old));
        }
    }
    store.put_cursor(FINDINGS, &cursor).map(|()| admitted)
}

fn qualify(Judged { host, record, findings, .. }: &mut Judged) {
    let mut names = match &mut record.body {
        Body::Event(event) => {
            [&mut event.place.path, &mut event.session].into_iter().chain(&mut event.parent).collect()
        }
        Body::Break(broken) => vec![&mut broken.place.path, &mut broken.session],
        Body::Skipped(skipped) => vec![&mut skipped.place.path],
    };
    for (finding, _) in findings {
        names.extend(
            finding.witness.iter_mut().flat_map(|step| step.session.iter_mut().chain([&mut step.path])),
        );
        names.extend([&mut finding.path, &mut finding.session]);
    }
    names.into_iter().for_each(|name| *name = host.qualify(name));
}

/// Counts the streams that have been lost. Whatever was shipped last may have come after the last
/// survey, so one counts even if all that was seen of it had been judged.
pub fn note_ends(store: &mut Store, counts: &mut Counts, states: Vec<(String, State)>) -> Result<(), Error> {
    let before: BTreeMap<String, Position> = store.cursor(ENDS)?.unwrap_or_default();
    let mut ends = BTreeMap::new();
    for (stream, state) in states {
        if before.get(&stream).is_some_and(|&end| has_lost(&state, end)) {
            tracing::error!(stream, "the server has lost this stream, with whatever was unread in it");
            counts.add(LOST.series(&[STREAM]), 1);
        }
        let time = state.last_timestamp.unix_timestamp_nanos() as i64;
        ends.insert(stream, Position { sequence: state.last_sequence, time });
    }
    if ends == before { Ok(()) } else { store.put_cursor(ENDS, &ends) }
}

/// Whether a stream that once reached `end` has since gone back, or used its numbers again.
fn has_lost(state: &State, end: Position) -> bool {
    let is_younger = state.first_timestamp.unix_timestamp_nanos() > end.time.into();
    state.last_sequence < end.sequence
        || (state.messages > 0 && state.first_sequence <= end.sequence && is_younger)
}

#[cfg(test)]
#[test]
fn a_released_cursor_is_still_read() {
    let stored = b"\x83\xa8position\x82\xa8sequence\x07\xa4time\x09\xa5since\xb42026-03-01T00:00:00Z\xa5heard\x81\x02\x05";
    let read: HubCursor = rmp_serde::from_slice(stored).unwrap();
    assert_eq!(rmp_serde::to_vec_named(&read).unwrap(), stored);
}
