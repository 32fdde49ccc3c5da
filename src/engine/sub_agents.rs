//! Judges a step again when the sub-agents before it have been read.
//!
//! A sub-agent's log may be read after its parent's, or never. So the rules first go by the session's own
//! log, and report only what no sub-agent can have changed. If that leaves a rule in doubt, the step waits.
//! It is always judged from what was kept of it, so the finding is the same however long the wait was.

use super::context::EventContext;
use super::finding::{Finding, Outcome};
use super::verdicts::{self, Late, Verdicts};
use super::{Engine, detect, waiting};
use crate::ledger::{Concealer, Family, Keys, Moment};
use crate::rules::{ERROR_RULE, Judgement, RuleInput};
use crate::trace::{Kind, SessionId};

impl Engine {
    /// Takes in that the log of `session` holds no more for now.
    pub fn reach_end(&self, family: &mut Family, session: &SessionId, verdicts: &mut Verdicts) {
        let waiting = family.reach_end(session);
        verdicts.late.extend(waiting.iter().flat_map(|(session, step)| self.review(family, session, *step)));
    }

    /// The same for all the logs of `family`.
    pub fn reach_ends(&self, family: &mut Family, verdicts: &mut Verdicts) {
        let waiting = family.reach_ends();
        verdicts.late.extend(waiting.iter().flat_map(|(session, step)| self.review(family, session, *step)));
    }

    /// The new findings on the step of `session` that waits under `ordinal`.
    pub(super) fn review(&self, family: &mut Family, session: &SessionId, ordinal: u64) -> Vec<Late> {
        let Some(ledger) = family.ledger(session) else { return Vec::new() };
        let Some(step) = ledger.waiting.get(ordinal).cloned() else { return Vec::new() };
        let (event, action) = waiting::restore(session, ledger, &step);
        let call_id = if let Kind::Call(call) = &event.kind { call.id.as_str() } else { "" };
        let keys = Keys::new(&self.settings.key);
        family.with_kin(&event, |ledger, ancestors, eldest, kin| {
            let sub_agents = kin.sub_agents(&event, ledger, &step.moment);
            if sub_agents.iter().all(|sub_agent| sub_agent.facts.is_none()) {
                return Vec::new();
            }
            // Which views of the ledger are to be kept goes by where the session is now.
            let Moment { last_reply, last_spawn, .. } = ledger.clock.moment();
            let (analysis, moment) =
                (&self.analyse(&event), Moment { last_reply, last_spawn, ..step.moment });
            let cx = EventContext {
                event: &event,
                analysis,
                moment,
                ancestors,
                family: eldest,
                keys,
                concealer: Concealer { own: &ledger.secrets, ancestors, keys },
                settings: &self.settings,
                nominates: false,
                answered_arguments: Default::default(),
            };
            let input = RuleInput { sub_agents: &sub_agents, ..cx.rule_input(&action) };
            let Judgement { mut hits, mut in_doubt, .. } =
                self.rules.review(&input, &mut ledger.facts, &cx.inherited());
            in_doubt.retain(|rule| step.rules.contains(rule));
            hits.retain(|hit| {
                let rule = hit.target.as_ref().filter(|_| hit.rule == ERROR_RULE).unwrap_or(&hit.rule);
                step.rules.contains(rule)
            });
            let outcome = step.answer.map(|(status, is_held)| Outcome::of(status, is_held));
            let quote = detect::quote_safely(&cx, cx.known(ledger));
            let found = hits.into_iter().map(|hit| verdicts::finding(&cx, &step.bearings, &quote, hit, None));
            let found = found.filter(|finding| !step.findings.contains(&finding.id));
            let found: Vec<_> = found.map(|it| Finding { outcome: outcome.or(it.outcome), ..it }).collect();

            let ids = || found.iter().map(|finding| finding.id.clone());
            if let Some(open) = ledger.calls.waiting(call_id, ordinal) {
                open.findings.extend(ids());
            }
            match ledger.waiting.get_mut(ordinal).filter(|_| !in_doubt.is_empty()) {
                Some(step) => {
                    step.rules = in_doubt;
                    step.findings.extend(ids());
                }
                None => ledger.waiting.remove(ordinal),
            }
            found.into_iter().map(|finding| Late { finding, call_id: call_id.to_owned() }).collect()
        })
    }
}
