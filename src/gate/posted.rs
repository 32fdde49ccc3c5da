//! Reads the event lines that people's own agents post.
//!
//! Sessions with the same steps get findings with different ids, unless their lines give the same `uid`, or
//! cite a log by `path` and `line`: those keep the ids of `scan`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use axum::http::StatusCode;
use bstr::ByteSlice;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::formats::{End, Format, Item, Reader};
use crate::ipc::Refusal;
use crate::store::gate::GateRow;
use crate::store::{self, Store};
use crate::trace::{Event, Kind, SessionId};

/// What other protocols call `args`.
const NOT_ARGS: [&str; 5] = ["arguments", "input", "tool_input", "parameters", "params"];

/// The readers of the sessions in a request, as they stand after it.
type Feeds = HashMap<SessionId, Reader>;

/// The events of a request, all or none. Each session's lines are read as if they were one file,
/// so that replies are told apart and lines numbered as `scan` would do it.
pub fn read(store: &Store, body: &[u8]) -> Result<Result<(Vec<Event>, Feeds), Refusal>, store::Error> {
    #[derive(Deserialize)]
    struct Named {
        session: SessionId,
    }
    let (mut events, mut feeds) = (Vec::new(), Feeds::new());
    let is_one_value = serde_json::from_slice::<serde::de::IgnoredAny>(body).is_ok();
    let lines: Vec<_> = if is_one_value { vec![body] } else { body.lines().collect() };
    for (line, number) in lines.into_iter().zip(1..).filter(|(line, _)| !line.trim_ascii().is_empty()) {
        let refuse = |cause: &str| Ok(Err(bad_request(format_args!("line {number}: {cause}"))));
        let reader = match serde_json::from_slice(line).map(|Named { session }| feeds.entry(session)) {
            Err(error) => return refuse(&format!("not an event with a `session`: {error}")),
            Ok(Entry::Occupied(feed)) => feed.into_mut(),
            Ok(Entry::Vacant(feed)) => {
                let fresh = || Reader::new(feed_name(feed.key()).into(), Some(Format::Events));
                let reader = store.gate_row(feed.key(), GateRow::Feed, 0)?.unwrap_or_else(fresh);
                feed.insert(reader)
            }
        };
        let (mut skipped, mut record) = (None, line.trim_ascii().replace("\n", " "));
        record.push(b'\n');
        reader.feed(&record, End::Closed, &mut |item| match item {
            Item::Event(event) => {
                skipped = misnamed_args(&event, line);
                events.push(completed(event));
            }
            Item::Skipped(it) => skipped = Some(it.detail),
        });
        if let Some(cause) = skipped {
            return refuse(&cause);
        }
    }
    Ok(Ok((events, feeds)))
}

/// What is wrong with a call that has its arguments under another name, and would be judged without them.
fn misnamed_args(event: &Event, line: &[u8]) -> Option<String> {
    if !matches!(&event.kind, Kind::Call(call) if call.args.is_null()) {
        return None;
    }
    let fields: Map<String, Value> = serde_json::from_slice(line).ok()?;
    let name = NOT_ARGS.iter().find(|name| fields.contains_key(**name))?;
    Some(format!("a call's arguments go in `args`, not in `{name}`"))
}

/// `event` with what its sender may leave to the daemon. One that cites a log stays as `scan` reads it.
fn completed(mut event: Event) -> Event {
    if !is_first_hand(&event) {
        return event;
    }
    // Without a `uid`, a step is known by those before it. So this keeps like sessions' findings apart.
    if event.place.line == 1 {
        event.uid.get_or_insert_with(|| feed_name(&event.session));
    }
    // The session may also have a log, whose replies are counted from 1 as well.
    event.reply = event.reply.map(|reply| format!("api:{reply}").into());
    // Model APIs give arguments as a string of JSON.
    if let Kind::Call(call) = &mut event.kind
        && let Some(Ok(fields)) = call.args.as_str().map(serde_json::from_str)
    {
        call.args = Value::Object(fields);
    }
    event
}

/// Whether `event` was first seen here, and not copied from a log.
pub fn is_first_hand(event: &Event) -> bool {
    *event.place.path == *feed_name(&event.session)
}

fn feed_name(session: &SessionId) -> String {
    format!("api:{session}")
}

pub fn bad_request(cause: impl std::fmt::Display) -> Refusal {
    (StatusCode::BAD_REQUEST, format!("{cause}\n"))
}
