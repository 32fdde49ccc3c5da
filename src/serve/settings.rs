//! The daemon's part of the config file, with every secret read and every value checked.

use std::net::SocketAddr;

use anyhow::ensure;

use super::otlp;
use super::retention::Retention;
use super::sinks::Sink;
use super::values::Url;
use crate::ipc::Secret;
use crate::{gate, opinion};

/// A shorter token could be guessed.
const SHORTEST_TOKEN: usize = 16;

/// By default nothing is sent anywhere.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Asked of every network request but `/healthz`.
    pub token: Option<Secret>,
    /// Where people reach the daemon. While it runs this is set, by default to where it listens.
    pub public_url: Option<Url>,
    pub sinks: Vec<Sink>,
    pub retention: Retention,
    pub gate: gate::Settings,
    pub otlp: otlp::Settings,
    pub second_opinion: Option<opinion::Settings>,
}

/// What a daemon does for the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    /// Judge a share of what the hosts ship
    Worker,
    /// Gather the workers' findings, for review and alerts
    Hub,
}

impl Settings {
    /// Refuses to serve `listen` to people who should not see it.
    pub fn check(&self, listen: SocketAddr) -> anyhow::Result<()> {
        match &self.token {
            Some(Secret(token)) => {
                ensure!(
                    token.len() >= SHORTEST_TOKEN,
                    "the token must have at least {SHORTEST_TOKEN} characters"
                )
            }
            None => ensure!(
                listen.ip().is_loopback(),
                "{listen} can be reached from other machines, so it needs a token: \
                 set LONGWATCH_TOKEN, or `token` in the config file"
            ),
        }
        Ok(())
    }
}
