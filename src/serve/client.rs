//! Reads a state folder from outside: through its daemon if one runs, and otherwise directly.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;

use super::socket;
use crate::store::{self, Store, StoredFinding};

const TIMEOUT: Duration = Duration::from_secs(30);

/// Every stored finding, in the order of their ids.
pub fn findings(state: &Path) -> anyhow::Result<Vec<StoredFinding>> {
    if let Ok(findings) = ask_for_findings(state) {
        return Ok(findings);
    }
    match Store::open(state) {
        // The daemon may have been starting, with the lock taken and the socket not yet there.
        Err(locked @ store::Error::Locked(_)) => ask_for_findings(state).map_err(|_| locked.into()),
        store => Ok(store?.findings("", usize::MAX)?),
    }
}

fn ask_for_findings(state: &Path) -> anyhow::Result<Vec<StoredFinding>> {
    let mut findings = Vec::<StoredFinding>::new();
    loop {
        let after = findings.last().map_or("", |stored| &stored.finding.id);
        let page: Vec<_> = get(socket::connect(state)?, &format!("/v1/findings?after={after}"))?;
        if page.is_empty() {
            return Ok(findings);
        }
        findings.extend(page);
    }
}

/// In HTTP/1.0 the body is simply all that follows the head.
fn get<T: DeserializeOwned>(mut daemon: UnixStream, target: &str) -> anyhow::Result<T> {
    daemon.set_read_timeout(Some(TIMEOUT))?;
    daemon.write_all(format!("GET {target} HTTP/1.0\r\n\r\n").as_bytes())?;
    let mut response = String::new();
    daemon.read_to_string(&mut response)?;
    let (head, body) = response.split_once("\r\n\r\n").context("the daemon did not answer")?;
    ensure!(head.split(' ').nth(1) == Some("200"), "the daemon refused: {body}");
    Ok(serde_json::from_str(body)?)
}
