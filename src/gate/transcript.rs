//! Answers a hook from its transcript, read from the start: when no daemon runs, or none follows it.

use std::path::{Path, PathBuf};

use super::consultation::Consultation;
use super::memory::Memory;
use super::policy::Settings;
use super::proposal::SessionView;
use super::question::{Answer, Occasion, Question, logs_in};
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
        if let (Ok(opening), Some(own)) = (opening, &question.transcript) {
            let parent = opening.parent.and_then(|parent| log_of(&parent, own));
            let children = question.sub_agent_logs();
            parent.iter().chain([own]).chain(&children).for_each(|log| transcript.take_in(engine, log));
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

    fn take_in(&mut self, engine: &Engine, log: &Path) {
        let coverage = read::items(log, None, &mut |item| {
            let Item::Event(event) = item else { return };
            let (verdicts, _) = self.state.judge(engine, (&event).into());
            if event.session == self.blank.session {
                self.memory.note(&event, &verdicts);
            }
        });
        if let Some(error) = coverage.error {
            self.failure = Some(format!("cannot read {}: {error}", log.display()));
        }
    }
}

/// The log of `session`, where Codex and Gemini CLI keep it: beside its sub-agent's or a folder up,
/// with the start of its id in its name.
fn log_of(session: &str, child: &Path) -> Option<PathBuf> {
    let start = &session[..session.floor_char_boundary(8)];
    let nearby = child.ancestors().skip(1).take(2).flat_map(logs_in);
    let mut named =
        nearby.filter(|log| log.file_name().is_some_and(|it| it.to_string_lossy().contains(start)));
    named.find(|log| read::first_event(log, None).is_ok_and(|first| *first.session == *session))
}
