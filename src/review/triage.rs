//! Turns what someone decided about a finding into acts for the journal.

use std::time::Duration;

use anyhow::{Context, ensure};
use jiff::Timestamp;

use super::client::ReviewClient;
use super::query::{PAGE, Query};
use crate::analysis::secrets::redact;
use crate::store::review::{Act, ReviewedFinding, Status, Suppression, Triage};

/// The most bytes of a reason, and of a name.
const REASON: usize = 2000;
const NAME: usize = 100;

/// A suppression for longer belongs in the config file, where it is reviewed.
const LONGEST_TERM: Duration = Duration::from_secs(366 * 24 * 3600);

/// A decision that is complete, and within its limits.
pub struct Decision {
    triage: Triage,
    /// The end of the suppression that goes with it.
    until: Option<Timestamp>,
}

impl Decision {
    /// `term` is how long a suppression lasts.
    pub fn new(status: Status, reason: &str, by: &str, term: Option<Duration>) -> anyhow::Result<Self> {
        let (reason, by, time) = (reason.trim(), by.trim(), Timestamp::now());
        let needs_reason = matches!(status, Status::Dismissed | Status::Suppressed);
        ensure!(!needs_reason || !reason.is_empty(), "give a reason why the finding is {}", status.name());
        ensure!(reason.len() <= REASON, "a reason has at most {REASON} bytes");
        ensure!(!by.is_empty() && by.len() <= NAME, "give your name, in at most {NAME} bytes");
        let term = term.filter(|term| !term.is_zero() && *term <= LONGEST_TERM);
        let until = || time.checked_add(term?).ok();
        let until =
            (status == Status::Suppressed).then(|| until().context("suppress for some time, a year at most"));
        let triage = Triage { status, reason: redact(reason).into_owned(), by: by.to_owned(), time };
        Ok(Self { triage, until: until.transpose()? })
    }
}

impl ReviewClient {
    /// Records `decision`, and returns how many findings it reached. A suppression reaches the open
    /// repeats too, and opening a suppressed finding again lifts its suppression.
    pub fn decide(
        &self,
        entry: &ReviewedFinding,
        Decision { triage, until }: &Decision,
    ) -> anyhow::Result<u64> {
        let finding = entry.finding();
        let lifts = (entry.status, triage.status) == (Status::Suppressed, Status::Open);
        let suppression = until.or(lifts.then_some(triage.time)).map(|until| Suppression {
            rule: finding.rule.clone(),
            target: finding.target.clone(),
            until,
            reason: triage.reason.clone(),
            by: triage.by.clone(),
            time: triage.time,
        });
        let mut ids = vec![finding.id.clone()];
        if let Some(suppression) = suppression {
            // First, so that no repeat slips in between the two.
            self.record(vec![Act::Suppress(suppression.clone())])?;
            let is_reached = |it: &ReviewedFinding| {
                !lifts
                    && it.status == Status::Open
                    && it.finding().id != finding.id
                    && suppression.covers(it.finding())
            };
            self.each_entry(|other| ids.extend(is_reached(&other).then_some(other.stored.finding.id)))?;
        }
        for ids in ids.chunks(PAGE / 10) {
            let acts = ids.iter().map(|id| Act::Triage { finding: id.clone(), triage: triage.clone() });
            self.record(acts.collect())?;
        }
        Ok(ids.len() as u64)
    }

    /// The suppressions that are in force, those that end soonest first.
    pub fn suppressions(&self) -> anyhow::Result<Vec<Suppression>> {
        let mut suppressions = self.ask(Query::Suppressions)?.suppressions;
        suppressions.sort_by_key(|suppression| suppression.until);
        Ok(suppressions)
    }
}
