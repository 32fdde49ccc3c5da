//! The `second_opinion` section.

use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use serde::Deserialize;
use url::Url;

use super::values::Hidden;
use crate::ipc::Secret;
use crate::opinion::{Api, Settings};

const TIMEOUT: Duration = Duration::from_secs(30);
const CALLS_PER_HOUR: usize = 600;

/// An alarm waits this long for its opinion at worst.
const LONGEST_TIMEOUT: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpinionEntry {
    /// `openai` for chat completions, or `anthropic` for messages.
    api: Api,
    /// The server, its base URL or the route itself. A secret.
    url: Hidden,
    /// It must take a JSON schema for its answer.
    model: String,
    /// Optional. A secret.
    key: Option<Hidden>,
    /// For one question, and so the longest that an alert waits: `30s` by default, and `10m` at most.
    timeout: Option<Timeout>,
    /// 600 by default, for all who share a state folder, across restarts. Each `scan` has a budget of its
    /// own, and spends it on alarms first.
    calls_per_hour: Option<NonZero<usize>>,
    /// Whether `watch` asks about its backfill too; by default not.
    #[serde(default)]
    backfill: bool,
    /// Whether the gate waits for an opinion; by default it does.
    gate_waits: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Timeout(Duration);

impl OpinionEntry {
    /// `folder` is that of the config file.
    pub fn read(&self, folder: &Path) -> anyhow::Result<Settings> {
        let url = Url::parse(&self.url.read(folder).context("`url`")?.0).ok();
        let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.context("`url`: expected a URL that starts with http:// or https://")?;
        Ok(Settings {
            api: self.api,
            endpoint: Secret(self.api.endpoint(url).into()),
            model: self.model.clone(),
            key: self.key.as_ref().map(|key| key.read(folder).context("`key`")).transpose()?,
            timeout: self.timeout.map_or(TIMEOUT, |timeout| timeout.0),
            calls_per_hour: self.calls_per_hour.map_or(CALLS_PER_HOUR, NonZero::get),
            backfill: self.backfill,
            gate_waits: self.gate_waits.unwrap_or(true),
        })
    }
}

impl TryFrom<String> for Timeout {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let timeout =
            humantime::parse_duration(&text).ok().filter(|it| !it.is_zero() && *it <= LONGEST_TIMEOUT);
        timeout.map(Self).ok_or("expected a time such as 30s, of at most 10m")
    }
}
