//! The daemon's part of the config file, with every secret read and every value checked.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use anyhow::ensure;
use axum::http::Uri;
use serde::Deserialize;

use super::otlp;
use super::pipeline::Retention;
use super::sinks::Sink;
use crate::gate;

/// A shorter token could be guessed.
const SHORTEST_TOKEN: usize = 16;

/// By default nothing is sent anywhere.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Asked of every network request but `/healthz`.
    pub token: Option<Secret>,
    /// Where people reach the daemon. While it runs this is set, by default to where it listens.
    pub public_url: Option<Url>,
    pub sinks: Vec<Sink>,
    pub retention: Retention,
    pub gate: gate::Settings,
    pub otlp: otlp::Settings,
}

/// What a daemon does for the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    /// Judge a share of what the hosts ship
    Worker,
    /// Gather the workers' findings, for review and alerts
    Hub,
}

/// Text that is never printed.
#[derive(Clone, PartialEq)]
pub struct Secret(pub String);

/// An absolute HTTP or HTTPS URL. Its `Debug` shows only the host, since the rest may be a credential.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Url(Uri);

/// A number of bytes, written with its unit.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Size(pub u64);

impl TryFrom<String> for Size {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let units = [("MiB", 1 << 20), ("GiB", 1 << 30), ("MB", 1_000_000), ("GB", 1_000_000_000)];
        let read =
            |(unit, bytes): (_, u64)| text.strip_suffix(unit)?.trim().parse::<u64>().ok()?.checked_mul(bytes);
        let size = units.into_iter().find_map(read).filter(|&size| size > 0);
        size.map(Self).ok_or("expected a size such as 500MB or 2GiB")
    }
}

impl Settings {
    /// Refuses to serve `listen` to people who should not see it.
    pub fn check(&self, listen: SocketAddr) -> anyhow::Result<()> {
        match &self.token {
            Some(Secret(token)) => {
                ensure!(
                    token.len() >= SHORTEST_TOKEN,
                    "the token must have at least {SHORTEST_TOKEN} characters"
                )
            }
            None => ensure!(
                listen.ip().is_loopback(),
                "{listen} can be reached from other machines, so it needs a token: \
                 set LONGWATCH_TOKEN, or `token` in the config file"
            ),
        }
        Ok(())
    }

    /// The review page of a finding.
    pub fn link(&self, id: &str) -> Option<String> {
        self.public_url.as_ref().map(|url| url.join(&format!("findings/{id}")))
    }
}

impl Url {
    /// Where a browser on this machine finds a daemon that listens on `address`.
    pub fn local(address: SocketAddr) -> Option<Self> {
        let url = match address.ip().is_unspecified() {
            true => format!("http://localhost:{}", address.port()),
            false => format!("http://{address}"),
        };
        url.parse().ok()
    }

    pub fn uri(&self) -> &Uri {
        &self.0
    }

    /// The host, and the port if one is written.
    pub fn host(&self) -> &str {
        self.0.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default()
    }

    pub fn join(&self, path: &str) -> String {
        format!("{}/{path}", self.0.to_string().trim_end_matches('/'))
    }
}

impl FromStr for Url {
    type Err = NotAUrl;

    fn from_str(text: &str) -> Result<Self, NotAUrl> {
        let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        text.parse().ok().filter(is_web).map(Self).ok_or(NotAUrl)
    }
}

impl TryFrom<String> for Url {
    type Error = NotAUrl;

    fn try_from(text: String) -> Result<Self, NotAUrl> {
        text.parse()
    }
}

/// Does not quote the text, which may hold a credential.
#[derive(Debug, thiserror::Error)]
#[error("expected a URL that starts with http:// or https://")]
pub struct NotAUrl;

impl fmt::Debug for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.host())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[secret]")
    }
}
