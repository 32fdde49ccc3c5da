//! The daemon, in three parts that share only a channel and the metrics.
//!
//! The tailer's thread turns bytes into batches. The [`pipeline`]'s thread judges them, and is the
//! only one to touch the store. The main thread serves HTTP, drains the outbox, reloads
//! rules, and waits for a signal.

mod access;
mod api;
pub mod client;
pub mod control;
pub mod metrics;
pub mod otlp;
pub mod pipeline;
pub mod profile;
mod reload;
mod settings;
mod shared;
pub mod sinks;
mod socket;
pub mod upkeep;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Context, anyhow};
use sd_notify::NotifyState;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::mpsc;

pub use reload::RuleSource;
pub use settings::{Role, Secret, Settings, Size, Url};
pub use shared::{Caller, Refusal, Shared, internal};

use crate::engine::Engine;
#[cfg(feature = "fleet")]
use crate::fleet;
use crate::ingest::tail::{self, Errands, Remote, Tailer, Update};
use crate::store::Store;
use metrics::Metrics;
use pipeline::{Pipeline, Request};
use socket::Socket;

/// How many requests may wait for the pipeline before their senders do.
const QUEUE: usize = 16;

/// Room for the deepest record that is read.
pub const STACK: usize = 8 << 20;

/// How to run a daemon. Start from [`Options::new`].
pub struct Options {
    pub logs: tail::Options,
    pub listen: SocketAddr,
    pub settings: Settings,
    /// Without it, the rules are never reloaded.
    pub rules: Option<Box<dyn RuleSource>>,
    /// The part to take in a fleet, and how to reach it.
    #[cfg(feature = "fleet")]
    pub fleet: Option<(Role, fleet::Settings)>,
    /// Is told the address, once requests are served.
    pub on_listening: Box<dyn FnOnce(SocketAddr)>,
}

impl Options {
    /// A daemon with default settings, which sends nothing anywhere.
    pub fn new(logs: tail::Options, listen: SocketAddr) -> Self {
        Self {
            logs,
            listen,
            settings: Settings::default(),
            rules: None,
            #[cfg(feature = "fleet")]
            fleet: None,
            on_listening: Box::new(drop),
        }
    }
}

/// Follows the logs until SIGTERM or SIGINT, or until the store fails.
pub fn run(store: Store, engine: Engine, options: Options) -> anyhow::Result<()> {
    let Options { logs, listen, mut settings, rules, on_listening, .. } = options;
    settings.check(listen)?;
    let runtime =
        tokio::runtime::Builder::new_current_thread().thread_stack_size(STACK).enable_all().build()?;
    let context = runtime.enter();
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let listener = TcpListener::bind(listen)
        .with_context(|| format!("cannot listen on {listen} (choose another address with --listen)"))?;
    let state = Arc::new(logs.state.clone());
    let socket = Socket::bind(&state)?;

    let metrics = Arc::new(Metrics::new(engine.rules())?);
    let mut pipeline = Pipeline::new(store, engine, Arc::clone(&metrics), &settings)?;
    let tailer = pipeline.resume(logs, Instant::now())?;

    let (requests, inbox) = std::sync::mpsc::sync_channel(QUEUE);
    let address = listener.local_addr()?;
    settings.public_url = settings.public_url.or_else(|| Url::local(address));
    let (remote, errands) = Remote::new();
    let settings = Arc::new(settings);
    let shared = Shared { metrics, settings, state, requests: requests.clone(), tailer: remote.clone() };
    otlp::start(&shared);
    sinks::start(&shared, &pipeline.alerts.subscribe());
    upkeep::start(&shared);
    rules.map(|source| reload::start(&shared, source)).transpose()?;
    #[cfg(feature = "fleet")]
    if let Some((role, settings)) = options.fleet {
        fleet::start(&shared, role, settings);
    }
    api::spawn(listener, &socket, shared)?;
    tracing::info!(%address, "listening");
    on_listening(address);
    upkeep::notify(NotifyState::Ready);

    let (alive, mut ended) = mpsc::unbounded_channel();
    let judging = spawn("pipeline", &alive, move || pipeline.serve(&inbox))?;
    let tailing = spawn("tailer", &alive, follow(tailer, errands, requests.clone()))?;
    runtime.block_on(async {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            _ = ended.recv() => {}
        }
    });

    upkeep::notify(NotifyState::Stopping);
    // The tailer goes first, so that the last commit holds all that it has read.
    remote.stop();
    let tailed = join(tailing);
    requests.send(Request::Stop).ok();
    let judged = join(judging);
    // A sink that hangs is not waited for: its alert is still in the outbox.
    drop(context);
    runtime.shutdown_background();
    judged??;
    tailed.inspect(|()| tracing::info!("stopped"))
}

fn follow(tailer: Tailer, errands: Errands, requests: pipeline::Sender) -> impl FnOnce() {
    move || {
        tailer.run(&errands, &mut |update| {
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
    thread::Builder::new().name(name.into()).stack_size(STACK).spawn(move || {
        let _farewell = farewell;
        work()
    })
}

fn join<T>(thread: JoinHandle<T>) -> anyhow::Result<T> {
    let name = thread.thread().name().unwrap_or_default().to_owned();
    thread.join().map_err(|_| anyhow!("the {name} panicked; a restart reads on from the last commit"))
}
