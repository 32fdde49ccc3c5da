//! The daemon's tasks that empty the queue. They wait for the model, so that judging never does.

use std::sync::Arc;

use tokio::sync::watch;

use super::adviser::Adviser;
use super::failure::Failure;
use super::settings::AT_ONCE;
use crate::engine::{Dossier, Finding, Opinion};
use crate::ipc::{Mailbox, Reply};

/// What the tasks ask of the pipeline.
pub enum Request {
    /// The next finding to ask about, once that is on record.
    Take(Reply<Option<(Finding, Dossier)>>),
    /// What came of asking about the finding with this id.
    Settle(String, Result<Opinion, Failure>, Reply<()>),
}

pub fn start(pipeline: &Mailbox<Request>, adviser: &Arc<Adviser>, has_any: &watch::Receiver<bool>) {
    for _ in 0..AT_ONCE {
        tokio::spawn(work(pipeline.clone(), Arc::clone(adviser), has_any.clone()));
    }
}

/// Runs until the daemon stops.
async fn work(
    pipeline: Mailbox<Request>,
    adviser: Arc<Adviser>,
    mut has_any: watch::Receiver<bool>,
) -> Option<()> {
    loop {
        has_any.wait_for(|&has_any| has_any).await.ok()?;
        let Some((finding, dossier)) = pipeline.ask(Request::Take).await.ok()? else { continue };
        let (id, adviser) = (finding.id.clone(), Arc::clone(&adviser));
        let answer = tokio::task::spawn_blocking(move || adviser.ask(&finding, &dossier)).await.ok()?;
        pipeline.ask(|reply| Request::Settle(id, answer, reply)).await.ok()?;
    }
}
