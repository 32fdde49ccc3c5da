//! From a proposed call to the gate's answer, wherever the knowledge of its session comes from.

use jiff::Timestamp;

use super::consultation::Consultation;
use super::guarded;
use super::memory::{Memory, signature};
use super::policy::{Reminder, Settings};
use super::question::{Agent, Answer, Question};
use crate::engine::{Counted, Engine, Finding, Import};
use crate::ledger::Family;
use crate::store::gate::CallDecision;
use crate::trace::{Call, Event};

/// What is known of the session that asks, and what to judge by.
pub(super) struct SessionView<'a> {
    pub engine: &'a Engine,
    pub settings: &'a Settings,
    pub family: &'a mut Family,
    pub memory: &'a mut Memory,
    /// An event of that session, with nothing in it.
    pub blank: Event,
    /// Why what is known is not all that there is.
    pub failure: Option<String>,
}

/// A proposed call with its findings, to which the join across sessions adds those of its `imports`.
pub struct Proposal {
    pub call: Call,
    pub entry: CallDecision,
    pub imports: Vec<Import>,
    pub counted: Vec<Counted>,
}

impl SessionView<'_> {
    pub fn propose(self, question: &Question, call: &Call) -> Proposal {
        let (event, call) = self.memory.propose(self.blank, call.clone());
        let mut proposal =
            Proposal::new(self.engine, self.family, self.memory, &event, call, question.agent.name());
        let own = guarded::finding(self.engine, &event, &proposal.call, &proposal.entry, &question.guarded);
        proposal.entry.findings.extend(own);
        proposal.entry.provisional = event.uid.is_none();
        proposal.entry.failure = self.failure.or_else(|| question.gap.clone());
        proposal
    }

    pub fn reminder(self) -> Answer {
        let is_wanted = self.settings.reminders.contains(&Reminder::Request);
        Answer { text: is_wanted.then(|| self.memory.take_reminder()).flatten(), ..Answer::default() }
    }
}

impl Proposal {
    pub fn new(
        engine: &Engine,
        family: &mut Family,
        memory: &Memory,
        event: &Event,
        call: Call,
        via: &str,
    ) -> Self {
        let mut judged = memory.judge(engine, family, event, &call);
        memory.uphold(&call, &mut judged.findings);
        let entry = CallDecision {
            time: Timestamp::now(),
            via: via.to_owned(),
            session: event.session.clone(),
            tool: crate::analysis::secrets::redact(&call.tool[..call.tool.floor_char_boundary(200)])
                .into_owned(),
            call: signature(&call),
            confirmed: memory.is_confirmed(&call),
            findings: judged.findings,
            ..CallDecision::default()
        };
        Self { call, entry, imports: judged.imports, counted: judged.counted }
    }

    /// Decides, once the join is done. `agent` is the one whose hook asks, if any is.
    pub fn decide(
        self,
        engine: &Engine,
        settings: &Settings,
        agent: Option<Agent>,
        consultation: Option<Consultation<'_>>,
    ) -> (Answer, CallDecision) {
        let Self { call, mut entry, .. } = self;
        consultation.inspect(|consultation| consultation.complete(&mut entry, settings));
        let text = settings.decide(&mut entry, &call, engine.rules());
        let approvals = settings.denying(&entry.findings).filter_map(approval).collect();
        entry.verdict = agent.map_or(entry.verdict, |agent| agent.within_means(entry.verdict));
        (Answer { verdict: entry.verdict, text, failure: entry.failure.clone(), approvals }, entry)
    }
}

fn approval(finding: &Finding) -> Option<String> {
    let mut words = vec!["longwatch", "approve", "--key", "KEY"];
    words.extend(["--session", &finding.session, "--rule", &finding.rule]);
    words.extend(finding.target.iter().flat_map(|target| ["--target", target]));
    shlex::try_join(words).ok()
}
