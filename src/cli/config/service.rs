//! The `sinks` and `retention` sections.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use serde::Deserialize;

use super::values::{Hidden, resolve};
use crate::ipc::outbound::Authority;
use crate::rules::Severity;
use crate::serve::sinks::{Format, Per, Sink, Target};
use crate::serve::{Retention, Size, Url};

/// sled takes a few megabytes when it holds nothing.
const SMALLEST_SIZE: u64 = 8 << 20;

/// An entry of `sinks`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SinkEntry {
    /// `alertmanager`, `slack`, `webhook` or `file`.
    #[serde(rename = "type")]
    kind: SinkKind,
    /// For all but a file. A secret.
    url: Option<Hidden>,
    /// A secret that signs a webhook as Standard Webhooks does: `webhook-signature` is `v1,` and the base64
    /// HMAC-SHA256 of `{webhook-id}.{webhook-timestamp}.{body}`. The key is the secret's text, or what
    /// follows `whsec_`, decoded from base64.
    secret: Option<Hidden>,
    /// For a file.
    path: Option<PathBuf>,
    /// By default `warning`.
    min_severity: Option<Severity>,
    /// A PEM file of the authorities to trust, in place of the system's.
    ca: Option<PathBuf>,
    /// `json` by default. With `ocsf`, a webhook or file gets OCSF Detection Findings.
    format: Option<Format>,
    /// `finding` by default. With `incident`, a webhook or file gets only pages.
    per: Option<Per>,
    /// Tell of triage too; by default only Alertmanager is told. A record of it has `decision`, with
    /// `status`, `by`, `reason` and `time`, and its own id as `cause`.
    triage: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SinkKind {
    Alertmanager,
    Webhook,
    Slack,
    File,
}

/// The `retention` section.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RetentionEntry {
    /// `30d` by default. A session with its sub-agents is evicted this long after the daemon last read an
    /// event of it. If it goes on later, its plants are forgotten, and that is counted as a gap.
    sessions: Option<Age>,
    /// `365d` by default. For findings, and for plants that were written to a file or to memory. Also for a
    /// rule's counts, but one with a window goes `sessions` after that has passed.
    findings: Option<Age>,
    /// `2GiB` by default, for the store and the steps kept for review. Past it, the oldest idle sessions go;
    /// then findings that are `info`, dismissed or suppressed; then the rest.
    size: Option<Room>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Age(Duration);

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Size")]
struct Room(u64);

impl SinkEntry {
    pub fn read(&self, name: &str, folder: &Path) -> anyhow::Result<Sink> {
        ensure!(self.secret.is_none() || self.kind == SinkKind::Webhook, "only a webhook takes a `secret`");
        ensure!(self.ca.is_none() || self.kind != SinkKind::File, "a file takes no `ca`");
        let is_for_people = matches!(self.kind, SinkKind::Alertmanager | SinkKind::Slack);
        ensure!(
            !is_for_people || (self.format.is_none() && self.per.is_none()),
            "only a webhook or a file takes `format` and `per`"
        );
        let read_url = |url: &Hidden| url.read(folder).and_then(|it| it.0.parse::<Url>()).context("`url`");
        let target = match (self.kind, &self.url, &self.path) {
            (SinkKind::Alertmanager, Some(url), None) => Target::Alertmanager(read_url(url)?),
            (SinkKind::Slack, Some(url), None) => Target::Slack(read_url(url)?),
            (SinkKind::Webhook, Some(url), None) => {
                let secret = self.secret.as_ref().map(|secret| secret.read(folder).context("`secret`"));
                Target::Webhook { url: read_url(url)?, secret: secret.transpose()? }
            }
            (SinkKind::File, None, Some(path)) => Target::File(resolve(path, folder)),
            (SinkKind::File, ..) => bail!("it needs a `path`, and takes no `url`"),
            _ => bail!("it needs a `url`, and takes no `path`"),
        };
        let authority = self.ca.as_ref().map(|ca| Authority::read(&resolve(ca, folder)).context("`ca`"));
        Ok(Sink {
            name: name.into(),
            min_severity: self.min_severity.unwrap_or(Severity::Warning),
            target,
            authority: authority.transpose()?,
            format: self.format.unwrap_or_default(),
            per: self.per.unwrap_or(if is_for_people { Per::Incident } else { Per::Finding }),
            triage: self.triage.unwrap_or(self.kind == SinkKind::Alertmanager),
        })
    }
}

impl RetentionEntry {
    pub fn or_default(&self) -> Retention {
        let default = Retention::default();
        Retention {
            sessions: self.sessions.map_or(default.sessions, |age| age.0),
            findings: self.findings.map_or(default.findings, |age| age.0),
            bytes: self.size.map_or(default.bytes, |size| size.0),
        }
    }
}

impl TryFrom<String> for Age {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let age = humantime::parse_duration(&text).ok().filter(|age| !age.is_zero());
        age.map(Self).ok_or("expected an age such as 12h or 30d")
    }
}

impl TryFrom<Size> for Room {
    type Error = &'static str;

    fn try_from(Size(bytes): Size) -> Result<Self, Self::Error> {
        (bytes >= SMALLEST_SIZE).then_some(Self(bytes)).ok_or("expected a size of at least 8MiB")
    }
}
