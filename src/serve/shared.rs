//! What every handler can reach, and how it gets at the pipeline and the tailer.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::TrySendError;
use std::time::Instant;

use axum::http::StatusCode;
use tokio::sync::oneshot;

use super::Settings;
use super::metrics::Metrics;
use super::pipeline::{self, Pipeline, Request, Sender};
use crate::ingest::tail::{Batch, Overview, Remote, Tailer};

/// The state of the daemon's routers.
#[derive(Clone)]
pub struct Shared {
    pub metrics: Arc<Metrics>,
    pub settings: Arc<Settings>,
    /// The state folder.
    pub state: Arc<PathBuf>,
    pub(super) requests: Sender,
    pub(super) tailer: Remote,
}

/// A response that says why a request was not served.
pub type Refusal = (StatusCode, String);

/// Who a request is from. Every request carries one as an `Extension`.
#[derive(Clone, Debug, PartialEq)]
pub enum Caller {
    /// The user who owns the state folder.
    Socket,
    /// `user` is the name given with HTTP Basic, which nothing vouches for.
    Network { user: Option<String> },
}

impl Shared {
    /// Runs `work` on the pipeline's thread, and commits before it answers. An error stops the daemon.
    pub async fn with_pipeline<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Pipeline) -> pipeline::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.before_commit(|pipeline| {
            let answer = work(pipeline)?;
            pipeline.commit(Instant::now()).map(|()| answer)
        })
        .await
    }

    /// As [`Self::with_pipeline`], without the wait for the disk. The commit follows within
    /// milliseconds, so a crash can still undo what `work` saw and did.
    pub async fn before_commit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Pipeline) -> pipeline::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let request = Request::Run(Box::new(|pipeline| work(pipeline).map(|it| drop(reply.send(it)))));
        // A request that cannot be sent is dropped with its reply, which the last line notices.
        if let Err(TrySendError::Full(request)) = self.requests.try_send(request) {
            let requests = self.requests.clone();
            tokio::task::spawn_blocking(move || requests.send(request).ok());
        }
        answer.await.map_err(stopping)
    }

    /// Reads the log at the absolute `path` to its end, now. Its records are judged before any work
    /// that is given to the pipeline afterwards. Returns false if it is not followed, or cannot be read.
    pub async fn catch_up(&self, path: PathBuf) -> Result<bool, Refusal> {
        self.with_tailer(move |tailer, sink| tailer.catch_up(&path, Instant::now(), sink)).await
    }

    /// The watched paths, and how each log stands.
    pub async fn overview(&self) -> Result<Overview, Refusal> {
        self.with_tailer(|tailer, _| tailer.overview()).await
    }

    /// Answers once both the tailer and the pipeline have, so that neither can be stuck unnoticed.
    pub(super) async fn ping(&self) -> Result<(), Refusal> {
        self.with_tailer(|_, _| ()).await?;
        self.before_commit(|_| Ok(())).await
    }

    pub(super) async fn with_tailer<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Tailer, &mut dyn FnMut(Batch)) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.tailer.send(move |tailer, sink| drop(reply.send(errand(tailer, sink))));
        answer.await.map_err(stopping)
    }
}

/// The refusal for a fault of the daemon's own.
pub fn internal(error: impl ToString) -> Refusal {
    (StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
}

fn stopping(_: oneshot::error::RecvError) -> Refusal {
    (StatusCode::SERVICE_UNAVAILABLE, "the daemon is stopping\n".into())
}
