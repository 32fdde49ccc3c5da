//! Typed requests to the thread that owns the store, and their replies.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;

use tokio::sync::oneshot;

/// Takes requests of the type `R`. Each feature has its own type, and knows of no other.
pub struct Mailbox<R>(Arc<dyn Fn(R) + Send + Sync>);

/// Where the answer to one request goes.
pub struct Reply<T>(oneshot::Sender<T>);

/// A request was dropped without an answer.
#[derive(Debug, thiserror::Error)]
#[error("the daemon is stopping")]
pub struct Stopped;

impl<R: Send + 'static> Mailbox<R> {
    pub fn new(queue: SyncSender<R>) -> Self {
        Self(Arc::new(move |request| drop(queue.send(request))))
    }

    /// The same mailbox, for the requests that `wrap` makes into these.
    pub fn map<S: 'static>(&self, wrap: fn(S) -> R) -> Mailbox<S> {
        let outer = self.clone();
        Mailbox(Arc::new(move |request| outer.send(wrap(request))))
    }

    /// Blocks while the queue is full. If nobody serves it any more, `request` is dropped.
    pub fn send(&self, request: R) {
        (self.0)(request);
    }

    /// The request is served even if this future is dropped.
    pub async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> R) -> Result<T, Stopped> {
        let (reply, answer) = oneshot::channel();
        let (mailbox, request) = (self.clone(), request(Reply(reply)));
        tokio::task::spawn_blocking(move || mailbox.send(request));
        answer.await.map_err(|_| Stopped)
    }

    pub fn ask_blocking<T>(&self, request: impl FnOnce(Reply<T>) -> R) -> Result<T, Stopped> {
        let (reply, answer) = oneshot::channel();
        self.send(request(Reply(reply)));
        answer.blocking_recv().map_err(|_| Stopped)
    }
}

impl<R> Clone for Mailbox<R> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Reply<T> {
    /// Whoever asked may have hung up, which is no error.
    pub fn send(self, answer: T) {
        self.0.send(answer).ok();
    }
}
