//! The routes by which commands reach a running daemon. They are served on the socket only, and are
//! between two copies of one binary: no public API.

use std::collections::BTreeMap;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::drill;
use super::pipeline::{Handles, Request};
use super::sinks::Queue;
use super::values::Url;
use crate::gate::Memory;
use crate::ingest::tail::Checkpoint;
use crate::ipc::{Refusal, blocking, internal};
use crate::store::{self, ForeignRows, RowCounts};

pub const TEST_ALERT: &str = "/internal/test-alert";
pub const SINKS: &str = "/internal/sinks";
pub const BACKUP: &str = "/internal/backup";
pub const VERIFY: &str = "/internal/verify";

/// The test finding that was raised.
#[derive(Serialize, Deserialize)]
pub struct Drill {
    pub id: String,
    pub link: Option<String>,
}

impl ForeignRows for Checkpoint {
    type Checkpoint = Self;
    type Memory = Memory;
}

pub(super) fn routes(handles: Handles, public_url: Option<Url>) -> Router {
    Router::new()
        .route(TEST_ALERT, post(|daemon| test_alert(daemon, public_url)))
        .route(SINKS, get(sinks))
        .route(BACKUP, post(back_up))
        .route(VERIFY, get(verify))
        .with_state(handles)
}

async fn test_alert(State(daemon): State<Handles>, public_url: Option<Url>) -> Result<Json<Drill>, Refusal> {
    let finding = Box::new(drill::finding());
    let drill = Drill { id: finding.id.clone(), link: public_url.map(|url| url.link(&finding.id)) };
    daemon.pipeline.ask(|reply| Request::Raise(finding, reply)).await?;
    Ok(Json(drill))
}

async fn sinks(State(daemon): State<Handles>) -> Result<Json<BTreeMap<String, Queue>>, Refusal> {
    Ok(Json(daemon.pipeline.ask(Request::Queues).await?))
}

/// Answers with the name of a file in the state folder, the one place that a confined daemon can
/// write to. The caller takes it away.
async fn back_up(State(daemon): State<Handles>) -> Result<Json<String>, Refusal> {
    let name = format!("{}{:016x}", store::BACKUP_PREFIX, fastrand::u64(..));
    let path = daemon.store.folder().join(&name);
    let backup = daemon.pipeline.ask(Request::BeginBackup).await?;
    blocking(move || backup?.write(&path)).await?.map(|()| Json(name)).map_err(internal)
}

async fn verify(State(daemon): State<Handles>) -> Result<Json<RowCounts>, Refusal> {
    blocking(move || daemon.store.verify::<Checkpoint>()).await?.map(Json).map_err(internal)
}
