//! The gate's routes: three for people's own agents, and two for the hook.
//!
//! The first three are in `docs/api.md`. [`super::posted`] says how their lines are read, and
//! [`super::answers`] why an answer is refused. Steps that get a 202 have been judged, and are written within
//! 50 ms. A call that was posted before its check is known by its `call_id`.
//!
//! For an agent that only traces, a check first has the session's waiting spans judged. A session is not
//! known while all its steps are calls that did not run.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Json, Router};
use serde::Serialize;

use super::answers::PersonsAnswer;
use super::consultation::Consultation;
use super::daemon::{Prepared, Request};
use super::holds::CallKey;
use super::policy::Settings;
use super::posted::bad_request;
use super::question::{Answer, Occasion, Question};
use super::transcript::{Transcript, unread};
use crate::engine::Finding;
use crate::ingest::tail::{Batch, Tailer};
use crate::ipc::{Caller, Refusal, Stopped, blocking, internal};
use crate::opinion::Adviser;
use crate::store::gate::{CallDecision, Verdict};

/// Private between a hook and the daemon of the same version.
pub const HOOK_ROUTE: &str = "/hook";

/// Where a hook says that it has put its decision in the journal.
pub const RECORDED_ROUTE: &str = "/hook/recorded";

const LARGEST_BODY: usize = 16 << 20;

type Handles = crate::ipc::Handles<Request>;

/// What calls are decided by, besides their findings.
struct Policy {
    settings: Settings,
    adviser: Option<Arc<Adviser>>,
    /// Whether a request over the network has shown a token.
    has_token: bool,
}

#[derive(Serialize)]
struct Observed {
    findings: Vec<Finding>,
}

#[derive(Serialize)]
struct Decided {
    decision: Verdict,
    /// Why the call is held, in words that are safe to show the agent.
    reason: Option<String>,
    /// What a person's answer names, if the decision is to ask.
    hold: Option<String>,
    /// Why the call could not be checked in full.
    failure: Option<String>,
    /// False if no step of the session or its parent is known, so that the call was judged alone.
    known_session: bool,
    findings: Vec<Finding>,
}

pub fn routes(
    handles: Handles,
    settings: Settings,
    adviser: Option<Arc<Adviser>>,
    has_token: bool,
) -> Router {
    Router::new()
        .route("/v1/events", post(events))
        .route("/v1/check", post(check))
        .route("/v1/answer", post(answer))
        .route(HOOK_ROUTE, post(hook))
        .route(RECORDED_ROUTE, post(recorded))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(Extension(Arc::new(Policy { settings, adviser, has_token })))
        .with_state(handles)
}

async fn events(State(daemon): State<Handles>, headers: HeaderMap, body: Bytes) -> Result<Response, Refusal> {
    // RFC 7240. An agent that is about to ask for a check need not wait for the disk.
    if headers.get("prefer").is_some_and(|it| it.as_bytes().eq_ignore_ascii_case(b"respond-async")) {
        daemon.pipeline.ask(|reply| Request::Accept(body, reply)).await??;
        return Ok(StatusCode::ACCEPTED.into_response());
    }
    let findings = daemon.pipeline.ask(|reply| Request::Observe(body, reply)).await??;
    Ok(Json(Observed { findings }).into_response())
}

async fn answer(
    State(daemon): State<Handles>,
    Extension(policy): Extension<Arc<Policy>>,
    Extension(caller): Extension<Caller>,
    body: Bytes,
) -> Result<StatusCode, Refusal> {
    let user = match caller {
        Caller::Socket => None,
        Caller::Network { user } if policy.has_token => user,
        // Else an agent with a tool that fetches could approve its own calls.
        Caller::Network { .. } => {
            let remedy =
                "answers need a daemon with a token: set LONGWATCH_TOKEN, or `token` in its config\n";
            return Err((StatusCode::FORBIDDEN, remedy.into()));
        }
    };
    let answer = PersonsAnswer::read(&body, user)?;
    daemon.pipeline.ask(|reply| Request::Answer(answer, reply)).await??;
    Ok(StatusCode::NO_CONTENT)
}

async fn check(
    State(daemon): State<Handles>,
    Extension(policy): Extension<Arc<Policy>>,
    body: Bytes,
) -> Result<Json<Decided>, Refusal> {
    let decide = move || {
        let Policy { settings, adviser, .. } = &*policy;
        let consultation = Consultation::new(adviser.as_ref(), Instant::now(), settings.timeout);
        let proposal = daemon.pipeline.ask_blocking(|it| Request::Check(body, it))??;
        let (answer, entry) = proposal.decide(&daemon.engine(), settings, None, consultation);
        record(&daemon, &entry)?;
        let asked = entry.call_id.filter(|_| entry.verdict == Verdict::Ask);
        Ok(Json(Decided {
            decision: answer.verdict,
            reason: answer.text,
            hold: asked.map(|id| CallKey { signature: entry.call, id }.name()),
            failure: answer.failure,
            known_session: !entry.unknown_session,
            findings: entry.findings.into_iter().map(|it| Finding { dossier: None, ..it }).collect(),
        }))
    };
    blocking(decide).await?
}

/// The hook records the decision, since only it knows whether this answer came in time to count.
async fn hook(
    State(daemon): State<Handles>,
    Extension(policy): Extension<Arc<Policy>>,
    Extension(caller): Extension<Caller>,
    body: Bytes,
) -> Result<Json<(Answer, Option<CallDecision>)>, Refusal> {
    // A question names files for the daemon to read, so only the daemon's own user may put one.
    if caller != Caller::Socket {
        return Err((StatusCode::NOT_FOUND, String::new()));
    }
    let started = Instant::now();
    let mut question: Question = serde_json::from_slice(&body).map_err(bad_request)?;
    if matches!(question.occasion, Occasion::Start) {
        return Ok(Json((daemon.pipeline.ask(|reply| Request::Lessons(question.agent, reply)).await?, None)));
    }
    if matches!(question.occasion, Occasion::Before(_)) && daemon.engine().rules().hears_sub_agents() {
        let question = question.clone();
        let catch_up = move |tailer: &mut Tailer, sink: &mut dyn FnMut(Batch)| {
            let logs = question.latest_sub_agent_logs();
            logs.iter().for_each(|log| tailer.hint(log));
            logs.iter().for_each(|log| _ = tailer.catch_up(log, Instant::now(), sink));
        };
        daemon.ask_tailer(catch_up).await?;
    }
    let mut is_followed = question.transcript.is_some();
    for log in question.transcript.clone().into_iter().chain(question.sub_agent_log.clone()) {
        if !is_followed {
            break;
        }
        let catch_up = move |tailer: &mut Tailer, sink: &mut dyn FnMut(Batch)| {
            let is_followed = tailer.catch_up(&log, Instant::now(), sink);
            (is_followed, tailer.hiding_line(&log).map(|line| unread(&log, line)))
        };
        let gap;
        (is_followed, gap) = daemon.ask_tailer(catch_up).await?;
        question.gap = question.gap.or(gap);
    }
    let decide = move || {
        let (Policy { settings, adviser, .. }, agent) = (&*policy, question.agent);
        let consultation = Consultation::new(adviser.as_ref(), started, question.time_left);
        match prepare(&daemon, settings, Arc::new(question), is_followed)? {
            Prepared::Reminder(answer) => Ok(Json((answer, None))),
            Prepared::Proposal(proposal) => {
                let (answer, entry) = proposal.decide(&daemon.engine(), settings, Some(agent), consultation);
                Ok(Json((answer, Some(entry))))
            }
        }
    };
    blocking(decide).await?
}

async fn recorded(
    State(daemon): State<Handles>,
    Extension(caller): Extension<Caller>,
) -> Result<Json<()>, Refusal> {
    if caller != Caller::Socket {
        return Err((StatusCode::NOT_FOUND, String::new()));
    }
    blocking(move || {
        daemon.pipeline.send(Request::ReadJournal);
        Json(())
    })
    .await
}

/// `is_followed` says that the pipeline has just been given all of the transcript. Any other is
/// replayed here, where its length holds nobody else up.
fn prepare(
    daemon: &Handles,
    settings: &Settings,
    question: Arc<Question>,
    is_followed: bool,
) -> Result<Prepared, Stopped> {
    if is_followed && let Ok(opening) = question.opening() {
        let request = |reply| Request::Hook(Arc::clone(&question), Box::new(opening), reply);
        if let Some(prepared) = daemon.pipeline.ask_blocking(request)? {
            return Ok(prepared);
        }
    }
    let engine = daemon.engine();
    let mut transcript = Transcript::read(&engine, &question);
    let view = transcript.view(&engine, settings);
    let Occasion::Before(call) = &question.occasion else { return Ok(Prepared::Reminder(view.reminder())) };
    let proposal = Box::new(view.propose(&question, call));
    let met = transcript.state.foresee(&proposal.imports, &proposal.counted);
    let joined = daemon.pipeline.ask_blocking(|reply| Request::Join(proposal, met, reply))?;
    Ok(Prepared::Proposal(Box::new(joined)))
}

/// Before the answer goes out, so that the pipeline knows of a decision before it reads what followed.
fn record(daemon: &Handles, entry: &CallDecision) -> Result<(), Refusal> {
    entry
        .append(daemon.store.folder())
        .inspect_err(|error| tracing::error!(%error, "cannot record a decision"))
        .map_err(internal)?;
    daemon.pipeline.send(Request::ReadJournal);
    Ok(())
}
