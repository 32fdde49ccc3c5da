//! Follows the findings stream into this daemon's store.
//!
//! From the store on it is an ordinary daemon, so review, triage and alerts are the fleet's.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::layout::{FINDINGS, Partition};
use super::reader::{Delivery, Reader, Round};
use super::server::{Retry, Server};
use super::wire::{Judged, Position};
use super::{commit, hosts, survey};
use crate::serve::Shared;
use crate::serve::pipeline::{self, Pipeline};

/// To a new hub, what was published longer ago than this is backfill. One that replaces a lost hub
/// then pages for what it may have missed, and not for all that the stream holds.
const RECENT: Duration = Duration::from_secs(60 * 60);

/// How far the findings stream has been read.
#[derive(Serialize, Deserialize)]
struct Cursor {
    position: Position,
    /// What was published before this time is backfill.
    since: Timestamp,
    /// For each partition, the number of the latest message whose findings are stored.
    heard: BTreeMap<Partition, u64>,
}

pub fn start(shared: &Shared, server: &Server) {
    tokio::spawn(hosts::attend(shared.clone(), server.clone()));
    tokio::spawn(attend_findings(shared.clone(), server.clone()));
    tokio::spawn(survey::attend(shared.clone(), server.clone()));
}

/// For each partition, the number of the latest message whose findings are stored.
pub fn heard(pipeline: &mut Pipeline) -> pipeline::Result<BTreeMap<Partition, u64>> {
    cursor(pipeline).map(|cursor| cursor.heard)
}

async fn attend_findings(shared: Shared, server: Server) {
    let mut retry = Retry::new("read the findings");
    while let Err(error) = follow(&shared, &server).await {
        retry.after(error).await;
    }
}

async fn follow(shared: &Shared, server: &Server) -> anyhow::Result<()> {
    let position = commit(shared, cursor).await?.position;
    let mut reader = Reader::open(server, FINDINGS, position).await?;
    let mut round = reader.round().await?;
    loop {
        let Round { deliveries, receipt } = round;
        let stored = async {
            if !deliveries.is_empty() {
                commit(shared, |pipeline| gather(pipeline, deliveries)).await?;
            }
            receipt.acknowledge().await
        };
        // A failure to read on must not leave the commit to come after a new reader's.
        let (stored, next) = tokio::join!(stored, reader.round());
        round = stored.and(next)?;
    }
}

fn gather(pipeline: &mut Pipeline, deliveries: Vec<Delivery<Judged>>) -> pipeline::Result<()> {
    let mut cursor = cursor(pipeline)?;
    for delivery in deliveries {
        // What had expired before this hub's time was not its to read.
        let Position { sequence, .. } = delivery.position;
        let settled =
            Position { sequence: if cursor.position.sequence == 0 { sequence - 1 } else { 0 }, time: 0 };
        delivery.note_losses(pipeline, FINDINGS, settled);
        cursor.position = delivery.position;
        let partition = Partition::of_findings_subject(&delivery.subject);
        cursor.heard.extend(partition.zip(delivery.judged.map(|judged| judged.sequence)));
        let is_old = i128::from(delivery.position.time) < cursor.since.as_nanosecond();
        pipeline.gather(delivery.values.unwrap_or_default(), is_old)?;
    }
    pipeline.store.put_cursor(FINDINGS, &cursor)
}

fn cursor(pipeline: &mut Pipeline) -> pipeline::Result<Cursor> {
    if let Some(cursor) = pipeline.store.cursor(FINDINGS)? {
        return Ok(cursor);
    }
    let cursor =
        Cursor { position: Position::default(), since: Timestamp::now() - RECENT, heard: BTreeMap::new() };
    pipeline.store.put_cursor(FINDINGS, &cursor).map(|()| cursor)
}

#[cfg(test)]
#[test]
fn a_released_cursor_is_still_read() {
    let stored = b"\x83\xa8position\x82\xa8sequence\x07\xa4time\x09\xa5since\xb42026-03-01T00:00:00Z\xa5heard\x81\x02\x05";
    let read: Cursor = rmp_serde::from_slice(stored).unwrap();
    assert_eq!(rmp_serde::to_vec_named(&read).unwrap(), stored);
}
