//! Answers from what the daemon knows. It runs on the pipeline's thread, so each answer is a few look-ups.
//!
//! The daemon's rules, modes and reminders apply, not the hook's. It catches up on the transcript first, so a
//! check costs the same at any length of session. One outside its watched paths is read whole each time.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::body::Bytes;
use foldhash::HashMap;
use itertools::Itertools;
use jiff::Timestamp;

use super::answers::{self, PersonsAnswer};
use super::memory::call_key;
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
use crate::trace::{Event, Kind, SessionId};

const MOST_LESSONS: usize = 5;

type Result<T, E = crate::store::Error> = std::result::Result<T, E>;

/// What the gate's routes ask of the pipeline.
pub enum Request {
    /// Event lines, to be judged as a log's would be.
    Observe(Bytes, Reply<Result<Vec<Finding>, Refusal>>),
    /// The same, with no wait for the disk, and so no findings.
    Accept(Bytes, Reply<Result<(), Refusal>>),
    /// The line of a proposed call.
    Check(Bytes, Reply<Result<Proposal, Refusal>>),
    Answer(PersonsAnswer, Reply<Result<(), Refusal>>),
    /// A hook's question, with the first event of its transcript. No answer if that session is unknown.
    Hook(Arc<Question>, Box<Event>, Reply<Option<Prepared>>),
    /// A call that was judged by its transcript, with the findings of the join that it met there.
    Join(Box<Proposal>, Vec<Finding>, Reply<Proposal>),
    Lessons(Agent, Reply<Answer>),
    /// A decision has been put in the journal.
    ReadJournal,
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
    /// The events in `body`. It stages their sessions' readers, so that later lines follow on from these.
    pub fn accept(&mut self, body: &[u8]) -> Result<Result<Vec<Event>, Refusal>> {
        let (mut events, feeds) = match posted::read(self.state.store, body)? {
            Ok(read) => read,
            Err(refusal) => return Ok(Err(refusal)),
        };
        for (session, reader) in &feeds {
            self.state.store.put_gate_row(session, GateRow::Feed, 0, reader)?;
        }
        self.give_times(&mut events).map(|()| Ok(events))
    }

    /// The session that the check in `body` is for, unless its steps are posted.
    pub fn unposted_session(&mut self, body: &[u8]) -> Result<Option<SessionId>> {
        let events = posted::read(self.state.store, body)?.map(|(events, _)| events).unwrap_or_default();
        let [event @ Event { kind: Kind::Call(call), .. }] = &events[..] else { return Ok(None) };
        self.tracker.note_posted(event, call);
        Ok((posted::is_first_hand(event) && event.place.line == 1).then(|| event.session.clone()))
    }

    /// Judges the call in `body`.
    pub fn check(&mut self, body: &[u8]) -> Result<Result<Proposal, Refusal>> {
        let mut events = match posted::read(self.state.store, body)? {
            Ok((events, _)) => events,
            Err(refusal) => return Ok(Err(refusal)),
        };
        self.give_times(&mut events)?;
        let [event @ Event { kind: Kind::Call(call), inherited: false, .. }] = &events[..] else {
            return Ok(Err(bad_request("expected one event, of the kind `call` and not `inherited`")));
        };
        let (mut call, is_first_hand) = (call.clone(), posted::is_first_hand(event));
        if is_first_hand && call.args.as_str().is_some_and(|it| it.trim_start().starts_with('{')) {
            return Ok(Err(bad_request("`args` is a string of broken JSON, which cannot be judged")));
        }
        let mut is_known = false;
        for session in event.parent.iter().chain([&event.session]) {
            is_known |= self.state.root_of(session)?.is_some()
                && !self.tracker.memory(self.state.store, session)?.has_only_refusals;
        }
        self.tracker.note_posted(event, &call);
        let is_required = self.tracker.settings.require_session;
        let memory = self.tracker.memory(self.state.store, &event.session)?;
        if is_first_hand && let Some(id) = memory.recognise(&call, event.reply.as_ref()) {
            call.id = id;
        }
        let (key, family) = (call_key(&call), driver::family(&mut self.state, event)?);
        let mut proposal = Proposal::new(self.engine, family, memory, event, call, "api");
        let entry = &mut proposal.entry;
        (entry.call_id, entry.unknown_session) = (Some(key.id), !is_known);
        entry.confirmed |= memory.holds.take_approval(key);
        entry.failure = (is_required && !is_known).then(|| "no step of this session is known".into());
        self.join(proposal, Vec::new()).map(Ok)
    }

    /// Notes a person's answer, and returns the ids of the findings that it is about.
    pub fn take_answer(&mut self, answer: &PersonsAnswer) -> Result<Result<Vec<String>, Refusal>> {
        let holds = &mut self.tracker.memory(self.state.store, &answer.session)?.holds;
        Ok(holds.answer(&answer.hold, answer.approved).map_err(answers::refusal))
    }

    /// Gives the time of its arrival to each step that is told first hand and has none. A session's
    /// first step is left out unless it has a `uid`, since its time would become part of findings' ids.
    fn give_times(&mut self, events: &mut [Event]) -> Result<()> {
        let (now, mut unstarted) = (Timestamp::now(), HashMap::default());
        for event in events.iter_mut().filter(|event| posted::is_first_hand(event)) {
            let has_no_step = self.tracker.memory(self.state.store, &event.session)?.has_no_step();
            let is_first = unstarted.entry(event.session.clone()).or_insert(has_no_step);
            if !event.inherited && (event.uid.is_some() || !*is_first) {
                event.time.get_or_insert(now);
            }
            *is_first &= event.is_gap();
        }
        Ok(())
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
