//! The gate's routes: two for people's own agents, and one for the hook.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Extension, Json, Router};
use bstr::ByteSlice;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::daemon;
use super::question::{Answer, Occasion, Question};
use crate::engine::Finding;
use crate::formats::{End, Format, Item, Reader};
use crate::serve::pipeline::{self, Pipeline};
use crate::serve::{Caller, Refusal, Shared};
use crate::store::gate::{Shelf, Verdict};
use crate::trace::{Event, Kind, SessionId};

/// Private between a hook and the daemon of the same version.
pub const HOOK_ROUTE: &str = "/hook";

const LARGEST_BODY: usize = 16 << 20;

/// What other protocols call `args`.
const NOT_ARGS: [&str; 5] = ["arguments", "input", "tool_input", "parameters", "params"];

/// The readers of the sessions in a request, as they stand after it.
type Feeds = HashMap<SessionId, Reader>;

#[derive(Serialize)]
struct Observed {
    findings: Vec<Finding>,
}

#[derive(Serialize)]
struct Checked {
    decision: Verdict,
    /// Why the call is held, in words that are safe to show the agent.
    reason: Option<String>,
    /// False if no step of the session or its parent was posted, so that the call was judged alone.
    known_session: bool,
    findings: Vec<Finding>,
}

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/v1/events", post(events))
        .route("/v1/check", post(check))
        .route(HOOK_ROUTE, post(hook))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
}

async fn events(State(shared): State<Shared>, body: Bytes) -> Result<Json<Observed>, Refusal> {
    let judge = move |pipeline: &mut Pipeline| {
        let (events, feeds) = match read(pipeline, &body)? {
            Ok(read) => read,
            Err(refusal) => return Ok(Err(refusal)),
        };
        for (session, reader) in &feeds {
            pipeline.store.shelve(session, Shelf::Feed, 0, reader)?;
        }
        let mut findings = Vec::new();
        for id in pipeline.judge_events(&events)? {
            findings.extend(pipeline.store.finding(&id)?.map(|stored| stored.finding));
        }
        Ok(Ok(Json(Observed { findings })))
    };
    shared.with_pipeline(judge).await?
}

async fn check(State(shared): State<Shared>, body: Bytes) -> Result<Json<Checked>, Refusal> {
    let judge = move |pipeline: &mut Pipeline| {
        let events = match read(pipeline, &body)? {
            Ok((events, _)) => events,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let [event @ Event { kind: Kind::Call(call), inherited: false, .. }] = &events[..] else {
            return Ok(Err(bad_request("expected one event, of the kind `call` and not `inherited`")));
        };
        if is_first_hand(event) && call.args.as_str().is_some_and(|it| it.trim_start().starts_with('{')) {
            return Ok(Err(bad_request("`args` is a string of broken JSON, which cannot be judged")));
        }
        let mut known_session = false;
        for session in event.parent.iter().chain([&event.session]) {
            known_session |= pipeline.family(session)?.is_some();
        }
        let (answer, entry) = daemon::check(pipeline, event, call.clone())?;
        Ok(Ok(Json(Checked {
            decision: answer.verdict,
            reason: answer.text,
            known_session,
            findings: entry.findings,
        })))
    };
    shared.before_commit(judge).await?
}

async fn hook(
    State(shared): State<Shared>,
    Extension(caller): Extension<Caller>,
    body: Bytes,
) -> Result<Json<Answer>, Refusal> {
    // A question names files for the daemon to read, so only the daemon's own user may put one.
    if caller != Caller::Socket {
        return Err((StatusCode::NOT_FOUND, String::new()));
    }
    let question: Question = serde_json::from_slice(&body).map_err(bad_request)?;
    let mut is_followed = question.transcript.is_some() && !matches!(question.occasion, Occasion::Start);
    for log in question.transcript.clone().into_iter().chain(question.sub_agent_log()) {
        is_followed = is_followed && shared.catch_up(log).await?;
    }
    shared.before_commit(move |pipeline| daemon::answer(pipeline, &question, is_followed)).await.map(Json)
}

/// The events of a request, all or none. Each session's lines are read as if they were one file,
/// so that replies are told apart and lines numbered as `scan` would do it.
fn read(pipeline: &Pipeline, body: &[u8]) -> pipeline::Result<Result<(Vec<Event>, Feeds), Refusal>> {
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
                let reader = pipeline.store.shelved(feed.key(), Shelf::Feed, 0)?.unwrap_or_else(fresh);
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
fn is_first_hand(event: &Event) -> bool {
    *event.place.path == *feed_name(&event.session)
}

fn feed_name(session: &SessionId) -> String {
    format!("api:{session}")
}

fn bad_request(cause: impl std::fmt::Display) -> Refusal {
    (StatusCode::BAD_REQUEST, format!("{cause}\n"))
}
