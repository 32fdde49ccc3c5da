//! The calls of one session that were held over HTTP: what a person answered, and which step each became.
//!
//! A held call may be posted, or be told of by spans or a log under another id, or be made again once it
//! is approved. Whichever it is, its findings are those of the hold, so that they count once.
//!
//! An approval lets that call, or the next with the same tool and arguments, run once. A held call that runs
//! with no approval pages.

use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{Finding, Verdicts};
use crate::ledger::{Road, push_bounded};
use crate::stable::hash;
use crate::store::gate::{CallDecision, Decision, Verdict};
use crate::trace::{Status, ToolResult};

/// The most holds, and the most findings under another id, that are remembered.
const MOST: usize = 64;

/// How long an approval waits for its call.
const TERM: Duration = Duration::from_hours(1);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Holds {
    latest: Vec<Hold>,
    /// The id that the engine gave a finding, and the id that it had when its call was held.
    renamed: Vec<(String, String)>,
    /// Some step of the session came from a log or a span.
    pub has_other_road: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Hold {
    /// What an answer names it by.
    name: String,
    call: CallKey,
    decision: Decision,
    /// What each is about, and its id.
    findings: Vec<(u64, String)>,
    stage: Stage,
    approved: Option<Timestamp>,
    /// The approval has let `call` through, and serves no other.
    is_taken: bool,
}

/// A call's signature, and a hash of its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct CallKey {
    pub signature: u64,
    pub id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    Proposed,
    /// The session holds the call, and no result.
    Open,
    /// Its result said that it did not run.
    Stopped,
}

/// Why an answer is not taken.
#[derive(Debug)]
pub(super) enum Unanswerable {
    Unknown,
    Denied,
}

impl CallKey {
    pub fn name(self) -> String {
        format!("{:016x}", hash((self.signature, self.id)))
    }
}

impl Holds {
    pub fn is_empty(&self) -> bool {
        self.latest.is_empty()
    }

    /// `is_open` says that the session already holds the `call` that `entry` has stopped.
    pub fn add(&mut self, call: CallKey, entry: &CallDecision, is_open: bool) {
        let hold = Hold {
            name: call.name(),
            call,
            decision: entry.decision(),
            findings: entry.findings.iter().map(|finding| (subject(finding), finding.id.clone())).collect(),
            stage: if is_open { Stage::Open } else { Stage::Proposed },
            approved: None,
            is_taken: false,
        };
        // Another check of an open call is the same hold.
        self.latest.retain(|it| it.call != call || it.stage != Stage::Open);
        push_bounded(&mut self.latest, hold, MOST);
    }

    /// Takes a person's answer, and returns the ids of the findings that it is about.
    pub fn answer(&mut self, name: &str, is_approved: bool) -> Result<Vec<String>, Unanswerable> {
        let hold = self.latest.iter_mut().rfind(|hold| hold.name == name).ok_or(Unanswerable::Unknown)?;
        if hold.decision.verdict != Verdict::Ask {
            return Err(Unanswerable::Denied);
        }
        hold.approved = is_approved.then(Timestamp::now);
        Ok(hold.findings.iter().map(|(_, id)| id.clone()).collect())
    }

    /// Whether an approval covers `call`. It then covers no other.
    pub fn take_approval(&mut self, call: CallKey) -> bool {
        self.approval_of(call).is_some()
    }

    /// Gives the findings on `call`, which has now arrived by `road`, the ids of its hold. Returns the
    /// hold's decision with the ids of the findings that it has not met, and that it stopped all the same.
    pub fn arrive(
        &mut self,
        call: CallKey,
        road: Road,
        verdicts: &mut Verdicts,
    ) -> Option<(Decision, Vec<String>)> {
        let approved = self.approval_of(call);
        let proposed = |is_it: &dyn Fn(CallKey) -> bool| {
            self.latest.iter().position(|hold| hold.stage == Stage::Proposed && is_it(hold.call))
        };
        let at = approved
            .or_else(|| proposed(&|held| held == call))
            .or_else(|| proposed(&|held| road != Road::Posted && held.signature == call.signature))?;
        let hold = &mut self.latest[at];
        (hold.call, hold.stage) = (call, Stage::Open);
        // Posted steps alone give the ids that they always gave.
        if road == Road::Posted && !self.has_other_road && hold.approved.is_none() {
            return None;
        }
        let imported = verdicts.imports.iter_mut().map(|import| &mut import.finding);
        let counted = verdicts.counted.iter_mut().flat_map(|counted| &mut counted.proof.finding);
        let (mut held, mut unmet) = (hold.findings.iter().collect_vec(), Vec::new());
        for finding in verdicts.findings.iter_mut().chain(imported).chain(counted) {
            match held.iter().position(|(about, _)| *about == subject(finding)).map(|at| held.remove(at)) {
                Some((_, id)) if *id == finding.id => {}
                Some((_, id)) => {
                    let own = std::mem::replace(&mut finding.id, id.clone());
                    push_bounded(&mut self.renamed, (own, id.clone()), MOST);
                }
                None => unmet.push(finding.id.clone()),
            }
        }
        hold.approved.is_none().then(|| (hold.decision.clone(), unmet))
    }

    /// Takes in the `result` of `call`. An approval is spent once its call has run.
    pub fn finish(&mut self, call: CallKey, result: &ToolResult, verdicts: &mut Verdicts) {
        for (id, _) in &mut verdicts.outcomes {
            if let Some(at) = self.renamed.iter().position(|(own, _)| own == id) {
                *id = self.renamed.remove(at).1;
            }
        }
        let is_its = |hold: &Hold| hold.call == call && hold.stage == Stage::Open;
        if result.status == Status::Refused || result.reads_as_hold() {
            for hold in self.latest.iter_mut().filter(|hold| is_its(hold)) {
                (hold.stage, hold.is_taken) = (Stage::Stopped, false);
            }
        } else {
            self.latest.retain(|hold| !is_its(hold));
        }
    }

    /// The approved hold of `call`, or of one like it that is no longer waiting to run, which becomes its own.
    fn approval_of(&mut self, call: CallKey) -> Option<usize> {
        let is_live = |hold: &Hold| {
            hold.approved.and_then(|at| at.checked_add(TERM).ok()).is_some_and(|end| Timestamp::now() < end)
        };
        let is_free = |hold: &Hold| {
            hold.call.signature == call.signature && hold.stage != Stage::Open && !hold.is_taken
        };
        let own = self.latest.iter().rposition(|hold| is_live(hold) && hold.call == call);
        let at = own.or_else(|| self.latest.iter().rposition(|hold| is_live(hold) && is_free(hold)))?;
        let hold = &mut self.latest[at];
        (hold.call, hold.is_taken) = (call, true);
        Some(at)
    }
}

fn subject(finding: &Finding) -> u64 {
    hash((&finding.rule, &finding.target, &finding.requirement))
}
