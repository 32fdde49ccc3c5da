//! Addresses and sizes, as the config file writes them.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use anyhow::Context;
use axum::http::Uri;
use serde::Deserialize;

/// An absolute HTTP or HTTPS URL. Its `Debug` shows only the host, since the rest may be a credential.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Url(Uri);

/// A number of bytes, written with its unit.
#[derive(Clone, Copy, Debug, Deserialize)]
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

    /// The review page of the finding `id`, if this is where the daemon is reached.
    pub fn link(&self, id: &str) -> String {
        self.join(&format!("findings/{id}"))
    }

    pub fn join(&self, path: &str) -> String {
        format!("{}/{path}", self.0.to_string().trim_end_matches('/'))
    }
}

impl FromStr for Url {
    type Err = anyhow::Error;

    /// The error does not quote the text, which may hold a credential.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        text.parse()
            .ok()
            .filter(is_web)
            .map(Self)
            .context("expected a URL that starts with http:// or https://")
    }
}

impl TryFrom<String> for Url {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        text.parse()
    }
}

impl fmt::Debug for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.host())
    }
}
