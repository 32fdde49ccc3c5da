//! The route that takes export requests, and the timer that has their spans judged.

use std::io::Read;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, State};
use axum::http::{self, HeaderMap, StatusCode, header};
use axum::response::Response;
use axum::routing::post;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use super::export::{Export, MAX_REQUEST};
use super::queue::Admission;
use super::reply::{self, Refused};
use crate::formats::spans::Encoding;
use crate::ipc::{Mailbox, Reply};

/// How long a request may wait for its turn. Exporters give up after ten seconds.
const PATIENCE: Duration = Duration::from_secs(5);
const SLOWEST_UPLOAD: Duration = Duration::from_secs(30);
/// How often held spans are looked at.
const TICK: Duration = Duration::from_millis(100);

/// Bounds the memory of the requests that are being read.
static TURNS: Semaphore = Semaphore::const_new(8);

/// What the receiver asks of the pipeline.
pub enum Request {
    Admit(Export, Reply<Admission>),
    /// Counts a refusal under this label.
    Refused(&'static str, Reply<()>),
    /// Judges the spans that are due.
    Release(Reply<()>),
}

/// Served on the network and on the socket.
pub fn routes(pipeline: Mailbox<Request>) -> Router {
    Router::new()
        .route("/v1/traces", post(export))
        .layer(DefaultBodyLimit::max(MAX_REQUEST))
        .with_state(pipeline)
}

/// Starts the timer that has spans judged while any are `held`, as an earlier run may have left some.
pub fn start(pipeline: Mailbox<Request>, mut held: watch::Receiver<bool>) {
    tokio::spawn(async move {
        while pipeline.ask(Request::Release).await.is_ok() && held.wait_for(|&any| any).await.is_ok() {
            tokio::time::sleep(TICK).await;
        }
    });
}

async fn export(State(pipeline): State<Mailbox<Request>>, request: http::Request<Body>) -> Response {
    let encoding = encoding(request.headers());
    let refused = match receive(&pipeline, request, encoding).await {
        Ok(response) => return response,
        Err(refused) => refused,
    };
    tracing::warn!(detail = ?refused.message(), "refused a request with spans");
    let counted = pipeline.ask(|reply| Request::Refused((&refused).into(), reply));
    // If the pipeline is stuck, the exporter must still hear of it in time.
    timeout(Duration::from_secs(1), counted).await.ok();
    refused.response(encoding.unwrap_or(Encoding::Json))
}

async fn receive(
    pipeline: &Mailbox<Request>,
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
    match pipeline.ask(|reply| Request::Admit(export, reply)).await {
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
