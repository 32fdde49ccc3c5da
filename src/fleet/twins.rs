//! Notices two processes where there must be one: a second hub, or a worker on a copy of a state folder.
//!
//! Each writes its own number under the name that it goes by. One that finds another's number there,
//! after it has written its own, has a twin. A process that merely followed another never does.

use std::sync::Arc;
use std::time::Instant;

use super::layout::{LEASE, LEASES};
use super::lease::TICK;
use super::metrics::TWINS;
use super::server::Server;
use crate::metrics::Metrics;

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Hub,
    Worker,
    /// It may not write to the bucket, so the hub tells by its beats.
    Shipper,
}

/// Shows whether this process has a twin, until the daemon stops.
pub async fn attend(shown: Arc<Metrics>, server: Server, role: Role, name: String) {
    let (key, own) = (format!("processes.{name}"), format!("{:016x}", fastrand::u64(..)));
    let (mut has_written, mut met) = (false, None::<Instant>);
    loop {
        let had_twin = met.is_some_and(|met| met.elapsed() < LEASE);
        shown.set(&TWINS, &[role.into()], had_twin.into());
        // The other tasks say so when the server is away.
        if let Ok(before) = swap(&server, &key, &own).await {
            if has_written && before.is_some_and(|before| before != own) {
                met = Some(Instant::now());
                if !had_twin {
                    role.complain(&name);
                }
            }
            has_written = true;
        }
        tokio::time::sleep(TICK).await;
    }
}

impl Role {
    pub fn complain(self, name: &str) {
        match self {
            Self::Hub => tracing::error!("another hub is running, so every alert is sent twice"),
            Self::Worker => {
                tracing::error!(worker = %name, "another worker runs on a copy of this state folder")
            }
            Self::Shipper => tracing::error!(host = %name, "two shippers go by this name"),
        }
    }
}

async fn swap(server: &Server, key: &str, value: &str) -> anyhow::Result<Option<String>> {
    let bucket = server.jetstream.get_key_value(LEASES).await?;
    let before = bucket.get(key).await?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    bucket.put(key, value.to_owned().into()).await?;
    Ok(before)
}
