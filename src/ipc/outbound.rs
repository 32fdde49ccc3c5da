//! Requests to the servers that the config file names.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use jiff::Timestamp;
use ureq::http::HeaderMap;
use ureq::tls::{Certificate, PemItem, RootCerts, TlsConfig};
use url::{Host, Url};

/// The certificates of a private authority, in DER.
#[derive(Clone, Debug, PartialEq)]
pub struct Authority(Vec<Vec<u8>>);

impl Authority {
    /// Reads a PEM file.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let pem = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut certificates = Vec::new();
        for item in ureq::tls::parse_pem(&pem) {
            if let PemItem::Certificate(it) = item.with_context(|| format!("{} is no PEM", path.display()))? {
                certificates.push(it.der().to_vec());
            }
        }
        ensure!(!certificates.is_empty(), "{} holds no certificate", path.display());
        Ok(Self(certificates))
    }

    fn of_system() -> Self {
        Self(rustls_native_certs::load_native_certs().certs.iter().map(|it| it.to_vec()).collect())
    }

    /// An image may have no certificates at all. The public authorities are built in for it.
    fn roots(&self) -> RootCerts {
        let certificates: Vec<_> = self.0.iter().map(|der| Certificate::from_der(der).to_owned()).collect();
        if certificates.is_empty() { RootCerts::WebPki } else { RootCerts::new_with_certs(&certificates) }
    }
}

/// A client for the server at `url`. It trusts `authority`, or else those that the system does.
pub fn agent(url: &str, authority: Option<&Authority>) -> ureq::Agent {
    let url = Url::parse(url).ok();
    let mut config = ureq::Agent::config_builder()
        .http_status_as_error(false)
        // A redirect would take findings and keys to a host that nobody configured.
        .max_redirects(0)
        .user_agent(concat!("longwatch/", env!("CARGO_PKG_VERSION")));
    // Whoever runs a server on this machine expects nothing to leave it.
    if url.as_ref().is_some_and(is_loopback) {
        config = config.proxy(None);
    }
    if url.is_some_and(|url| url.scheme() == "https") {
        let roots = authority.map_or_else(|| Authority::of_system().roots(), Authority::roots);
        config = config.tls_config(TlsConfig::builder().root_certs(roots).build());
    }
    config.build().new_agent()
}

/// The pause that a server asks for, in seconds or by a date.
pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = headers.get("retry-after")?.to_str().ok()?;
    if let Ok(seconds) = header.trim().parse() {
        return Duration::try_from_secs_f64(seconds).ok();
    }
    let until = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(header).ok()?;
    Some(until.duration_since(Timestamp::now()).try_into().unwrap_or_default())
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.to_canonical().is_loopback(),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_is_seconds_or_a_date() {
        let pause = |text: &str| {
            retry_after(&HeaderMap::from_iter([(ureq::http::header::RETRY_AFTER, text.parse().unwrap())]))
        };
        assert_eq!(pause("120"), Some(Duration::from_mins(2)));
        assert_eq!(pause("Sun, 06 Nov 1994 08:49:37 GMT"), Some(Duration::ZERO));
        assert!(pause("Fri, 31 Dec 2100 23:59:59 GMT").unwrap() > Duration::from_hours(24));
        assert_eq!(["-1", "NaN", "soon"].map(pause), [None; 3]);
    }
}
