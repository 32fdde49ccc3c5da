//! Answers from what the daemon knows. It runs on the pipeline's thread, so each answer is a few look-ups.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::body::Bytes;
use itertools::Itertools;

use super::policy::Reminder;
use super::posted::{self, bad_request};
use super::proposal::{Proposal, SessionView};
use super::question::{Agent, Answer, Occasion, Question};
use super::tracker::Tracker;
use super::wording;
use crate::driver::{self, State, Stored};
use crate::engine::{Engine, Finding};
use crate::ipc::{Refusal, Reply};
use crate::store::gate::{GateRow, Hindsight};
use crate::trace::{Event, Kind};

const MOST_LESSONS: usize = 5;

type Result<T, E = crate::store::Error> = std::result::Result<T, E>;

/// What the gate's routes ask of the pipeline.
pub enum Request {
    /// Event lines, to be judged as a log's would be.
    Observe(Bytes, Reply<Result<Vec<Finding>, Refusal>>),
    /// The line of a proposed call.
    Check(Bytes, Reply<Result<Checked, Refusal>>),
    /// A hook's question, with the first event of its transcript. No answer if that session is unknown.
    Hook(Arc<Question>, Box<Event>, Reply<Option<Prepared>>),
    /// A call that was judged by its transcript, with the findings of the join that it met there.
    Join(Box<Proposal>, Vec<Finding>, Reply<Proposal>),
    Lessons(Agent, Reply<Answer>),
    /// A decision has been put in the journal.
    ReadJournal,
}

pub struct Checked {
    pub proposal: Proposal,
    pub known_session: bool,
}

/// What a hook's question comes to.
pub enum Prepared {
    Reminder(Answer),
    Proposal(Box<Proposal>),
}

/// The gate of a daemon. Whoever asks it decides, since that may wait for a second opinion, and puts
/// the decision in the journal, from where it is stored.
pub struct Gate<'a> {
    pub engine: &'a Engine,
    pub state: Stored<'a>,
    pub tracker: &'a mut Tracker,
}

impl Gate<'_> {
    /// The events in `body`, after which the next lines of their sessions are read.
    pub fn accept(&mut self, body: &[u8]) -> Result<Result<Vec<Event>, Refusal>> {
        let read = posted::read(self.state.store, body)?;
        for (session, reader) in read.iter().flat_map(|(_, feeds)| feeds) {
            self.state.store.put_gate_row(session, GateRow::Feed, 0, reader)?;
        }
        Ok(read.map(|(events, _)| events))
    }

    /// Judges the call in `body`.
    pub fn check(&mut self, body: &[u8]) -> Result<Result<Checked, Refusal>> {
        let events = match posted::read(self.state.store, body)? {
            Ok((events, _)) => events,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let [event @ Event { kind: Kind::Call(call), inherited: false, .. }] = &events[..] else {
            return Ok(Err(bad_request("expected one event, of the kind `call` and not `inherited`")));
        };
        if posted::is_first_hand(event)
            && call.args.as_str().is_some_and(|it| it.trim_start().starts_with('{'))
        {
            return Ok(Err(bad_request("`args` is a string of broken JSON, which cannot be judged")));
        }
        let mut known_session = false;
        for session in event.parent.iter().chain([&event.session]) {
            known_session |= self.state.root_of(session)?.is_some();
        }
        let memory = self.tracker.memory(self.state.store, &event.session)?;
        let family = driver::family(&mut self.state, event)?;
        let proposal = Proposal::new(self.engine, family, memory, event, call.clone(), "api");
        Ok(Ok(Checked { proposal: self.join(proposal, Vec::new())?, known_session }))
    }

    /// Answers a hook whose transcript starts with `opening`, if that session is known.
    pub fn answer(&mut self, question: &Question, opening: &Event) -> Result<Option<Prepared>> {
        if self.state.root_of(&opening.session)?.is_none() {
            return Ok(None);
        }
        let (blank, settings) = (question.blank(Some(opening)), &Arc::clone(&self.tracker.settings));
        let memory = self.tracker.memory(self.state.store, &blank.session)?;
        let family = driver::family(&mut self.state, opening)?;
        let view = SessionView { engine: self.engine, settings, family, memory, blank, failure: None };
        let Occasion::Before(call) = &question.occasion else {
            return Ok(Some(Prepared::Reminder(view.reminder())));
        };
        let proposal = view.propose(question, call);
        Ok(Some(Prepared::Proposal(Box::new(self.join(proposal, Vec::new())?))))
    }

    /// Adds what is stored: the findings that span sessions, and the opinions that have been given.
    /// The findings that it has `met` stand, unless the store gives them too.
    pub fn join(&mut self, mut proposal: Proposal, met: Vec<Finding>) -> Result<Proposal> {
        let findings = &mut proposal.entry.findings;
        for finding in findings.iter_mut().filter(|finding| finding.dossier.is_some()) {
            if let Some(opinion) = self.state.store.finding(&finding.id)?.and_then(|it| it.finding.opinion) {
                (finding.opinion, finding.dossier) = (Some(opinion), None);
            }
        }
        let stored = driver::foresee(&self.state, &proposal.imports, &proposal.counted)?;
        findings.extend(stored.into_iter().chain(met).unique_by(|finding| finding.id.clone()));
        Ok(proposal)
    }

    /// The rules that `agent` has broken most often, leaving out what a person has excused.
    pub fn lessons(&self, agent: Agent) -> Result<Answer> {
        if !self.tracker.settings.reminders.contains(&Reminder::Lessons) {
            return Ok(Answer::default());
        }
        let mut broken = Vec::new();
        for rule in self.engine.rules().list() {
            let mut count = 0;
            for id in self.state.store.precedents(agent.name(), &rule.id)? {
                let stands =
                    self.state.store.finding(&id)?.is_some_and(|it| !it.muted && !it.finding.is_cleared());
                let decisions = self.state.store.decisions(&id)?;
                count += usize::from(
                    stands && decisions.iter().all(|it| it.hindsight != Some(Hindsight::Overridden)),
                );
            }
            broken.extend((count > 0).then_some((count, rule)));
        }
        let commonest = broken.into_iter().sorted_by_key(|(count, _)| Reverse(*count)).take(MOST_LESSONS);
        let rules = commonest.map(|(_, rule)| rule).collect_vec();
        Ok(Answer { text: (!rules.is_empty()).then(|| wording::lessons(&rules)), ..Answer::default() })
    }
}
