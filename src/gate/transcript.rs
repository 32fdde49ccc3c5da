//! Answers a hook from its transcript, read from the start: when no daemon runs, or none follows it.

use std::path::Path;

use itertools::Itertools;

use super::consultation::Consultation;
use super::memory::Memory;
use super::policy::Settings;
use super::proposal::SessionView;
use super::question::{Answer, Occasion, Question};
use crate::driver::{self, InMemory};
use crate::engine::{Engine, Verdicts};
use crate::formats::Item;
use crate::ingest::read;
use crate::store::gate::CallDecision;
use crate::trace::Event;

/// A family, as its logs hold it now.
pub(super) struct Transcript {
    pub state: InMemory,
    /// Of the session that asks.
    memory: Memory,
    blank: Event,
    failure: Option<String>,
}

/// The answer of a hook that sees no other session, and the decision to put in the journal.
pub fn answer_alone(
    engine: &Engine,
    settings: &Settings,
    question: &Question,
    consultation: Option<Consultation<'_>>,
) -> (Answer, Option<CallDecision>) {
    let mut transcript = Transcript::read(engine, question);
    let view = transcript.view(engine, settings);
    let Occasion::Before(call) = &question.occasion else { return (view.reminder(), None) };
    let mut proposal = view.propose(question, call);
    proposal.entry.findings.extend(transcript.state.foresee(&proposal.imports, &proposal.counted));
    let (answer, entry) = proposal.decide(engine, settings, Some(question.agent), consultation);
    (answer, Some(entry))
}

impl Transcript {
    pub fn read(engine: &Engine, question: &Question) -> Self {
        let opening = question.opening();
        let mut transcript = Self {
            state: InMemory::default(),
            memory: Memory::default(),
            blank: question.blank(opening.as_ref().ok()),
            failure: opening.as_ref().err().cloned(),
        };
        if opening.is_ok() {
            let logs =
                question.transcript.iter().chain(&question.sub_agent_logs).chain(&question.sub_agent_log);
            logs.unique().for_each(|log| transcript.take_in(engine, log, &question.session));
            let (Ok(family), mut verdicts) =
                (driver::family(&mut transcript.state, &transcript.blank), Verdicts::default());
            engine.reach_ends(family, &mut verdicts);
            let own = verdicts.late.iter().filter(|late| late.finding.session == transcript.blank.session);
            own.for_each(|late| transcript.memory.note_late(late));
        }
        transcript
    }

    pub fn view<'a>(&'a mut self, engine: &'a Engine, settings: &'a Settings) -> SessionView<'a> {
        let (blank, failure) = (self.blank.clone(), self.failure.clone());
        let Ok(family) = driver::family(&mut self.state, &blank);
        SessionView { engine, settings, family, memory: &mut self.memory, blank, failure }
    }

    fn take_in(&mut self, engine: &Engine, log: &Path, session: &str) {
        let mut hiding = None;
        let coverage = read::family(log, session, &mut |item| {
            let event = match item {
                Item::Event(event) => event,
                Item::Skipped(skipped) => {
                    hiding = hiding.or(skipped.may_hide_steps().then_some(skipped.place.line));
                    return;
                }
            };
            let (verdicts, _) = self.state.judge(engine, (&event).into());
            if event.session == self.blank.session {
                self.memory.note(&event, &verdicts);
            }
        });
        if let Some(line) = hiding.filter(|&line| !is_being_written(log, line)) {
            self.failure = Some(unread(log, line));
        }
        if let Some(error) = coverage.error {
            self.failure = Some(format!("cannot read {}: {error}", log.display()));
        }
    }
}

/// The failure of a check on a `log` whose `line` may hide steps.
pub(super) fn unread(log: &Path, line: u64) -> String {
    format!("{}:{line} was not understood, and may hold steps", log.display())
}

/// Whether `line` has no end yet. The agent has not acted on what it is still writing.
fn is_being_written(log: &Path, line: u64) -> bool {
    let ended = |bytes: Vec<u8>| memchr::memchr_iter(b'\n', &bytes).count() as u64;
    !read::is_database(log) && std::fs::read(log).is_ok_and(|bytes| ended(bytes) < line)
}
