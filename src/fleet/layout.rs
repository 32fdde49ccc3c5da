//! What the fleet keeps on the server, and under which names. All of it is frozen.
//!
//! Each partition is a stream of its own. So its sequence numbers have no holes but where messages
//! have expired, its lag is a subtraction, and a cluster spreads the partitions over its servers.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use async_nats::jetstream::stream;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::server::Server;

pub const PARTITIONS: u64 = 16;
pub const FINDINGS: &str = "LONGWATCH_FINDINGS";
pub const HOSTS: &str = "LONGWATCH_HOSTS";
pub const LEASES: &str = "LONGWATCH_LEASES";

/// How long a lease lasts unless it is renewed.
pub const LEASE: Duration = Duration::from_secs(10);

/// The most bytes that the streams take in one message.
pub const LARGEST_MESSAGE: usize = 1 << 20;

/// How long a host that has gone silent is missed.
pub const HOST_MEMORY: Duration = Duration::from_secs(7 * 24 * 60 * 60);

const DUPLICATE_WINDOW: Duration = Duration::from_secs(120);
const LONGEST_HOST: usize = 253;

/// A machine's name, which ends the subjects that it publishes to. A host is believed to be who
/// the subject says, since that is what the server's permissions can enforce.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Host(Arc<str>);

/// A share of the hosts, which one worker judges at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Partition(u64);

impl Host {
    pub fn name(&self) -> &Arc<str> {
        &self.0
    }

    /// Tells this host's session or path from another's of the same name.
    pub fn qualify(&self, name: &str) -> Arc<str> {
        crate::driver::qualify(Some(&self.0), &name.into())
    }

    pub(super) fn events_subject(&self) -> String {
        format!("longwatch.events.{}.{self}", xxh3_64(self.0.as_bytes()) % PARTITIONS)
    }

    pub(super) fn of_events_subject(subject: &str) -> Option<Self> {
        subject.splitn(4, '.').nth(3)?.parse().ok()
    }

    pub(super) fn beat_subject(&self) -> String {
        format!("longwatch.hosts.{self}")
    }

    pub(super) fn of_beat_subject(subject: &str) -> Option<Self> {
        subject.splitn(3, '.').nth(2)?.parse().ok()
    }

    /// Apart from `_INBOX`, so that a host need not be allowed to hear what workers are sent.
    pub(super) fn inbox(&self) -> String {
        format!("longwatch.acks.{self}")
    }
}

impl Partition {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PARTITIONS).map(Self)
    }

    pub fn stream(self) -> String {
        format!("LONGWATCH_EVENTS_{self}")
    }

    pub fn findings_subject(self) -> String {
        format!("longwatch.findings.{self}")
    }

    pub fn of_findings_subject(subject: &str) -> Option<Self> {
        subject.rsplit('.').next()?.parse().ok().filter(|&number| number < PARTITIONS).map(Self)
    }

    pub fn lease(self) -> String {
        format!("partitions.{self}")
    }
}

/// Creates what is not there. What is there stays as its operator has set it.
pub(super) async fn create(server: &Server) -> anyhow::Result<()> {
    let (max_age, num_replicas) = (server.settings.max_age, server.settings.replicas);
    let stream = |name: &str, subjects: &str| stream::Config {
        name: name.into(),
        subjects: vec![subjects.into()],
        max_age,
        max_message_size: LARGEST_MESSAGE as i32,
        duplicate_window: DUPLICATE_WINDOW.min(max_age),
        num_replicas,
        ..Default::default()
    };
    let hosts = stream(HOSTS, "longwatch.hosts.>");
    let hosts = stream::Config { max_age: HOST_MEMORY, max_messages_per_subject: 1, ..hosts };
    // A bucket is such a stream. The client's own way to make one fails on a server older than 2.10.
    let leases = stream::Config {
        max_age: LEASE,
        duplicate_window: LEASE,
        max_messages_per_subject: 1,
        discard: stream::DiscardPolicy::New,
        allow_rollup: true,
        deny_delete: true,
        ..stream(&format!("KV_{LEASES}"), &format!("$KV.{LEASES}.>"))
    };
    let events = Partition::all().map(|it| stream(&it.stream(), &format!("longwatch.events.{it}.>")));
    for config in events.chain([stream(FINDINGS, "longwatch.findings.*"), hosts, leases]) {
        server.jetstream.get_or_create_stream(config).await?;
    }
    Ok(())
}

impl FromStr for Host {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_label = |label: &str| {
            !label.is_empty()
                && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        };
        (name.len() <= LONGEST_HOST && name.split('.').all(is_label))
            .then(|| Self(name.into()))
            .ok_or("expected a host's name: letters, digits, `-` and `_`, with single dots between")
    }
}

impl TryFrom<String> for Host {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Partition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_keeps_its_subject() {
        let host: Host = "ci-7.example.org".parse().unwrap();
        assert_eq!(host.events_subject(), "longwatch.events.1.ci-7.example.org");
        assert_eq!(Host::of_events_subject(&host.events_subject()), Some(host));
    }

    #[test]
    fn a_name_that_would_alter_a_subject_or_a_session_is_refused() {
        for name in ["", "a..b", "a.", "a b", "a.*", ">", "a:b", &"a".repeat(254)] {
            assert!(name.parse::<Host>().is_err(), "{name}");
        }
    }
}
