//! The keys of the config file that only `watch` reads: secrets, sinks and retention.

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
    #[serde(rename = "type")]
    kind: SinkKind,
    url: Option<Hidden>,
    secret: Option<Hidden>,
    path: Option<PathBuf>,
    min_severity: Option<Severity>,
    ca: Option<PathBuf>,
    format: Option<Format>,
    per: Option<Per>,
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
    sessions: Option<Age>,
    findings: Option<Age>,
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
