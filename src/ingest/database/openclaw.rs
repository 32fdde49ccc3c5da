//! OpenClaw's `openclaw-agent.sqlite`: a row for each entry of a transcript, final once it is written.

use std::io::{self, Read};

use rusqlite::Statement;

use super::page::Page;
use super::schema::{Schema, bytes};
use crate::formats::{Format, MAX_RECORD_MIB, Reason};

/// The session that had the spawner's key when the session `own` began.
macro_rules! parent {
    () => {
        "(SELECT up.session_id FROM session_windows up
          WHERE up.session_key = own.spawned_by AND up.created_at <= own.created_at
          ORDER BY up.created_at DESC LIMIT 1)"
    };
}

pub const SCHEMA: Schema = Schema {
    format: Format::Pi,
    steps: "transcript_events",
    others: &["session_windows"],
    key: "session_id || ' ' || seq || ' ' || created_at",
    links: concat!("SELECT own.session_id, ", parent!(), " FROM session_windows own"),
};

/// All columns are taken, since older versions have none for compressed entries.
pub const ROW: &str = concat!(
    "SELECT step.*, json_object('id', step.session_id, 'spawned', nullif(own.spawned_by, ''), 'parent', ",
    parent!(),
    ", 'cwd', (SELECT iif(json_valid(event_json), event_json ->> '$.cwd', NULL) FROM transcript_events
               WHERE session_id = step.session_id ORDER BY seq LIMIT 1)) AS transcript
     FROM transcript_events step LEFT JOIN session_windows own ON own.session_id = step.session_id
     WHERE step.rowid = ?"
);

pub fn read(fetch: &mut Statement, row: i64, page: &mut Page) -> rusqlite::Result<()> {
    fetch.query_row([row], |found| {
        let entry = match bytes(found, "event_zstd") {
            [] => Ok(bytes(found, "event_json").to_vec()),
            packed => unpack(packed),
        };
        match entry {
            Ok(entry) => page
                .add(row, &[b"{\"transcript\":", bytes(found, "transcript"), b",\"entry\":", &entry, b"}"]),
            Err(error) => page.skip(row, Reason::Malformed, format!("it does not unpack: {error}")),
        }
        Ok(())
    })
}

/// Stops where the reader would refuse the record as too large.
fn unpack(packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut entry = Vec::new();
    zstd::Decoder::new(packed)?.take((MAX_RECORD_MIB << 20) as u64).read_to_end(&mut entry)?;
    Ok(entry)
}
