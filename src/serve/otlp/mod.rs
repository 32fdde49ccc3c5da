//! The OTLP/HTTP receiver.
//!
//! A request is decoded here, written to the [`spool`], and only then acknowledged. Its spans are
//! [`held`] until the reordering window has passed, and then judged.

mod held;
mod reply;
mod spool;

use std::io::Read;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, State};
use axum::http::{self, HeaderMap, StatusCode, header};
use axum::response::Response;
use axum::routing::post;
use itertools::Itertools;
use serde::{Deserialize, Deserializer};
use tokio::sync::{Notify, Semaphore};
use tokio::time::timeout;

pub use self::held::{Held, Request};
use self::reply::Refused;
pub use self::spool::Spool;
use super::metrics::{Counter, Gauge};
use super::pipeline::otlp::Admission;
use super::{Shared, Size};
use crate::formats::Skipped;
use crate::formats::spans::{Encoding, Span};

pub const SPANS: Counter =
    Counter::new("longwatch_otlp_spans_total", "Spans about agents that were received and stored.", &[]);
const REFUSED: Counter = Counter::new(
    "longwatch_otlp_requests_refused_total",
    "Export requests that were not taken. Only a busy one is sent again.",
    &["reason"],
)
.with_series(Refused::LABELS);
pub const HELD: Gauge =
    Gauge::new("longwatch_otlp_held_bytes", "Stored export requests that are yet to be judged.", &[]);

pub const COUNTERS: &[Counter] = &[SPANS, REFUSED];
pub const GAUGES: &[Gauge] = &[HELD];

/// The most bytes in a request, before and after unpacking.
const MAX_REQUEST: usize = 32 << 20;
const MAX_REORDER: Duration = Duration::from_secs(3600);
/// How long a request may wait for its turn. Exporters give up after ten seconds.
const PATIENCE: Duration = Duration::from_secs(5);
const SLOWEST_UPLOAD: Duration = Duration::from_secs(30);
/// How often held spans are looked at.
const TICK: Duration = Duration::from_millis(100);

/// Bounds the memory of the requests that are being read.
static TURNS: Semaphore = Semaphore::const_new(8);
/// Tells the timer that spans are held.
static ARRIVALS: Notify = Notify::const_new();

/// The `otlp` section of the config file.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// How long a span waits for others that happened before it.
    #[serde(deserialize_with = "window")]
    pub reorder: Duration,
    /// How much may wait before exporters are pushed back.
    pub max_held: Size,
}

/// A request that has been understood.
pub struct Export {
    /// Unpacked.
    pub body: Bytes,
    pub encoding: Encoding,
    pub spans: Vec<Span>,
    pub skipped: Vec<Skipped>,
}

/// Served on the network and on the socket.
pub fn routes() -> Router<Shared> {
    Router::new().route("/v1/traces", post(export)).layer(DefaultBodyLimit::max(MAX_REQUEST))
}

/// Starts the timer that has held spans judged, beginning with any that an earlier run left.
pub fn start(shared: &Shared) {
    let shared = shared.clone();
    tokio::spawn(async move {
        while let Ok(more) = shared.before_commit(|pipeline| pipeline.release_spans(Instant::now())).await {
            if !more {
                ARRIVALS.notified().await;
            }
            tokio::time::sleep(TICK).await;
        }
    });
}

impl Default for Settings {
    fn default() -> Self {
        // The SDKs send a batch every five seconds, so two processes are at most that far apart.
        Self { reorder: Duration::from_secs(5), max_held: Size(256 << 20) }
    }
}

impl Export {
    pub fn decode(body: Bytes, encoding: Encoding) -> Result<Self, String> {
        let decoded = encoding.decode(body.clone(), &Arc::from("otlp"))?;
        let (mut spans, skipped): (Vec<Span>, _) = decoded.into_iter().partition_result();
        spans.iter_mut().for_each(|span| span.place.path = format!("otlp:{}", span.trace).into());
        Ok(Self { body, encoding, spans, skipped })
    }
}

async fn export(State(shared): State<Shared>, request: http::Request<Body>) -> Response {
    let encoding = encoding(request.headers());
    let refused = match receive(&shared, request, encoding).await {
        Ok(response) => return response,
        Err(refused) => refused,
    };
    tracing::warn!(detail = ?refused.message(), "refused a request with spans");
    let series = REFUSED.series(&[refused.label()]);
    let counted = shared.before_commit(|pipeline| {
        pipeline.count(series, 1);
        Ok(())
    });
    // If the pipeline is stuck, the exporter must still hear of it in time.
    timeout(Duration::from_secs(1), counted).await.ok();
    refused.response(encoding.unwrap_or(Encoding::Json))
}

async fn receive(
    shared: &Shared,
    request: http::Request<Body>,
    encoding: Option<Encoding>,
) -> Result<Response, Refused> {
    let encoding = encoding.ok_or(Refused::Unsupported("send application/x-protobuf or application/json"))?;
    let is_packed = match request.headers().get(header::CONTENT_ENCODING).map(|value| value.as_bytes()) {
        None | Some(b"identity") => false,
        Some(name) if name.eq_ignore_ascii_case(b"gzip") => true,
        Some(_) => return Err(Refused::Unsupported("compress with gzip, or not at all")),
    };
    let _turn = timeout(PATIENCE, TURNS.acquire()).await.map_err(|_| Refused::Busy)?;
    let body = timeout(SLOWEST_UPLOAD, Bytes::from_request(request, &())).await.map_err(|_| Refused::Busy)?;
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refused::TooLarge,
        _ => Refused::Malformed("the body is cut short".into()),
    })?;
    let decode = move || {
        let body = if is_packed { gunzip(&body)? } else { body };
        Export::decode(body, encoding).map_err(Refused::Malformed)
    };
    let export = tokio::task::spawn_blocking(decode).await.map_err(|_| Refused::Busy)??;
    let response = reply::accepted(&export);
    let admit = |pipeline: &mut super::pipeline::Pipeline| {
        let admission = pipeline.admit_spans(export);
        // Here, because a handler is dropped when its client hangs up.
        ARRIVALS.notify_one();
        Ok(admission)
    };
    match shared.with_pipeline(admit).await {
        Ok(Admission::Stored) => Ok(response),
        Ok(Admission::NoRoom) | Err(_) => Err(Refused::Busy),
    }
}

fn encoding(headers: &HeaderMap) -> Option<Encoding> {
    let media = headers.get(header::CONTENT_TYPE)?.to_str().ok()?.split(';').next()?;
    match media.trim().to_ascii_lowercase().as_str() {
        reply::PROTOBUF => Some(Encoding::Protobuf),
        reply::JSON => Some(Encoding::Json),
        _ => None,
    }
}

fn gunzip(packed: &[u8]) -> Result<Bytes, Refused> {
    let mut plain = Vec::new();
    match flate2::read::MultiGzDecoder::new(packed).take(MAX_REQUEST as u64 + 1).read_to_end(&mut plain) {
        Ok(length) if length > MAX_REQUEST => Err(Refused::TooLarge),
        Ok(_) => Ok(plain.into()),
        Err(error) => Err(Refused::Malformed(error.to_string())),
    }
}

fn window<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    let window =
        humantime::parse_duration(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)?;
    if window > MAX_REORDER {
        Err(serde::de::Error::custom("the window can be an hour at most"))
    } else {
        Ok(window)
    }
}
