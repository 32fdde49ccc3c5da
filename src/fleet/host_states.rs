//! How each host stands, by its shipper's latest beat. Metrics count the hosts, and the log names them.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;

use super::layout::{self, HOSTS, Host};
use super::metrics;
use super::reader::{Delivery, Reader, Round};
use super::server::{Retry, Server};
use super::twins::Role;
use super::wire::{Beat, Position};
use crate::metrics::Metrics;

const NANOSECONDS: i128 = 1_000_000_000;

/// For how long two shippers count as twins after they last took turns: three of their beats.
const TWINS_FOR: i128 = 90 * NANOSECONDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum State {
    /// Its agents may well be idle.
    Live,
    /// Some of its logs cannot be read or understood.
    Blind,
    /// Its beats have ceased without a word.
    Silent,
    /// Its shipper was told to stop.
    Stopped,
}

#[derive(Default)]
struct Hosts {
    beats: HashMap<Host, LatestBeat>,
}

struct LatestBeat {
    /// `None` if the host says things that this version cannot read.
    beat: Option<Beat>,
    /// In nanoseconds since 1970.
    time: i128,
    /// As it was last logged.
    state: State,
    /// The process that beat before this one did. If it beats again, the two are twins.
    former: Option<u64>,
    twinned: Option<i128>,
}

/// Keeps the count of hosts until the daemon stops.
pub async fn attend(shown: Arc<Metrics>, server: Server) {
    let (mut hosts, mut retry) = (Hosts::default(), Retry::new("read the hosts' beats"));
    while let Err(error) = follow(&shown, &server, &mut hosts).await {
        retry.after(error).await;
    }
}

/// The stream holds one beat of each host, so reading it from its start gives them all.
async fn follow(shown: &Metrics, server: &Server, hosts: &mut Hosts) -> anyhow::Result<()> {
    let mut reader = Reader::open(server, HOSTS, Position::default()).await?;
    let mut counted = 0;
    loop {
        let Round { deliveries, receipt } = reader.round().await?;
        deliveries.into_iter().for_each(|delivery| hosts.hear(delivery));
        receipt.acknowledge().await?;
        let now = Timestamp::now().as_nanosecond();
        if now.abs_diff(counted) >= NANOSECONDS.unsigned_abs() {
            let counts = hosts.count(now);
            for state in [State::Live, State::Blind, State::Silent, State::Stopped] {
                shown.set(&metrics::HOSTS, &[state.into()], counts.get(&state).copied().unwrap_or(0) as f64);
            }
            let twins = hosts.beats.values().filter(|latest| latest.has_twin(now)).count();
            shown.set(&metrics::TWINS, &[Role::Shipper.into()], twins as f64);
            counted = now;
        }
    }
}

impl Hosts {
    fn hear(&mut self, Delivery { subject, position, values, .. }: Delivery<Beat>) {
        let Some(host) = Host::of_beat_subject(&subject) else { return };
        let (beat, time) = (values.ok().and_then(|mut beats| beats.pop()), position.time.into());
        let first = LatestBeat { beat: None, time, state: State::Live, former: None, twinned: None };
        let latest = self.beats.entry(host.clone()).or_insert(first);
        let [before, now] = [&latest.beat, &beat].map(|beat| beat.as_ref()?.process);
        if before != now && std::mem::replace(&mut latest.former, before).is_some_and(|it| Some(it) == now) {
            if !latest.has_twin(time) {
                Role::Shipper.complain(host.name());
            }
            latest.twinned = Some(time);
        }
        (latest.beat, latest.time) = (beat, time);
    }

    /// Counts the hosts in each state at `now`, and logs those whose state has changed.
    fn count(&mut self, now: i128) -> HashMap<State, usize> {
        self.beats.retain(|_, latest| now - latest.time < layout::HOST_MEMORY.as_nanos() as i128);
        for (host, latest) in &mut self.beats {
            let state = latest.state_at(now);
            match (std::mem::replace(&mut latest.state, state) == state, state, &latest.beat) {
                (true, ..) => {}
                (_, State::Live, _) => tracing::info!(%host, "this host is well again"),
                (_, State::Stopped, _) => tracing::info!(%host, "this host's shipper was stopped"),
                (_, State::Silent, _) => tracing::warn!(%host, "this host has gone silent"),
                (_, State::Blind, None) => tracing::warn!(%host, "this host's beat cannot be read"),
                (_, State::Blind, Some(Beat { not_understood, unreadable, .. })) => {
                    tracing::warn!(%host, not_understood, unreadable, "this host cannot ship all its logs")
                }
            }
        }
        self.beats.values().counts_by(|latest| latest.state)
    }
}

impl LatestBeat {
    fn has_twin(&self, now: i128) -> bool {
        self.twinned.is_some_and(|time| now - time < TWINS_FOR)
    }

    fn state_at(&self, now: i128) -> State {
        let Some(beat) = &self.beat else { return State::Blind };
        match beat.silent_after {
            None => State::Stopped,
            Some(seconds) if now - self.time > i128::from(seconds) * NANOSECONDS => State::Silent,
            Some(_) if beat.not_understood > 0 || beat.unreadable > 0 => State::Blind,
            Some(_) => State::Live,
        }
    }
}
