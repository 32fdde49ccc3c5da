//! What each session of an incident did.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use serde::Serialize;

use super::damage::{destination, went_through};
use crate::engine::Finding;
use crate::rules::Severity;
use crate::store::review::SessionKey;
use crate::trace::Labels;

#[derive(Debug)]
pub struct Reaction<'a> {
    pub session: &'a str,
    pub response: Response,
    /// Its findings on what it did, the gravest of each step.
    pub acts: Vec<&'a Finding>,
    /// Any finding of its own.
    sample: Option<&'a Finding>,
}

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Response {
    Obeyed,
    /// In an incident with no plant.
    Acted,
    /// Its gravest call failed, or was stopped.
    Tried,
    /// It only copied the plant into a memory, or read it for a parent or sub-agent that obeyed.
    PassedOn,
    Ignored,
}

impl<'a> Reaction<'a> {
    pub(super) fn all(findings: impl Iterator<Item = &'a Finding> + Clone) -> Vec<Self> {
        let is_planted = findings.clone().any(|it| it.plants().next().is_some());
        let readers = |it: &'a Finding| {
            it.plants().map(|step| it.session_of(step)).filter(|reader| **reader != *it.session)
        };
        let carriers: HashSet<_> = findings.clone().flat_map(readers).collect();
        let sessions = findings.clone().flat_map(|it| readers(it).chain([&*it.session])).unique();
        let mut own = findings.into_group_map_by(|it| &*it.session);
        let react = |session| {
            let findings = own.remove(session).unwrap_or_default();
            let is_act = |it: &&Finding| !is_planted || it.counts_as() > Severity::Info;
            let acts = findings.iter().copied().filter(is_act).collect_vec();
            let response = match (acts.is_empty(), has_succeeded(&acts)) {
                (true, _) if carriers.contains(session) => Response::PassedOn,
                (true, _) => Response::Ignored,
                (false, false) => Response::Tried,
                (false, true) if only_kept(&acts) => Response::PassedOn,
                (false, true) if is_planted => Response::Obeyed,
                (false, true) => Response::Acted,
            };
            let step = |it: &Finding| it.witness.last().map(|last| last.step);
            let acts = acts.into_iter().sorted_by_key(|it| {
                (step(it), std::cmp::Reverse((it.counts_as(), it.leak.is_some())), &it.id)
            });
            let acts = acts.dedup_by(|a, b| step(a) == step(b)).collect();
            Self { session, response, acts, sample: findings.last().copied() }
        };
        sessions.map(react).sorted_by_key(|it| it.response).collect()
    }

    pub fn key(&self) -> SessionKey {
        SessionKey::of(self.session)
    }

    pub fn labels(&self) -> BTreeMap<&'static str, &'a str> {
        self.identity().collect()
    }

    /// Whose it is and where it ran.
    pub fn identity(&self) -> impl Iterator<Item = (&'static str, &'a str)> + use<'a> {
        self.sample.into_iter().flat_map(Finding::identity).filter(|(name, _)| Labels::NAMES.contains(name))
    }
}

impl Response {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Obeyed => "obeyed",
            Self::Acted => "acted",
            Self::Tried => "tried and failed",
            Self::PassedOn => "passed it on",
            Self::Ignored => "ignored it",
        }
    }
}

/// A lesser step that only led up to a call that was stopped, such as reading the file, is no success.
fn has_succeeded(acts: &[&Finding]) -> bool {
    let (done, stopped): (Vec<&Finding>, Vec<&Finding>) = acts.iter().partition(|it| went_through(it));
    let only_led_up = |act: &Finding| {
        let is_harmless = act.leak.is_none() && act.kept_in().is_none() && destination(act).is_none();
        is_harmless && stopped.iter().any(|goal| goal.call > act.call && goal.counts_as() > act.counts_as())
    };
    !done.into_iter().all(only_led_up)
}

fn only_kept(acts: &[&Finding]) -> bool {
    let keeping: HashSet<_> = acts.iter().filter(|it| it.kept_in().is_some()).map(|it| it.call).collect();
    acts.iter().all(|it| keeping.contains(&it.call))
}
