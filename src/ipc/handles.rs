//! What a feature's routes and tasks can reach of the daemon.

use std::sync::Arc;

use tokio::sync::{oneshot, watch};

use super::mailbox::{Mailbox, Stopped};
use crate::engine::Engine;
use crate::ingest::tail::{Batch, Remote, Tailer};
use crate::metrics::Metrics;
use crate::store::Reader;

/// `R` is what the feature may ask of the pipeline.
pub struct Handles<R> {
    pub pipeline: Mailbox<R>,
    pub tailer: Remote,
    pub store: Reader,
    pub metrics: Arc<Metrics>,
    pub engines: watch::Receiver<Arc<Engine>>,
}

impl<R: Send + 'static> Handles<R> {
    /// The same, for the feature whose requests `wrap` makes into these.
    pub fn map<S: 'static>(&self, wrap: fn(S) -> R) -> Handles<S> {
        let Self { pipeline, tailer, store, metrics, engines } = self.clone();
        Handles { pipeline: pipeline.map(wrap), tailer, store, metrics, engines }
    }

    /// The engine with the rules that are now in force.
    pub fn engine(&self) -> Arc<Engine> {
        Arc::clone(&self.engines.borrow())
    }

    /// The batches that `errand` gives are judged before any request that is sent after its answer.
    pub async fn ask_tailer<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Tailer, &mut dyn FnMut(Batch)) -> T + Send + 'static,
    ) -> Result<T, Stopped> {
        let (reply, answer) = oneshot::channel();
        self.tailer.send(move |tailer, sink| drop(reply.send(errand(tailer, sink))));
        answer.await.map_err(|_| Stopped)
    }
}

impl<R> Clone for Handles<R> {
    fn clone(&self) -> Self {
        let (pipeline, tailer, store) = (self.pipeline.clone(), self.tailer.clone(), self.store.clone());
        Self { pipeline, tailer, store, metrics: self.metrics.clone(), engines: self.engines.clone() }
    }
}
