//! The `fleet` section, which `ship` and `watch --fleet` read.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use serde::Deserialize;

use super::values::{Hidden, resolve, variable};
use crate::fleet::{Host, Settings};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FleetEntry {
    /// `nats://` or `tls://`, several with commas between. A secret, since it may hold `USER:PASSWORD@` or
    /// `TOKEN@`.
    pub(super) url: Option<Hidden>,
    /// The name that a shipper goes by: letters, digits, `-`, `_` and dots. By default the machine's.
    host: Option<Host>,
    /// A NATS `.creds` file or a user's NKey seed. A secret.
    credentials: Option<Hidden>,
    /// The PEM file that the server's certificate must chain to, in place of the system's roots. It makes TLS
    /// required.
    ca: Option<PathBuf>,
    /// A PEM file, for a server that asks for a client certificate. It makes TLS required.
    certificate: Option<PathBuf>,
    /// The PEM file of that certificate's key.
    key: Option<PathBuf>,
    /// How many servers of a cluster hold each stream; by default 1.
    replicas: Option<std::num::NonZeroUsize>,
}

impl FleetEntry {
    /// `folder` is that of the config file, and `max_age` how long the streams keep a message.
    pub(super) fn read(&self, url: &Hidden, folder: &Path, max_age: Duration) -> anyhow::Result<Settings> {
        let Self { credentials, ca, certificate, key, replicas, .. } = self;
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
            max_age,
        };
        settings.check().map(|()| settings)
    }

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
