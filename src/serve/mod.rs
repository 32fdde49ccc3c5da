//! The daemon, in three parts that share only a channel and the metrics.
//!
//! The tailer's thread turns bytes into batches. The [`pipeline`]'s thread judges them, and is the
//! only one to touch the store. The main thread serves HTTP, and waits for a signal.

mod api;
pub mod client;
mod metrics;
mod pipeline;
mod socket;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Context, anyhow};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::mpsc;

use crate::engine::Engine;
use crate::ingest::tail::{self, Tailer, Update};
use crate::store::Store;
use metrics::Metrics;
use pipeline::{Pipeline, Request};
use socket::Socket;

/// How many requests may wait for the pipeline before their senders do.
const QUEUE: usize = 16;

/// Follows the logs until SIGTERM or SIGINT, or until the store fails.
pub fn run(store: Store, engine: Engine, options: tail::Options, listen: SocketAddr) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _context = runtime.enter();
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let listener = TcpListener::bind(listen)
        .with_context(|| format!("cannot listen on {listen} (choose another address with --listen)"))?;
    let socket = Socket::bind(&options.state)?;

    let metrics = Arc::new(Metrics::new(engine.rules())?);
    let mut pipeline = Pipeline::new(store, engine, Arc::clone(&metrics))?;
    let tailer = pipeline.resume(options, Instant::now())?;

    let (requests, inbox) = std::sync::mpsc::sync_channel(QUEUE);
    let address = listener.local_addr()?;
    api::spawn(listener, &socket, api::Shared { metrics, requests: requests.clone() })?;
    tracing::info!(%address, "listening");

    let (alive, mut ended) = mpsc::unbounded_channel();
    let stop = Arc::new(AtomicBool::new(false));
    let judging = spawn("pipeline", &alive, move || pipeline.serve(&inbox))?;
    let tailing = spawn("tailer", &alive, follow(tailer, Arc::clone(&stop), requests.clone()))?;
    runtime.block_on(async {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            _ = ended.recv() => {}
        }
    });

    // The tailer goes first, so that the last commit holds all that it has read.
    stop.store(true, Ordering::Relaxed);
    tailing.thread().unpark();
    let tailed = join(tailing);
    requests.send(Request::Stop).ok();
    join(judging)??;
    tailed.inspect(|()| tracing::info!("stopped"))
}

fn follow(tailer: Tailer, stop: Arc<AtomicBool>, requests: pipeline::Sender) -> impl FnOnce() {
    move || {
        tailer.run(&stop, &mut |update| {
            let request = match update {
                Update::Read(batch) => Request::Judge(batch),
                Update::Status(status) => Request::Report(status),
            };
            // If the pipeline has ended, the main thread knows why and is about to stop this one.
            requests.send(request).ok();
        });
    }
}

/// Starts a thread that says on `alive` when it ends, however it does.
fn spawn<T: Send + 'static>(
    name: &str,
    alive: &mpsc::UnboundedSender<()>,
    work: impl FnOnce() -> T + Send + 'static,
) -> std::io::Result<JoinHandle<T>> {
    struct Farewell(mpsc::UnboundedSender<()>);
    impl Drop for Farewell {
        fn drop(&mut self) {
            self.0.send(()).ok();
        }
    }
    let farewell = Farewell(alive.clone());
    thread::Builder::new().name(name.into()).stack_size(8 << 20).spawn(move || {
        let _farewell = farewell;
        work()
    })
}

fn join<T>(thread: JoinHandle<T>) -> anyhow::Result<T> {
    let name = thread.thread().name().unwrap_or_default().to_owned();
    thread.join().map_err(|_| anyhow!("the {name} panicked; a restart reads on from the last commit"))
}
