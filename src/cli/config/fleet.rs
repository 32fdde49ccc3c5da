//! The `fleet` section, which `ship` and `watch --fleet` read.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use serde::Deserialize;

use super::service::Hidden;
use super::{Config, resolve, variable};
use crate::serve::fleet::{Host, Settings};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FleetEntry {
    url: Option<Hidden>,
    host: Option<Host>,
    credentials: Option<Hidden>,
    ca: Option<PathBuf>,
    certificate: Option<PathBuf>,
    key: Option<PathBuf>,
    replicas: Option<std::num::NonZeroUsize>,
}

impl Config {
    /// How to reach the fleet, for which secrets are read.
    pub fn fleet(&self) -> anyhow::Result<Settings> {
        let file = self.file.as_deref().unwrap_or(Path::new("the environment"));
        let Some(url) = &self.fleet.url else {
            bail!("name the NATS server: set LONGWATCH_FLEET_URL, or `fleet.url` in the config file");
        };
        self.read_fleet(url, file.parent().unwrap_or(Path::new("")))
            .with_context(|| format!("{}: `fleet`", file.display()))
    }

    /// Checks the section, if it names a server.
    pub fn check_fleet(&self) -> anyhow::Result<()> {
        self.fleet.url.as_ref().map_or(Ok(()), |_| self.fleet().map(drop))
    }

    fn read_fleet(&self, url: &Hidden, folder: &Path) -> anyhow::Result<Settings> {
        let FleetEntry { credentials, ca, certificate, key, replicas, .. } = &self.fleet;
        let identity = match (certificate, key) {
            (Some(certificate), Some(key)) => Some((resolve(certificate, folder), resolve(key, folder))),
            (None, None) => None,
            _ => bail!("`certificate` and `key` go together"),
        };
        let settings = Settings {
            address: url.read(folder).and_then(|url| url.0.parse()).context("`url`")?,
            credentials: credentials
                .as_ref()
                .map(|it| it.read(folder).context("`credentials`"))
                .transpose()?,
            ca: ca.as_ref().map(|ca| resolve(ca, folder)),
            identity,
            replicas: replicas.map_or(1, usize::from),
            max_age: self.retention.or_default().sessions,
        };
        settings.check().map(|()| settings)
    }
}

impl FleetEntry {
    pub(super) fn with_environment(self) -> anyhow::Result<Self> {
        let url = variable("LONGWATCH_FLEET_URL")?.map(Hidden::Text).or(self.url);
        Ok(Self { url, host: variable("LONGWATCH_FLEET_HOST")?.or(self.host), ..self })
    }

    /// The name that this machine ships under.
    pub fn host(&self) -> anyhow::Result<Host> {
        let own = || {
            let name = gethostname::gethostname();
            name.to_string_lossy()
                .parse()
                .map_err(|why| anyhow!("set `fleet.host`, as {name:?} will not do: {why}"))
        };
        self.host.clone().map_or_else(own, Ok)
    }
}
