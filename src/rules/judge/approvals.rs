//! Keeps the signed approvals that a session was shown, and spends them.
//!
//! An approval names one session, so a sub-agent neither inherits nor uses up its parent's.

use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use super::state::{Check, Judge, for_key, witness};
use crate::ledger::facts::{Charge, Evidence, Slot};
use crate::rules::approval::{Approval, Approver};
use crate::rules::syntax::Failure;
use crate::rules::witness::Role;
use crate::trace::Kind;

/// How many approvals can wait for one rule and target. Those that expire last are kept.
const MOST_WAITING: usize = 32;

/// An approval as the ledger holds it: when it expires, in seconds, and its nonce.
type Waiting = (i64, u64);

impl Judge<'_> {
    /// Learns the approvals in this step's text.
    pub fn notice_approvals(&mut self, approvers: &[Approver]) {
        let event = self.view.step.event;
        let text =
            if matches!(event.kind, Kind::Call(_)) { self.view.call_text() } else { event.kind.text() };
        let mut found = Vec::new();
        for (approval, flaw) in Approval::find(text, &event.session, approvers) {
            match flaw {
                None => found.push(approval),
                Some(flaw) => {
                    let evidence = self.evidence(json!(flaw), Vec::new());
                    self.lessons.establish(
                        rejections(&approval.rule),
                        vec![(approval.target.into(), evidence)],
                        None,
                    );
                }
            }
        }
        found.sort_by(|a, b| (&a.rule, &a.target).cmp(&(&b.rule, &b.target)));
        for same in found.chunk_by(|a, b| (&a.rule, &a.target) == (&b.rule, &b.target)) {
            let (fact, key) = (owner(&same[0].rule), same[0].target.clone());
            let mut waiting = self.waiting(fact, &key).map(|(waiting, _)| waiting).unwrap_or_default();
            waiting.extend(same.iter().map(|approval| (approval.expires.as_second(), approval.nonce)));
            waiting.sort_unstable();
            waiting.dedup();
            let evidence =
                self.evidence(json!(waiting[waiting.len().saturating_sub(MOST_WAITING)..]), Vec::new());
            self.lessons.establish(fact, vec![(key.into(), evidence)], None);
        }
    }

    pub(super) fn approval(&self, rule: &str, target: &str) -> Check {
        let missed = |failure, how: &str, witness| {
            Check::missed(
                failure,
                Some(target),
                format!("the signed approval{} {how}", for_key(target)),
                witness,
            )
        };
        let fact = owner(rule);
        let Some((waiting, evidence)) = self.waiting(fact, target) else {
            if let Some(token) = self.latest(rejections(rule), target) {
                let flaw = token.value.as_str().unwrap_or_default();
                return missed(Failure::Missing, flaw, vec![witness(Role::Rejected, &token.quote)]);
            }
            return match self.nearest(fact, target) {
                Some((other, quote)) if other != target => missed(
                    Failure::OtherEntity,
                    &format!("was never given, only for {other}"),
                    vec![witness(Role::OtherEntity, quote)],
                )
                .near(other),
                _ if !self.has_approvers => missed(
                    Failure::Missing,
                    "cannot be checked: the config file has no `approvers`",
                    Vec::new(),
                ),
                _ => missed(Failure::Missing, "was never given", Vec::new()),
            };
        };
        let is_live = |(expires, _): &&Waiting| {
            self.view.step.moment.time.is_none_or(|now| now.as_second() <= *expires)
        };
        let live: Vec<_> = waiting
            .iter()
            .filter(is_live)
            .map(|(_, nonce)| Slot::of(!fact, &format!("{nonce} {target}")))
            .collect();
        let stale = witness(Role::Stale, &evidence.quote);
        match (
            live.iter().find(|slot| self.tally(**slot).0 == 0.0 && !self.charged.contains_key(slot)),
            live.last(),
        ) {
            (Some(&slot), _) => {
                Check { charges: vec![Charge { slot, amount: 1.0, is_final: true }], ..Check::default() }
            }
            (None, Some(&used)) => {
                let uses = self.tally(used).1.into_iter().map(|quote| witness(Role::Voided, quote));
                missed(Failure::Stale, "was already used", [stale].into_iter().chain(uses).collect())
            }
            (None, None) => missed(Failure::Stale, "has expired", vec![stale]),
        }
    }

    fn latest(&self, fact: u64, target: &str) -> Option<&Evidence> {
        self.layers.first()?.record(Slot::of(fact, target))?.established.as_deref()
    }

    fn waiting(&self, fact: u64, target: &str) -> Option<(Vec<Waiting>, &Evidence)> {
        let evidence = self.latest(fact, target)?;
        Some((serde_json::from_value(evidence.value.clone()).ok()?, evidence))
    }
}

/// The fact that holds a rule's approvals.
fn owner(rule: &str) -> u64 {
    xxh3_64(format!("approval of {rule}").as_bytes())
}

/// The fact that holds why the tokens for a rule did not count.
fn rejections(rule: &str) -> u64 {
    xxh3_64(format!("rejected approval of {rule}").as_bytes())
}
