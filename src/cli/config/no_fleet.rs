//! The `fleet` section in a build without that feature: it is refused, and says why.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::values::variable;

pub const NO_FLEET: &str = "this longwatch was built without the `fleet` feature";

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "IgnoredAny")]
pub struct FleetEntry;

impl FleetEntry {
    pub(super) fn with_environment(self) -> anyhow::Result<Self> {
        let url = variable::<String>("LONGWATCH_FLEET_URL")?;
        anyhow::ensure!(url.is_none(), "$LONGWATCH_FLEET_URL: {NO_FLEET}");
        Ok(self)
    }
}

impl TryFrom<IgnoredAny> for FleetEntry {
    type Error = &'static str;

    fn try_from(_: IgnoredAny) -> Result<Self, Self::Error> {
        Err(NO_FLEET)
    }
}
