//! Who may ask what over the network, and how often. The socket is guarded by its permissions.
//!
//! On loopback, `Host` must be a loopback address, `localhost`, or the host of `public_url`. On any address,
//! an `Origin` must be the daemon's own or that of `public_url`. A token is asked for on loopback too.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::header::{self, AsHeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tokio::sync::Semaphore;

use super::settings::Settings;
use crate::ipc::{Caller, Secret};
use crate::metrics::{Counter, Metrics};

/// The largest body, in bytes, of a route that sets no limit of its own.
pub const BODY_LIMIT: usize = 1 << 20;

/// A request that takes longer gives up its place.
const DEADLINE: Duration = Duration::from_secs(60);

/// The `reason` is `host`, `origin`, `token`, `rate` or `deadline`.
pub const REFUSED: Counter = Counter::new(
    "longwatch_requests_refused_total",
    "Requests under /v1/ that were turned away, so that an agent's steps or checks may have gone unjudged.",
    &["reason"],
)
.with_series(&[&["host"], &["origin"], &["token"], &["rate"], &["deadline"]]);

/// The checks of one listener.
pub struct Access {
    settings: Arc<Settings>,
    metrics: Arc<Metrics>,
    on_loopback: bool,
    // Apart, so that neither strangers on `/healthz` nor a busy agent can cost a scrape.
    health: Budget,
    scrapes: Budget,
    rest: Budget,
}

struct Budget {
    per_second: u32,
    /// When the current second began, and how many requests it has had.
    spent: Mutex<(Instant, u32)>,
    at_once: Semaphore,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Denial {
    Host,
    Origin,
    Token,
    Rate,
    Deadline,
}

/// The middleware that puts every network request through `access`.
pub async fn guard(State(access): State<Arc<Access>>, request: Request, next: Next) -> Response {
    // A browser's first request for a page is always refused, to have it ask for the token.
    let is_api = request.uri().path().starts_with("/v1/");
    let served = access.serve(request, next).await;
    if let Some(denial) = served.as_ref().err().filter(|_| is_api) {
        access.metrics.add(&REFUSED.series(&[denial.into()]), 1);
    }
    served.into_response()
}

impl Access {
    pub fn new(settings: Arc<Settings>, metrics: Arc<Metrics>, address: SocketAddr) -> Self {
        let (health, scrapes, rest) = (Budget::new(100, 16), Budget::new(100, 16), Budget::new(5000, 128));
        Self { settings, metrics, on_loopback: address.ip().is_loopback(), health, scrapes, rest }
    }

    async fn serve(&self, mut request: Request, next: Next) -> Result<Response, Denial> {
        self.check_site(request.headers())?;
        let (budget, token) = match request.uri().path() {
            "/healthz" => (&self.health, None),
            "/metrics" => (&self.scrapes, self.settings.token.as_ref()),
            _ => (&self.rest, self.settings.token.as_ref()),
        };
        let (user, offered) = credentials(request.headers()).unwrap_or_default();
        if token.is_some_and(|token| !matches(token, &offered)) {
            return Err(Denial::Token);
        }
        let _place = budget.at_once.try_acquire().map_err(|_| Denial::Rate)?;
        budget.spend(Instant::now())?;
        request.extensions_mut().insert(Caller::Network { user });
        tokio::time::timeout(DEADLINE, next.run(request)).await.map_err(|_| Denial::Deadline)
    }

    /// Keeps out what a foreign page makes a browser send: by a name that was rebound to loopback, or
    /// with a token that the browser remembers.
    fn check_site(&self, headers: &HeaderMap) -> Result<(), Denial> {
        let is_public = |it: &str| {
            self.settings.public_url.as_ref().is_some_and(|url| url.host().eq_ignore_ascii_case(it))
        };
        let host = text(headers, header::HOST);
        if self.on_loopback && host.is_some_and(|host| !is_loopback(host) && !is_public(host)) {
            return Err(Denial::Host);
        }
        let is_ours = match text(headers, header::ORIGIN) {
            None => true,
            // A form sends this under `Referrer-Policy: no-referrer`, and so does any sandboxed frame.
            Some("null") => text(headers, "sec-fetch-site") == Some("same-origin"),
            Some(origin) => {
                origin.split_once("://").is_some_and(|(_, site)| Some(site) == host || is_public(site))
            }
        };
        if is_ours { Ok(()) } else { Err(Denial::Origin) }
    }
}

impl Budget {
    fn new(per_second: u32, at_once: usize) -> Self {
        Self { per_second, spent: Mutex::new((Instant::now(), 0)), at_once: Semaphore::new(at_once) }
    }

    fn spend(&self, now: Instant) -> Result<(), Denial> {
        let mut spent = self.spent.lock();
        if now >= spent.0 + Duration::from_secs(1) {
            *spent = (now, 0);
        }
        spent.1 += 1;
        if spent.1 <= self.per_second { Ok(()) } else { Err(Denial::Rate) }
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        let (status, text) = match self {
            Self::Host => (StatusCode::FORBIDDEN, "this host name is not loopback or that of `public_url`\n"),
            Self::Origin => (StatusCode::FORBIDDEN, "requests from other sites are refused\n"),
            Self::Token => (StatusCode::UNAUTHORIZED, "give the token, as a bearer token or a password\n"),
            Self::Rate => (StatusCode::TOO_MANY_REQUESTS, "too many requests\n"),
            Self::Deadline => (StatusCode::SERVICE_UNAVAILABLE, "the request took too long\n"),
        };
        let remedy = match self {
            Self::Token => Some([(header::WWW_AUTHENTICATE, r#"Basic realm="longwatch""#)]),
            Self::Rate => Some([(header::RETRY_AFTER, "1")]),
            _ => None,
        };
        (status, remedy, text).into_response()
    }
}

/// A header that is no text counts as empty, which no check accepts.
fn text(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn is_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}

/// The user's name, if any, and the token.
fn credentials(headers: &HeaderMap) -> Option<(Option<String>, String)> {
    let (scheme, value) = text(headers, header::AUTHORIZATION)?.split_once(' ')?;
    match scheme.to_ascii_lowercase().as_str() {
        "bearer" => Some((None, value.trim().into())),
        "basic" => {
            let pair = String::from_utf8(BASE64_STANDARD.decode(value.trim()).ok()?).ok()?;
            let (user, token) = pair.split_once(':')?;
            Some(((!user.is_empty()).then(|| user.into()), token.into()))
        }
        _ => None,
    }
}

/// Hashes first, so that the time taken does not even tell the token's length.
fn matches(Secret(token): &Secret, offered: &str) -> bool {
    Sha256::digest(token)[..].ct_eq(&Sha256::digest(offered)[..]).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_is_renewed_each_second() {
        let (budget, start) = (Budget::new(2, 1), Instant::now());
        let admitted =
            [0, 1, 2, 1000, 1001, 1002].map(|ms| budget.spend(start + Duration::from_millis(ms)).is_ok());
        assert_eq!(admitted, [true, true, false, true, true, false]);
    }
}
