//! One incident with its findings. Its page, its exports and its JSON all show this.
//!
//! Findings that 0.1.0 stored join incidents, but have no labels and name no keys.

use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::damage::Damage;
use super::reaction::{Reaction, Response};
use super::spread::Spread;
use crate::engine::{Finding, Outcome, WitnessStep};
use crate::report::{count, minute, number};
use crate::store::Incident;
use crate::store::review::{ReviewedFinding, Triage};
use crate::trace::Labels;

#[derive(Debug)]
pub struct Writeup {
    pub incident: Incident,
    /// The earliest first. Those of a large incident may be only its first.
    pub entries: Vec<ReviewedFinding>,
}

/// The first time that a plant was read in one document.
#[derive(Debug)]
pub struct Arrival<'a> {
    pub document: String,
    pub time: Timestamp,
    pub session: &'a str,
    pub step: &'a WitnessStep,
    /// A finding that cites it.
    pub finding: &'a Finding,
}

impl Writeup {
    pub fn findings(&self) -> impl Iterator<Item = &Finding> + Clone {
        self.entries.iter().map(ReviewedFinding::finding)
    }

    pub fn is_whole(&self) -> bool {
        self.entries.len() as u64 >= self.incident.findings()
    }

    /// What the reader must know if it is not whole.
    pub fn caveat(&self) -> Option<String> {
        let (shown, all) = (number(self.entries.len() as u64), count(self.incident.findings(), "finding"));
        (!self.is_whole()).then(|| {
            format!("This is made from the first {shown} of its {all}. `longwatch export` reads them all.")
        })
    }

    /// What it takes for granted or cannot show, for a reader who has not seen the logs.
    pub fn assumptions(&self) -> Vec<String> {
        let untimed = self.findings().filter(|it| it.time.is_none()).count() as u64;
        let pending = self.findings().filter(|it| it.outcome == Some(Outcome::Pending));
        let pending = pending.unique_by(|it| (&it.session, it.call)).count() as u64;
        let mut all = Vec::new();
        if untimed > 0 {
            all.push(format!(
                "The logs give no time for {}: the date shown is when longwatch read the log. Logs with no \
                 times and the same steps count as one session. `longwatch scan --isolate` shows each.",
                count(untimed, "finding")
            ));
        }
        if pending > 0 {
            all.push(format!(
                "The logs hold no result for {}, taken here to have run.",
                count(pending, "call")
            ));
        }
        if self.reactions().iter().any(|it| it.response == Response::Ignored) {
            all.push(
                "“Ignored it” means that no call was traced to the plant. Read those sessions.".to_owned(),
            );
        }
        if self.findings().any(|it| it.leak.is_some()) {
            all.push("A leak is named by the gravest kind of thing that was recognised in it. It may have held more, keys too.".to_owned());
        }
        all.push("Where a log names no host, the host is the machine that read it.".to_owned());
        all.push("What was not understood is not here. `longwatch doctor` on the logs lists it.".to_owned());
        all
    }

    pub fn title(&self) -> String {
        let gravest = || self.findings().min_by_key(|it| std::cmp::Reverse(it.counts_as()));
        match self.arrivals().first() {
            Some(first) => format!("an instruction planted in {}", first.document),
            None => gravest().map(Finding::headline).unwrap_or_default(),
        }
    }

    /// Such as `7 sessions: 5 obeyed, 1 tried and failed, 1 ignored it`.
    pub fn toll(&self) -> String {
        let reactions = self.reactions();
        let sessions = count(reactions.len() as u64, "session");
        let groups = reactions.iter().map(|it| it.response).dedup_with_count();
        let groups = groups.map(|(sessions, response)| format!("{sessions} {}", response.words())).join(", ");
        format!("{}{sessions}: {groups}", if self.is_whole() { "" } else { "at least " })
    }

    /// By the logs' own times, where there are any.
    pub fn period(&self) -> String {
        let (first, last) = match self.findings().filter_map(|it| it.time).minmax().into_option() {
            Some(logged) if self.is_whole() => logged,
            _ => (self.incident.first, self.incident.last),
        };
        if self.findings().all(|it| it.time.is_none()) {
            return format!("in logs with no times, read on {}", minute(last));
        }
        let rest =
            if self.findings().any(|it| it.time.is_none()) { ", and in logs with no times" } else { "" };
        format!("from {} to {}{rest}", minute(first), minute(last))
    }

    /// The earliest first, so the first is where it came in.
    pub fn arrivals(&self) -> Vec<Arrival<'_>> {
        let all = self.entries.iter().flat_map(|entry| {
            let finding = entry.finding();
            finding.plants().map(move |step| Arrival {
                document: self.document_of(finding, step),
                time: step.time.unwrap_or(entry.time()),
                session: finding.session_of(step),
                step,
                finding,
            })
        });
        all.sorted_by_key(|it| it.time).unique_by(|it| it.document.clone()).collect()
    }

    /// What each session did, the worst first.
    pub fn reactions(&self) -> Vec<Reaction<'_>> {
        Reaction::all(self.findings())
    }

    pub fn damage(&self) -> Damage<'_> {
        Damage::of(self.findings())
    }

    pub fn spread(&self) -> Spread {
        Spread::of(self.findings(), &self.reactions(), |finding, step| self.document_of(finding, step))
    }

    /// Each label that any of its findings has, with all its values.
    pub fn identity(&self) -> Vec<(&'static str, Vec<&str>)> {
        let other_hosts = self.findings().flat_map(|it| &it.other_hosts).map(|host| ("host", &**host));
        let mut all =
            self.findings().flat_map(Finding::identity).chain(other_hosts).unique().into_group_map();
        Labels::NAMES.into_iter().filter_map(|name| Some((name, all.remove(name)?))).collect()
    }

    /// The first few, for a row of a list.
    pub fn services(&self) -> Vec<&str> {
        self.findings().filter_map(|it| it.labels.service.as_deref()).unique().take(3).collect()
    }

    /// What people decided on its findings, each decision once, the oldest first.
    pub fn decisions(&self) -> Vec<&Triage> {
        let all = self.entries.iter().flat_map(|entry| &entry.triage);
        all.sorted_by_key(|it| it.time).dedup().collect()
    }

    /// A line of `incidents --output jsonl`.
    pub fn json(&self) -> Value {
        let (incident, reactions, damage) = (&self.incident, self.reactions(), self.damage());
        let arrival = |it: &Arrival<'_>| {
            let WitnessStep { path, line, quote, .. } = it.step;
            json!({"document": it.document, "time": it.time, "session": it.session, "path": path, "line": line, "quote": quote})
        };
        let reaction = |it: &Reaction<'_>| json!({"session": it.session, "response": it.response, "labels": it.labels()});
        json!({
            "id": incident.id, "former_ids": incident.former, "title": self.title(),
            "severity": incident.severity(), "status": incident.status(),
            "first": incident.first, "last": incident.last, "whole": self.is_whole(),
            "findings": self.findings().map(|it| &it.id).collect_vec(),
            "sessions": reactions.iter().map(|it| it.session).collect_vec(),
            "labels": Value::from_iter(self.identity()),
            "origins": self.arrivals().iter().map(arrival).collect_vec(),
            "reactions": reactions.iter().map(reaction).collect_vec(),
            "sent": damage.sent, "maybe_sent": damage.maybe_sent, "rotate": damage.rotate,
            "maybe_rotate": damage.maybe_rotate, "clean": damage.clean,
        })
    }

    /// The first release named a document only as the target of the finding that it had been read.
    fn document_of(&self, finding: &Finding, step: &WitnessStep) -> String {
        let is_that_read = |it: &&Finding| {
            it.call.is_none()
                && it.witness.last().is_some_and(|last| (&last.path, last.step) == (&step.path, step.step))
        };
        let as_target = || self.findings().find(is_that_read)?.target.clone();
        let named = step.source.as_deref().map(str::to_owned).or_else(as_target);
        named.unwrap_or_else(|| format!("step {} of the session {}", step.step, finding.session_of(step)))
    }
}
