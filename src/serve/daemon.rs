//! Starts the parts of the daemon, and stops them in order.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Context, anyhow};
use tokio::sync::oneshot;

use super::pipeline::{self, Handles, Pipeline, Request};
use super::reload::{self, RuleSource};
#[cfg(feature = "fleet")]
use super::settings::Role;
use super::settings::Settings;
use super::values::Url;
use super::{api, connections, otlp, retention, sinks, upkeep};
use crate::driver::STACK;
use crate::engine::Engine;
#[cfg(feature = "fleet")]
use crate::fleet;
use crate::ingest::tail::{self, Remote, Trials};
use crate::ipc::systemd::{self, NotifyState};
use crate::ipc::{Mailbox, Socket};
use crate::metrics::Metrics;
use crate::opinion::{self, Adviser};
use crate::store::{self, Store};
use crate::{gate, ingest, review};

/// How many requests may wait for the pipeline before their senders do.
const QUEUE: usize = 8;

/// How to run a daemon.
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
    pub on_listening: fn(SocketAddr),
}

/// Follows the logs until SIGTERM or SIGINT, or until the store fails.
pub fn run(store: Store, engine: Engine, options: Options) -> anyhow::Result<()> {
    let Options { logs, listen, mut settings, rules, on_listening, .. } = options;
    settings.check(listen)?;
    let runtime =
        tokio::runtime::Builder::new_current_thread().thread_stack_size(STACK).enable_all().build()?;
    let context = runtime.enter();
    let stop_signal = systemd::stop_signal()?;
    let listener = TcpListener::bind(listen)
        .with_context(|| format!("cannot listen on {listen} (choose another address with --listen)"))?;
    let state = logs.state.clone();
    let socket = Socket::bind(&state)?;
    let address = listener.local_addr()?;
    settings.public_url = settings.public_url.or_else(|| Url::local(address));

    let (metrics, reader) = (Arc::new(metrics(&settings)?), store.reader());
    let adviser = settings.second_opinion.clone().map(|settings| {
        let budget = store::open_budget(store.folder()).map_err(|error| store.io_error(error));
        budget.map(|budget| Arc::new(Adviser::new(settings, budget)))
    });
    let adviser = adviser.transpose()?;
    let mut pipeline = Pipeline::new(store, engine.into(), Arc::clone(&metrics), &settings)?;
    let tailer = pipeline.resume(logs, Instant::now())?;
    let ((queue, inbox), (remote, errands)) = (std::sync::mpsc::sync_channel(QUEUE), Remote::new());
    let (requests, engines) = (Mailbox::new(queue), pipeline.engines.subscribe());
    let daemon =
        Handles { pipeline: requests.clone(), tailer: remote.clone(), store: reader, metrics, engines };
    let (deliveries, posted) =
        (daemon.map(|(it, reply)| Request::Delivery(it, reply)), pipeline.committer.alerts.subscribe());
    sinks::start(&deliveries, &settings.sinks, settings.public_url.as_ref(), &posted);
    otlp::start(requests.map(Request::Otlp), pipeline.spans.has_any.subscribe());
    if let Some(adviser) = &adviser {
        let has_any = pipeline.committer.inquiries.has_any.subscribe();
        opinion::start(&requests.map(Request::Opinion), adviser, &has_any);
    }
    tokio::spawn(upkeep::feed_watchdog(daemon.clone()));
    rules.map(|source| reload::start(&daemon, source)).transpose()?;
    #[cfg(feature = "fleet")]
    if let Some((role, fleet)) = options.fleet {
        let member = daemon.map(Request::Fleet);
        match role {
            Role::Worker => fleet::worker::start(member, fleet, pipeline.committer.store.hash_key()?),
            Role::Hub => fleet::hub::start(member, fleet),
        }
    }
    let retaining = upkeep::retain(daemon.clone(), settings.retention);
    api::spawn(listener, &socket, daemon, settings, adviser)?;
    tracing::info!(%address, "listening");
    on_listening(address);
    systemd::notify(NotifyState::Ready);

    let (judging, judging_ended) = spawn("pipeline", move || pipeline::serve(&mut pipeline, &inbox))?;
    // If the pipeline has ended, updates are dropped: this thread knows why, and is about to stop the tailer.
    let updates = requests.map(Request::Tailer);
    let (tailing, tailing_ended) =
        spawn("tailer", move || tailer.run(&errands, &mut |update| updates.send(update)))?;
    let retained = runtime.block_on(async {
        tokio::select! {
            () = stop_signal => Ok(()),
            _ = judging_ended => Ok(()),
            _ = tailing_ended => Ok(()),
            failed = retaining => failed,
        }
    });

    systemd::notify(NotifyState::Stopping);
    // The tailer goes first, so that the last commit holds all that it has read.
    remote.stop();
    let tailed = join(tailing);
    requests.send(Request::Stop);
    let judged = join(judging);
    // A sink that hangs is not waited for: its alert is still in the outbox.
    drop(context);
    runtime.shutdown_background();
    if judged.is_err() || tailed.is_err() {
        Trials::note_panic(&state);
    }
    judged??;
    tailed.and(retained).inspect(|()| tracing::info!("stopped"))
}

/// Every feature's metrics.
pub(super) fn metrics(settings: &Settings) -> prometheus::Result<Metrics> {
    let mut metrics = Metrics::default();
    ingest::metrics::register(&mut metrics)?;
    gate::metrics::register(&mut metrics)?;
    opinion::metrics::register(&mut metrics)?;
    review::metrics::register(&mut metrics)?;
    #[cfg(feature = "fleet")]
    fleet::metrics::register(&mut metrics)?;
    pipeline::register(&mut metrics)?;
    metrics.register(&[connections::DROPPED, super::access::REFUSED], &[])?;
    otlp::register(&mut metrics)?;
    reload::register(&mut metrics)?;
    retention::register(&mut metrics, &settings.retention)?;
    sinks::register(&mut metrics, &settings.sinks).map(|()| metrics)
}

/// Starts a thread. The channel closes when it ends, however it does.
fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> std::io::Result<(JoinHandle<T>, oneshot::Receiver<()>)> {
    let (alive, ended) = oneshot::channel();
    let thread = thread::Builder::new().name(name.into()).stack_size(STACK).spawn(move || {
        let _alive = alive;
        work()
    })?;
    Ok((thread, ended))
}

fn join<T>(thread: JoinHandle<T>) -> anyhow::Result<T> {
    let name = thread.thread().name().unwrap_or_default().to_owned();
    thread.join().map_err(|_| anyhow!("the {name} panicked; a restart reads on from the last commit"))
}
