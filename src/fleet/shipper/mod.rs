//! Follows this machine's logs and publishes what they hold. It judges nothing, and serves nothing.
//!
//! A checkpoint is stored once the server has acknowledged all that lies before it. While the
//! server is away the tailer waits, and the logs themselves are the buffer.

mod manifest;

use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, bail};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout, timeout_at};

use super::layout::Host;
use super::publisher::Publisher;
use super::server::{Retry, Server, Settings};
use super::wire::{Beat, Packer, Parcel};
use crate::driver::STACK;
use crate::ingest::tail::{self, Condition, Remote, Status, Tailer, Update};
use crate::ipc::systemd::{self, NotifyState};
use crate::store::Store;
use crate::trace::Labels;
use manifest::Manifest;

const BEAT_EVERY: Duration = Duration::from_secs(30);
const SILENT_AFTER: u32 = 300;

/// How long records wait for more to share their message.
const LINGER: Duration = Duration::from_millis(50);

/// How long a shipper that is told to stop goes on, so that a pod's last steps outlive it.
const GRACE: Duration = Duration::from_secs(8);

const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);

/// How many batches may wait before the tailer does.
const QUEUE: usize = 16;

struct Shipper {
    manifest: Manifest,
    labels: Labels,
    news: mpsc::Receiver<News>,
    events: Publisher,
    beats: Publisher,
    status: Status,
    process: u64,
    /// The latest beat, and when it was sent.
    beaten: Option<(Beat, Instant)>,
}

/// From the tailer's thread.
enum News {
    Update(Update),
    /// The ids of logs that were deleted long ago.
    Forgotten(Vec<u64>),
}

/// Ships the logs, with `labels` for the sessions that give none, until SIGTERM or SIGINT, or until the store fails.
pub fn run(
    mut store: Store,
    logs: tail::Options,
    host: Host,
    labels: Labels,
    settings: Settings,
) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _context = runtime.enter();
    let stop_signal = systemd::stop_signal()?;
    // With the name, since hosts that are made from one image may share a key.
    let seed = xxhash_rust::xxh3::xxh3_64(&[&store.hash_key()?[..], host.name().as_bytes()].concat());
    let (manifest, tailer) = Manifest::resume(store, logs)?;
    let (status, (sender, news), (remote, errands)) = (tailer.status(), mpsc::channel(QUEUE), Remote::new());
    runtime.spawn(tidy(remote.clone(), sender.downgrade(), settings.max_age));
    let tailing = std::thread::Builder::new().name("tailer".into()).stack_size(STACK);
    let tailing = tailing
        .spawn(move || tailer.run(&errands, &mut |it| drop(sender.blocking_send(News::Update(it)))))?;
    tracing::info!(%host, "shipping");
    systemd::notify(NotifyState::Ready);

    let shipping = async {
        let server = Server::connect(settings, Some(host.inbox())).await;
        let events = Publisher::with_ids(&server, host.events_subject(), seed);
        let beats = Publisher::plain(&server, host.beat_subject());
        let process = fastrand::u64(..);
        Shipper { manifest, labels, news, events, beats, status, process, beaten: None }.ship(tailing).await
    };
    let stopping = async {
        stop_signal.await;
        systemd::notify(NotifyState::Stopping);
        remote.send(drain);
        remote.stop();
        sleep(GRACE).await;
        tracing::warn!("stopping before all is shipped; the next start goes on from here");
    };
    runtime.block_on(async {
        tokio::select! {
            shipped = shipping => shipped,
            () = stopping => Ok(()),
        }
    })
}

impl Shipper {
    async fn ship(mut self, tailing: std::thread::JoinHandle<()>) -> anyhow::Result<()> {
        loop {
            self.beat(Some(SILENT_AFTER)).await?;
            let Ok(first) = timeout(BEAT_EVERY / 6, self.news.recv()).await else { continue };
            let Some(first) = first else { break };
            let (mut packer, deadline) = (Packer::default(), Instant::now() + LINGER);
            self.take(first, &mut packer)?;
            while !packer.is_full()
                && let Ok(Some(more)) = timeout_at(deadline.into(), self.news.recv()).await
            {
                self.take(more, &mut packer)?;
            }
            insist(&mut self.events, &packer.finish()?).await;
            self.manifest.commit()?;
        }
        if tailing.join().is_err() {
            bail!("the tailer panicked; a restart reads on from what was acknowledged");
        }
        self.beat(None).await.inspect(|()| tracing::info!("stopped"))
    }

    fn take(&mut self, news: News, packer: &mut Packer) -> anyhow::Result<()> {
        match news {
            News::Update(Update::Read(batch)) => self.manifest.add(*batch, &self.labels, packer)?,
            News::Update(Update::Status(status)) => self.status = status,
            News::Forgotten(logs) => self.manifest.forget(&logs),
        }
        Ok(())
    }

    /// Beats if it is time to, or there is something new to say. Beats and records take turns, so a
    /// shipper whose records are refused falls silent.
    async fn beat(&mut self, silent_after: Option<u32>) -> anyhow::Result<()> {
        let logs = |condition| self.status.logs.get(&condition).copied().unwrap_or(0) as u64;
        let unreadable = logs(Condition::Unreadable) + self.status.unlisted as u64;
        let beat = Beat {
            silent_after,
            not_understood: logs(Condition::NotUnderstood),
            unreadable,
            process: Some(self.process),
        };
        if self.beaten.as_ref().is_none_or(|(last, time)| *last != beat || time.elapsed() >= BEAT_EVERY) {
            let mut packer = Packer::default();
            packer.add(&beat).context("cannot encode a beat")?;
            insist(&mut self.beats, &packer.finish()?).await;
            self.beaten = Some((beat, Instant::now()));
        }
        Ok(())
    }
}

/// Sends `parcels` until the server has them all.
async fn insist(publisher: &mut Publisher, parcels: &[Parcel]) {
    for parcel in parcels.chunks(1) {
        let mut retry = Retry::new("publish");
        while let Err(error) = publisher.send(parcel).await {
            retry.after(error).await;
        }
    }
}

/// Reads all that has been written by now.
fn drain(tailer: &mut Tailer, sink: &mut dyn FnMut(tail::Batch)) {
    tailer.sweep(Instant::now());
    while tailer.step(Instant::now(), sink) {}
}

/// Has the tailer let go of logs that have been gone for `age`.
async fn tidy(remote: Remote, news: mpsc::WeakSender<News>, age: Duration) {
    loop {
        let news = news.clone();
        remote.send(move |tailer, sink| {
            let logs = tailer.forget_gone(age, SystemTime::now(), sink);
            news.upgrade().map(|news| news.blocking_send(News::Forgotten(logs)));
        });
        sleep(TIDY_EVERY).await;
    }
}
