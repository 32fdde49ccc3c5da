//! The routes by which commands reach a running daemon. They are served on the socket only, and are
//! between two copies of one binary: no public API.

use std::collections::BTreeMap;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::pipeline::{Queue, drill};
use super::{Refusal, Shared, internal};
use crate::ingest::tail::Checkpoint;
use crate::review::{Answer, Query};
use crate::store::{self, Census, StoredFinding};

pub const REVIEW: &str = "/internal/review";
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

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route(REVIEW, post(review))
        .route(TEST_ALERT, post(test_alert))
        .route(SINKS, get(sinks))
        .route(BACKUP, post(back_up))
        .route(VERIFY, get(verify))
}

async fn review(State(shared): State<Shared>, Json(query): Json<Query>) -> Result<Json<Answer>, Refusal> {
    query.send(&shared).await.map(Json)
}

async fn test_alert(State(shared): State<Shared>) -> Result<Json<Drill>, Refusal> {
    let finding = drill::finding();
    let drill = Drill { id: finding.id.clone(), link: shared.settings.link(&finding.id) };
    shared.with_pipeline(|pipeline| pipeline.add_finding(StoredFinding::new(finding, false))).await?;
    Ok(Json(drill))
}

async fn sinks(State(shared): State<Shared>) -> Result<Json<BTreeMap<String, Queue>>, Refusal> {
    shared.with_pipeline(|pipeline| Ok(pipeline.alerts.queues.clone())).await.map(Json)
}

/// Answers with the name of a file in the state folder, the one place that a confined daemon can
/// write to. The caller takes it away.
async fn back_up(State(shared): State<Shared>) -> Result<Json<String>, Refusal> {
    let name = format!("{}{:016x}", store::BACKUP_PREFIX, fastrand::u64(..));
    let path = shared.state.join(&name);
    let written = shared.with_pipeline(move |pipeline| {
        pipeline.commit(std::time::Instant::now()).map(|()| pipeline.store.back_up(&path))
    });
    written.await?.map(|()| Json(name)).map_err(|error| internal(format!("{error:#}")))
}

async fn verify(State(shared): State<Shared>) -> Result<Json<Census>, Refusal> {
    shared
        .with_pipeline(|pipeline| Ok(pipeline.store.verify::<Checkpoint>()))
        .await?
        .map(Json)
        .map_err(internal)
}
