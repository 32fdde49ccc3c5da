//! The connection to NATS: where it is, what to show it, and how to wait for it.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context as _, anyhow, ensure};
use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, ServerAddr, jetstream};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;

use crate::ingest::tail::Trials;
use crate::ipc::Secret;

/// The pause after a failure. As much again is added by chance, so that hosts do not come back at once.
const PAUSE: Duration = Duration::from_millis(500);

const REMIND_EVERY: Duration = Duration::from_secs(10 * 60);

/// How to reach the fleet, with every secret read.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub address: Address,
    /// What a `.creds` file holds, or an NKey's seed.
    pub credentials: Option<Secret>,
    pub ca: Option<PathBuf>,
    /// A certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
    /// For the streams, when they are created.
    pub replicas: usize,
    pub max_age: Duration,
}

/// The URLs of one or more servers, with commas between. Its `Debug` leaves out users and passwords.
#[derive(Clone, PartialEq)]
pub struct Address(Vec<ServerAddr>);

/// A connection that mends itself. A request made while it is broken times out.
#[derive(Clone)]
pub struct Server {
    pub jetstream: jetstream::Context,
    pub settings: Arc<Settings>,
    /// For long messages. A shipper reads none.
    pub trials: Option<Trials>,
    client: Client,
}

/// Paces the attempts at one thing, and logs a failure unless the same has just been.
pub(super) struct Retry {
    what: String,
    last: Option<(String, Instant)>,
}

impl Settings {
    /// Refuses what could never connect.
    pub fn check(&self) -> anyhow::Result<()> {
        for file in
            self.ca.iter().chain(self.identity.iter().flat_map(|(certificate, key)| [certificate, key]))
        {
            std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        }
        self.options().map(drop)
    }

    fn options(&self) -> anyhow::Result<ConnectOptions> {
        let mut options = match &self.credentials {
            None => ConnectOptions::new(),
            Some(Secret(seed)) if seed.starts_with("SU") => ConnectOptions::with_nkey(seed.clone()),
            // A secret is trimmed as it is read, and the client needs the last line's end.
            Some(Secret(text)) => ConnectOptions::with_credentials(&format!("{text}\n"))
                .map_err(|_| anyhow!("`credentials` holds neither a .creds file nor a user's NKey seed"))?,
        };
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        options = match self.address.0.iter().find_map(|url| Some((url.username()?, url.password()))) {
            Some((user, Some(password))) => options.user_and_password(decode(user), decode(password)),
            Some((token, None)) => options.token(decode(token)),
            None => options,
        };
        if let Some(ca) = &self.ca {
            options = options.add_root_certificates(ca.clone()).require_tls(true);
        }
        if let Some((certificate, key)) = &self.identity {
            options = options.add_client_certificate(certificate.clone(), key.clone()).require_tls(true);
        }
        Ok(options.name("longwatch").reconnect_delay_callback(|_| pause()))
    }
}

impl Server {
    /// Waits until a server has accepted `settings`. Answers come to subjects under `inbox`.
    pub async fn connect(settings: Settings, inbox: Option<String>) -> Self {
        let what = format!("connect to NATS at {:?}", settings.address);
        let client = persevere(what, || connect(&settings, inbox.as_deref())).await;
        Self { jetstream: jetstream::new(client.clone()), settings: settings.into(), trials: None, client }
    }

    pub async fn stream_state(&self, stream: &str) -> anyhow::Result<jetstream::stream::State> {
        Ok(self.jetstream.get_stream(stream).await?.cached_info().state.clone())
    }

    pub fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    pub fn has_jetstream(&self) -> bool {
        self.client.server_info().jetstream
    }

    /// The most bytes that a message may have, with its headers.
    pub fn max_payload(&self) -> usize {
        self.client.max_payload()
    }
}

impl Retry {
    /// `what` follows the word "cannot".
    pub fn new(what: impl Into<String>) -> Self {
        Self { what: what.into(), last: None }
    }

    pub async fn after(&mut self, error: anyhow::Error) {
        // The client's errors already quote their causes.
        let error = error.to_string();
        if self.last.as_ref().is_none_or(|(last, time)| *last != error || time.elapsed() > REMIND_EVERY) {
            tracing::warn!(?error, "cannot {}; trying again", self.what);
            self.last = Some((error, Instant::now()));
        }
        tokio::time::sleep(pause()).await;
    }
}

/// Repeats `attempt` until it succeeds. `what` is as for [`Retry::new`].
pub(super) async fn persevere<T, F>(what: impl Into<String>, attempt: impl Fn() -> F) -> T
where
    F: Future<Output = anyhow::Result<T>>,
{
    let mut retry = Retry::new(what);
    loop {
        match attempt().await {
            Ok(done) => return done,
            Err(error) => retry.after(error).await,
        }
    }
}

impl FromStr for Address {
    type Err = anyhow::Error;

    /// The error does not quote the text, which may hold a password.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let parse = |url: &str| {
            let url = url
                .trim()
                .parse::<ServerAddr>()
                .ok()
                .filter(|it| !it.is_websocket() && !it.host().is_empty());
            url.context("expected nats://HOST:PORT or tls://HOST:PORT")
        };
        let urls: Vec<_> = text.split(',').map(parse).collect::<Result<_, _>>()?;
        ensure!(urls.iter().all(|url| url.scheme() == urls[0].scheme()), "either all are tls:// or none is");
        Ok(Self(urls))
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|url| format!("{}:{}", url.host(), url.port())).collect();
        f.write_str(&names.join(","))
    }
}

async fn connect(settings: &Settings, inbox: Option<&str>) -> anyhow::Result<Client> {
    let last = Mutex::new(String::new());
    let options = settings.options()?.event_callback(move |event| {
        log(&event, &mut last.lock());
        std::future::ready(())
    });
    let options = options.custom_inbox_prefix(inbox.unwrap_or("_INBOX"));
    let urls: Vec<_> = settings.address.0.iter().map(anonymous).collect::<Result<_, _>>()?;
    Ok(options.connect(urls).await?)
}

/// The client makes no use of a password in a URL, but does log it.
fn anonymous(address: &ServerAddr) -> std::io::Result<ServerAddr> {
    let mut url = address.clone().into_inner();
    url.set_password(None).and_then(|()| url.set_username("")).ok();
    ServerAddr::from_url(url)
}

/// An outage repeats one event for as long as it lasts.
fn log(event: &Event, last: &mut String) {
    let said = event.to_string();
    match event {
        _ if said == *last => {}
        Event::Connected => tracing::info!("connected to NATS"),
        _ => tracing::warn!(event = ?said, "trouble with NATS"),
    }
    *last = said;
}

fn pause() -> Duration {
    PAUSE.mul_f64(1.0 + fastrand::f64())
}
